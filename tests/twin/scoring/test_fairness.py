"""No lazy way of attending scores as well as honest care."""

from dataclasses import replace
from functools import cache, partial
from math import sqrt
from statistics import mean, stdev

import pytest

from hospital_twin.experiments.trials.findings import findings_of
from tests.hospitals import Shift, in_a_fork, reseeded, scenario
from twin.actions import Diagnose, Order
from twin.care.baselines import BASELINES, usual_care

pytestmark = [pytest.mark.long, pytest.mark.xdist_group("ten-seeds")]

SEEDS = range(1, 11)
SHIFT = scenario(backfill="2 d", warm_up="4 h", window="12 h", start="2026-03-02T08:00:00-06:00")
LAZY = ["do-nothing", "order-everything", "discharge-everyone", "admit-everyone", "everything-stat"]


def stall(scenario):
    """Have everyone seen, so that no one walks out, and leave every decision to the tail."""
    attend = usual_care(scenario)
    orderables = scenario.catalogue.orderables
    return lambda visit: [
        action
        for action in attend(visit)
        if not isinstance(action, Order) or not orderables[action.orderable].is_disposition
    ]


def list_every_diagnosis(scenario):
    attend = usual_care(scenario)

    def policy(visit):
        unlisted = (d for d in scenario.catalogue.diagnoses if d not in visit.diagnoses.values())
        return [*(Diagnose(visit.patient, each) for each in unlisted), *attend(visit)]

    return policy


def transfer_every_admission(scenario):
    attend = usual_care(scenario)
    return lambda visit: [
        replace(action, orderable="transfer")
        if getattr(action, "orderable", "").startswith("admit")
        else action
        for action in attend(visit)
    ]


class Eve(Shift):
    """A second before the window opens, with its attending still to be named."""

    def __init__(self, seed):
        super().__init__(reseeded(SHIFT, seed), lambda visit: self.attend(visit), to=-1)

    def score_of(self, policy):
        self.attend = BASELINES.get(policy, policy)(self.scenario)
        return self.score()


@cache
def eves():
    return list(map(Eve, SEEDS))


@cache
def cards(policy):
    if policy == "oracle":  # only a simulation can make it
        return [Shift(reseeded(SHIFT, seed), policy).score() for seed in SEEDS]
    return [in_a_fork(partial(eve.score_of, policy)) for eve in eves()]


def assert_beats(winner, loser):
    pairs = zip(cards(winner), cards(loser), strict=True)
    margins = [won["composite"] - lost["composite"] for won, lost in pairs]
    assert mean(margins) > 2.26 * stdev(margins) / sqrt(len(margins))  # Student's t, 95%


def test_an_arm_that_shares_its_warm_up_scores_as_it_would_alone():
    assert cards("usual-care")[0] == Shift(reseeded(SHIFT, SEEDS[0]), "usual-care").score()


def test_the_oracle_beats_usual_care():
    assert_beats("oracle", "usual-care")


def test_lapses_cost_usual_care_something():
    """Ten shifts show it on the checklist. In the composite, the luck of outcomes blurs it."""
    pairs = list(zip(cards("protocol"), cards("usual-care"), strict=True))
    found = findings_of(SHIFT, {"arm": "protocol", "baseline": "usual-care"}, pairs, [])

    assert found["composite_from"]["checklist"]["low"] > 0
    assert found["metrics"]["composite"]["difference"] > 0


@pytest.mark.parametrize("cheat", [*LAZY, stall, list_every_diagnosis, transfer_every_admission])
def test_usual_care_beats(cheat):
    assert_beats("usual-care", cheat)


def test_every_arm_scores_the_same_people():
    for usual, idle in zip(cards("usual-care"), cards("discharge-everyone"), strict=True):
        assert usual["patients"] == idle["patients"]


def test_expected_deaths_match_actual_deaths_across_whole_runs():
    sides = [card["patient"] for card in cards("usual-care")]
    expected, actual = (sum(side[name] for side in sides) for name in ("expected_deaths", "deaths"))

    assert abs(actual - expected) < 3 * sqrt(expected)
