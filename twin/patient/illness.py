"""Walks one patient through the graph of one condition's stages."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from math import ceil, exp, inf, log, pow
from typing import TypeAlias

from twin.patient.infection import Isolate
from twin.patient.variation import mixed
from twin.randomness import KeyedRandom
from twin.spec.condition import DEAD, Condition, Presentation, Stage, Transition
from twin.spec.course import USUAL, Course
from twin.time import Seconds

# What bears on a patient's hazards, each with how fully: 1, or less for a drug that is fading.
Factors: TypeAlias = Mapping[str, float]

# Both assumed.
_ALIKE = 0.75  # the correlation of an illness's severity in one organ with its severity overall
_WORST = 2  # deviations from the usual severity


@dataclass(slots=True)
class Hazard:
    """Fires when the rate, integrated over time, uses up an exponential threshold.

    The threshold is drawn once, so treatment changes when it fires but never the draw behind it.
    """

    threshold: float
    rate: float = 0  # per second


def wait_for(hazards: Iterable[Hazard]) -> float:
    """Return the whole seconds until the first of these fires."""
    soonest = inf
    for each in hazards:
        if each.threshold <= 0.0:
            return 0
        if each.rate and (wait := each.threshold / each.rate) < soonest:
            soonest = wait
    return ceil(soonest) if soonest < inf else inf


def rate_of(median: Seconds) -> float:
    return log(2) / median


def ratio(ratios: Mapping[str, float], factors: Factors) -> float:
    found = 1.0
    for name in ratios:
        if name in factors:
            found *= pow(ratios[name], factors[name])
    return found


def presentations_of(condition: Condition, stage: Stage) -> tuple[Presentation, ...]:
    """Return a stage's presentation, and then the condition's own while the illness goes on."""
    return (stage, condition) if stage.next else (stage,)


class Illness:
    def __init__(
        self,
        name: str,
        condition: Condition,
        age: int,
        random: KeyedRandom,
        course: Course | None = None,
        treatments: Set[str] = frozenset(),
        stage: str | None = None,
    ) -> None:
        # The `course` may change the effect of `treatments`. With no `stage`, one is drawn.
        self.name = name
        self.condition = condition
        self.isolate: Isolate | None = None
        self.began: Seconds = 0
        self.since: Seconds = 0  # in this stage
        self.is_arisen = False  # from the state of the organs
        self._course = course
        self._treatments = treatments
        self.diagnoses: list[str] = []  # of the stages so far; the last is the current one
        self.expected_deaths = 0.0  # since it was last reported
        self._random = self._luck = random
        self._frailty = condition.mortality.per_decade ** ((age - condition.who.age) / 10)
        self.atypical = random.happens(condition.atypical, "atypical")
        self._entries: Counter[str] = Counter()
        shares = {name: each.share for name, each in condition.presenting.items()}
        self.enter(stage or random.pick(shares, "stage"))
        self.expected_disability = condition.locked_in[self.stage_name]

    def count_afresh(self) -> None:
        """Leave the risks run so far out of what is expected."""
        self.expected_deaths = 0
        self.expected_disability = self.condition.locked_in[self.stage_name]

    def enter(self, name: str) -> None:
        self.stage_name = name
        self.stage: Stage = self.condition.stages[name]
        if self.stage.diagnosis:
            self.diagnoses.append(self.stage.diagnosis)
        self._entries[name] += 1
        self.hazards = [Hazard(self._draw(n)) for n in range(len(self.stage.next))]
        self._exits = list(zip(self.stage.next, self.hazards, strict=True))

    def change_luck(self, luck: KeyedRandom) -> None:
        self._luck = luck
        for index, hazard in enumerate(self.hazards):
            hazard.threshold = self._draw(index)

    @property
    def stages_so_far(self) -> list[Stage]:
        return [self.condition.stages[name] for name in self._entries]

    @property
    def presentations(self) -> tuple[Presentation, ...]:
        return presentations_of(self.condition, self.stage)

    @property
    def symptoms(self) -> Mapping[str, str]:
        """Return the symptoms that the patient's course has chosen for this stage."""
        return self._course.symptoms.get(self.stage_name, {}) if self._course else {}

    @property
    def is_active(self) -> bool:
        return bool(self.stage.next) and not self.stage.resolved

    @property
    def pushes(self) -> dict[str, float]:
        """Return the stage's push on each organ, which is harder in some people than in others."""
        pushes: dict[str, float] = {}
        for presentation in self.presentations:
            for organ, push in presentation.organs.items():
                pushes[organ] = pushes.get(organ, 0) + push
        overall = self._random.normal("severity") if pushes else 0
        return {organ: push * self._severity(organ, overall) for organ, push in pushes.items()}

    def respond_to(self, factors: Factors) -> None:
        """Set each hazard for this history, treatment, place and state of the organs."""
        for exit, hazard in self._exits:
            hazard.rate = rate_of(exit.median) * ratio(exit.hazard_ratio, factors)
            if exit.given:
                hazard.rate *= max([factors.get(name, 0) for name in exit.given])
            if exit.to == DEAD:
                hazard.rate *= self._frailty * ratio(self.condition.mortality.hazard_ratio, factors)
            if self._course and hazard.rate:
                treatments = {n: part for n, part in factors.items() if n in self._treatments}
                hazard.rate *= self._own_ratio(self._course, exit, treatments)

    def _draw(self, exit: int) -> float:
        return self._luck.exponential(self.stage_name, exit, self._entries[self.stage_name])

    def _severity(self, organ: str, overall: float) -> float:
        own = self._random.normal("severity", organ)
        deviate = min(_WORST, max(-_WORST, mixed(overall, own, _ALIKE)))
        return exp(self.condition.variation * deviate)

    def _own_ratio(self, course: Course, exit: Transition, treatments: Factors) -> float:
        pace, response = course.pace_percent / USUAL, course.response_percent / USUAL
        effect = ratio(exit.hazard_ratio, treatments)
        if exit.to == DEAD:
            effect *= ratio(self.condition.mortality.hazard_ratio, treatments)
        is_cure = not treatments.keys().isdisjoint(exit.given)
        return (response if is_cure else pace) * pow(effect, response - 1)

    def run(self, elapsed: Seconds) -> None:
        locked_in = self.condition.locked_in
        for exit, hazard in self._exits:
            if not hazard.rate:
                continue
            used = hazard.rate * elapsed
            hazard.threshold -= used
            if (to := exit.to) == DEAD:
                self.expected_deaths += used
            elif locked_in[to]:
                self.expected_disability += used * (locked_in[to] - locked_in[self.stage_name])

    @property
    def due(self) -> str | None:
        """Return the stage whose hazard has fired, if any has."""
        return next((exit.to for exit, hazard in self._exits if hazard.threshold <= 0), None)
