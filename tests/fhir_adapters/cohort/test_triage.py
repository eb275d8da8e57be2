"""The complaint and vital signs with which a visit began."""

import pytest

from tests.fhir_adapters.cohort.samples import (
    blood_pressure,
    condition,
    encounter,
    observation,
    patient,
    ref,
    values,
)

AT_VISIT = {"encounter": ref("Encounter/ed")}


@pytest.fixture
def triage(build):
    return lambda *resources: build(patient(), encounter(), *resources).records[0].presentation


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Chest pain, NSTEMI", ("chest-pain",)),
        ("SOB/ABNL LABS", ("dyspnoea",)),
        ("n/v/d, Abd pain", ("abdominal-pain", "vomiting")),
        ("L Weakness", ("focal-weakness",)),
        ("Vomiting blood", ("vomiting-blood",)),
        ("Cough, no fever but dizzy", ("cough", "dizziness")),
        ("Hay fever", ()),
        ("Transfer, CVA", ()),
    ],
)
def test_a_complaint_keeps_symptoms_and_drops_diagnoses(triage, written, expected):
    assert triage(observation("8661-1", written, **AT_VISIT)).complaints == expected


def test_the_reason_for_an_encounter_is_its_complaint(build):
    visit = encounter(reasonCode=[{"text": "Headache"}], reasonReference=[ref("Condition/c")])
    record = build(patient(), visit, condition("R50.9", id="c")).records[0]

    assert record.presentation.complaints == ("fever", "headache")


def test_the_first_plausible_vitals_of_the_first_hour_are_taken(triage):
    presentation = triage(
        observation("2708-6", 10, "%", **AT_VISIT),
        observation("2708-6", 95, "%", "2020-06-01T10:20:00-04:00", **AT_VISIT),
        observation("2708-6", 99, "%", "2020-06-01T10:40:00-04:00", **AT_VISIT),
        observation("8867-4", 88, "/min", "2020-06-01T14:05:00Z"),
        observation("9279-1", 30, "/min", "2020-06-01T15:00:00-04:00", **AT_VISIT),
        observation("89579-7", 900, "ng/L", **AT_VISIT),
    )

    assert values(presentation.vitals) == {"oxygen-saturation": 95, "heart-rate": 88}


def test_a_blood_pressure_is_never_mixed_or_upside_down(triage):
    later = blood_pressure(90, 50, taken="2020-06-01T10:30:00-04:00")

    assert values(triage(blood_pressure(140, 879), later).vitals) == {"systolic": 140}
    assert triage(blood_pressure(80, 120)).vitals == ()


@pytest.mark.parametrize(
    ("loinc", "value", "unit", "expected"),
    [
        ("8310-5", 98.6, "[degF]", 37),
        ("8310-5", 36.5, "[degF]", 36.5),
        ("8310-5", 101.3, "°F", 38.5),
        ("8310-5", 60, "Cel", None),
        ("29463-7", 176.4, "[lb_av]", 80),
        ("29463-7", 176.4, None, None),
        ("8867-4", 70, "{beats}/min", 70),
        ("8867-4", 70, "beats/minute", 70),
        ("8867-4", True, "/min", None),
        ("8867-4", 10**400, "/min", None),
        ("2708-6", 0.97, "1", 97),
        ("718-7", 135, "g/L", 13.5),
        ("2160-0", 88.4, "µmol/L", 1),
        ("2160-0", 1, "furlongs", None),
        ("2345-7", 5.55, "mmol/L", 100),
        ("2951-2", 140, "mEq/L", 140),
        ("777-3", 250, "10^9/L", 250),
        ("89579-7", 0.04, "ng/mL", 40),
        ("98137-3", "7/10", None, 7),
        ("98137-3", "13", None, None),
        ("98137-3", "unable", None, None),
    ],
)
def test_values_are_converted_or_else_dropped(build, loinc, value, unit, expected):
    found = build(patient(), observation(loinc, value, unit)).records[0].history.measurements

    assert [each.value for each in found] == ([] if expected is None else [expected])
