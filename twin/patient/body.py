"""Steps one patient's organs through time, under their illnesses and treatments.

A step is short while something moves, and long while little does. Where steps fall depends only on
what happens to the patient, never on who looks, and between their ends all is a straight line.
"""

from collections.abc import Iterable, Mapping, Set
from math import inf
from typing import NamedTuple

from twin.patient.equations import Values
from twin.patient.organs import Organs, total
from twin.patient.treatments import Treatments
from twin.spec.catalogue import Catalogue
from twin.spec.physiology import Strain
from twin.time import DAY, HOUR, MINUTE, Seconds

_MOST_CHANGE = 0.1  # of any organ, in one step
_STILL = 0.002  # a change so small, in the longest step, that stepping can end
_SHORTEST, _FIRST, _LONGEST = MINUTE, HOUR, DAY
_MOST_GROWTH = 4  # from one step to the next
_STEPS_TO_ARRIVE = 2
_BLAMED = 0.5  # treatments caused a strain if, without them, no more than this share is left


class _Insult(NamedTuple):
    """Eases one illness's push on the organs from where it was to where its stage has it."""

    since: Seconds
    half_time: Seconds
    ends: dict[int, tuple[float, float]]  # the start and the target, by organ

    def at(self, time: float) -> dict[int, float]:
        left = 0.5 ** ((time - self.since) / self.half_time)
        return {place: to + (start - to) * left for place, (start, to) in self.ends.items()}


class Body:
    """Holds the organs from the start of a step to its end. Call `plan` again by `until`."""

    def __init__(
        self, catalogue: Catalogue, age: int, history: Set[str], treatments: Treatments
    ) -> None:
        self.until: float = inf
        self.middle: float = 0  # the time that stands for this step
        self.states: list[str] = []  # at its start
        self.death_rate = 0.0  # through it, for each second, before any hazard ratio
        self.crisis_rates: dict[str, float] = {}
        self._catalogue, self._index = catalogue, catalogue.organ_index
        self._organs = Organs(catalogue, age, history)
        self._treatments = treatments
        self._insults: dict[object, _Insult] = {}
        self._rest = rest = [0.0] * len(catalogue.organs)
        self._since = 0
        self._start = self._end = rest, rest  # the organs' own parts, and their values
        self._stride: float = _FIRST
        self._is_poisoned = False

    @property
    def is_safe(self) -> bool:
        """Say whether nothing threatens now, and no drug is about to."""
        is_threatened = self.crisis_rates or self._is_poisoned or self._treatments.is_absorbing
        return not is_threatened

    def at(self, time: Seconds) -> Values:
        return self._between(self._start[1], self._end[1], time)

    def push(
        self, illness: object, time: Seconds, pushes: Mapping[str, float], builds: Seconds
    ) -> None:
        """From `time`, ease an illness's push on the organs to this."""
        targets = dict(self._catalogue.terms(pushes))
        was = self._insults.pop(illness).at(time) if illness in self._insults else {}
        if ends := {place: (was.get(place, 0), targets.get(place, 0)) for place in was | targets}:
            self._insults[illness] = _Insult(time, builds, ends)

    def arrive(self, onset: Seconds, now: Seconds) -> None:
        """Take the organs through the time before arrival, with the illness at full strength."""
        for illness, insult in self._insults.items():
            ends = {place: (to, to) for place, (_, to) in insult.ends.items()}
            self._insults[illness] = insult._replace(ends=ends)
        for _ in range(_STEPS_TO_ARRIVE):
            self._start = self._end = self._after(now, (now - onset) / _STEPS_TO_ARRIVE)

    def plan(self, now: Seconds, is_disturbed: bool) -> None:
        """Begin a step. It `is_disturbed` if an illness or a treatment has just changed."""
        if now >= self.until:
            self._start = self._end
        elif now > self._since:
            self._start = self._between(self._start[0], self._end[0], now), self.at(now)
        self._since = now
        if self._treatments.catch_up(now, self._clearance):
            self._start = self._after(now, 0)
        if is_disturbed:
            self._stride = _FIRST
        steady = self._treatments.steady_for(now)
        seconds = max(1, round(min(self._stride, steady)))
        while True:
            self._end = self._after(now + seconds, seconds)
            change = self._organs.change(self._start[1], self._end[1])
            if change <= 1.5 * _MOST_CHANGE or seconds <= _SHORTEST:
                break
            seconds = max(_SHORTEST, round(seconds * min(0.5, _MOST_CHANGE / change)))
        growth = min(_MOST_GROWTH, _MOST_CHANGE / change) if change else inf
        stride = growth * (self._stride if seconds >= steady else seconds)
        self._stride = min(_LONGEST, max(_SHORTEST, stride))
        self.until, self.middle = now + seconds, now + seconds / 2
        if change < _STILL and seconds == _LONGEST and steady == inf:
            self.until, self._end = inf, self._start
        self._weigh()

    def shrugs_off(self, now: Seconds, name: str) -> bool:
        """Take up another dose of a medicine, and say whether the present step can stand."""
        return self._treatments.take_up(now, name, self._clearance)

    def culprit(self, now: Seconds, strain: Strain) -> str | None:
        """Name the treatment that most brought a strain about, if treatments are most of it."""
        terms = self._catalogue.terms(strain.of)

        def without(*names: str) -> float:
            return total(terms, self._organs.settled(*self._forces(now, names)))

        if not self._treatments.driving or (with_all := without()) <= 0:
            return None
        left = {name: without(name) for name in self._treatments.driving}
        harmful = [name for name, less in left.items() if less < with_all]
        if harmful and without(*harmful) <= _BLAMED * with_all:
            return min(harmful, key=left.__getitem__)
        return None

    def _clearance(self, shares: Mapping[str, float], as_usual: bool) -> float:
        return self._organs.clearance(shares, self._rest if as_usual else self._start[1])

    def _after(self, time: float, seconds: float) -> tuple[Values, Values]:
        pushes, drugs = self._forces(time)
        if self._start[1] is self._rest and not (any(pushes) or any(drugs)):
            return self._start
        return self._organs.step(*self._start, pushes, drugs, seconds)

    def _forces(self, time: float, without: Iterable[str] = ()) -> tuple[Values, Values]:
        """Return what the organs follow at their own pace, and what drugs add to them at once."""
        pushes, drugs, index = self._rest.copy(), self._rest.copy(), self._index
        for since, half_time, ends in self._insults.values():
            left = 0.5 ** ((time - since) / half_time)  # as `_Insult.at`, with nothing to build
            for place, (start, to) in ends.items():
                pushes[place] += to + (start - to) * left
        self._is_poisoned = False
        for name, given in self._treatments.driving.items():
            if name in without:
                continue
            if organs := given.organs:
                effect = given.effect(time)
                for organ, push in organs.items():
                    drugs[index[organ]] += push * effect
            toxic = given.toxic
            if toxic and (excess := given.level.at(time) * given.size - toxic.above) > 0:
                self._is_poisoned = True
                for organ, push in toxic.organs.items():
                    pushes[index[organ]] += push * excess
        return pushes, drugs

    def _weigh(self) -> None:
        start, end = self._start[1], self._end[1]
        if start is end is self._rest:
            return
        self.states = list(self._organs.states(start))
        self.death_rate, self.crisis_rates = self._organs.rates(start, end)

    def _between(self, start: Values, end: Values, time: Seconds) -> Values:
        if start is end or time <= self._since:
            return start
        share = (time - self._since) / (self.until - self._since)
        return self._organs.between(start, end, share if share < 1.0 else 1.0)
