"""Describes what can be observed: measures, which are numbers, and findings, which are not."""

import re
from functools import cached_property
from math import exp, expm1, inf
from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from twin.people import Sex
from twin.spec.base import Code, Id, PositiveDuration, Probability, Source, Strict, Words
from twin.spec.interview import Cues
from twin.time import HOUR

_WRITTEN_UNITS = {"Cel": "°C", "mm[Hg]": "mmHg", "m[IU]/L": "mIU/L"}


class PowerLaw(Strict):
    """Gives a power of a reading, with one exponent on each side of a knot, as for an eGFR."""

    of: Id
    knot: PositiveFloat
    below: float
    above: float
    at_knot: PositiveFloat
    per_year: PositiveFloat = 1  # of age


class Formula(Strict):
    """Calculates a measure from other readings, as the sum of whichever parts are given."""

    plus: float = 0
    times: dict[Id, float] = {}
    times_log10: dict[Id, float] = {}
    product: dict[Id, Literal["times", "over"]] = {}  # of these readings, and of `factor`
    factor: float = 1
    by_sex: dict[Sex, PowerLaw] = {}

    @property
    def inputs(self) -> tuple[str, ...]:
        powers = (each.of for each in self.by_sex.values())
        return (*self.times, *self.times_log10, *self.product, *powers)


class Scatter(Strict):
    """Says how readings of one person scatter. Both parts are shares of the value."""

    noise: NonNegativeFloat = 0  # the error of one reading
    drift: NonNegativeFloat = 0  # the slow wandering of the true value


class Artefact(Strict):
    """Gives the chance of a reading far out, as from a loose probe or a haemolysed sample."""

    chance: Probability
    scale: PositiveFloat
    source: Source


class LevellingOff(Strict):
    """Says above what value the organs' signs add less, as a pulse does near its limit."""

    above: float
    share: Probability  # of the rest that they add
    source: Source


class Measure(Scatter):
    name: str
    loinc: Code | None = None
    short: str | None = None  # the code that a laboratory would print
    local_codes: dict[str, Code] = {}  # by system; charted first
    chart_loinc: tuple[Code, ...] = ()  # charted beside it, where a profile asks for two
    also_loinc: tuple[Code, ...] = ()  # other codes under which a cohort may hold it
    category: Literal["vital-signs", "laboratory", "survey"]
    panel: Id | None = None  # charted as a component of this panel
    unit: str  # UCUM
    decimals: int = Field(0, ge=0, le=4)
    normal: tuple[float | None, float | None] = (None, None)
    critical: tuple[float | None, float | None] = (None, None)
    possible: tuple[float, float]
    typical: NonNegativeFloat = 0  # the median of healthy baselines, at age 50
    per_decade: PositiveFloat = 1  # multiplies it, for each decade of age
    between: NonNegativeFloat = 0  # spread of baselines between people, as a share of `typical`
    skew: float = Field(0, ge=-1, le=1)  # above 0, their logarithm has a long upper tail
    highest_baseline: PositiveFloat | None = None  # where that tail, and any drift, is cut off
    lowest_baseline: NonNegativeFloat = 0
    levels_off: LevellingOff | None = None
    drifts_over: PositiveDuration = 5 * HOUR  # how long the drift takes to be mostly forgotten
    monitored: Scatter | None = None  # in intensive care, where no one picks a favourite digit
    favourites: dict[PositiveInt, Probability] = {}  # the chance of rounding to each multiple
    half_time: PositiveDuration = HOUR  # how long it takes to move halfway to a new level
    follows: Id | None = None  # a measure with which it is correlated
    correlation: float = Field(1, ge=-1, le=1)  # of their baselines
    moves_with: float = Field(0, ge=-1, le=1)  # the correlation of their drift, and of their noise
    at_most: dict[Id, PositiveFloat] = {}  # times another reading
    formula: Formula | None = None  # it is calculated, and has no level of its own
    assays: dict[Id, PositiveFloat] = {}  # what each standard dose of a medicine in the body adds
    artefact: Artefact | None = None
    skipped: Probability = 0  # the chance that a nurse leaves it out of a set of vital signs
    omit_zero: bool = False
    lasting: bool = False  # an abnormal past value is still the patient's baseline
    since_onset: bool = False  # not a level in the body, but the hours since the illness began
    source: Source

    @cached_property
    def inputs(self) -> tuple[str, ...]:
        """Name the other readings that this one depends on."""
        return (*(self.formula.inputs if self.formula else ()), *self.at_most)

    def baseline(self, age: int, deviate: float = 0) -> float:
        """Return the baseline of someone of this age, who is so many deviations from the median."""
        spread = expm1(self.skew * deviate) / self.skew if self.skew else deviate
        return float(
            self.typical * self.per_decade ** ((age - 50) / 10) * exp(self.between * spread)
        )

    def bounded(self, baseline: float, own: float | None = None) -> float:
        """Keep a baseline within its limits, or no further out than the patient's `own`."""
        if baseline < self.lowest_baseline:
            return max(baseline, min(self.lowest_baseline, own or inf))
        if self.highest_baseline and baseline > self.highest_baseline:
            return min(baseline, max(self.highest_baseline, own or 0))
        return baseline

    def spread(self, value: float) -> float:
        """Return how far readings near this value differ between people in the same state."""
        return self.between * self.typical + (self.noise + self.drift) * value

    @property
    def written_unit(self) -> str:
        """Return the unit as staff write it, without UCUM's brackets and annotations."""
        return _WRITTEN_UNITS.get(self.unit) or re.sub(r"\{.*?\}|\[pH\]", "", self.unit)

    def flag(self, value: float) -> str:
        """Return the HL7 interpretation code of a value: LL, HH, L, H or N."""
        for (low, high), width in ((self.critical, 2), (self.normal, 1)):
            if low is not None and value < low:
                return "L" * width
            if high is not None and value > high:
                return "H" * width
        return "N"


class Panel(Strict):
    """Names a group of measures that are charted together as one observation."""

    name: str
    loinc: Code
    local_codes: dict[str, Code] = {}  # by system; charted first


class Lay(Strict):
    """Says how a patient is asked about a finding, and how they tell of it."""

    cues: Cues
    says: dict[Id, Words]  # for each value
    more_cues: dict[Id, Cues] = {}  # questions that only some values answer
    only_if_asked: bool = False  # it is never volunteered
    hurts: bool = False  # if they have it, it also answers a question about where the pain is
    lasting: bool = False  # it is about the past, so it outlasts the illness
    from_history: dict[Id, Id] = {}  # the value that a past problem gives by default
    sex: Sex | None = None  # it applies to no one else
    up_to_age: int | None = None  # nor to anyone older, unless their condition lists it


class Association(Strict):
    """Gives a finding's chances in someone of whom all of these things are true."""

    has: tuple[Id, ...] = ()  # any one problem, or medicine that is taken or is acting
    above: dict[Id, float] = {}  # the true values of measures
    below: dict[Id, float] = {}
    shows: dict[Id, Id] = {}  # the values of earlier findings
    chances: dict[Id, Probability]
    always: bool = False  # it also takes the place of a normal value that an illness gives


class Finding(Strict):
    name: str
    loinc: Code | None = None
    local_codes: dict[str, Code] = {}  # by system; charted first
    category: Literal["exam", "imaging", "laboratory", "procedure", "symptom"]
    values: dict[Id, str] = Field(min_length=2)  # the first is the normal one
    in_health: dict[Id, Probability] = {}  # false positives
    by_need: dict[Id, dict[Id, Probability]] = {}  # a judgement: its chances at each level of care
    # The first that holds replaces `in_health`, or gives the mildest that a judgement can be.
    goes_with: tuple[Association, ...] = ()
    has_normal: bool = True  # a blood group has none
    lay: Lay | None = None  # the patient knows it
    source: Source

    @model_validator(mode="after")
    def _can_be_told(self) -> Self:
        if self.category == "symptom" and not self.lay:
            raise ValueError('a symptom needs "lay", since it is learned only by asking')
        if self.lay and self.lay.says.keys() != self.values.keys():
            raise ValueError(
                f'"lay.says" needs these values, and no others: {", ".join(self.values)}'
            )
        if self.lay and (strays := self.lay.more_cues.keys() - self.values.keys()):
            raise ValueError(f'"lay.more_cues" names what is no value: {", ".join(sorted(strays))}')
        return self

    @property
    def normal(self) -> str:
        return next(iter(self.values))


class Effects(Strict):
    """Says how a stage or a treatment moves measures away from the patient's baseline."""

    shift: dict[Id, float] = {}
    scale: dict[Id, PositiveFloat] = {}
