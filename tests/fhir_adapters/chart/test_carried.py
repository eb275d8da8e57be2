"""What FHIR, HL7 v2 and the notes show of a real record's past."""

import json
import re
from base64 import b64decode
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest
from pydantic import TypeAdapter

from connectors.hl7v2.messages import messages_of
from fhir_adapters.cohort import build_cohort
from fhir_adapters.site import DEFAULT_SITE
from hospital_twin.runs.folder import RunFolder, open_run
from hospital_twin.runs.inputs import replaying
from hospital_twin.runs.run import Run, Setup
from tests.fhir_adapters.chart.stories import ADA, Story
from tests.fhir_adapters.cohort.samples import planted, rich, several
from tests.hospitals import DEFAULT, only
from tests.stored import all_in
from twin.people import Record
from twin.time import HOUR

MARKS = ("Zyxwv 8675309", "Qwert 7310946", "Plugh 4242424")


@pytest.fixture(scope="module")
def story():
    story = Story()
    story.register(replace(ADA, history=build_cohort(several(), DEFAULT).records[0].history))
    return story


def test_an_earlier_admission_is_charted_with_its_diagnoses_and_procedures(story):
    (stay,) = story.search("Encounter", status="finished")
    (done,) = story.search("Procedure", encounter=stay["id"])
    diagnosis = story.read(stay["diagnosis"][0]["condition"])
    start, end = (datetime.fromisoformat(stay["period"][each]) for each in ("start", "end"))

    assert (stay["class"]["code"], end - start) == ("IMP", timedelta(hours=78))
    assert "2026-02-06" < stay["period"]["start"] < "2026-02-15"
    assert diagnosis["code"]["text"] == "Portal hypertension"
    assert story.search("Condition", code="http://hl7.org/fhir/sid/icd-10-cm|K76.6") == [diagnosis]
    assert str(start.date()) <= done["performedDateTime"] <= str(end.date())


def test_the_problem_list_has_the_real_codes_once(story):
    listed = story.search("Condition", category="problem-list-item")
    codes = [coding["code"] for each in listed for coding in each["code"]["coding"]]

    assert len(listed) == 3
    assert {"E10.9", "diabetes", "N18.4", "chronic-kidney-disease", "D86.0"} <= set(codes)
    assert "E11.9" not in codes


def test_medicines_allergies_immunisations_and_series_are_the_real_ones(story):
    taken = {
        each["medicationCodeableConcept"]["text"]: each["dosage"][0]["text"]
        for each in story.search("MedicationStatement")
    }
    (allergy,), (vaccine,) = story.search("AllergyIntolerance"), story.search("Immunization")
    creatinines = story.search("Observation", code="2160-0", _sort="date")

    assert taken == {"Metoprolol": "75 mg oral every 12 h", "Riluzole": "50 mg oral every 12 h"}
    assert (allergy["code"]["text"], allergy["reaction"][0]["severity"]) == ("Abacavir", "mild")
    assert vaccine["vaccineCode"]["coding"][0]["code"] == "140"
    assert [e["valueQuantity"]["value"] for e in creatinines] == pytest.approx([2.1, 2.6], abs=0.25)
    assert story.search("Observation", code="2857-1")[0]["valueQuantity"]["code"] == "ng/mL"


def played(resources, path):
    """Replay a cohort with a stop and a resume, and gather all that anyone can then read."""
    records = build_cohort(resources, DEFAULT).records
    hospital = replaying(only("migraine", per_day=24, window="12 h"), records)
    with closing(Run(hospital, records, Setup(), path)) as run:
        run.run_to(3 * HOUR)
    with open_run(path) as stored:
        assert tuple(stored.records()) == records
    with closing(Run(hospital, records, Setup(), RunFolder.reopen(path))) as run:
        run.replay()
        run.run_to(12 * HOUR)
        entries, zone = run.repository.changes(0, 10**6), hospital.calendar.zone
        sent = [m.data for e in entries for m in messages_of(e, run.folder.db, zone, DEFAULT_SITE)]
    chart = [json.loads(version.body) for entry in entries for version in entry.versions]
    notes = (part["attachment"]["data"] for each in chart for part in each.get("content", ()))
    return SimpleNamespace(
        fhir=json.dumps(chart),
        hl7=b"\n".join(sent).decode(),
        notes="\n".join(b64decode(each).decode() for each in notes).lower(),
        folder=all_in(path).decode("latin-1"),
    )


@pytest.mark.slow
def test_hl7_and_the_notes_tell_of_the_past(tmp_path):
    seen = played(several(), tmp_path / "run")

    assert "|DA|190521^Abacavir^RXNORM|MI|Wheal" in seen.hl7
    for words in ("portal hypertension", "excision of appendix", "abacavir", "riluzole 50 mg"):
        assert words in seen.notes
    assert "75 mg" in seen.notes
    assert "no known allergies" not in seen.notes


@pytest.mark.slow
def test_nothing_planted_or_later_reaches_a_wire_a_note_or_the_folder(tmp_path):
    marked = [each for n, mark in enumerate(MARKS) for each in planted(rich(f"n{n}"), mark)]
    seen = played(marked, tmp_path / "run")
    everything = " ".join(vars(seen).values()).lower()

    assert all(code in seen.fhir for code in ("K76.6", "80146002", "35623", "190521", "2857-1"))
    assert "icd-10 k76.6" in seen.notes
    for secret in (*" ".join(MARKS).lower().split(), "232717009"):
        assert secret not in everything
    assert not re.search(r"(?<!\d)(2020-0|2019-0|1960-03)", everything)  # but not in 182019-0600


def test_a_record_stored_before_the_past_was_carried_is_still_read():
    stored = {
        "source": 0,
        "age": 60,
        "sex": "female",
        "history": {"medicines": ["warfarin"], "background": {"language": "pt"}},
        "presentation": {"complaints": ["cough"], "vitals": []},
    }
    record, story = TypeAdapter(Record).validate_json(json.dumps(stored)), Story()
    story.register(replace(ADA, history=record.history))

    assert (record.history.past, record.presentation.condition) == (None, None)
    assert story.search("MedicationStatement")[0]["dosage"][0]["text"].startswith("5 mg")
