"""Describes the body: its organs, how they pull on each other, and what follows from their state.

Each organ is a number. 0 is the patient's own usual state, and 1 either way is grave.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Annotated, NamedTuple

from pydantic import Field, NonNegativeFloat, PositiveFloat

from twin.spec.base import Id, PositiveDuration, Probability, Source, Strict
from twin.spec.measure import Effects

MOST_PUSH = 10
Pushes = dict[Id, Annotated[float, Field(ge=-MOST_PUSH, le=MOST_PUSH)]]
Terms = tuple[tuple[int, float], ...]  # each organ's place in the list of them, and its weight


class Influence(Effects):
    """Says what an illness or a treatment does: to organs, and to the measures that are its own."""

    organs: Pushes = {}


class Strain(Strict):
    """Weighs some organs, and counts how far their sum is `beyond` a threshold."""

    of: Pushes = Field(min_length=1)
    beyond: NonNegativeFloat | None = None  # with none, the sum counts in full, either way


class Coupling(Strain):
    """Pushes by `gain` for each unit of a strain."""

    gain: float = Field(ge=-MOST_PUSH, le=MOST_PUSH)
    worse_with: Pushes = {}  # the gain is multiplied by e to the power of this sum


class Reserve(Strict):
    """Says how far an organ has gone before any illness. It brings thresholds that much nearer."""

    per_decade: float = 0  # of age over 40
    has: Pushes = {}  # by problem, or `takes-<class>`


class Organ(Strict):
    name: str
    half_time: PositiveDuration | None = None  # to follow a push; with none, it does at once
    heals: PositiveDuration | None = None  # the half-time on the way back, if that differs
    range: tuple[float, float] = (-3, 3)
    reserve: Reserve = Reserve()
    follows: tuple[Coupling, ...] = ()
    source: Source


class Sign(Strain, Effects):
    """Moves measures by `shift` and `scale` for each unit of a strain."""

    up_to: PositiveFloat | None = None  # the most strain that counts
    varies: float = Field(0.2, ge=0, le=1)  # between people; sigma of the logarithm
    can_hide: bool = False  # an atypical patient hardly shows it
    source: Source


class State(Strain):
    """Names a strain past its threshold. It is a factor for hazards, and may begin a condition."""

    name: str
    begins: Id | None = None
    ignores_reserve: bool = False  # it is a change from the patient's usual, however poor that is
    source: Source


class Death(Strict):
    """Gives the hazard of death that every illness shares: `e^x - 1` times that of `median`.

    Here x is the sum of the `terms`, so a body with no strain runs no risk.
    """

    median: PositiveDuration  # at age 65
    per_decade: PositiveFloat = 1
    terms: dict[Id, Coupling]
    hazard_ratio: dict[Id, PositiveFloat] = {}
    source: Source


class Crisis(Strain):
    """Begins a condition by chance, at a rate that grows as the square of a strain."""

    begins: Id
    median: PositiveDuration  # at a strain of 1
    hazard_ratio: dict[Id, PositiveFloat] = {}
    source: Source


class Organism(Strict):
    """Describes a cause of infection. It resists each antimicrobial that it does not list."""

    name: str
    susceptible: dict[Id, Probability]
    shows: dict[Id, Id] = {}  # the value of each finding that identifies it
    source: Source


class Link(NamedTuple):
    """Holds a strain in the form in which it is worked out, many times for each patient."""

    terms: Terms
    beyond: float
    floor: float  # a strain no higher than this counts for nothing


class WiredOrgan(NamedTuple):
    half_time: float  # 0 if it follows at once
    heals: float
    low: float
    high: float
    couplings: list[tuple[Link, float, Terms]]  # each with its gain and `worse_with`


@dataclass(frozen=True, eq=False)
class Wiring:
    """Holds all the numbers of the organs' equations."""

    organs: list[WiredOrgan]
    states: dict[str, Link]
    ignoring_reserve: set[str]  # of the states
    crises: dict[str, Link]
    death: dict[str, Link]


class Physiology(Strict):
    organs: dict[Id, Organ] = {}  # worked out in this order
    signs: dict[Id, Sign] = {}
    states: dict[Id, State] = {}
    death: Death | None = None
    crises: dict[Id, Crisis] = {}
    places: dict[Id, Effects] = {}  # what being in each does to the measures
    organisms: dict[Id, Organism] = {}

    @cached_property
    def organ_index(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.organs)}

    def terms(self, weights: Mapping[str, float]) -> Terms:
        return tuple((self.organ_index[name], float(weight)) for name, weight in weights.items())

    def link(self, strain: Strain) -> Link:
        floor = -inf if strain.beyond is None else 0.0
        return Link(self.terms(strain.of), float(strain.beyond or 0), floor)

    @cached_property
    def wiring(self) -> Wiring:
        return Wiring(
            [self._wired(organ) for organ in self.organs.values()],
            {name: self.link(each) for name, each in self.states.items()},
            {name for name, each in self.states.items() if each.ignores_reserve},
            {name: self.link(each) for name, each in self.crises.items()},
            {n: self.link(each) for n, each in self.death.terms.items()} if self.death else {},
        )

    def _wired(self, organ: Organ) -> WiredOrgan:
        half_time, (low, high) = float(organ.half_time or 0), map(float, organ.range)
        couplings = [(self.link(c), float(c.gain), self.terms(c.worse_with)) for c in organ.follows]
        return WiredOrgan(half_time, float(organ.heals or half_time), low, high, couplings)

    @cached_property
    def signs_of(self) -> dict[str, list[tuple[str, Sign, Link]]]:
        """Map each measure to the signs that move it."""
        found: dict[str, list[tuple[str, Sign, Link]]] = {}
        for name, sign in self.signs.items():
            for measure in sign.shift | sign.scale:
                found.setdefault(measure, []).append((name, sign, self.link(sign)))
        return found

    @cached_property
    def antimicrobials(self) -> frozenset[str]:
        return frozenset(name for each in self.organisms.values() for name in each.susceptible)

    @cached_property
    def arising(self) -> frozenset[str]:
        """Name the conditions that the state of the organs can bring on."""
        begun = (each.begins for each in self.states.values() if each.begins)
        return frozenset(begun).union(each.begins for each in self.crises.values())

    def reserves(self, age: int, history: Iterable[str]) -> list[float]:
        decades, had = max(0, age - 40) / 10, set(history)
        return [
            per_decade * decades
            + (0 if had.isdisjoint(has) else sum([has[name] for name in has if name in had]))
            for per_decade, has in self._reserves
        ]

    @cached_property
    def _reserves(self) -> list[tuple[float, Mapping[str, float]]]:
        return [(each.reserve.per_decade, each.reserve.has) for each in self.organs.values()]
