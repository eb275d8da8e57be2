"""Draws what makes one person's measures their own: a baseline, and a slow drift around it."""

from collections.abc import Mapping
from math import cos, pi, sin, sqrt

from twin.randomness import KeyedRandom
from twin.spec.measure import Measure
from twin.time import Seconds

RESTLESSNESS = 0.35  # how much people differ in their scatter; sigma of the logarithm; assumed
_MOST_RESTLESS = 1.8  # assumed


def mixed(leader: float, own: float, correlation: float) -> float:
    """Mix two independent standard deviates into one that is so correlated with the leader."""
    return correlation * leader + sqrt(1 - correlation**2) * own


class Variation:
    """Gives standard normal deviates for one person's measures, with their correlations."""

    def __init__(self, measures: Mapping[str, Measure], random: KeyedRandom) -> None:
        self._measures = measures
        self._random = random
        self._baselines: dict[str, float] = {}
        self._restlessness: dict[str, float] = {}
        self._waves: dict[str, tuple[float, int, float, float]] = {}

    def baseline(self, name: str) -> float:
        if name not in self._baselines:
            measure = self._measures[name]
            self._baselines[name] = own = self._random.normal("base", name)
            if measure.follows:
                leader = self.baseline(measure.follows)
                self._baselines[name] = mixed(leader, own, measure.correlation)
        return self._baselines[name]

    def restlessness(self, name: str) -> float:
        """Return how many times the usual noise and drift this person has."""
        if (found := self._restlessness.get(name)) is None:
            key = self._measures[name].follows or name
            drawn = self._random.lognormal(1, RESTLESSNESS, "rest", key)
            found = self._restlessness[name] = min(drawn, _MOST_RESTLESS)
        return found

    def drift(self, name: str, time: Seconds) -> float:
        measure, own = self._measures[name], self._wave(name, time)
        if measure.follows and measure.moves_with:
            return mixed(self._wave(measure.follows, time), own, measure.moves_with)
        return own

    def _wave(self, name: str, time: Seconds) -> float:
        """Pass smoothly from one keyed draw to the next, with the same variance throughout."""
        phase, known, start, end = self._waves.get(name) or (-1, 0, 0, 0)
        if is_new := phase < 0:
            phase = self._random.uniform("phase", name)
        whole, part = divmod(phase + time / self._measures[name].drifts_over, 1)
        if is_new or whole != known:
            number = int(whole)
            is_next = not is_new and number == known + 1
            start = end if is_next else self._random.normal("drift", name, number)
            end = self._random.normal("drift", name, number + 1)
            self._waves[name] = phase, number, start, end
        return start * cos(part * pi / 2) + end * sin(part * pi / 2)
