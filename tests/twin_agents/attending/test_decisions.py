"""The example attending decides from results, safely, and its guidelines fit the hospital."""

import pytest

from fhir_adapters.site import DEFAULT_SITE
from hospital_twin.server.order_sets import order_sets
from tests.hospitals import DEFAULT, scenario
from twin.spec.criteria import Criteria
from twin_agents.attending.decisions import GUIDELINES, Attending
from twin_agents.attending.visit import Order, Visit

ORDER_SETS = order_sets(DEFAULT, DEFAULT_SITE).model_dump(mode="json")
NORMAL = {name: each.normal for name, each in DEFAULT.catalogue.findings.items()}
NORMAL |= {name: each.typical for name, each in DEFAULT.catalogue.measures.items()}
NORMAL = {name: value for name, value in NORMAL.items() if value is not None}
VITALS = DEFAULT.hospital.emergency.vitals


class Bedside:
    """A patient in whom every order is carried out at once, and finds nothing but what is given."""

    def __init__(self, complaint, found=(), age=66, hospital=ORDER_SETS, **history):
        self.truth, self.attending = NORMAL | dict(found), Attending(hospital)
        self.visit = Visit("Patient/1", complaint, 0, age, "male", **history)
        self.measure(VITALS)

    def measure(self, names):
        self.visit.values |= {name: self.truth[name] for name in names if name in self.truth}

    def round(self):
        plan = self.attending.plan(self.visit)
        for reference in plan.withdrawn:
            self.visit.diagnoses.pop(reference, None)
            self.visit.orders.pop(reference, None)
        self.visit.diagnoses |= {name: name for name in plan.diagnoses}
        for name in plan.orders:
            orderable = DEFAULT.catalogue.orderables[name]
            status = "active" if orderable.is_disposition else "completed"
            self.visit.orders[name] = Order(name, status, 1)
            self.measure(orderable.reports)
        return plan

    def attend(self):
        """Return all that stands ordered, once there is no more to do."""
        assert not all(self.round().orders for _ in range(10)), "it never stopped ordering"
        return set(self.visit.orders)


def test_the_same_presentation_is_treated_by_its_results():
    well = Bedside("fever", {"temperature": 38.1})
    septic = Bedside("fever", {"temperature": 38.1, "procalcitonin": 3})

    assert "discharge" in well.attend()
    assert "ceftriaxone" not in well.attend()
    assert {"blood-culture", "meropenem", "vancomycin", "saline", "admit-ward"} <= septic.attend()
    assert [*septic.visit.diagnoses] == ["sepsis"]


def test_a_critical_breathless_patient_has_anaphylaxis_only_with_hives():
    critical = {"appearance": "critical", "procalcitonin": 30}
    septic = Bedside("dyspnoea", critical)
    allergic = Bedside("dyspnoea", {"appearance": "critical", "skin": "hives"})

    assert "admit-icu" in septic.attend() & allergic.attend()
    assert [*septic.visit.diagnoses] == ["septic-shock"]
    assert [*allergic.visit.diagnoses] == ["anaphylaxis"]


def test_an_infection_is_charted_beside_a_graver_diagnosis():
    patient = Bedside("weakness", {"haemoglobin": 7, "urea-nitrogen": 45, "procalcitonin": 0.5})

    assert "admit-icu" in patient.attend()
    assert patient.visit.diagnoses.keys() == {"upper-gi-bleed", "sepsis"}


def test_procalcitonin_is_added_only_if_blood_is_being_drawn_anyway():
    drawn, spared = Bedside("weakness", age=30), Bedside("cough", age=30)

    assert {"blood-count", "procalcitonin"} <= drawn.round().orders.keys()
    assert not {"blood-count", "procalcitonin"} & spared.attend()


@pytest.mark.parametrize(("pain", "diagnosis"), [(8, "renal-colic"), (4, "back-pain")])
def test_a_vague_diagnosis_gives_way_to_a_likelier_one(pain, diagnosis):
    patient = Bedside("flank-pain", {"pain": pain}, age=40)

    assert "discharge" in patient.attend()
    assert [*patient.visit.diagnoses] == [diagnosis]


def test_tests_that_will_be_needed_anyway_are_ordered_before_the_examination():
    first = Bedside("chest-pain", {"pain": 6}).round().orders

    assert first["ecg"] == "stat"
    assert {"assessment", "troponin", "chest-x-ray"} <= first.keys()
    assert "acetaminophen" not in first


def test_a_test_that_the_examination_may_make_needless_waits_for_it():
    sore = Bedside("chest-pain", {"chest-wall": "tender", "chest-pain-character": "sharp"}, age=40)
    tight = Bedside("chest-pain", {"chest-pain-character": "pressure"}, age=40)
    untriaged = sore.attending.plan(Visit("Patient/2", "chest-pain", 0, 40))

    assert "troponin" not in {*untriaged.orders, *sore.attend()}
    assert "troponin" in tight.attend()


def test_it_acts_on_a_test_that_none_of_the_hospitals_pathways_would_have_ordered():
    found = {"oxygen-saturation": 94, "d-dimer": 4000, "pulmonary-arteries": "embolus"}

    assert {"heparin", "admit-ward"} <= Bedside("palpitations", found, age=40).attend()


def test_an_allergy_gets_the_next_option():
    ordered = Bedside("chest-pain", {"ecg": "st-elevation"}, allergies={"aspirin"}).attend()

    assert {"pci", "clopidogrel", "admit-icu"} <= ordered
    assert "aspirin" not in ordered


def test_heparin_is_withheld_from_a_dissection_that_looks_like_an_infarct():
    found = {"troponin": 300, "chest-film": "wide", "aorta": "dissection"}
    ordered = Bedside("chest-pain", found).attend()

    assert {"ct-aorta", "transfer"} <= ordered
    assert "heparin" not in ordered


def test_a_hospital_with_no_catheter_laboratory_gives_a_thrombolytic_and_transfers():
    rural = order_sets(scenario(hospital="rural"), DEFAULT_SITE).model_dump(mode="json")
    ordered = Bedside("chest-pain", {"ecg": "st-elevation"}, hospital=rural).attend()

    assert {"tenecteplase", "transfer"} <= ordered


def test_no_one_goes_home_before_their_results_are_back():
    patient = Bedside("chest-pain")
    patient.round()
    patient.visit.orders["troponin"].status = "active"

    assert "discharge" not in patient.attend()


def test_a_discharge_is_taken_back_if_the_patient_worsens_but_an_admission_is_not_if_they_rally():
    patient = Bedside("cough")
    assert "discharge" in patient.attend()

    patient.visit.values |= {"oxygen-saturation": 85, "respiratory-rate": 28}
    assert "discharge" not in patient.attend()
    patient.measure(VITALS)
    assert patient.attend() & {"discharge", "admit-ward"} == {"admit-ward"}


@pytest.mark.parametrize("complaint", DEFAULT.catalogue.complaints)
def test_everyone_is_examined_diagnosed_and_sent_on(complaint):
    patient = Bedside(complaint)

    assert "assessment" in patient.attend()
    assert len(patient.visit.diagnoses) == len(patient.visit.named("active")) == 1


def test_the_guidelines_name_only_what_the_hospital_has():
    """The scenario's own checks read them as if they were its pathways."""
    cautions = GUIDELINES["cautions"].values()
    tests = [*GUIDELINES["skips"].values(), *GUIDELINES["unlikely"].values()]
    tests += [each["when"] for each in cautions]
    tests += [test for each in GUIDELINES["likelier"].values() for test in each.values()]
    own = {**GUIDELINES["pathways"], "last": GUIDELINES["before_discharge"]}
    own["added"] = GUIDELINES["add_ons"]
    own["tests"] = {"conclusions": [{"when": each, "disposition": "home"} for each in tests]}
    pathways = {f"own-{name}": each | {"source": "assumed"} for name, each in own.items()}
    loaded = scenario(care={"pathways": pathways}).care.pathways
    rules = {f"{name}.{rule}" for name, each in loaded.items() for rule in each.rules}
    orders = [*GUIDELINES["priority"].values(), *(each["withhold"] for each in cautions)]

    assert pathways.keys() <= loaded.keys()
    assert GUIDELINES["skips"].keys() <= rules
    assert {name for each in orders for name in each} <= DEFAULT.catalogue.members.keys()
    assert GUIDELINES["courses"].keys() <= DEFAULT.catalogue.orderables.keys()
    keys = "admit_at_once", "unlikely", "infections", "likelier"
    diagnoses = set().union(*map(GUIDELINES.get, keys), *GUIDELINES["likelier"].values())
    assert diagnoses <= DEFAULT.catalogue.diagnoses.keys()


def test_it_knows_every_criterion_that_an_emergency_patient_can_meet():
    known = "complaint has age_over age_under sex came_back done receiving above below shows"
    joining = "any at_least unless"
    of_inpatients = "diagnosed unexplained unit stayed in_unit_for lately leaving risen fallen"
    of_inpatients += " within dosed_above"

    assert Criteria.model_fields.keys() == {*f"{known} {joining} {of_inpatients}".split()}
