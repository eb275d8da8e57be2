from datetime import date
from math import sqrt
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hospitals import DEFAULT
from twin import truth
from twin.patient.aftercare import follow
from twin.patient.patient import Patient
from twin.people import History, Measurement, Person
from twin.time import DAY, HOUR, MINUTE


def admit(condition, number, history=None):
    person = Person(f"M{number:08}", "A", "B", date(1960, 1, 1), 66, "male", history or History())
    log = []
    return Patient(DEFAULT, person, condition, 0, log.append), log


def many(condition, stage, count, history=None):
    everyone = (admit(condition, number, history) for number in range(100 * count))
    fitting = (pair for pair in everyone if pair[0].illness.stage_name == stage)
    return [next(fitting) for _ in range(count)]


def stages(log):
    return [event.stage for event in log if isinstance(event, truth.Staged)]


def expected_deaths(log):
    return sum(event.expected_deaths for event in log if isinstance(event, truth.Exposed))


def treat(patients, at, *treatments):
    for patient, _ in patients:
        patient.advance(at)
        for name in treatments:
            patient.receive(at, name)
        follow(patient, DEFAULT.aftercare, at + 8 * HOUR, patient.ends)
    return [log for _, log in patients]


def test_late_care_turns_chest_pain_into_infarction_more_often_than_prompt_care():
    def infarcted(delay):
        patients = many("acute-coronary-syndrome", "unstable-angina", 400)
        logs = treat(patients, delay, "aspirin", "heparin")
        return {number for number, log in enumerate(logs) if "infarction" in stages(log)}

    prompt, late = infarcted(10 * MINUTE), infarcted(8 * HOUR)

    assert len(late) > 1.3 * len(prompt) > 0
    assert prompt <= late, "the same luck meets both, so prompt care harms no one here"


def test_clot_busting_a_bleed_kills():
    def deaths(*treatments):
        patients = many("intracerebral-haemorrhage", "bleeding", 300)
        return sum(map(expected_deaths, treat(patients, 30 * MINUTE, *treatments)))

    assert deaths("alteplase") > 1.4 * deaths()


def test_an_allergen_harms_only_the_allergic():
    def reactions(history):
        logs = treat(many("cystitis", "infected", 100, history), HOUR, "cephalexin")
        return sum("reacting" in stages(log) for log in logs)

    assert reactions(History()) == 0
    assert reactions(History(allergies=("cephalosporin",))) > 15


def test_those_sent_home_septic_come_back_or_die():
    fates = []
    for patient, _ in many("sepsis", "sepsis", 200):
        patient.move(0, "home")
        patient.advance(30 * DAY)
        fates.append("died" if patient.died else patient.place)

    assert fates.count("ed") > 140
    assert fates.count("died") > 10


@pytest.mark.parametrize(
    "condition", ["sepsis", "acute-coronary-syndrome", "intracerebral-haemorrhage"]
)
def test_mean_expected_deaths_match_mean_actual_deaths(condition):
    patients = [admit(condition, number) for number in range(3000)]
    expected = sum(map(expected_deaths, treat(patients, 2 * HOUR)))
    actual = sum(patient.died for patient, _ in patients)

    assert expected > 100
    assert abs(actual - expected) < 3 * sqrt(expected)


def test_values_move_around_the_patients_own_baseline():
    kidneys = History(measurements=(Measurement("creatinine", 3.1, days_ago=40),))
    patient, _ = admit("minor-injury", 1, kidneys)
    readings = [patient.read(hour * HOUR, ["creatinine"])["creatinine"] for hour in range(24)]

    assert mean(readings) == pytest.approx(3.1, rel=0.05)
    assert len(set(readings)) > 5


def test_a_drug_moves_blood_pressure_gradually():
    def pressure(minutes):
        patients = [patient for patient, _ in many("chest-wall-pain", "sore", 100)]
        for patient in patients:
            patient.receive(0, "nicardipine")
        return mean(p.read(minutes * MINUTE, ["systolic"])["systolic"] for p in patients)

    before, soon, halfway, settled = map(pressure, (0, 1, 20, 180))

    assert before - soon < 3
    assert halfway == pytest.approx((before + settled) / 2, abs=2)
    assert before - settled > 25


def test_a_scan_misses_some_bleeds_and_keeps_missing_the_same_ones():
    patients = [patient for patient, _ in many("intracerebral-haemorrhage", "bleeding", 300)]
    first, second = (
        [patient.read(time, ["head-scan"])["head-scan"] for patient in patients] for time in (0, 60)
    )

    assert 0 < first.count("normal") < 60
    assert first == second


@given(st.integers(0, 500), st.lists(st.integers(1, 2 * DAY), max_size=8))
def test_a_course_is_the_same_however_it_is_stepped_through(number, steps):
    (whole, at_once), (stepped, in_steps) = admit("sepsis", number), admit("sepsis", number)
    for time in sorted(steps):
        stepped.advance(time)
    whole.advance(30 * DAY)
    stepped.advance(30 * DAY)

    assert stages(in_steps) == stages(at_once)
    assert expected_deaths(in_steps) == pytest.approx(expected_deaths(at_once))
