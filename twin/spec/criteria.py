"""Describes a test of the chart, which every rule of care begins with."""

from pydantic import PositiveFloat, PositiveInt

from twin.people import Sex
from twin.spec.base import Id, PositiveDuration, Strict
from twin.spec.catalogue import Alternatives
from twin.spec.hospital import Unit


class Criteria(Strict):
    """Tests the chart: every part that is given must hold. A value not measured meets nothing."""

    complaint: tuple[Id, ...] = ()  # any of these
    has: tuple[Id, ...] = ()  # any of these problems, or `takes-<class>`
    age_over: int | None = None
    age_under: int | None = None
    sex: Sex | None = None
    came_back: PositiveInt | None = None  # at least so many times, since first coming in
    done: tuple[Id, ...] = ()  # all of these orders
    receiving: tuple[Id, ...] = ()  # any of these is on order or, for an inpatient, still acts
    above: dict[Id, float] = {}
    below: dict[Id, float] = {}
    shows: dict[Id, Alternatives] = {}
    # Only an inpatient meets these.
    diagnosed: tuple[Id, ...] = ()  # any of these, and not refuted
    unexplained: bool = False  # no diagnosis on the chart has a treatment
    unit: tuple[Unit, ...] = ()
    stayed: PositiveDuration | None = None  # at least so long, since coming in
    in_unit_for: PositiveDuration | None = None  # at least so long
    lately: dict[Id, PositiveDuration] = {}  # any of these was done or given within its time
    dosed_above: dict[Id, PositiveFloat] = {}  # the last dose or rate of each of these medicines
    # With this, `above`, `below` and `shows` are met by any value charted so lately, and
    # `diagnosed` only by a diagnosis made so lately.
    within: PositiveDuration | None = None
    leaving: bool = False  # a discharge is ordered
    risen: dict[Id, PositiveFloat] = {}  # to this multiple of the stay's lowest value, or more
    fallen: dict[Id, PositiveFloat] = {}  # to this share of the stay's highest value, or less
    any: tuple["Criteria", ...] = ()
    at_least: PositiveInt = 1  # how many of `any`
    unless: "Criteria | None" = None

    @property
    def values(self) -> frozenset[str]:
        """Name the measures and findings that can meet it."""
        own = (*self.above, *self.below, *self.shows, *self.risen, *self.fallen)
        return frozenset(own).union(*(each.values for each in self.any))
