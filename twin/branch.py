"""Simulates a run again with some of one patient's orders moved or removed, for a what-if."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from twin import truth
from twin.actions import Action, ActionError, HookRequest, Order
from twin.events import Event
from twin.hospital.stay import Stay
from twin.patient.patient import Patient
from twin.simulation import Simulation
from twin.time import Seconds

Key = tuple[str, str, int]


@dataclass(frozen=True, slots=True)
class Request:
    """Holds an order as its author placed it."""

    key: Key  # the same in every branch, which the hospital's own numbering is not
    time: Seconds
    order: Order

    @property
    def due(self) -> Seconds:
        return self.time + self.order.delay


class Branch(Simulation):
    """Moves the orders of one `patient`. With no `moves` it gives a Simulation's events.

    An order moved later is signed as before and held until its new time, so no one repeats or
    replaces it meanwhile. A clinician's order that is removed counts for the emergency department
    as done, with no result. The wards, and all later care, decide afresh.
    """

    def __init__(self, *settings: Any, patient: str, moves: Mapping[Key, Seconds | None]) -> None:
        self.requests: list[Request] = []  # for this patient
        self.asked: list[tuple[Seconds, HookRequest]] = []
        self.risk: list[tuple[Seconds, float]] = []  # expected deaths so far, as the score has them
        self.refused: list[tuple[Seconds, Action, str]] = []
        self._mrn = patient
        self._patient: Patient | None = None
        self._exposed = 0.0
        self._moves = dict(moves)
        self._counts: Counter[tuple[str, str]] = Counter()
        self._early: list[Order] = []  # as they were placed ahead of their time
        super().__init__(*settings)
        self._hospital.orders.amend = self._amend
        self._requests.on_request = lambda each: self.asked.append((self._kernel.now, each))

    def move(self, moves: Mapping[Key, Seconds | None]) -> None:
        """Move these orders too, none of which has been placed yet."""
        self._moves |= moves

    def bring_forward(self, request: Request) -> None:
        """Place now an order that was to come later, and let it not come again."""

        def place() -> None:
            stay, order = self._hospital.census.get(self._mrn), replace(request.order, delay=0)
            if stay and stay.in_ed and order.by == "ward-team":
                order = replace(order, by="physician")
            self._early.append(order)
            if self._try(order, self._hospital.check):
                self._moves[request.key] = None
            else:
                self._early.pop()

        if request.key in self._moves:  # or else it has come up by itself
            self._now(place)

    def attempt(self, actions: Sequence[Action]) -> None:
        """Apply those actions that can still be done, and add the others to `refused`."""
        placed = {order.id for order in self._early if order.id}
        left = [each for each in actions if not (isinstance(each, Order) and each.id in placed)]
        self._now(lambda: [self._try(action, self.check) for action in left])

    def open_orders(self, patient: str) -> dict[str, str]:
        """Return the orderable of each of a patient's open orders, by its id."""
        stay = self._hospital.census.get(patient)
        return {id: placed.name for id, placed in stay.orders.items()} if stay else {}

    def _now(self, callback: Callable[[], object]) -> None:
        self._kernel.call(callback, self.now)
        self.advance(self.now)

    def _try(self, action: Action, check: Callable[[Action], object]) -> bool:
        try:
            check(action)
        except ActionError as error:
            self.refused.append((self._kernel.now, action, str(error)))
            return False
        self._clinicians.sign([action])
        return True

    def _amend(self, stay: Stay, order: Order) -> Order | None:
        if order.patient != self._mrn or any(order is each for each in self._early):
            return order
        now, name = self._kernel.now, (order.id or stay.encounter, order.orderable)
        self._counts[name] += 1
        request = Request((*name, self._counts[name]), now, order)
        self.requests.append(request)
        if request.key not in self._moves:
            return order
        if (to := self._moves.pop(request.key)) is not None:
            return replace(order, delay=max(0, to - now))
        if (
            order.by != "client"
            and stay.in_ed
            and (visit := self._clinicians.board.visits.get(stay.encounter))
        ):
            visit.facts.done.add(order.orderable)
            self._clinicians.news[stay.encounter] = visit
        return None

    def _observe(self, event: Event) -> None:
        if event.patient == self._mrn:
            self._note_risk(event)
        super()._observe(event)

    def _note_risk(self, event: Event) -> None:
        """Note the risk so far. It only looks, as catching up would round hazards differently."""
        if isinstance(event, truth.Enrolled):
            self._patient = self._hospital.census[self._mrn].patient
        if patient := self._patient:
            self._exposed += event.expected_deaths if isinstance(event, truth.Exposed) else 0
            total = self._exposed + patient.unreported_risk
            if not self.risk or self.risk[-1][0] < patient.now:
                self.risk.append((patient.now, total))
