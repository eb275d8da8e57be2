"""Holds what the hospital keeps in mind about a patient under its roof."""

from dataclasses import dataclass, field
from math import inf

from twin.actions import Advice, Dosage, Order, Priority, Route
from twin.care.criteria import Facts
from twin.events import Corrected, Value
from twin.hospital.kernel import Ticket
from twin.patient.patient import Patient
from twin.patient.well import WellPatient
from twin.people import Record
from twin.spec.catalogue import Orderable
from twin.spec.hospital import Destination, Unit
from twin.time import Seconds

_UNTRIAGED = 3
_INPATIENT = 6
_URGENCY: dict[Priority, int] = {"stat": 0, "urgent": 1, "routine": 2}
_ERA = 2**34  # more seconds than any run has


@dataclass(slots=True)
class Case:
    """Follows one person through however many stays they have."""

    patient: Patient
    record: Record
    complaint: str
    is_booked: bool = False  # for a bed, and not come by the emergency department
    enrolled: bool = False
    is_reached: bool = False  # by the AI
    alarm: Seconds | None = None  # when the hospital will next look in on the patient
    required: set[str] = field(default_factory=set)
    counts: dict[str, int] = field(default_factory=dict)
    is_scripted: bool = False  # and so never scored

    @property
    def is_well(self) -> bool:
        """Say whether this is a scripted patient with no condition, whom the staff leave alone."""
        return isinstance(self.patient, WellPatient)

    def next(self, kind: str) -> int:
        self.counts[kind] = number = self.counts.get(kind, 0) + 1
        return number

    def come_back(self) -> None:
        """Complain of a later illness, if that is what brings the patient back."""
        patient = self.patient
        pressing = min(patient.illnesses, key=lambda each: each.stage.returns or inf)
        if pressing is not patient.illness and (complaints := pressing.condition.complaints):
            self.complaint = patient.random.pick(complaints, "complaint", pressing.name)

    def new_id(self, kind: str) -> str:
        return f"{self.patient.mrn}-{kind}{self.next(kind)}"


@dataclass(frozen=True, slots=True)
class Bed:
    unit: Unit
    number: int
    ticket: Ticket


@dataclass(slots=True)
class OpenOrder:
    """Holds an order that has been placed, and how far it has got."""

    id: str
    order: Order
    orderable: Orderable
    encounter: str
    due: Seconds  # when the work should begin
    bed: Bed | None = None  # that an admission holds
    head_start: Seconds = 0  # of an admission whose bed was asked for early
    started: bool = False
    performed_at: list[Seconds] = field(default_factory=list)
    routes: set[Route | None] = field(default_factory=set)  # each runs its risks once
    is_signed: bool = False  # already, before the run was carried on
    is_performed_in_full: bool = False  # a recurring order has had its last dose or test
    unreported: int = 0  # results of a recurring test that are still to come
    cancelled: bool = False
    flagged: bool = False  # an AI saw something urgent in its picture

    @property
    def name(self) -> str:
        return self.order.orderable

    @property
    def performed(self) -> int:
        """Count the times that it has reached the patient."""
        return len(self.performed_at)

    @property
    def task(self) -> str:
        """Return its key among a stay's queues, which no client's id can make another's."""
        return f"order {self.id}"

    @property
    def is_cancellable(self) -> bool:
        return not self.performed or self.order.recurs

    def note_performed(self, stay: "Stay", time: Seconds, dosage: Dosage) -> None:
        self.routes.add(dosage.route)
        self.performed_at.append(time)
        stay.done[self.name], stay.given[self.name] = True, time

    def correction(
        self, due: Seconds, performed: Seconds, values: dict[str, Value], occurrence: int | None
    ) -> Corrected:
        about = self.order.patient, self.encounter, self.id, self.name
        return Corrected(due, *about, performed, values, occurrence)


@dataclass(slots=True)
class Stay:
    """Lasts from the door to going home: an emergency visit, and any admission after it."""

    case: Case
    encounter: str
    arrived: Seconds
    patient: Patient = field(init=False)
    mrn: str = field(init=False)
    in_ed: bool = True
    over: bool = False
    level: int | None = None
    seen: bool = False
    bed: Bed | None = None
    values: dict[str, Value] = field(default_factory=dict)  # the latest charted of each
    done: dict[str, bool] = field(default_factory=dict)  # orderables, and whether each is charted
    given: dict[str, Seconds] = field(default_factory=dict)  # when each orderable last was
    resulted: dict[str, Seconds] = field(default_factory=dict)  # when each test last was
    advised: dict[frozenset[Advice | str], Seconds] = field(default_factory=dict)  # when shown
    withheld: set[str] = field(default_factory=set)  # on advice
    priority: Priority = "routine"  # the least that any of their orders has
    requested: Unit | None = None  # the kind of bed that advice has asked for
    reserved: Bed | None = None
    vitals_schedule: int = 0  # the number of the one that an inpatient is on
    measured: Seconds = 0  # from when their next vital signs are counted
    expected: range = range(0)  # when advice has it that they will be found fit to leave
    alerts: dict[str, tuple[Advice, ...]] = field(default_factory=dict)  # by id, less the withdrawn
    destination: Destination | None = None  # arranged since the latest order to discharge
    orders: dict[str, OpenOrder] = field(default_factory=dict)
    diagnoses: dict[str, str | None] = field(default_factory=dict)
    confirmed: set[str] = field(default_factory=set)  # the ids of diagnoses
    queues: dict[str, Ticket] = field(default_factory=dict)  # by the order or task that waits

    def __post_init__(self) -> None:
        self.patient, self.mrn = self.case.patient, self.case.patient.mrn

    @property
    def disposition(self) -> OpenOrder | None:
        return next((each for each in self.orders.values() if each.orderable.is_disposition), None)

    @property
    def working_diagnosis(self) -> str | None:
        return next(filter(None, reversed(self.diagnoses.values())), None)

    @property
    def facts(self) -> Facts:
        person = self.patient.person
        about = self.case.complaint, person.age, person.sex, self.patient.history
        open = {id: placed.name for id, placed in self.orders.items()}
        diagnosed = frozenset(filter(None, self.diagnoses.values()))
        return Facts(*about, self.values, set(self.done), open, diagnosed=diagnosed)

    @property
    def running(self) -> list[str]:
        """Name the recurring orders that have begun."""
        return [each.name for each in self.orders.values() if each.order.recurs and each.performed]

    def next_due(self, orderable: str, now: Seconds) -> Seconds | None:
        """Return when a recurring order for this is next due, if one is open."""
        for each in self.orders.values():
            if each.name == orderable and (every := each.order.dosage.every):
                return max(now, each.due + each.performed * every)
        return None

    def awaits(self, orderable: str | None, now: Seconds) -> bool:
        due = (each for each in self.orders.values() if each.due <= now and not each.performed)
        return any(each.name == orderable for each in due)

    def rank(self, priority: Priority = "routine") -> int:
        """Rank them in a queue: resuscitation first, then by priority, triage level and arrival."""
        level = (self.level or _UNTRIAGED) if self.in_ed else _INPATIENT
        urgency = min(_URGENCY[priority], _URGENCY[self.priority])
        urgency += 0 if level == 1 else len(_URGENCY)
        return (urgency * 10 + level) * _ERA + self.arrived

    def take_over(self, now: Seconds) -> None:
        """Learn what was given, uncharted, to someone who is in a bed when the run starts."""
        treatments, orderables = self.patient.treatments, self.patient.catalogue.orderables
        ended = {name for name in treatments.received if orderables[name].stays_in_hospital}
        ended -= treatments.acting.keys()  # such as a ventilator, which would be taken to be on
        self.done = dict.fromkeys(sorted(treatments.received - ended), False)
        self.given = dict.fromkeys(self.done, now)

    def verify(self, diagnosis_id: str, is_confirmed: bool) -> None:
        if is_confirmed:
            self.confirmed.add(diagnosis_id)
        else:
            self.diagnoses.pop(diagnosis_id, None)

    def leave_queue(self, task: str) -> None:
        if ticket := self.queues.get(task):
            ticket.withdraw()
