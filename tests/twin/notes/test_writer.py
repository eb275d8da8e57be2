"""Notes read as notes, and every fact that one states was observed before it was written."""

import re
from collections import defaultdict
from datetime import date
from functools import cache
from statistics import median

import pytest
from pydantic import TypeAdapter

from fhir_adapters.site import Unit
from tests.hospitals import DEFAULT, Shift, scenario
from tests.twin.golden.logs import recorded
from twin import events
from twin.actions import Dosage
from twin.notes.note import Fact, Regimen
from twin.notes.writer import NoteWriter
from twin.people import History, Person, Problem
from twin.spec.scenario import Scenario
from twin.storage import stored_class
from twin.time import DAY, HOUR

ODA = Person(
    *("M1", "Oda", "Marlowe", date(1955, 4, 9), 70, "female"),
    History((Problem("hypertension"),), ("lisinopril", "atorvastatin"), ("penicillin",)),
)
IN_FULL = scenario(catalogue={"note_terseness": dict.fromkeys(DEFAULT.catalogue.note_terseness, 0)})


def notes_of(log, scenario=IN_FULL, **options):
    writer, notes, now = NoteWriter(scenario, **options), [], None
    for event in (each for each in log if isinstance(each, events.Observed)):
        notes += writer.sign() if event.time != now else []
        now = event.time
        writer.observe(event)
        notes += writer.chart(event)
    return notes + writer.sign()


def facts_of(note, section=None):
    return [f for each in note.statements if section in (None, each.section) for f in each.facts]


class Story:
    """Oda's events, from arriving with a cough to being admitted with pneumonia."""

    def __init__(self):
        self.log, self.now, self.encounter = [], 0, "M1-visit1"
        self.add(events.Arrived, ODA, "cough")
        self.add(events.Measured, "M1-vitals1", {"temperature": 39.0, "heart-rate": 112.0})
        self.add(events.Triaged, 2)
        self.add(events.Seen)
        self.result("chest-x-ray", {"chest-film": "opacity"})
        self.result("metabolic-panel", {"creatinine": 2.4})
        self.add(events.Diagnosed, "first", "pneumonia", "physician")
        self.add(events.Departed, "admitted")
        self.encounter = "M1-admission1"
        self.add(events.Admitted, ODA, self.now, "ward", 1)

    def add(self, kind, *fields):
        self.log.append(kind(self.now, "M1", self.encounter, *fields))

    def order(self, name, every=None):
        self.now += HOUR
        self.add(events.Ordered, id := f"order{len(self.log)}", name, "routine", "ward-team", every)
        self.add(events.Performed, id, name, 1, Dosage(every=every))
        return id

    def result(self, name, values):
        id = self.order(name)
        self.add(events.Completed, id, name, self.now, values)
        return id

    def summary(self, outcome="home", *destination, **options):
        self.now += DAY
        self.add(events.Departed, outcome, *destination)
        return notes_of(self.log, **options)[-1]


def test_a_summary_reconciles_new_unchanged_and_held_medicines():
    story = Story()
    story.add(events.Completed, story.order("lisinopril", DAY), "lisinopril", story.now, {})
    story.order("atorvastatin", DAY)
    course = Dosage(route="oral", every=DAY, times=5)
    story.add(events.Prescribed, "p", "levofloxacin", course, "ward-team", "pneumonia")
    note = story.summary("home", "rehabilitation")
    medicines = {f.subject: f for f in facts_of(note, "discharge-medicines")}

    assert {name: each.status for name, each in medicines.items()} == {
        "levofloxacin": "prescribed",
        "atorvastatin": "continued",
        "lisinopril": "held",
    }
    assert medicines["levofloxacin"].regimen == Regimen(750, "mg", "oral", DAY)
    assert re.search(r"New: levofloxacin 750 mg .*daily for 5 days, for pneumonia\.", note.text)
    assert "inpatient rehabilitation" in note.text
    assert "Allergies: Penicillin." in note.text


def test_a_summary_does_not_restart_a_daily_medicine_that_the_team_never_ordered():
    medicines = facts_of(Story().summary("home"), "discharge-medicines")

    assert {each.subject: each.status for each in medicines} == {
        "lisinopril": "held",
        "atorvastatin": "held",
    }


def test_a_summary_gives_the_dose_that_follows_a_loading_course():
    story, loading = Story(), Dosage(every=12 * HOUR, times=14)
    later = Dosage(5, every=12 * HOUR)
    story.add(events.Prescribed, "p", "apixaban", loading, "ward-team", None, later)

    assert re.search(
        r"apixaban 10 mg .* for 7 days, then apixaban 5 mg", story.summary("home").text
    )


@pytest.mark.parametrize(
    ("prescribed", "said"),
    [("rosuvastatin", "Stop, as a prescription above"), ("atorvastatin", "Home medication, now")],
)
def test_a_summary_sends_no_one_home_on_two_statins(prescribed, said):
    story = Story()
    story.add(events.Prescribed, "p", prescribed, Dosage(every=DAY), "ward-team", "pneumonia")
    note = story.summary()
    taken = [f.subject for f in facts_of(note, "discharge-medicines") if f.status != "stopped"]

    assert taken == [prescribed, "lisinopril"]
    assert re.search(f"{said}.*atorvastatin", note.text)


def test_a_refuted_diagnosis_is_denied_and_the_confirmed_one_takes_its_place():
    story = Story()
    story.now += HOUR
    story.add(events.Diagnosed, "second", "heart-failure", "ward-team")
    story.add(events.Verified, "first", False)
    story.add(events.Verified, "second", True)
    note = story.summary()

    assert facts_of(note, "principal") == [Fact("diagnosis", "heart-failure")]
    assert Fact("diagnosis", "pneumonia", stance="denied") in facts_of(note, "course")
    assert re.search("neumonia was (considered, and was ruled out|withdrawn)", note.text)


def test_the_course_gives_the_worst_value_and_only_the_corrected_one():
    story = Story()
    story.result("metabolic-panel", {"creatinine": 3.1})
    wrong = story.result("metabolic-panel", {"creatinine": 12.0})
    story.add(events.Corrected, wrong, "metabolic-panel", story.now, {"creatinine": 1.2})
    note = story.summary()

    assert re.search(r"Creatinine .* 2\.4.* 3\.1 on 3/2.* 1\.2 mg/dL", note.text)
    assert "12.0" not in note.text


def test_a_result_that_is_not_back_is_named_as_pending():
    story = Story()
    story.order("blood-culture")

    assert Fact("order", "blood-culture", status="pending") in facts_of(
        story.summary(), "follow-up"
    )


def test_no_one_who_has_died_is_given_medicines_or_an_appointment():
    note = Story().summary("died")

    assert note.title == "Death summary"
    assert not {"discharge-medicines", "follow-up"} & {each.section for each in note.statements}
    assert [f.value for f in facts_of(note) if f.kind == "outcome"] == ["died"]


def test_a_return_tells_of_the_stay_before():
    story = Story()
    story.summary()
    story.now, story.encounter = story.now + 3 * DAY, "M1-visit2"
    story.add(events.Arrived, ODA, "fever")
    story.add(events.Triaged, 3)

    assert re.search(
        "admission.*, when the working diagnosis was pneumonia", notes_of(story.log)[-1].text
    )


def test_a_value_is_written_in_the_unit_that_the_site_charts():
    fahrenheit = Unit(unit="[degF]", times=1.8, plus=32, decimals=1)
    triage = notes_of(Story().log, units={"temperature": fahrenheit})[0]

    assert "T 102.2 F" in triage.text
    assert Fact("measure", "temperature", 39, time=0) in facts_of(triage)


def test_an_orderable_writes_its_note_with_the_orders_that_follow_from_it():
    story = Story()
    story.result("ward-round", {"lungs": "crackles"})
    story.add(events.Ordered, "next", "furosemide", "routine", "ward-team", None)
    note = notes_of(story.log)[-1]

    assert note.kind == "progress"
    assert Fact("finding", "lungs", "crackles", time=story.now) in facts_of(note, "examination")
    assert ("furosemide", "ordered") in [(f.subject, f.status) for f in facts_of(note, "plan")]


def test_a_limit_to_treatment_has_a_note_and_is_the_code_status_from_then_on():
    story = Story()
    story.result("do-not-resuscitate", {})

    assert notes_of(story.log)[-1].kind == "goals-of-care"
    assert "Code status: do not resuscitate." in story.summary().text


def test_a_scenario_stored_with_no_wording_has_notes_by_the_clock():
    stored = DEFAULT.model_dump(mode="json")
    catalogue = {key: each for key, each in stored["catalogue"].items() if "note_" not in key}
    for orderable in catalogue["orderables"].values():
        del orderable["note"]
    story = Story()
    for number in range(2, 10):
        story.now += 6 * HOUR
        story.add(events.Measured, f"M1-vitals{number}", {"heart-rate": 80.0})
    notes = notes_of(story.log, Scenario.model_validate(stored | {"catalogue": catalogue}))
    kinds = [each.kind for each in notes]

    assert [kinds.count(each) for each in ("admission", "progress", "nursing")] == [1, 2, 5]


@pytest.mark.slow
@pytest.mark.parametrize("case", ["stressed", "attending", "advisor"])
def test_a_visit_has_its_note_under_stress_and_whoever_gives_the_orders(case):
    golden = recorded()
    log = [_event(kind).validate_python(body) for kind, body in golden["logs"][case]]
    notes = notes_of(log, Scenario.model_validate(golden["scenario"]))
    seen = {each.encounter for each in log if isinstance(each, events.Seen)}
    ended = {each.encounter for each in log if isinstance(each, events.Departed)}

    assert {each.encounter for each in notes if each.kind == "emergency"} == seen & ended != set()


@cache
def _event(kind):
    return TypeAdapter(stored_class(kind))


@pytest.fixture(scope="module")
def week(slow):
    hospital = scenario(hospital="rural", warm_up="0 h", backfill="0 h", window="7 d")
    log = Shift(hospital, role="sandbox", to=7 * DAY).log
    return [e for e in log if isinstance(e, events.Observed)], notes_of(log, hospital)


def test_every_fact_was_observed_before_its_note_was_written(week):
    log, notes = week
    first = {}
    for event in log:
        taken = getattr(event, "performed", event.time)
        known = [(name, value, taken) for name, value in getattr(event, "values", {}).items()]
        known += [(type(event), getattr(event, each, None)) for each in ("orderable", "diagnosis")]
        known += [(events.Performed, name) for name in getattr(event, "done", ())]
        if person := getattr(event, "person", None):
            past = person.history
            known += [*past.medicines, *past.allergies, *(each.term for each in past.problems)]
        for each in known:
            first.setdefault((event.patient, each), event.time)
    shown = {(patient, each[0], each[2]): each[1] for patient, each in first if _is_reading(each)}
    checked = set()
    for note in notes:
        for fact in filter(lambda each: each.subject, facts_of(note)):
            if (fact.kind, fact.stance) == ("finding", "denied"):
                assert shown[note.patient, fact.subject, fact.time] != fact.value
            elif (fact.subject, fact.value) == ("oxygen-flow", 0):
                assert (note.patient, "oxygen-flow", fact.time) not in shown
            elif evidence := _evidence_for(fact):
                assert first[note.patient, evidence] <= note.time, fact
            checked.add((fact.kind, fact.stance))

    assert {("finding", "denied"), ("medicine", "asserted"), ("diagnosis", "suspected")} <= checked


def _is_reading(known):
    return isinstance(known, tuple) and len(known) == 3


def _evidence_for(fact):
    by_status = {
        "given": events.Performed,
        "done": events.Performed,
        "prescribed": events.Prescribed,
    }
    match fact.kind:
        case "measure" | "finding":
            return fact.subject, fact.value, fact.time
        case "medicine" | "order" | "code-status":
            return by_status.get(fact.status, events.Ordered), fact.subject
        case "diagnosis":
            return events.Diagnosed, fact.subject
        case "problem" | "allergy" | "home-medicine":
            return fact.subject


def test_the_statements_are_the_whole_text_and_every_dose_is_in_its_sentence(week):
    for note in week[1]:
        rest = note.text.removeprefix(note.title)
        for each in note.statements:
            between, found, rest = rest.partition(each.text)
            assert found
            assert re.fullmatch(r"\s*([A-Za-z/& -]+:\s)?", between), between
            assert "{" not in each.text
            assert all(f"{f.regimen.amount:g}" in each.text for f in each.facts if f.regimen)
        assert not rest


def test_each_admission_has_its_notes_and_a_summary_of_a_real_length(week):
    log, notes = week
    kinds = defaultdict(list)
    for note in notes:
        kinds[note.encounter].append(note.kind)
    began = {each.encounter: each.time for each in log if isinstance(each, events.Admitted)}
    ended = [e for e in log if isinstance(e, events.Departed) and e.encounter in began]
    for each in ended:
        days, written = (each.time - began[each.encounter]) // DAY, kinds[each.encounter]
        assert written.count("discharge") == 1
        assert written.count("admission") == 1 or not days
        assert written.count("progress") >= days - 1
        assert written.count("nursing") >= 2 * days - 1

    assert len(ended) > 10
    assert median(len(n.text.split()) for n in notes if n.kind == "discharge") >= 350
    assert {"triage", "emergency", "consultation", "procedure", "radiology"} <= {
        n.kind for n in notes
    }
    assert len({note.id for note in notes}) == len(notes)


def test_wording_varies_between_patients_and_is_copied_within_a_stay(week):
    notes = week[1]
    clear = ("lungs", "clear")
    statements = (each for note in notes for each in note.statements)
    ways = {s.text for s in statements if clear in [(f.subject, f.value) for f in s.facts]}
    stories = defaultdict(dict)
    for note in notes:
        stories[note.encounter][note.kind] = [
            s.text for s in note.statements if s.section == "illness"
        ]
    pairs = [each for each in stories.values() if {"admission", "discharge"} <= each.keys()]

    assert len(ways) > 10
    assert len(pairs) > 5
    assert all(each["discharge"] == each["admission"][: len(each["discharge"])] for each in pairs)
