"""The organs' equations, as they are written out, give what the scenario's words say."""

from math import exp
from random import Random

import pytest

from tests.hospitals import DEFAULT
from twin.patient.organs import Organs
from twin.spec.physiology import Physiology
from twin.time import HOUR

CATALOGUE = DEFAULT.catalogue


def weighed(weights, values):
    return sum(weight * values[organ] for organ, weight in weights.items())


def past(strain, values, reserves):
    if strain.beyond is None:
        return weighed(strain.of, values)
    nearer = max(strain.beyond / 4, strain.beyond - weighed(strain.of, reserves))
    return max(0, weighed(strain.of, values) - (strain.beyond and nearer))


@pytest.mark.parametrize("seed", range(10))
def test_a_step_follows_each_coupling_in_the_catalogues_order(seed):
    random, names = Random(seed), list(CATALOGUE.organs)
    age, history = random.randint(18, 95), random.sample(list(CATALOGUE.problems), 12)
    given = [[random.gauss(0, 0.7) for _ in names] for _ in range(4)]
    own, values, pushes, drugs, reserves = (
        dict(zip(names, each, strict=True)) for each in (*given, CATALOGUE.reserves(age, history))
    )
    for name, organ in CATALOGUE.organs.items():
        target = pushes[name]
        for each in organ.follows:
            worse = weighed(each.worse_with, values) + weighed(each.worse_with, reserves)
            target += each.gain * past(each, values, reserves) * exp(worse)
        gap = own[name] - target
        pace = (gap * own[name] > 0 and organ.heals) or organ.half_time
        own[name] = target + (gap * 0.5 ** (HOUR / pace) if pace else 0)
        values[name] = min(max(own[name] + drugs[name], organ.range[0]), organ.range[1])

    stepped = Organs(CATALOGUE, age, history).step(*given, HOUR)

    assert stepped[0] == pytest.approx(list(own.values()))
    assert stepped[1] == pytest.approx(list(values.values()))


def test_a_body_with_no_organs_runs_no_risk():
    organs = Organs(Physiology(), 70, ())

    assert organs.step([], [], [], [], HOUR) == ([], [])
    assert (organs.states([]), organs.rates([], [])) == ({}, (0, {}))
