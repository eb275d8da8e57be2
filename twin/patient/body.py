"""Vital signs and laboratory values as continuous functions of time."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import exp, log, log10, sin, tau
from typing import NamedTuple

from twin.chance import Chance
from twin.people import Person
from twin.spec.catalogue import Catalogue
from twin.spec.measure import Effects, Measure
from twin.time import HOUR, Seconds

_DRIFT_PERIOD = 5 * HOUR  # of the slow swing around the baseline; assumed
_MUTED = 0.2  # how much of an illness shows in the vital signs of an atypical patient; assumed


class Cause(NamedTuple):
    effects: Effects
    variation: float = 0  # the spread of its strength between people
    atypical: bool = False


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

    def __init__(self, catalogue: Catalogue, person: Person, chance: Chance) -> None:
        self.onset: Seconds = 0  # of the illness that brought the patient in
        self._measures = catalogue.measures
        self._population = catalogue.population
        self._person = person
        self._past = {each.measure: each.value for each in person.history.measurements}
        self._chance = chance
        self._traits: dict[str, tuple[float, float]] = {}
        self._strengths: dict[str, float] = {}
        self._moves: dict[str, _Move] = {}
        self._readings: Counter[str] = Counter()

    def aim(self, time: Seconds, causes: Iterable[Cause]) -> None:
        """From `time`, head for the sum of these effects."""
        targets = {name: [0.0, 0.0] for name in self._moves}
        for cause in causes:
            for name, shift in cause.effects.shift.items():
                targets.setdefault(name, [0, 0])[0] += shift * self._strength(name, cause)
            for name, scale in cause.effects.scale.items():
                targets.setdefault(name, [0, 0])[1] += log(scale) * self._strength(name, cause)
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

    def read(self, name: str, time: Seconds, readings: dict[str, float]) -> float:
        """What an instrument shows. It agrees with, and joins, the `readings` taken with it."""
        if name not in readings:
            measure = self._measures[name]
            others = {other: self.read(other, time, readings) for other in measure.inputs}
            if formula := measure.formula:
                value = formula.plus + sum(k * others[n] for n, k in formula.times.items())
                value += sum(k * log10(others[n]) for n, k in formula.times_log10.items())
            else:
                since_onset = (time - self.onset) / HOUR
                value = since_onset if measure.since_onset else self.level(name, time)
                value *= self._error(name, measure)
            low, high = measure.possible
            high = min([high, *(share * others[n] for n, share in measure.at_most.items())])
            readings[name] = round(float(max(low, min(high, value))), measure.decimals)
        return readings[name]

    def adopt(self, name: str, value: float, time: Seconds) -> bool:
        """Pass through a recorded value, if it is one that this illness could have given."""
        measure = self._measures[name]
        gap = value - self.level(name, time)
        if measure.formula or abs(gap) > 2 * (
            measure.between * measure.typical + measure.noise * value
        ):
            return False
        now = self._offset(name, time)
        start = _Offset(now.shift + gap / exp(now.growth), now.growth)
        self._moves[name] = _Move(time, start, self._moves.get(name, _STILL).target)
        return True

    def _error(self, name: str, measure: Measure) -> float:
        self._readings[name] += 1
        key, artefact = (name, self._readings[name]), measure.artefact
        if artefact and self._chance.happens(artefact.chance, "artefact", *key):
            return artefact.scale
        return 1 + measure.noise * self._chance.normal("reading", *key) if measure.noise else 1

    def _offset(self, name: str, time: Seconds) -> _Offset:
        move = self._moves.get(name)
        return move.at(time, self._measures[name].half_time) if move else _NONE

    def _trait(self, name: str) -> tuple[float, float]:
        """The patient's own baseline, and the phase of its drift."""
        if name not in self._traits:
            measure = self._measures[name]
            luck = measure.follows or name
            baseline, typical = self._past.get(name), self._typical(name)
            if baseline is None:
                baseline = self._chance.lognormal(typical, measure.between, "base", luck)
            elif not measure.lasting:  # it may have been taken during some other illness
                reach = exp(1.5 * measure.between)
                baseline = min(typical * reach, max(typical / reach, baseline))
            self._traits[name] = baseline, tau * self._chance.uniform("phase", luck)
        return self._traits[name]

    def _typical(self, name: str) -> float:
        """For someone of this sex, with these problems and medicines."""
        person, usual = self._person, self._population.measurements.get(name)
        terms = (*(problem.term for problem in person.history.problems), *person.history.medicines)
        return self._measures[name].typical * (usual.multiple(person.sex, terms) if usual else 1)

    def _strength(self, name: str, cause: Cause) -> float:
        measure = self._measures[name]
        if name not in self._strengths:
            luck = self._chance.normal("strength", measure.follows or name)
            self._strengths[name] = min(2, max(-2, luck))
        muted = cause.atypical and measure.category == "vital-signs"
        return (1 + cause.variation * self._strengths[name]) * (_MUTED if muted else 1)
