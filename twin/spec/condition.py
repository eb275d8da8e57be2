"""Describes a condition: who gets it, the stages it passes through, and good care for it."""

from functools import cached_property
from math import inf
from typing import Literal, Self, get_args

from pydantic import Field, NonNegativeFloat, PositiveFloat, model_validator

from twin.spec.base import Id, PositiveDuration, Probability, Source, Strict
from twin.spec.catalogue import Alternatives
from twin.spec.physiology import Influence
from twin.time import HOUR

DEAD = "dead"  # the one stage that every condition has without naming it

Level = Literal["home", "observation", "psychiatric", "ward", "icu"]
LEVELS: tuple[Level, ...] = get_args(Level)  # from least care to most

# The factor by which a hazard knows each place.
PLACES = {"home": "at-home", "ed": "in-ed", "icu": "in-icu"}
PLACES |= dict.fromkeys(("observation", "psychiatric", "ward"), "on-ward")


class Transition(Strict):
    to: Id
    given: tuple[Id, ...] = ()  # it can happen only while one of these factors is present
    median: PositiveDuration  # with no hazard ratio and no competing transition
    hazard_ratio: dict[Id, NonNegativeFloat] = {}  # multiplied in while the factor is present
    source: Source


class CareRequirement(Strict):
    """Names care that the patient needs in time. Any one orderable or class in `do` meets it."""

    do: Alternatives
    within: PositiveDuration  # of arrival, or of reaching the stage if that is later
    sooner: dict[Id, PositiveDuration] = {}  # for those of `do` that have an earlier deadline
    if_onset_within: PositiveDuration | None = None
    source: Source

    @model_validator(mode="after")
    def _hurries_only_its_own(self) -> Self:
        for name, within in self.sooner.items():
            if name not in self.do or within > self.within:
                raise ValueError(
                    f'to be "sooner", {name} must be in "do", with a time no later than "within"'
                )
        return self


class CareRequirements(Strict):
    critical_actions: tuple[CareRequirement, ...] = ()  # scored by how late they are
    guidelines: tuple[CareRequirement, ...] = ()  # scored as met or not


class Presents(Strict):
    share: PositiveFloat
    onset: PositiveDuration  # median time from first symptom to arrival
    emergency: str | None = None  # names the time-critical case that this is, for trials to meet


class Presentation(Influence, CareRequirements):
    """Says how an illness shows, and what care it calls for."""

    findings: dict[Id, dict[Id, Probability]] = {}  # the chance of each abnormal value
    also_has: tuple[Id, ...] = ()  # other diagnoses that are true, for a silent trial's labels


class Stage(Presentation):
    presents: Presents | None = None
    diagnosis: Id | None = None  # by default, that of the stage before
    resolved: bool = False  # the diagnosis is no longer true, though the patient is not yet well
    builds: PositiveDuration = 2 * HOUR  # the half-time in which its push on the organs takes hold
    collapse: bool = False  # staff come at once to someone who reaches it
    revived: bool = False  # by them, so that a resuscitation is charted
    needs: Level = "home"
    returns: PositiveDuration | None = None  # median time until someone at home comes back
    disability: Probability = 0.0  # 0 is none, and 1 is as bad as death
    next: tuple[Transition, ...] = ()
    source: Source = "assumed"


class Who(Strict):
    age: PositiveFloat = 45
    age_sd: PositiveFloat = 20
    female: Probability = 0.5
    risk: dict[Id, PositiveFloat] = {}  # how much likelier a record with this history is drawn
    source: Source = "assumed"


class Mortality(Strict):
    """Gives the hazard ratios that apply to every transition to death."""

    per_decade: PositiveFloat = 1  # of age above the condition's usual age
    hazard_ratio: dict[Id, PositiveFloat] = {}
    source: Source = "assumed"


class Condition(Presentation):
    """Describes an illness. Its own signs hold in each stage that leads on, which adds to them."""

    name: str
    reviewed_by: str | None = None  # the clinician who checked it, if any has
    who: Who = Who()
    complaints: dict[Id, PositiveFloat] = {}
    also_accept: tuple[Id, ...] = ()  # diagnoses that count as right, beside those of its stages
    contraindicated: tuple[Id, ...] = ()  # orderables or classes; a serious harm while it lasts
    organisms: dict[Id, PositiveFloat] = {}  # relative shares of what causes it
    harm: Probability = 0  # its severity, when it comes as a complication of an order
    atypical: Probability = 0  # the share of patients whose vital signs hardly show it
    variation: float = Field(0.3, ge=0, le=0.45)  # spread of its effects between patients
    mortality: Mortality = Mortality()
    source: Source = "assumed"
    stages: dict[Id, Stage] = Field(min_length=1)

    @cached_property
    def factors(self) -> frozenset[str]:
        """Name all that bears on any of its hazards."""
        ways = [way for stage in self.stages.values() for way in stage.next]
        named = (name for way in ways for name in (*way.hazard_ratio, *way.given))
        return frozenset((*named, *self.mortality.hazard_ratio))

    @cached_property
    def locked_in(self) -> dict[str, float]:
        """Give the least disability that can be left once each stage is reached."""
        onward = {n: {way.to for way in s.next} - {DEAD} for n, s in self.stages.items()}
        least = {n: inf if onward[n] else stage.disability for n, stage in self.stages.items()}
        for _ in self.stages:
            least = {n: min(least[each] for each in (n, *onward[n])) for n in least}
        return {n: self.stages[n].disability if x == inf else x for n, x in least.items()}

    @property
    def presenting(self) -> dict[str, Presents]:
        return {name: stage.presents for name, stage in self.stages.items() if stage.presents}
