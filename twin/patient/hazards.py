"""Keeps every hazard that one patient runs, at the rates that their present state gives."""

from collections.abc import Iterator, Set
from math import inf

from twin.patient.body import Body
from twin.patient.illness import Factors, Hazard, Illness, rate_of, ratio, wait_for
from twin.patient.treatments import Treatments
from twin.randomness import KeyedRandom
from twin.spec.condition import LEVELS, PLACES
from twin.spec.physiology import Crisis
from twin.spec.scenario import Scenario
from twin.time import Seconds
from twin.truth import Place


class Hazards:
    """Holds each illness's hazards, and those of death, a crisis, a new illness and a return."""

    def __init__(
        self,
        scenario: Scenario,
        history: Set[str],
        random: KeyedRandom,
        body: Body,
        treatments: Treatments,
    ) -> None:
        self.illnesses: list[Illness] = []
        self.factors: Factors = {}
        self._wait: float | None = inf  # None until it is next asked for
        self._catalogue, self._random = scenario.catalogue, random
        self._body, self._treatments = body, treatments
        treatments.watch(scenario.shared_factors)
        self._history = dict.fromkeys(history, 1.0)
        self._acquirable = scenario.hospital.wards.acquired
        self._drawn: dict[tuple[str, str], Hazard] = {}  # each when it first has a rate
        self._draws: dict[tuple[str, str], int] = {}
        self._ill: list[Illness] = []  # those that have hazards
        self._exits: list[Hazard] = []  # all of theirs
        self._running: list[Hazard] = []  # the others
        self._slow: list[Hazard] = []  # those of the others whose rate only the factors change
        self._benefits: dict[str, float] = {}
        self._states: list[str] = []

    @property
    def wait(self) -> float:
        """Return the time until the first fires."""
        if self._wait is None:
            self._wait = wait_for(self._exits + self._running)
        return self._wait

    @property
    def has_any_fired(self) -> bool:
        for each in (*self._exits, *self._drawn.values()):  # noqa: SIM110, since any() is slower
            if each.threshold <= 0.0:
                return True
        return False

    @property
    def gravest(self) -> Illness:
        """Return the illness to which a death through the organs is put down."""
        if len(self.illnesses) == 1:
            return self.illnesses[0]
        return max(
            self.illnesses, key=lambda each: (LEVELS.index(each.stage.needs), each.is_active)
        )

    @property
    def has_died(self) -> bool:
        return self._has_fired("death", "")

    @property
    def has_returned(self) -> bool:
        return self._has_fired("return", "")

    def has(self, condition: str) -> bool:
        for each in self.illnesses:  # noqa: SIM110
            if each.name == condition and each.is_active:
                return True
        return False

    def acquired(self) -> Iterator[str]:
        """Yield each condition that has just been caught in hospital. That happens only once."""
        for each in self._acquirable:
            if self._has_fired("acquired", each.condition):
                self.spend(each.condition)
                yield each.condition

    def crises(self) -> Iterator[Crisis]:
        """Yield each crisis that has just come."""
        for name in self._body.crisis_rates:
            if self._has_fired("crisis", name):
                del self._drawn["crisis", name]
                if not self.has(self._catalogue.crises[name].begins):
                    yield self._catalogue.crises[name]

    def spend(self, acquired: str) -> None:
        self._drawn["acquired", acquired] = Hazard(inf)

    def move(self, place: Place) -> None:
        if place != "home":
            self._drawn.pop(("return", ""), None)

    def change_luck(self, luck: KeyedRandom) -> None:
        """Draw every threshold again, and each later one, from this."""
        self._random = luck
        for key, hazard in self._drawn.items():
            if hazard.threshold < inf:
                hazard.threshold = luck.exponential(*key)
        for illness in self.illnesses:
            illness.change_luck(luck.of(illness.name))
        self._wait = None

    def set(self, place: Place, is_stale: bool) -> None:
        """Set each rate for the body's new step. It `is_stale` after a new stage or place."""
        body, catalogue = self._body, self._catalogue
        driving = self._treatments.driving.items()
        benefits = {name: part for name, each in driving if (part := each.benefit(body.middle))}
        states = [*body.states, *self._treatments.guards]
        if is_stale or benefits != self._benefits or states != self._states:
            self._benefits, self._states = benefits, states
            self._set_slow(place)
        self._running = self._slow.copy()
        if body.death_rate and (death := catalogue.death):
            rate = body.death_rate * ratio(death.hazard_ratio, self.factors)
            self._running.append(self._hazard("death", "", rate))
        elif hazard := self._drawn.get(("death", "")):
            hazard.rate = 0
        for name, rate in body.crisis_rates.items():
            crisis = catalogue.crises[name]
            if not self.has(crisis.begins):
                rate *= ratio(crisis.hazard_ratio, self.factors)
                self._running.append(self._hazard("crisis", name, rate))
        self._wait = None

    def run(self, elapsed: Seconds) -> None:
        for illness in self._ill:
            illness.run(elapsed)
        for each in self._running:
            each.threshold -= each.rate * elapsed
        if (death := self._drawn.get(("death", ""))) and death.rate:
            self.gravest.expected_deaths += death.rate * elapsed
        self._wait = None

    def _set_slow(self, place: Place) -> None:
        around = self._history | dict.fromkeys((PLACES[place], *self._states), 1.0)
        self.factors = factors = around | self._treating()
        self._ill, self._slow = [each for each in self.illnesses if each.hazards], []
        self._exits = [hazard for each in self._ill for hazard in each.hazards]
        for illness in self._ill:
            resisted = illness.isolate and illness.isolate.resists.intersection(self._benefits)
            illness.respond_to(around | self._treating(resisted) if resisted else factors)
        if place == "home":
            medians = [each.stage.returns for each in self.illnesses if each.stage.returns]
            self._slow.append(self._hazard("return", "", sum(map(rate_of, medians))))
        elif place in ("ward", "icu"):
            for each in self._acquirable:
                rate = rate_of(each.median) * ratio(each.hazard_ratio, factors)
                rate *= not self.has(each.condition)
                self._slow.append(self._hazard("acquired", each.condition, rate))

    def _treating(self, without: Set[str] = frozenset()) -> dict[str, float]:
        """Return the treatments that are working, and their classes, each with how fully."""
        found: dict[str, float] = {}
        orderables = self._catalogue.orderables
        for name, part in self._benefits.items():
            if name not in without:
                for factor in (name, *orderables[name].classes):
                    if part > found.get(factor, 0):
                        found[factor] = part
        return found

    def _hazard(self, kind: str, name: str, rate: float) -> Hazard:
        if not (hazard := self._drawn.get(key := (kind, name))):
            self._draws[key] = number = self._draws.get(key, 0) + 1
            hazard = self._drawn[key] = Hazard(self._random.exponential(kind, name, number))
        hazard.rate = rate
        return hazard

    def _has_fired(self, kind: str, name: str) -> bool:
        return (kind, name) in self._drawn and self._drawn[kind, name].threshold <= 0
