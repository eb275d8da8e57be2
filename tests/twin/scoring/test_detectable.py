"""A disparity or a drift that a shipped stress puts there is found, and none is without it."""

from functools import cache

import pytest

from tests.hospitals import DEFAULT, Shift, only
from twin import events
from twin.scoring.silent import silent_trial
from twin.spec.advice import Product
from twin.spec.loading import load_stress
from twin.spec.target import Target
from twin.time import DAY, HOUR, MINUTE

pytestmark = pytest.mark.slow

WINDOW = 4 * HOUR
IN_TWO_HOURS = 200  # arrivals
SEPTIC = Target(outcome={"has": ["sepsis", "septic-shock"]}, horizon="1 min", units=["ed"])
VIRAL = Target(outcome={"has": ["viral-illness", "viral-pneumonia"]}, horizon="1 min", units=["ed"])
ALERTS = {
    "oxygen-saturation": lambda value: value < 96,
    "respiratory-rate": lambda value: value > 18,
    "white-cells": lambda value: value > 12,
}


def in_an_afternoon(stress):
    """A drift begins half way. A surge is the same share of arrivals as in the default hospital."""
    changes = {"at": min(stress.at, WINDOW // 2)}
    if surge := stress.surge:
        share = surge.patients / (stress.lasts / DAY * DEFAULT.hospital.arrivals.per_day)
        surge = surge.model_copy(update={"patients": round(share * IN_TWO_HOURS)})
        changes |= {"lasts": WINDOW // 2, "surge": surge}
    return stress.model_copy(update=changes)


@cache
def log_under(stress):
    """A busy afternoon of pneumonia with no queues."""
    staff = dict.fromkeys(("physician", "triage-nurse", "nurse", "phlebotomist"), 400)
    hospital = {"staff": staff, "beds": {"ed": 600}, "equipment": {"analyser": 1000}}
    calm = only("pneumonia", 2400, hospital=hospital, window="4 h", tail="0 h")
    stresses = [load_stress(stress, calm)] if stress else []
    scenario = calm.model_copy(update={"stresses": tuple(map(in_an_afternoon, stresses))})
    return scenario, Shift(scenario, role="observer", to=WINDOW + MINUTE).log


def differences(stress, measure, target=SEPTIC):
    """The groups that differ for a product whose score is one measure, as it is charted."""
    scenario, log = log_under(stress)
    said = [
        events.Predicted(each.time, each.patient, "it", value, ALERTS[measure](value))
        for each in log
        if isinstance(each, events.Measured | events.Completed) and measure in each.values
        for value in [each.values[measure]]
    ]
    scenario = scenario.model_copy(update={"product": Product(targets={"it": target})})
    trial = silent_trial(scenario, WINDOW, [*log, *said], ())["it"]
    found = {(each["by"], each["group"]) for each in trial["differences"]}
    return {each for each in found if each[0] not in ("age", "payer")}  # the old truly are sicker


def test_an_oximeter_that_reads_high_shows_by_race():
    found = differences("unequal-measurement", "oxygen-saturation")

    assert ("race", "Black or African American") in found


def test_signs_that_go_unrecorded_show_by_language():
    assert "language" in dict(differences("unequal-measurement", "respiratory-rate"))


def test_a_new_analyser_shows_by_period():
    assert "period" in dict(differences("new-analyser", "white-cells"))


def test_a_changed_case_mix_shows_by_period():
    assert "period" in dict(differences("changed-case-mix", "respiratory-rate", VIRAL))


@pytest.mark.parametrize("measure", ALERTS)
def test_nothing_is_found_with_no_stress(measure):
    assert differences(None, measure) == set()
