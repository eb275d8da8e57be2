"""What a stay leaves in the chart: who ordered and why, its coding, its beds and prescriptions."""

import json
from contextlib import closing
from datetime import datetime

import pytest

from fhir_adapters.site import Site
from hospital_twin.runs.run import Run, Setup
from tests.clients import local_code
from tests.fhir_adapters.chart.stories import ADA, ADMISSION, VISIT, WARDS, Story, whole_stay
from tests.hospitals import RECORDS, scenario
from twin import events
from twin.actions import Dosage
from twin.time import HOUR


@pytest.fixture
def story():
    return Story()


@pytest.fixture(scope="module")
def told():
    return whole_stay(Story())


def code(concept):
    return concept["coding"][0]["code"]


def post_of(story, link):
    (role,) = story.search("PractitionerRole", practitioner=link["reference"])
    return local_code(role["code"][0])


def test_an_order_is_for_its_own_reason_or_the_working_diagnosis_or_else_the_complaint(story):
    def reason(**more):
        return local_code(
            story.read(f"ServiceRequest/{story.order('ecg', **more)}")["reasonCode"][0]
        )

    story.arrive()
    assert reason() == "fever"
    suspected = story.diagnose("pneumonia")
    assert (reason(), reason(reason="sepsis")) == ("pneumonia", "sepsis")
    story.admit()
    assert reason() == "pneumonia"
    story.tell(events.Verified, suspected, False)
    assert reason() == "fever"


def test_an_inpatients_usual_medicine_is_for_their_chronic_problem(story):
    story.admit("direct")
    story.diagnose("pneumonia", "ward-team")
    names = "amlodipine", "ceftriaxone", "senna"
    *coded, routine = (story.read(f"MedicationRequest/{story.order(n)}") for n in names)

    assert [local_code(each["reasonCode"][0]) for each in coded] == ["hypertension", "pneumonia"]
    assert routine["reasonCode"] == [{"text": "Prevention of constipation"}]


def test_an_admission_whose_diagnosis_was_refuted_is_coded_with_its_complaint(story):
    story.arrive()
    wrong = story.diagnose("sepsis")
    story.admit()
    story.tell(events.Verified, wrong, False)
    story.tell(events.Departed, "home")
    principal = story.read(f"Encounter/{ADMISSION}")["diagnosis"][0]

    assert local_code(story.read(principal["condition"])["code"]) == "fever"


def test_orders_are_signed_by_whoever_is_on_duty_there(story):
    def requester(by):
        return story.read(f"ServiceRequest/{story.order('ecg', by)}")["requester"]

    story.arrive()
    by_day = requester("physician")
    assert by_day == story.read(f"Encounter/{VISIT}")["participant"][0]["individual"]
    assert story.read(by_day)["name"][0]["text"] in by_day["display"]
    assert post_of(story, requester("nurse")) == "emergency-nurse"
    story.now += 12 * HOUR
    by_night = requester("physician")
    assert by_night != by_day
    assert post_of(story, by_night) == post_of(story, by_day) == "emergency-physician"
    story.admit()
    assert post_of(story, requester("ward-team")) == "hospitalist"


def test_a_finished_stay_is_coded_with_what_was_not_refuted(told):
    stay = told.read(f"Encounter/{ADMISSION}")
    coded = [
        (local_code(told.read(d["condition"])["code"]), code(d["use"])) for d in stay["diagnosis"]
    ]
    (refuted,) = told.search("Condition", **{"verification-status": "refuted"})

    assert coded[0] == ("pneumonia", "DD")
    assert sorted(coded[1:]) == [("hypertension", "CM"), ("pacemaker", "CM")]
    assert code(told.read(stay["diagnosis"][0]["condition"])["verificationStatus"]) == "confirmed"
    assert stay["reasonReference"] == [{"reference": f"Condition/{refuted['id']}"}]
    assert code(stay["hospitalization"]["dischargeDisposition"]) == "snf"
    assert told.read(f"CarePlan/{ADMISSION}")["status"] == "completed"
    assert [post_of(told, each["individual"]) for each in stay["participant"]] == [
        "intensivist",
        "hospitalist",
    ]


@pytest.mark.parametrize(("clients_diagnose", "count"), [(True, 1), (False, 0)])
def test_an_advisors_condition_codes_no_stay(clients_diagnose, count):
    story = Story(clients_diagnose=clients_diagnose)
    story.arrive()
    about = {
        "subject": {"reference": f"Patient/{ADA.mrn}"},
        "encounter": {"reference": f"Encounter/{VISIT}"},
    }
    condition = {"resourceType": "Condition", "id": "ours", "code": {"text": "Gout"}, **about}
    story.repository.write("written", ADA.mrn, 0, [condition])
    story.tell(events.Departed, "home")

    assert len(story.read(f"Encounter/{VISIT}").get("diagnosis", ())) == count


@pytest.mark.parametrize(("kind", "source"), [("direct", "gp"), ("elective", "outp")])
def test_a_booked_admission_needs_no_emergency_visit(story, kind, source):
    story.admit(kind)
    before = story.read(f"ServiceRequest/{story.order('ecg', 'ward-team')}")
    story.diagnose("cellulitis", "ward-team")
    story.tell(events.Departed, "home")
    stay = story.read(f"Encounter/{ADMISSION}")

    assert code(stay["hospitalization"]["admitSource"]) == source
    assert before["reasonCode"] == stay["type"]
    assert local_code(story.read(stay["diagnosis"][0]["condition"])["code"]) == "cellulitis"
    assert story.search("Coverage", patient=ADA.mrn)


def test_a_bed_is_occupied_then_cleaned_then_free(told):
    def statuses(id):
        return [each["operationalStatus"]["code"] for each in told.versions() if each["id"] == id]

    assert statuses("ward-bed15") == ["U", "O", "H", "U"]
    assert statuses("ed-bed3") == statuses("icu-bed1") == ["U", "O", "U"]


def test_a_beds_changes_are_no_patients_so_that_a_feed_keeps_them_in_order(told):
    entries = told.repository.changes(1, told.repository.head)
    of_beds = [each for each in entries if any(v.type == "Location" for v in each.versions)]

    assert {(each.kind, each.patient) for each in of_beds} == {("bed", None)}


def test_beds_belong_to_named_wards_which_a_site_may_rename():
    story = Story(site=Site.model_validate({"locations": {"ward-1": "4 East"}}))
    first, last = story.read("Location/ward-bed1"), story.read("Location/ward-bed20")

    assert (first["name"], last["name"]) == ("4 East, bed 1", "South, bed 20")
    assert story.read(last["partOf"])["partOf"] == {"reference": "Location/ward"}
    assert len(story.search("Location", partof="ward-2")) == WARDS.hospital.beds["ward"] / 2


def test_a_short_course_is_dispensed_and_a_long_one_has_refills(told):
    found = told.search("MedicationRequest", category="discharge")
    supplies = {local_code(r["medicationCodeableConcept"]): r["dispenseRequest"] for r in found}
    (filled,) = told.search("MedicationDispense", patient=ADA.mrn)

    assert {
        n: (s["quantity"]["value"], s["numberOfRepeatsAllowed"]) for n, s in supplies.items()
    } == {
        "azithromycin": (3, 0),
        "aspirin": (30, 2),
    }
    assert local_code(told.read(filled["medicationReference"])["code"]) == "azithromycin"
    assert post_of(told, filled["performer"][0]["actor"]) == "pharmacist"


def test_a_prescription_gives_a_loading_course_and_then_what_follows(story):
    loading, later = Dosage(every=12 * HOUR, times=14), Dosage(5, every=12 * HOUR)
    story.arrive()
    written = story.read(f"MedicationRequest/{story.prescribe('apixaban', loading, then=later)}")
    doses = [
        (each["sequence"], each["doseAndRate"][0]["doseQuantity"]["value"])
        for each in written["dosageInstruction"]
    ]

    assert doses == [(1, 10), (2, 5)]
    assert "from 168 h after the first dose" in written["dosageInstruction"][1]["text"]


@pytest.mark.slow
def test_a_chart_that_is_reopened_at_every_event_is_the_same(told):
    assert whole_stay(Story(forgetful=True)).versions() == told.versions()


def test_a_scenario_stored_with_no_community_or_posts_is_charted_with_pools():
    bare = WARDS.catalogue.model_copy(update={"community": None, "posts": {}})
    story = whole_stay(Story(WARDS.model_copy(update={"catalogue": bare})))
    requesters = {each["requester"]["reference"] for each in story.search("ServiceRequest")}

    assert requesters == {"Practitioner/physician", "Practitioner/ward-team"}


@pytest.fixture(scope="module")
def opened(slow, tmp_path_factory):
    """Gives a search of a hospital whose wards were filled from the last four days."""
    rural = scenario(hospital="rural", backfill="4 d", warm_up="0 h", window="12 h")
    with closing(Run(rural, RECORDS, Setup(), tmp_path_factory.mktemp("run") / "run")) as run:
        run.run_to(12 * HOUR)

        def search(type, **params):
            page = run.repository.search(type, [*params.items(), ("_count", "5000")])
            return [json.loads(each.body) for each in page.versions]

        yield search, rural.calendar.local(0)


def test_those_in_bed_at_the_opening_have_their_stay_so_far(opened):
    search, opening = opened
    before = f"lt{opening.isoformat()}"
    stays = [
        (each["id"], began)
        for each in search("Encounter", date=before, **{"class": "IMP"})
        if "-earlier" not in each["id"]
        and (opening - (began := datetime.fromisoformat(each["period"]["start"]))).days
    ]

    assert stays
    for id, began in stays:
        pulses = search("Observation", encounter=id, code="8867-4", date=before)
        assert len(pulses) >= (opening - began).days
        assert min(datetime.fromisoformat(each["effectiveDateTime"]) for each in pulses) > began
        assert search("DiagnosticReport", encounter=id, category="LAB", date=before)
    assert search("MedicationAdministration", date=before)
    assert not search("MedicationRequest", authoredon=before, status="active")


def test_the_occupied_beds_are_those_of_the_open_encounters(opened):
    search, _ = opened
    places = [each["location"][-1] for each in search("Encounter", status="in-progress")]
    taken = {each["location"]["reference"] for each in places} - {"Location/waiting-room"}

    assert taken
    assert {
        f"Location/{b['id']}" for b in search("Location", **{"operational-status": "O"})
    } == taken
