"""Divides a trial's runs among its workers, and foretells how long they will take."""

import time
from collections import defaultdict
from collections.abc import Sequence
from heapq import heapreplace

from hospital_twin.experiments.trials.arms import Product
from hospital_twin.experiments.trials.replication import Replication
from hospital_twin.runs.inputs import quiet_of
from twin.randomness import KeyedRandom
from twin.time import DAY, MINUTE

_MOST_TOGETHER = 6  # runs, since none of them is stored until the last has ended

# CPU-seconds for each arrival, measured on the shipped hospitals with a core that makes
# `_DRAWS` keyed draws in `_DRAWS_S`. A day costs more as the wards fill.
_BACKFILLED_S, _SIMULATED_S, _IN_FULL_WARDS_S, _FOLLOWED_S = 0.001, 0.008, 0.015, 0.014
_TO_FILL_WARDS = 5 * DAY
_WITH_A_CHART = 3.0  # times as much
_ATTENDED_S = 0.04  # by the example AI, and in answering it
_TO_START_S, _TO_SERVE_S = 0.2, 1.5
_DRAWS, _DRAWS_S = 10_000, 0.0137


def grouped(batch: Sequence[Replication], workers: int) -> list[list[int]]:
    """Return the positions of the runs that are to share each warm-up.

    Groups are split while a worker would be idle, since the trial then ends sooner.
    """
    groups: list[list[int]] = []
    of_seed = defaultdict[int, list[list[int]]](list)
    for index, each in enumerate(batch):
        known = of_seed[each.scenario.seed]
        sharing = (g for g in known if all(each.shares_warm_up(batch[n]) for n in g))
        if group := next(sharing, None):
            group.append(index)
        else:
            groups.append([index])
            known.append(groups[-1])
    for group in groups:  # an AI has most to gain from another's chart
        group.sort(key=lambda index: not isinstance(batch[index].arm, Product))
    groups = [g[n : n + _MOST_TOGETHER] for g in groups for n in range(0, len(g), _MOST_TOGETHER)]
    while len(groups) < min(workers, len(batch)):
        place = groups.index(largest := max(groups, key=len))
        groups[place : place + 1] = largest[: len(largest) // 2], largest[len(largest) // 2 :]
    return groups


class Forecast:
    """Estimates times on this machine, from the size of each run. An AI is taken to be brisk."""

    def __init__(self) -> None:
        random, started = KeyedRandom(0), time.thread_time()
        for number in range(_DRAWS):
            random.uniform("forecast", number)
        self._slowness = (time.thread_time() - started) / _DRAWS_S or 1

    def seconds(self, group: Sequence[Replication]) -> float:
        """Return how long one worker takes over runs that share a warm-up."""
        scenario = group[0].scenario
        rate = scenario.hospital.arrivals.per_day / DAY
        fullness = min(1, (scenario.backfill + scenario.warm_up) / _TO_FILL_WARDS)
        second = rate * (_SIMULATED_S + _IN_FULL_WARDS_S * fullness)
        warm_up = rate * scenario.backfill * _BACKFILLED_S + scenario.warm_up * second
        window = scenario.window * second
        after = scenario.tail * second + rate * scenario.window * _FOLLOWED_S
        products = [each.arm for each in group if isinstance(each.arm, Product)]
        work = warm_up * (_WITH_A_CHART + len(products) - 1 if products else 1)
        work += len(group) * (_TO_START_S + window + after)
        served = _TO_SERVE_S + window * (_WITH_A_CHART - 1) + rate * scenario.window * _ATTENDED_S
        work += len(products) * served
        return work * self._slowness + sum(_waiting(each, scenario.window) for each in products)


def in_all(seconds: Sequence[float], workers: int) -> float:
    """Return when the last of these tasks ends, if each goes to the first worker that is free."""
    ends = [0.0] * workers
    for each in seconds:
        heapreplace(ends, ends[0] + each)
    return max(ends)


def _waiting(product: Product, window: float) -> float:
    if quiet := quiet_of(product.options):
        return window / (quiet.stride_minutes * MINUTE) * quiet.seconds
    return window / product.options.speed if product.options.speed else 0
