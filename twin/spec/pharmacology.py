"""Describes how a treatment's dose, route and passage through the body decide what it does.

A drug's level is counted in standard doses: 1 is all of one, absorbed, in a patient of typical
weight. For an infusion, 1 is where its standard rate settles.
"""

from typing import Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, model_validator

from twin.actions import Route
from twin.spec.base import Id, PositiveDuration, Probability, Source, Strict
from twin.spec.physiology import Pushes


class Risk(Strict):
    """Gives the chance that an order starts a complication, which is a condition like any other."""

    of: Id
    chance: Probability
    risk_ratio: dict[Id, PositiveFloat] = {}
    source: Source


class Dose(Strict):
    value: PositiveFloat
    unit: str  # UCUM
    route: Route

    @property
    def is_rate(self) -> bool:
        return "/" in self.unit.replace("/kg", "")


class ByRoute(Strict):
    usual: tuple[PositiveFloat, PositiveFloat]  # the range of one dose, in the standard one's unit
    potency: PositiveFloat = 1  # against the same amount by the standard route

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.usual[0] > self.usual[1]:
            raise ValueError('"usual" is the least dose, and then the most')
        return self


class Toxicity(Strict):
    """Pushes on organs, as an illness does, for each unit of level `above` a threshold."""

    above: NonNegativeFloat
    organs: Pushes


class Kinetics(Strict):
    """Says how a treatment's level rises and falls. Its `organs`, `shift` and `scale` follow it."""

    half_life: PositiveDuration  # of its effect, which may outlast the drug in the blood
    onset: PositiveDuration | None = None  # the half-time of its rise, if slower than the route's
    cleared_by: dict[Id, Probability] = {}  # each organ's share
    ceiling: float = Field(3, ge=1)  # the most effect, as a multiple of a standard dose's
    toxic: Toxicity | None = None

    @model_validator(mode="after")
    def _is_cleared_only_once(self) -> Self:
        if sum(self.cleared_by.values()) > 1 + 1e-9:
            raise ValueError('the shares in "cleared_by" add up to more than 1')
        return self


class Prophylaxis(Strict):
    """Says what a dose does that is too small to treat: for a time, hazards see a `factor`."""

    factor: Id
    least: PositiveFloat
    lasts: PositiveDuration
    risk_share: Probability  # of the medicine's risks


class Loading(Strict):
    """Says how long a course stays at the standard dose, and what dose follows."""

    lasts: PositiveDuration
    then: PositiveFloat
    source: Source


class Dosing(Strict):
    """Sets limits that the body does not show. Amounts are in the unit of the standard dose."""

    least: NonNegativeFloat | None = None  # it treats no illness until this much is on board
    most: PositiveFloat | None = None  # more, within the catalogue's time, risks `overdose`
    overdose: Risk | None = None
    prophylaxis: Prophylaxis | None = None  # what one dose under `least` does
    useless_by: tuple[Route, ...] = ()
    risk_by: dict[Route, Risk] = {}
    source: Source

    @model_validator(mode="after")
    def _says_what_too_much_does(self) -> Self:
        if (self.most is None) != (self.overdose is None):
            raise ValueError('"most" and "overdose" go together')
        if self.prophylaxis and self.prophylaxis.least >= (self.least or 0):
            raise ValueError('"prophylaxis" is for doses under "least", so its own must be lower')
        return self


class Overdose(Strict):
    """Says how doses add up, and what is too much of a medicine with no `most` and no `toxic`."""

    within: PositiveDuration
    doses: PositiveFloat  # standard ones
    risk: Risk
