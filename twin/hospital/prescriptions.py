"""Writes the prescriptions of someone who is going home."""

from collections.abc import Iterator
from dataclasses import replace

from twin import events
from twin.actions import Author, Dosage, Order
from twin.hospital.stay import OpenOrder, Stay
from twin.spec.catalogue import Orderable
from twin.time import DAY, Seconds

_LONG_TERM = 30 * DAY  # a course that outlasts the follow-up, and so has no end of its own


def _is_counted(order: Order) -> bool:
    return bool(order.dosage.times) and order.by == "ward-team"


def _goes_on(order: Order) -> bool:
    """Say whether an order is meant to outlast the stay: it is for a diagnosis, or has a length."""
    return bool(order.reason) or _is_counted(order)


def end_courses_not_ordered(stay: Stay) -> None:
    """End at its last dose each of an inpatient's courses that was meant only for the hospital."""
    orders = (each.order for each in stay.orders.values() if each.order.recurs)
    ordered = {each.orderable for each in orders if _goes_on(each) or each.by == "client"}
    for name in stay.patient.treatments.acting.keys() & stay.given.keys() - ordered:
        stay.patient.treatments.stop(stay.given[name], name)


def prescriptions(stay: Stay, now: Seconds) -> Iterator[events.Prescribed]:
    """Yield each course that goes on, and each medicine still ordered for a diagnosis.

    A home medicine needs none, unless a diagnosis has taken it over. What needs a vein gets none.
    """
    patient = stay.patient
    running = {o.name: o for o in stay.orders.values() if o.order.recurs and o.orderable.dose}
    courses = patient.treatments.courses(now)
    for name in dict.fromkeys((*courses, *running)):
        orderable, placed = patient.catalogue.orderables[name], running.get(name)
        order = placed.order if placed else None
        if not orderable.dose or (name in patient.person.history.medicines and not order):
            continue
        dosage = order.dosage if order else Dosage(every=orderable.every)
        reason = order.reason if order else stay.working_diagnosis
        is_meant = _goes_on(order) if order else reason
        if not is_meant and (name not in courses or name in patient.person.history.medicines):
            continue
        if (dosage.route or orderable.dose.route) == "intravenous":
            if not (name in courses and "oral" in orderable.routes):
                continue
            dosage = replace(dosage, route="oral")
        dosage, then = _with_its_length(dosage, orderable, placed)
        by: Author = "physician" if stay.in_ed else "ward-team"
        id = stay.case.new_id("prescription")
        yield events.Prescribed(now, stay.mrn, stay.encounter, id, name, dosage, by, reason, then)


def _with_its_length(
    dosage: Dosage, medicine: Orderable, placed: OpenOrder | None
) -> tuple[Dosage, Dosage | None]:
    """Return a dosage with its number of doses, unless it has no end, and any that follows it."""
    if not (medicine.course and medicine.dose and (every := dosage.every)):
        return dosage, None
    if medicine.loading and dosage.amount in (None, medicine.dose.value):
        later = Dosage(medicine.loading.then, every=every)
        left = medicine.loading.lasts // every - (placed.performed if placed else 0)
        return (replace(dosage, times=left), later) if left > 0 else (later, None)
    if placed and (
        _is_counted(placed.order) or (placed.order.reason and medicine.course >= _LONG_TERM)
    ):
        return dosage, None
    return replace(dosage, times=max(1, medicine.course // every)), None
