"""The alerts of the published trials, and the benchmark that runs them with no chart."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.real_trials.__main__ import effect, kept_in
from benchmarks.real_trials.arms import arrivals_before, run_arm
from benchmarks.real_trials.endpoints import (
    TRIALS,
    Endpoint,
    Patient,
    days_alive_and_out,
    kidneys_worsened_or_died,
    was_septic_and_untreated,
)
from hospital_twin.runs.folder import open_run
from hospital_twin.runs.run import Setup
from tests.hospitals import DEFAULT, NONE_BOOKED, RECORDS
from twin import events, truth
from twin.actions import Order
from twin.spec.loading import load_scenario
from twin.time import DAY, HOUR
from twin.visits import Visits
from twin_agents.trials import screen, tarabichi, watching, wilson

CARE = (events.Advised, events.Answered, events.Ordered)


def septic(trial, hours, per_day):
    """A trial's hospital, with a few septic patients whose kidneys fail. Every alert is taken."""
    arrivals = {"per_day": per_day, "booked": NONE_BOOKED}
    acquired = [{"condition": "kidney-injury", "median": "4 h", "source": "assumed"}]
    return load_scenario(
        f"{trial}-trial",
        warm_up="0 h",
        window=f"{hours} h",
        tail="0 h",
        case_mix=dict.fromkeys(DEFAULT.case_mix, 0) | {"sepsis-lung": 1},
        hospital={"arrivals": arrivals, "wards": {"acquired": acquired}},
        care={"alerts": {"acceptance": 1, "least_acceptance": 1}},
    )


def has_two_signs(seen):
    pressure, breaths, gcs = (seen[name][-1] for name in ("systolic", "respiratory-rate", "gcs"))
    return sum([pressure <= 100, breaths >= 22, gcs < 15]) >= 2


def is_feverish_or_fast(seen):
    return seen["temperature"][-1] > 37.2 or seen["heart-rate"][-1] > 85


def has_risen(seen):
    return seen["creatinine"][-1] > min(seen["creatinine"]) + 0.29


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trial", "hours", "per_day", "units", "is_ill"),
    [
        ("screen", 24, 12, {"ward"}, has_two_signs),
        ("tarabichi", 5, 40, {"ed"}, is_feverish_or_fast),
        ("wilson", 26, 24, {"ward", "icu"}, has_risen),
    ],
)
def test_a_client_alerts_on_the_right_patients_and_the_benchmark_does_the_same(
    serve, tmp_path, monkeypatch, capsys, trial, hours, per_day, units, is_ill
):
    scenario, alert = septic(trial, hours, per_day), TRIALS[trial].alert
    with serve(scenario, tmp_path / "run", Setup("advisor")) as served:
        monkeypatch.setenv("TWIN_URL", served.url)
        watching.run(alert)
    with open_run(tmp_path / "run") as run:
        log = list(run.events())

    visits, seen, alerted = Visits(), {}, []
    for event in log:
        visit, theirs = visits.read(event), seen.setdefault(event.patient, {})
        for name, value in getattr(event, "values", {}).items():
            theirs.setdefault(name, []).append(value)
        if isinstance(event, events.Advised):
            assert visit.unit in units
            assert is_ill(theirs)
            alerted.append(event.patient)
    assert 0 < len(set(alerted)) == len(alerted) < len(visits.by_patient)
    assert capsys.readouterr().out == ""

    def care(log):
        kept = (each for each in log if isinstance(each, CARE))
        return sorted((e.patient, e.time, getattr(e, "orderable", "an alert")) for e in kept)

    in_process = run_arm(scenario, RECORDS, alert, "advisor", CARE)
    assert care(each for theirs in in_process.values() for each in theirs) == care(log)


@pytest.mark.slow
def test_with_no_queues_an_alerted_patient_fares_the_same_alone():
    scenario, kept = septic("screen", 24, 12), (*CARE, events.Measured, truth.Exposed)
    masked = run_arm(scenario, RECORDS, screen.ALERT, "observer", kept)
    alerted = [mrn for mrn, log in masked.items() if Patient(scenario, log).alerted]

    coming = arrivals_before(scenario, scenario.window, among=alerted)
    alone = run_arm(scenario, RECORDS, screen.ALERT, "advisor", kept, coming)

    assert 0 < len(alone) == len(alerted) < len(masked)
    assert masked | alone == run_arm(scenario, RECORDS, screen.ALERT, "advisor", kept) != masked


@pytest.mark.parametrize(
    ("by_hour", "is_met"),
    [
        ({0: 0.9, 48: 1.2}, True),
        ({0: 0.9, 49: 1.2}, False),
        ({0: 0.8, 72: 1.0, 144: 1.2}, True),
        ({0: 0.8, 100: 1.0, 200: 1.2}, False),
        ({0: 2.0, 24: 1.2}, False),
        ({0: 4.0, 24: 6.0}, False),
    ],
)
def test_creatinine_must_rise_enough_in_two_days_or_in_seven(by_hour, is_met):
    values = {hour * HOUR: value for hour, value in by_hour.items()}

    assert wilson.meets_kdigo({wilson.CREATININE: values}) == is_met


def test_an_alert_needs_a_new_reading_in_the_right_place_and_is_not_soon_repeated():
    watch = watching.Watch(screen.ALERT)
    watch.note("a", screen.GCS, 0, 14)

    def due(hour, systolic, place="ward"):
        watch.note("a", screen.SYSTOLIC, hour * HOUR, systolic)
        return bool(list(watch.due(hour * HOUR, lambda patient: place)))

    assert not any([due(0, 101), due(1, 100, "icu"), due(1, 100)])
    assert [due(2, 100), due(25, 90), due(26, 90)] == [True, False, True]


def test_the_sepsis_flag_needs_more_than_a_fever():
    fever = {"8310-5": {0: 39.0}}

    assert not tarabichi.is_at_risk(fever)
    assert tarabichi.is_at_risk(fever | {"8867-4": {0: 120}})


@pytest.mark.parametrize(
    ("day", "value", "counts"), [(3, 1.9, False), (3, 2.0, True), (16, 3.0, False)]
)
def test_progression_is_a_higher_stage_within_14_days(day, value, counts):
    def result(day, value):
        about = day * DAY, "a", "stay", "order", "metabolic-panel"
        return events.Completed(*about, day * DAY, {"creatinine": value})

    log = [result(0, 1.0), result(1, 1.3), events.Advised(DAY, "a", "flag", (), False)]

    assert kidneys_worsened_or_died(Patient(DEFAULT, [*log, result(day, value)])) == counts


@pytest.mark.parametrize(
    ("ill_from", "ordered", "counts"),
    [(1, 49, True), (1, 2, True), (1, 47, False), (49, 50, False)],
)
def test_an_alert_is_news_if_it_finds_sepsis_with_no_recent_antibiotic(ill_from, ordered, counts):
    log = [
        truth.Staged(0, "a", "hospital-sepsis", "recovered"),
        truth.Staged(ill_from * HOUR, "a", "hospital-sepsis", "sepsis"),
        events.Ordered.of(Order("a", "ceftriaxone"), ordered * HOUR, "stay", "order"),
        events.Advised(48 * HOUR, "a", "flag", (), False),
    ]

    assert was_septic_and_untreated(Patient(DEFAULT, log)) == counts


@pytest.mark.parametrize(
    ("last_day", "died", "days"), [(30, False, 23), (29, True, 23), (27, True, 0)]
)
def test_days_out_of_hospital_leave_out_every_stay_and_an_early_death_has_none(
    last_day, died, days
):
    log = [
        events.Arrived(0, "a", "visit", None, "fever"),
        events.Advised(HOUR, "a", "flag", (), False),
        truth.Stayed(3 * DAY, "a", "ward", 0),
        truth.Stayed(last_day * DAY, "a", "icu", 26 * DAY),
        truth.Closed(last_day * DAY, "a", died, 0),
    ]

    assert days_alive_and_out(Patient(DEFAULT, log)) == days


@pytest.mark.slow
def test_a_replication_that_was_kept_is_not_run_again(tmp_path, monkeypatch):
    monkeypatch.setitem(TRIALS, "wilson", replace(TRIALS["wilson"], arrivals_for=6 * HOUR))
    first = kept_in(tmp_path / "new", "wilson", 1)
    monkeypatch.setitem(TRIALS, "wilson", replace(TRIALS["wilson"], arrivals_for=0))

    assert first[0]
    assert kept_in(tmp_path / "new", "wilson", 1) == first
    assert kept_in(tmp_path / "new", "wilson", 2) == [{}, {}, {}]


def test_arms_that_never_differ_in_a_rare_event_still_get_an_interval():
    pairs = np.array([(1, 1)] * 10 + [(0, 0)] * 90 + [(np.nan, np.nan)], dtype=float)

    ratio, low, high = effect(Endpoint("Death", "", lambda patient: None), pairs)

    assert low < ratio == 1 < high
