"""Works out one person's coupled organs: where they go next, and what their state then risks."""

from collections.abc import Iterable, Mapping, Sequence
from math import expm1, inf, log

from twin.patient.equations import Values, equations_for
from twin.spec.physiology import Link, Physiology, Terms

_SETTLING_PASSES = 4
_MOST_BURDEN = 20  # which is death within seconds, and keeps the hazard finite
_DEATH_AGE = 65  # at which the catalogue gives the hazard of death


def total(terms: Terms, values: Sequence[float]) -> float:
    found = 0.0
    for index, weight in terms:
        found += weight * values[index]
    return found


def strain_of(link: Link, values: Sequence[float]) -> float:
    strain = total(link.terms, values) - link.beyond
    return strain if strain > link.floor else 0


class Organs:
    """Holds the equations of one person, whose reserve has moved each threshold.

    `step` gives the organs' own parts and their values so much later. A value is its own part plus
    the drugs. That part eases towards the pushes and couplings, as they stand at the step's end.
    """

    def __init__(self, physiology: Physiology, age: int, history: Iterable[str]) -> None:
        self._physiology, self._index = physiology, physiology.organ_index
        self._reserves = physiology.reserves(age, history)
        equations = equations_for(physiology.wiring)(self._reserves)
        self.step, self.change, self.between, self.states, self._dangers = equations
        self._death_rate = 0.0
        if death := physiology.death:
            self._death_rate = log(2) / death.median * death.per_decade ** ((age - _DEATH_AGE) / 10)

    def settled(self, pushes: Values, drugs: Values) -> Values:
        """Return where the organs would come to rest under these forces."""
        own = values = [0.0] * len(pushes)
        for _ in range(_SETTLING_PASSES):
            own, values = self.step(own, values, pushes, drugs, inf)
        return values

    def clearance(self, shares: Mapping[str, float], values: Values) -> float:
        """Return how fast a drug is cleared, as a share of how fast healthy organs would."""
        lost = 0.0
        for name, share in shares.items():
            index = self._index[name]
            if (level := values[index] + self._reserves[index]) < 0.0:
                lost -= share * expm1(level)
        return 1.0 - lost

    def rates(self, start: Values, end: Values) -> tuple[float, dict[str, float]]:
        """Return the shared hazard of death through a step, and that of each crisis that threatens.

        They are for each second, before any hazard ratio.
        """
        (strains, crises), death_rate = self._dangers(start, end), 0.0
        if strains and (death := self._physiology.death):
            terms = death.terms
            burden = sum([terms[name].gain * strain for name, strain in strains.items()])
            death_rate = self._death_rate * expm1(min(_MOST_BURDEN, max(0, burden)))
        for name, strain in crises.items():
            crises[name] = strain**2 * log(2) / self._physiology.crises[name].median
        return death_rate, crises
