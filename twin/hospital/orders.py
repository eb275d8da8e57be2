"""Carries each order through its workflow, one person or machine at a time."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from heapq import merge
from itertools import count, islice, repeat
from operator import itemgetter
from typing import Protocol

from twin import events
from twin.actions import Dosage, Order
from twin.events import Outcome, Value
from twin.hospital.faults import spoil
from twin.hospital.kernel import Process, Ticket
from twin.hospital.radiology import Radiology
from twin.hospital.recall import Recollection
from twin.hospital.state import HospitalState
from twin.hospital.stay import Bed, OpenOrder, Stay
from twin.spec.catalogue import Opinion
from twin.spec.condition import Level
from twin.spec.hospital import Step
from twin.time import MINUTE, Seconds


class Flow(Protocol):
    """Lists what an order can do to the rest of the hospital."""

    def watch(self, stay: Stay) -> None: ...
    def watch_closely(self, stay: Stay) -> None: ...
    def heed_result(self, stay: Stay) -> None: ...
    def consult(self, stay: Stay, skill: Opinion) -> None: ...
    def arrange(self, stay: Stay) -> Seconds: ...
    def admit(self, stay: Stay, bed: Bed) -> None: ...
    def send_off(self, stay: Stay, outcome: Outcome, to: Level = "home") -> None: ...


class Orders:
    def __init__(self, state: HospitalState, flow: Flow) -> None:
        self._state = state
        self._flow = flow
        self._hospital = state.scenario.hospital
        self._orderables = state.scenario.catalogue.orderables
        self.radiology = Radiology(state)
        self.amend: Callable[[Stay, Order], Order | None] = lambda stay, order: order

    def place(self, stay: Stay, asked: Order) -> None:
        if (order := self.amend(stay, asked)) is None:
            return  # a what-if has removed it
        state, orderable = self._state, self._orderables[order.orderable]
        if orderable.is_disposition and order.by != "client" and stay.mrn in state.steered:
            return
        id = order.id or stay.case.new_id("order")
        stay.orders[id] = placed = OpenOrder(
            id, order, orderable, stay.encounter, state.now + order.delay
        )
        state.emit(events.Ordered.of(order, state.now, placed.encounter, id))
        self._await_lapse(stay, placed)
        self.dispatch(stay)
        if orderable.unit == "icu" and not stay.in_ed:
            self._flow.watch_closely(stay)

    def record(self, stay: Stay, order: Order) -> None:
        """Chart something that was done on the spot, and changed nothing."""
        state, id, orderable = self._state, stay.case.new_id("order"), order.orderable
        placed = OpenOrder(id, order, self._orderables[orderable], stay.encounter, state.now)
        placed.note_performed(stay, state.now, order.dosage)
        state.emit(events.Ordered.of(order, state.now, stay.encounter, id))
        state.emit(events.Performed(*self._about(stay, placed), 1, order.dosage))
        state.emit(events.Completed(*self._about(stay, placed), state.now, {}))

    def carry_on(self, past: Recollection) -> None:
        """Take up a patient's open orders. Steps by staff and machines begin again."""
        state = self._state
        for stay, placed, number, values in past.specimens.values():
            if placed.order.recurs:
                placed.unreported += 1
            else:
                placed.started = True
            occurrence = number if placed.order.recurs else None
            state.kernel.start(self._report(stay, placed, values, occurrence))
        for stay, correction in past.corrections.values():
            self._correct_later(stay, correction)
        for placed in past.stay.orders.values():
            placed.is_signed = True
            if not (placed.performed or placed.order.recurs):
                placed.head_start = max(0, state.now - placed.due)
            self._await_lapse(past.stay, placed)
        self.dispatch(past.stay)

    def cancel(self, stay: Stay, placed: OpenOrder, stops: bool = True) -> None:
        """Close an order. A step that has begun still takes its time, but nothing comes of it.

        Unless it has run its course, or another has taken over, that `stops` its medicine.
        """
        self.withdraw(stay, placed)
        about, now = self._about(stay, placed), self._state.now
        is_completed = placed.performed > 0
        self._state.emit(
            events.Completed(*about, now, {}) if is_completed else events.Cancelled(*about)
        )
        if is_completed and stops:
            stay.patient.stop(now, placed.name)
            self._flow.watch(stay)
        self.dispatch(stay)

    def withdraw(self, stay: Stay, placed: OpenOrder) -> None:
        """Take an order out of the staff's hands. Whoever does so must tell how it ended."""
        placed.cancelled = True
        stay.leave_queue(placed.task)
        self._state.resources.free_bed(placed.bed)
        del stay.orders[placed.id]

    def cancel_at_bedside(self, stay: Stay) -> None:
        """Cancel what needs a patient who has gone. What was taken is still reported."""
        for placed in [placed for placed in stay.orders.values() if placed.is_cancellable]:
            self.cancel(stay, placed)

    def dispatch(self, stay: Stay) -> None:
        """Start each order that nothing holds back any longer."""
        for placed in stay.orders.values():
            if not (placed.started or stay.over) and self._is_ready(stay, placed):
                placed.started = True
                self._state.kernel.start(self._carry_out(stay, placed))

    def _await_lapse(self, stay: Stay, placed: OpenOrder) -> None:
        def lapse() -> None:
            if placed.id in stay.orders and placed.is_cancellable:
                self.cancel(stay, placed)

        if placed.order.lapses is not None:
            since = placed.due - placed.order.delay
            self._state.kernel.call(lapse, max(self._state.now, since + placed.order.lapses))

    def _correct_later(self, stay: Stay, correction: events.Corrected) -> None:
        def correct() -> None:
            stay.values |= correction.values
            self._state.emit(correction)

        self._state.kernel.call(correct, correction.time)

    def _steps(self, placed: OpenOrder) -> tuple[Sequence[Step], Sequence[Step]]:
        """Return the steps up to the one that reaches the patient, and those that follow it."""
        steps = self._hospital.workflows[placed.orderable.workflow].steps
        performs = 1 + next(index for index, step in enumerate(steps) if step.performs)
        return steps[:performs], () if placed.orderable.is_disposition else steps[performs:]

    def _is_ready(self, stay: Stay, placed: OpenOrder) -> bool:
        if placed.orderable.kind == "discharge":
            now = self._state.now
            others = (
                other for other in stay.orders.values() if other is not placed and other.due <= now
            )
            return all(other.performed or other.order.continues for other in others)
        needs_bed = self._hospital.workflows[placed.orderable.workflow].needs_bed
        return not needs_bed or stay.bed is not None or stay.level == 1 or stay.case.is_well

    def _carry_out(self, stay: Stay, placed: OpenOrder) -> Process:
        state, signing = self._state, self._hospital.emergency.signing
        to_bedside, _ = self._steps(placed)
        is_unsigned = placed.order.by in ("physician", "client") and not placed.is_signed
        if is_unsigned and stay.in_ed and to_bedside[0].by != signing.by:
            # Signing is brief, so it goes ahead of longer work, whatever the order's priority.
            yield from self._work(stay, placed, signing, stay.rank("stat"))
        if placed.due > state.now:
            yield placed.due - state.now
        unit = placed.orderable.unit
        if (
            placed.orderable.kind == "admission"
            and unit
            and unit != "psychiatric"
            and not placed.cancelled
        ):
            stay.leave_queue("reservation")
            if stay.reserved and stay.reserved.unit == unit:
                placed.bed, stay.reserved = stay.reserved, None
                placed.head_start = state.now - (placed.bed.ticket.granted or 0)
            else:
                priority = "routine" if stay.in_ed else placed.order.priority
                placed.bed = yield from state.resources.take_bed(
                    stay, unit, placed.task, lambda: not placed.cancelled, priority
                )
            if not stay.in_ed:
                to_bedside = [self._hospital.wards.moving]
        elif placed.orderable.kind == "discharge" and not stay.in_ed:
            yield max(0, placed.due + self._flow.arrange(stay) - state.now)

        if placed.order.recurs:
            yield from self._recur(stay, placed, to_bedside)
            return
        yield from self._work_through(stay, placed, to_bedside)
        while not placed.cancelled and stay.awaits(placed.orderable.given_with, state.now):
            yield MINUTE
        if placed.cancelled:
            return
        yield from self._report(stay, placed, self._perform(stay, placed, placed.order.dosage))
        if placed.bed:
            self._flow.admit(stay, placed.bed)
        elif placed.orderable.is_disposition:
            self._flow.send_off(stay, "transferred" if unit else "home", unit or "home")

    def _recur(self, stay: Stay, placed: OpenOrder, to_bedside: Sequence[Step]) -> Process:
        """Give each dose, or take each test, at its time. A medicine is prepared only once."""
        state, order, is_medicine = self._state, placed.order, placed.orderable.dose is not None
        start = placed.due if order.by_clock or placed.performed else state.now
        previous = 0
        for index, (after, dosage) in enumerate(_occurrences(order)):
            # Doses that have fallen behind catch up at no less than half their spacing.
            spacing, previous = (after - previous) // 2, after
            if index < placed.performed:
                continue  # before the run was carried on
            if placed.performed and is_medicine and not order.by_clock:
                start = placed.performed_at[0]
            last = placed.performed_at[-1] if placed.performed else state.now
            if wait := max(start + after, last + spacing, state.now) - state.now:
                yield wait
            is_prepared = is_medicine and (placed.performed or order.continues)
            steps = to_bedside[-1:] if is_prepared else to_bedside
            if is_medicine and order.by_clock and order.priority == "routine" and not stay.in_ed:
                steps = ()  # it is on the drug round, which waits for nothing
            yield from self._work_through(stay, placed, steps)
            if placed.cancelled:
                return
            values = self._perform(stay, placed, dosage)
            if not is_medicine:
                placed.unreported += 1
                state.kernel.start(self._report(stay, placed, values, placed.performed))
        placed.is_performed_in_full = True
        self._end_series(stay, placed)

    def _end_series(self, stay: Stay, placed: OpenOrder) -> None:
        if placed.is_performed_in_full and not (placed.unreported or placed.cancelled):
            self.cancel(stay, placed, stops=False)

    def _report(
        self, stay: Stay, placed: OpenOrder, values: dict[str, Value], occurrence: int | None = None
    ) -> Process:
        """Take what has been performed through the rest of its steps, and give its result."""
        state, reported, remark = self._state, values, None
        performed = placed.performed_at[(occurrence or 1) - 1]
        # A specimen that has been drawn is reported, even if the rest of its series is stopped.
        work = placed
        if occurrence:
            work = replace(placed, id=f"{placed.id} {occurrence}", cancelled=False)
        work.head_start = state.now - performed  # none, unless the run was carried on meanwhile
        yield from self._work_through(stay, work, self._steps(placed)[1])
        if faulty := spoil(state, stay, placed, values):
            fault, reported, remark = faulty.fault, faulty.values, faulty.fault.remark
            if fault.late_by:
                yield fault.late_by
            if fault.corrected_after:
                due = state.now + fault.corrected_after
                self._correct_later(stay, placed.correction(due, performed, values, occurrence))
        if not occurrence:
            del stay.orders[placed.id]
        self.radiology.sign_off(stay, placed)
        stay.values |= reported
        stay.resulted[placed.name] = state.now
        result = performed, reported, remark, occurrence
        state.emit(events.Completed(*self._about(stay, placed), *result))
        if not stay.over:
            self._add_reflex(stay, placed, reported)
            if placed.orderable.reports:
                self._flow.heed_result(stay)
            if placed.orderable.opinion and not stay.in_ed:
                self._flow.consult(stay, placed.orderable.opinion)
        if occurrence:
            placed.unreported -= 1
            self._end_series(stay, placed)

    def _add_reflex(self, stay: Stay, placed: OpenOrder, values: Mapping[str, Value]) -> None:
        reflex = placed.orderable.reflex
        if not reflex or reflex.then in stay.facts.open.values():
            return
        if any(values.get(name) in shown for name, shown in reflex.shows.items()):
            self.place(stay, Order(stay.mrn, reflex.then, by="nurse"))

    def _work_through(self, stay: Stay, placed: OpenOrder, steps: Sequence[Step]) -> Process:
        for step in steps:
            rank = stay.rank("stat" if placed.flagged else placed.order.priority)
            yield from self._work(stay, placed, step, rank)

    def _work(
        self, stay: Stay, placed: OpenOrder, step: Step, rank: int
    ) -> Iterable[Seconds | Ticket]:
        after = step.only_after
        if placed.cancelled or (
            after and all(self._orderables[name].workflow != after for name in stay.done)
        ):
            return ()
        return self._state.resources.work(
            stay,
            step,
            placed.name,
            rank,
            task=placed.task,
            head_start=placed.head_start,
            stat=placed.order.priority == "stat",
            wanted=lambda: self._begin(stay, placed, step),
        )

    def _begin(self, stay: Stay, placed: OpenOrder, step: Step) -> bool:
        """Say whether a step is still wanted, now that its turn has come."""
        if stay.in_ed and not (stay.seen or placed.cancelled):
            attends = placed.orderable.kind == "assessment" or placed.orderable.is_disposition
            if attends and step is not self._hospital.emergency.signing:
                stay.seen = True
                self._state.emit(events.Seen(self._state.now, stay.mrn, stay.encounter))
        return not placed.cancelled

    def _perform(self, stay: Stay, placed: OpenOrder, ordered: Dosage) -> dict[str, Value]:
        """Do it to the patient, whose state now fixes the result however late it is reported."""
        now = self._state.now
        values = stay.patient.read(now, names) if (names := placed.orderable.reports) else {}
        dosage = stay.patient.weighed(ordered)
        is_repeat = bool(placed.orderable.dose and dosage.route in placed.routes)
        stay.patient.receive(now, placed.name, dosage, is_repeat or placed.order.continues)
        placed.note_performed(stay, now, dosage)
        self.radiology.take(stay, placed, values)
        self._state.emit(events.Performed(*self._about(stay, placed), placed.performed, dosage))
        if placed.orderable.dose and placed.orderable.dose.is_rate:  # a new rate ends the old
            same = (each for each in stay.orders.values() if each.name == placed.name)
            for earlier in [each for each in same if each.performed and each is not placed]:
                if earlier.order.recurs:
                    self.cancel(stay, earlier, stops=False)
        self._flow.watch(stay)
        self.dispatch(stay)
        return values

    def _about(self, stay: Stay, placed: OpenOrder) -> tuple[int, str, str, str, str]:
        return self._state.now, stay.mrn, placed.encounter, placed.id, placed.name


def _occurrences(order: Order) -> Iterator[tuple[Seconds, Dosage]]:
    """Yield each dose or test of an order in turn, with how long after the first it is due."""
    runs = []
    for series in order.series:
        every, times = series.dosage.every, series.dosage.times
        due = islice(count(series.after, every or 0), times if every else 1)
        runs.append(zip(due, repeat(series.dosage)))
    return merge(*runs, key=itemgetter(0))
