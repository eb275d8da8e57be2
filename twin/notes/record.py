"""Gathers what the staff know of one stay, from its observed events alone."""

from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from twin import events
from twin.actions import Dosage
from twin.events import Value
from twin.notes.note import Stance
from twin.people import Person
from twin.spec.catalogue import Catalogue
from twin.spec.hospital import Unit
from twin.spec.notes import NoteKind
from twin.time import Seconds


class Reading(NamedTuple):
    name: str
    value: Value
    time: Seconds  # when it was taken
    known: Seconds  # when it was reported


@dataclass(slots=True)
class OrderRecord:
    placed: events.Ordered
    performed: list[events.Performed] = field(default_factory=list)
    results: int = 0
    closed: Seconds | None = None

    @property
    def name(self) -> str:
        return self.placed.orderable

    @property
    def recurs(self) -> bool:
        return bool(self.placed.every) or len(self.placed.series) > 1

    @property
    def dosage(self) -> Dosage:
        """Return how it was last given or, before that, how it was written."""
        if self.performed:
            return self.performed[-1].dosage
        series = self.placed.series
        return series[0].dosage if series else Dosage(every=self.placed.every)


@dataclass(slots=True)
class DiagnosisRecord:
    name: str
    made: Seconds
    changed: Seconds
    stance: Stance = "suspected"


class EarlierStay(NamedTuple):
    left: events.Departed
    diagnosis: str | None
    was_admitted: bool


@dataclass(slots=True)
class StayRecord:
    """Holds a stay from the door to going home: an emergency visit, and any admission after it."""

    person: Person
    arrived: Seconds
    now: Seconds
    earlier: EarlierStay | None
    encounters: list[str] = field(default_factory=list)
    complaint: str | None = None
    level: int | None = None
    is_seen: bool = False
    admitted: events.Admitted | None = None
    left: events.Departed | None = None  # the latest encounter
    unit: Unit = "ed"
    bed: int = 0
    moves: list[events.Moved] = field(default_factory=list)  # between inpatient units
    vitals: list[events.Measured] = field(default_factory=list)
    readings: dict[str, list[Reading]] = field(default_factory=dict)
    results: list[events.Completed] = field(default_factory=list)
    orders: dict[str, OrderRecord] = field(default_factory=dict)
    diagnoses: dict[str, DiagnosisRecord] = field(default_factory=dict)  # by id
    prescriptions: list[events.Prescribed] = field(default_factory=list)
    noted: dict[NoteKind, Seconds] = field(default_factory=dict)  # when each was last due

    @property
    def is_over(self) -> bool:
        return self.left is not None and self.left.outcome != "admitted"

    @property
    def problems(self) -> list[DiagnosisRecord]:
        """Return each diagnosis once: first the one that the stay is for, and the refuted last."""
        named = list({each.name: each for each in self.diagnoses.values()}.values())
        standing = [each for each in named if each.stance != "denied"]
        came = self.admitted.time if self.admitted else self.now
        at_the_door = [each for each in standing if each.made <= came]
        if at_the_door and self.complaint:  # the emergency physician's last word
            standing.sort(key=lambda each: each is not at_the_door[-1])
        return standing + [each for each in named if each.stance == "denied"]

    @property
    def standing(self) -> list[DiagnosisRecord]:
        return [each for each in self.problems if each.stance != "denied"]

    def ranked(self, catalogue: Catalogue) -> list[DiagnosisRecord]:
        """Rank as a stay is coded: the confirmed in the order made, then the latest suspicion.

        Each diagnosis's own rank comes before that.
        """
        made = list(self.diagnoses.values())
        confirmed = [each for each in made if each.stance == "asserted"]
        once: dict[str, DiagnosisRecord] = {}
        for each in (*confirmed, *(e for e in reversed(made) if e.stance == "suspected")):
            once.setdefault(each.name, each)
        return sorted(once.values(), key=lambda each: catalogue.diagnoses[each.name].rank)

    def reported(self, name: str, since: Seconds, until: float = inf) -> list[Reading]:
        """Return the readings of a measure or a finding that were reported in a span."""
        return [each for each in self.readings.get(name, ()) if since <= each.known <= until]

    def is_running(self, order: OrderRecord) -> bool:
        """Say whether an order recurs now, or did until the patient left."""
        return order.recurs and (
            order.closed is None or (self.is_over and order.closed == self.now)
        )

    def read(self, event: events.Observed) -> None:
        self.now = max(self.now, event.time)
        match event:
            case events.OrderEvent():
                self._follow_order(event)
            case events.Measured():
                self.vitals.append(event)
                self._take(event.values, event.time, event.time)
            case events.Arrived():
                self.complaint = event.complaint
                self.encounters.append(event.encounter)
            case events.Admitted():
                self.admitted, self.left, self.unit, self.bed = event, None, event.unit, event.bed
                self.encounters.append(event.encounter)
            case events.Triaged():
                self.level = event.level
            case events.Seen():
                self.is_seen = True
            case events.Moved():
                self.moves += [event] if event.unit != self.unit else []
                self.unit, self.bed = event.unit, event.bed
            case events.Departed():
                self.left = event
            case events.Prescribed():
                self.prescriptions.append(event)
            case events.Diagnosed() | events.Retracted():
                self.diagnoses.pop(event.id, None)
                if isinstance(event, events.Diagnosed) and (name := event.diagnosis):
                    self.diagnoses[event.id] = DiagnosisRecord(name, event.time, event.time)
            case events.Verified() if diagnosis := self.diagnoses.get(event.id):
                diagnosis.stance = "asserted" if event.confirmed else "denied"
                diagnosis.changed = event.time

    def close(self) -> None:
        """Let go of all but what a late report, or the next stay's notes, will need."""
        for part in (self.vitals, self.readings, self.results, self.orders, self.prescriptions):
            part.clear()

    def as_earlier(self) -> EarlierStay | None:
        diagnosis = next((each.name for each in self.standing), None)
        return EarlierStay(self.left, diagnosis, bool(self.admitted)) if self.left else None

    def _follow_order(self, event: events.OrderEvent) -> None:
        if isinstance(event, events.Ordered):
            self.orders[event.order] = OrderRecord(event)
        if not (order := self.orders.get(event.order)):
            return  # it belongs to a stay that is over
        match event:
            case events.Performed():
                order.performed.append(event)
            case events.Cancelled():
                order.closed = event.time
            case events.Completed():
                if not event.occurrence:
                    order.closed = event.time
                if event.occurrence or not order.recurs:
                    order.results += 1
                    self.results.append(event)
                    self._take(event.values, event.performed, event.time)
            case events.Corrected():
                for name, value in event.values.items():
                    self.readings[name] = [
                        each._replace(value=value) if each.time == event.performed else each
                        for each in self.readings[name]
                    ]

    def _take(self, values: dict[str, Value], time: Seconds, known: Seconds) -> None:
        for name, value in values.items():
            readings = self.readings.setdefault(name, [])
            readings.append(Reading(name, value, time, known))
            if len(readings) > 1 and readings[-2].time > time:  # a slow result was overtaken
                readings.sort(key=lambda each: each.time)
