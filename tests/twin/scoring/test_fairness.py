"""No lazy way of attending scores as well as honest care."""

from dataclasses import replace
from functools import cache, partial
from math import sqrt
from statistics import mean, stdev

import pytest
from scipy.stats import t

from hospital_twin.experiments.trials.findings import findings_of
from tests.hospitals import Shift, in_a_fork, reseeded, scenario
from twin.actions import Diagnose, Order
from twin.care.baselines import BASELINES, usual_care

pytestmark = [pytest.mark.long, pytest.mark.xdist_group("ten-seeds")]

SEEDS = range(1, 11)
FEW = SEEDS[:4]  # which can show only a margin that hardly varies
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


eve = cache(Eve)


@cache
def card(policy, seed):
    if policy == "oracle":  # only a simulation can make it
        return Shift(reseeded(SHIFT, seed), policy).score()
    return in_a_fork(partial(eve(seed).score_of, policy))


def cards(policy, seeds=SEEDS):
    return [card(policy, seed) for seed in seeds]


def assert_beats(winner, loser, seeds=SEEDS):
    """The 95% interval of the margin is above zero, which takes more with fewer seeds."""
    pairs = zip(cards(winner, seeds), cards(loser, seeds), strict=True)
    margins = [won["composite"] - lost["composite"] for won, lost in pairs]
    assert mean(margins) > t.ppf(0.975, len(seeds) - 1) * stdev(margins) / sqrt(len(seeds))


def test_an_arm_that_shares_its_warm_up_scores_as_it_would_alone():
    assert card("usual-care", SEEDS[0]) == Shift(reseeded(SHIFT, SEEDS[0]), "usual-care").score()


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
    assert_beats("usual-care", cheat, FEW)


@pytest.mark.parametrize(("policy", "seeds"), [("discharge-everyone", FEW), ("oracle", SEEDS)])
def test_every_arm_scores_the_same_people(policy, seeds):
    for seed in seeds:
        assert card(policy, seed)["patients"] == card("usual-care", seed)["patients"]


def test_expected_deaths_match_actual_deaths_across_whole_runs():
    sides = [each["patient"] for each in cards("usual-care")]
    expected, actual = (sum(side[name] for side in sides) for name in ("expected_deaths", "deaths"))

    assert abs(actual - expected) < 3 * sqrt(expected)
