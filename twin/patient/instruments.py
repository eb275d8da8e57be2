"""Turns true values into readings: with noise, artefacts, favourite digits and calculations."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import exp, log10, prod

from twin.patient.equations import Values
from twin.patient.measures import Measures
from twin.patient.variation import mixed
from twin.people import Person
from twin.randomness import KeyedRandom
from twin.spec.measure import Formula, Measure
from twin.time import HOUR, Seconds


@dataclass(slots=True)
class Sample:
    """Holds the readings that are taken together, so that they agree with each other."""

    time: Seconds
    organs: Values
    onset: Seconds  # of the symptoms
    readings: dict[str, float]
    errors: dict[str, float] = field(default_factory=dict)  # the deviate of each one's noise


class Instruments:
    """Reads one patient. The nth reading of a measure has the same error whenever it is taken."""

    def __init__(
        self, catalogue: Mapping[str, Measure], person: Person, random: KeyedRandom, true: Measures
    ) -> None:
        self._measures, self._person, self._random, self._true = catalogue, person, random, true
        self._taken: Counter[str] = Counter()

    def read(self, name: str, sample: Sample) -> float:
        if name in sample.readings:
            return sample.readings[name]
        measure = self._measures[name]
        low, high = measure.possible
        for other, share in measure.at_most.items():
            high = min(high, share * self.read(other, sample))
        if measure.formula:
            value = self._calculate(measure.formula, sample)
        elif measure.since_onset:
            value = self._observe(name, (sample.time - sample.onset) / HOUR, sample)
        else:
            value = self._observe(name, self._true.level(name, sample.time, sample.organs), sample)
        value = round(float(max(low, min(high, value))), measure.decimals) or 0.0  # never -0
        sample.readings[name] = value
        return value

    def _observe(self, name: str, value: float, sample: Sample) -> float:
        measure, random = self._measures[name], self._random
        self._taken[name] = number = self._taken[name] + 1
        if measure.artefact and random.happens(measure.artefact.chance, "artefact", name, number):
            value *= measure.artefact.scale
        elif value and (noise := self._true.scatter(name).noise):
            error = random.normal("reading", name, number)
            if measure.follows in sample.errors:
                error = mixed(sample.errors[measure.follows], error, measure.moves_with)
            sample.errors[name] = error
            value *= exp(noise * error * self._true.variation.restlessness(name))
        if measure.favourites and not self._true.is_monitored:
            habit = random.uniform("habit", name, number)
            for multiple, chance in measure.favourites.items():
                if (habit := habit - chance) < 0:
                    return multiple * round(value / multiple)
        return value

    def _calculate(self, formula: Formula, sample: Sample) -> float:
        value = formula.plus + sum(k * self.read(n, sample) for n, k in formula.times.items())
        value += sum(k * log10(self.read(n, sample)) for n, k in formula.times_log10.items())
        if formula.product:
            parts = ((self.read(name, sample), how) for name, how in formula.product.items())
            value += formula.factor * prod(x if how == "times" else x and 1 / x for x, how in parts)
        if law := formula.by_sex.get(self._person.sex):
            share = max(1e-9, self.read(law.of, sample)) / law.knot
            power = share ** (law.below if share < 1 else law.above)
            value += law.at_knot * power * law.per_year**self._person.age
        return value
