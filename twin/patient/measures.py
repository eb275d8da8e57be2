"""Gives the true value of each vital sign and laboratory value, at any time. No one sees these."""

from collections.abc import Iterable
from math import exp, inf, log
from typing import NamedTuple, TypeAlias

from twin.patient.body import Body
from twin.patient.equations import Values
from twin.patient.organs import strain_of
from twin.patient.treatments import Treatments
from twin.patient.variation import Variation
from twin.people import Person
from twin.randomness import KeyedRandom
from twin.spec.catalogue import Catalogue
from twin.spec.measure import Effects, Scatter
from twin.time import HOUR, Seconds

_MUTED = 0.2  # how much of an illness shows in the vital signs of an atypical patient; assumed
_USUAL_REACH = 1.5  # deviations from typical within which a past value is taken as a baseline


class Cause(NamedTuple):
    effects: Effects
    variation: float = 0  # the spread of its strength between people
    atypical: bool = False


# A departure from baseline, in two parts: the level is `(baseline + shift) * exp(growth)`
_Offset: TypeAlias = tuple[float, float]
_NONE: _Offset = (0, 0)


class _Move(NamedTuple):
    since: Seconds
    half_time: Seconds
    start: _Offset
    target: _Offset


_STILL = _Move(0, HOUR, _NONE, _NONE)


class Measures:
    """Adds up a drifting baseline, the organs' signs, and what illnesses and drugs do directly."""

    def __init__(
        self,
        catalogue: Catalogue,
        person: Person,
        random: KeyedRandom,
        body: Body,
        treatments: Treatments,
    ) -> None:
        self.variation = Variation(catalogue.measures, random)
        self.is_monitored = False
        self._catalogue, self._measures = catalogue, catalogue.measures
        self._person = person
        self._terms = (*(each.term for each in person.history.problems), *person.history.medicines)
        self._past = {each.measure: each.value for each in person.history.measurements}
        self._random, self._body, self._treatments = random, body, treatments
        self._baselines: dict[str, float] = {}
        self._strengths: dict[str, float] = {}
        self._expressions: dict[tuple[str, str], float] = {}
        self._moves: dict[str, _Move] = {}
        self._is_atypical = False

    def aim(self, time: Seconds, causes: Iterable[Cause]) -> None:
        """From `time`, head for the sum of these effects, each measure at its own pace."""
        targets = {name: [0.0, 0.0] for name in self._moves}
        self._is_atypical = False
        for cause in causes:
            self._is_atypical |= cause.atypical
            for name, shift in cause.effects.shift.items():
                targets.setdefault(name, [0, 0])[0] += shift * self._strength(name, cause)
            for name, scale in cause.effects.scale.items():
                targets.setdefault(name, [0, 0])[1] += log(scale) * self._strength(name, cause)
        for name, (shift, growth) in targets.items():
            if (shift, growth) != self._moves.get(name, _STILL).target:
                half_time, start = self._measures[name].half_time, self._offset(name, time)
                self._moves[name] = _Move(time, half_time, start, (shift, growth))

    def level(self, name: str, time: Seconds, organs: Values | None = None) -> float:
        """Return a measure's true value. The `organs` of that time may be given, to save work."""
        baseline, shift, growth = self._parts(name, time, organs or self._body.at(time))
        return (baseline + shift) * exp(growth)

    def baseline(self, name: str) -> float:
        if (baseline := self._baselines.get(name)) is None:
            if (baseline := self._past.get(name)) is None:
                baseline = self._baseline_at(name, self.variation.baseline(name))
            elif not self._measures[name].lasting:  # it may have been taken during another illness
                low, high = (self._baseline_at(name, way * _USUAL_REACH) for way in (-1, 1))
                baseline = min(high, max(low, baseline))
            self._baselines[name] = baseline
        return baseline

    def scatter(self, name: str) -> Scatter:
        measure = self._measures[name]
        return (self.is_monitored and measure.monitored) or measure

    def adopt(self, name: str, value: float, time: Seconds, insist: bool = False) -> bool:
        """Pass through a recorded value: any, if we `insist`, or else one that fits the illness."""
        measure = self._measures[name]
        baseline, shift, growth = self._parts(name, time, self._body.at(time))
        gap = value - (baseline + shift) * exp(growth)
        if measure.formula or (abs(gap) > 2 * measure.spread(value) and not insist):
            return False
        own_shift, own_growth = self._offset(name, time)
        start = own_shift + gap / exp(growth), own_growth
        self._moves[name] = _Move(
            time, measure.half_time, start, self._moves.get(name, _STILL).target
        )
        return True

    def _baseline_at(self, name: str, deviate: float) -> float:
        measure, person = self._measures[name], self._person
        if usual := self._catalogue.population.measurements.get(name):
            baseline = usual.baseline(measure, person.age, person.sex, self._terms, deviate)
        else:
            baseline = measure.baseline(person.age, deviate)
        return measure.bounded(baseline)

    def _parts(self, name: str, time: Seconds, organs: Values) -> tuple[float, float, float]:
        baseline, (shift, growth) = self.baseline(name), self._offset(name, time)
        if drift := self.scatter(name).drift:
            wander = self.variation.drift(name, time) * self.variation.restlessness(name)
            baseline = self._measures[name].bounded(baseline * exp(drift * wander), baseline)
        signs = 0.0
        for id, sign, link in self._catalogue.signs_of.get(name, ()):
            if strain := strain_of(link, organs):
                strain = min(strain, sign.up_to or inf) * self._expression(id, name)
                strain *= _MUTED if sign.can_hide and self._is_atypical else 1
                signs += strain * sign.shift.get(name, 0)
                growth += strain * log(sign.scale.get(name, 1))
        if signs > 0 and (limit := self._measures[name].levels_off):
            signs -= min(signs, max(0, baseline + signs - limit.above)) * (1 - limit.share)
        shift += signs
        movers = self._catalogue.movers_of.get(name, ())
        for treatment, given in self._treatments.acting.items() if movers else ():
            if treatment in movers:
                effects, effect = given.orderable, given.effect(time)
                shift += effect * effects.shift.get(name, 0)
                growth += effect * log(effects.scale.get(name, 1))
        for medicine, each_dose in self._measures[name].assays.items():
            shift += each_dose * self._treatments.in_blood(medicine, time)
        return baseline, shift, growth

    def _offset(self, name: str, time: Seconds) -> _Offset:
        if name not in self._moves:
            return _NONE
        since, half_time, (shift, growth), (to_shift, to_growth) = self._moves[name]
        left = 0.5 ** ((time - since) / half_time)
        return to_shift + (shift - to_shift) * left, to_growth + (growth - to_growth) * left

    def _expression(self, sign: str, name: str) -> float:
        """Return how strongly this person shows a sign in one measure."""
        if (found := self._expressions.get((sign, name))) is None:
            key = sign, self._measures[name].follows or name
            deviate = min(2, max(-2, self._random.normal("shows", *key)))
            found = self._expressions[sign, name] = exp(
                self._catalogue.signs[sign].varies * deviate
            )
        return found

    def _strength(self, name: str, cause: Cause) -> float:
        strength = 1.0
        if cause.variation:
            if name not in self._strengths:
                draw = self._random.normal("strength", self._measures[name].follows or name)
                self._strengths[name] = min(2, max(-2, draw))
            strength += cause.variation * self._strengths[name]
        is_muted = cause.atypical and self._measures[name].category == "vital-signs"
        return strength * _MUTED if is_muted else strength
