"""Vital signs and laboratory values as continuous functions of time."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import exp, log, sin, tau

from twin.chance import Chance
from twin.people import Measurement
from twin.spec.measure import Effects, Measure
from twin.time import HOUR, Seconds

_DRIFT_PERIOD = 5 * HOUR  # of the slow swing around the baseline; assumed


@dataclass(frozen=True, slots=True)
class _Offset:
    """A departure from baseline: the level is `(baseline + shift) * exp(growth)`."""

    shift: float = 0
    growth: float = 0


@dataclass(frozen=True, slots=True)
class _Move:
    since: Seconds
    start: _Offset
    target: _Offset

    def at(self, time: Seconds, half_time: Seconds) -> _Offset:
        left = 0.5 ** ((time - self.since) / half_time)
        return _Offset(
            self.target.shift + (self.start.shift - self.target.shift) * left,
            self.target.growth + (self.start.growth - self.target.growth) * left,
        )


_NONE = _Offset()
_STILL = _Move(-(2**62), _NONE, _NONE)


class Body:
    """Each measure drifts around the patient's baseline, and eases towards any new level."""

    def __init__(
        self, measures: Mapping[str, Measure], past: Iterable[Measurement], chance: Chance
    ) -> None:
        self._measures = measures
        self._past = {each.measure: each.value for each in past}
        self._chance = chance
        self._traits: dict[str, tuple[float, float]] = {}
        self._strengths: dict[str, float] = {}
        self._moves: dict[str, _Move] = {}
        self._readings: Counter[str] = Counter()

    def aim(self, time: Seconds, causes: Iterable[tuple[Effects, float]]) -> None:
        """From `time`, head for the sum of these effects, each with its spread between people."""
        targets = {name: [0.0, 0.0] for name in self._moves}
        for effects, variation in causes:
            for name, shift in effects.shift.items():
                targets.setdefault(name, [0, 0])[0] += shift * self._strength(name, variation)
            for name, scale in effects.scale.items():
                targets.setdefault(name, [0, 0])[1] += log(scale) * self._strength(name, variation)
        for name, (shift, growth) in targets.items():
            target = _Offset(shift, growth)
            if target != self._moves.get(name, _STILL).target:
                self._moves[name] = _Move(time, self._offset(name, time), target)

    def level(self, name: str, time: Seconds) -> float:
        """The true value, which no one sees."""
        baseline, phase = self._trait(name)
        drift = 1 + self._measures[name].noise / 2 * sin(phase + tau * time / _DRIFT_PERIOD)
        offset = self._offset(name, time)
        return (baseline * drift + offset.shift) * exp(offset.growth)

    def read(self, name: str, level: float) -> float:
        """What an instrument shows for a true level."""
        measure = self._measures[name]
        self._readings[name] += 1
        error = measure.noise * self._chance.normal("reading", name, self._readings[name])
        low, high = measure.possible
        return round(float(min(high, max(low, level * (1 + error)))), measure.decimals)

    def adopt(self, name: str, value: float, time: Seconds) -> bool:
        """Pass through a recorded value, if it is one that this illness could have given."""
        measure = self._measures[name]
        gap = value - self.level(name, time)
        if abs(gap) > 2 * (measure.between * measure.typical + measure.noise * value):
            return False
        now = self._offset(name, time)
        start = _Offset(now.shift + gap / exp(now.growth), now.growth)
        self._moves[name] = _Move(time, start, self._moves.get(name, _STILL).target)
        return True

    def _offset(self, name: str, time: Seconds) -> _Offset:
        move = self._moves.get(name)
        return move.at(time, self._measures[name].half_time) if move else _NONE

    def _trait(self, name: str) -> tuple[float, float]:
        """The patient's own baseline, and the phase of its drift."""
        if name not in self._traits:
            measure = self._measures[name]
            luck = measure.follows or name
            baseline = self._past.get(name)
            if baseline is None:
                baseline = self._chance.lognormal(measure.typical, measure.between, "base", luck)
            elif not measure.lasting:  # it may have been taken during some other illness
                reach = exp(1.5 * measure.between)
                baseline = min(measure.typical * reach, max(measure.typical / reach, baseline))
            self._traits[name] = baseline, tau * self._chance.uniform("phase", luck)
        return self._traits[name]

    def _strength(self, name: str, variation: float) -> float:
        if name not in self._strengths:
            luck = self._measures[name].follows or name
            self._strengths[name] = min(2, max(-2, self._chance.normal("strength", luck)))
        return 1 + variation * self._strengths[name]
