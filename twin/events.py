"""Defines the observed events: all that the hospital's staff know, and all that a chart shows."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from twin.actions import Advice, Author, Change, Dosage, Order, Priority, Series, Speaker
from twin.people import Person
from twin.spec.hospital import Destination, Unit
from twin.storage import stored_as
from twin.time import Seconds

Value: TypeAlias = float | str  # of a measure, or of a finding
Outcome = Literal["home", "admitted", "transferred", "left-unseen", "died"]
AdmissionKind = Literal["emergency", "direct", "elective"]
Response = Literal["accepted", "overridden", "repeat", "too-late"]
Note = Literal["triage", "physician", "discharge"]
Silence = Literal["unable", "left", "died", "ended"]

SILENCES: dict[Silence, str] = {
    "unable": "The patient is unable to answer.",
    "left": "The patient left before this could be asked.",
    "died": "The patient died before this could be asked.",
    "ended": "The run ended before this could be asked.",
}


@dataclass(frozen=True, slots=True)
class Event:
    time: Seconds
    patient: str


@dataclass(frozen=True, slots=True)
class Observed(Event):
    encounter: str


@stored_as("Arrived")
class Arrived(Observed):
    person: Person
    complaint: str


@stored_as("Registered")
class Registered(Observed):
    """A record was opened, and no encounter with it."""

    person: Person


@stored_as("Filed")
class Filed(Observed):
    """A letter from outside was put in the chart."""

    id: str
    text: str


@stored_as("Triaged")
class Triaged(Observed):
    level: int


@stored_as("Measured")
class Measured(Observed):
    """A nurse took a set of vital signs."""

    id: str
    values: dict[str, Value]


@stored_as("Moved")
class Moved(Observed):
    unit: Unit
    bed: int


@stored_as("Seen")
class Seen(Observed):
    """A physician came to the patient for the first time in this visit."""


@stored_as("Admitted")
class Admitted(Observed):
    """An inpatient encounter began. For those in bed when the run starts, `since` is earlier."""

    person: Person
    since: Seconds
    unit: Unit
    bed: int
    kind: AdmissionKind = "emergency"
    done: tuple[str, ...] = ()  # the treatments of a stay that began before the chart did


@stored_as("Departed")
class Departed(Observed):
    outcome: Outcome
    destination: Destination | None = None  # of one who goes `home` with more than their own care


@stored_as("Vacated")
class Vacated(Observed):
    """The patient has left an inpatient bed, which no one can have until it is `Cleaned`."""

    unit: Unit
    bed: int


@stored_as("Cleaned")
class Cleaned(Observed):
    """A bed is ready again. The patient and the encounter are those that had it last."""

    unit: Unit
    bed: int


@stored_as("Prescribed")
class Prescribed(Observed):
    """The patient is to take a medicine after leaving."""

    id: str
    orderable: str
    dosage: Dosage  # with no `times`, it is for the long term
    by: Author
    reason: str | None = None  # a diagnosis
    then: Dosage | None = None  # that follows, after a loading course


@dataclass(frozen=True, slots=True)
class OrderEvent(Observed):
    order: str
    orderable: str


@stored_as("Ordered")
class Ordered(OrderEvent):
    priority: Priority
    by: Author
    every: Seconds | None
    series: tuple[Series, ...] = ()  # left out where it is the standard dose
    reason: str | None = None  # a diagnosis
    delay: Seconds = 0
    by_clock: bool = False
    continues: bool = False

    @classmethod
    def of(cls, order: Order, time: Seconds, encounter: str, id: str) -> "Ordered":
        every = order.dosage.every
        is_standard = order.dosage == Dosage(every=every) and not order.further
        about = time, order.patient, encounter, id, order.orderable
        series = () if is_standard else order.series
        timing = order.delay, order.by_clock, order.continues
        return cls(*about, order.priority, order.by, every, series, order.reason, *timing)


@stored_as("Performed")
class Performed(OrderEvent):
    """The order reached the patient: the specimen is drawn, the image taken or the drug given."""

    number: int  # above 1 only for an order that recurs
    dosage: Dosage


@stored_as("Completed")
class Completed(OrderEvent):
    performed: Seconds
    values: dict[str, Value]
    remark: str | None = None  # the laboratory's
    occurrence: int | None = None  # of a test that recurs, whose order then stays open


@stored_as("Corrected")
class Corrected(OrderEvent):
    """A result is reported again, whole, with the right values."""

    performed: Seconds
    values: dict[str, Value]
    occurrence: int | None = None


@stored_as("Cancelled")
class Cancelled(OrderEvent):
    pass


@stored_as("Diagnosed")
class Diagnosed(Observed):
    id: str
    diagnosis: str | None
    by: Author


@stored_as("Verified")
class Verified(Observed):
    """A diagnosis that was only suspected has been confirmed or, if not, refuted."""

    id: str  # that it was given when it was made
    confirmed: bool


@stored_as("Retracted")
class Retracted(Observed):
    id: str


@stored_as("Noted")
class Noted(Observed):
    """Marks a note in the run of an earlier release. Notes now follow from the other events."""

    id: str
    kind: Note
    person: Person
    complaint: str | None  # unknown of those in bed when the run starts
    level: int | None
    values: dict[str, Value]  # the latest of each
    done: tuple[str, ...]
    diagnoses: tuple[str, ...]
    outcome: Outcome | None


@stored_as("Asked")
class Asked(Observed):
    id: str
    whom: Speaker
    text: str


@stored_as("Replied")
class Replied(Observed):
    """A question was answered, with words or with the reason for a silence. Each gets one."""

    id: str
    question: str
    speaker: Speaker
    text: str
    silence: Silence | None
    voiced: bool  # by a model


@stored_as("Advised")
class Advised(Event):
    id: str
    advice: tuple[Advice, ...]
    at_signing: bool


@stored_as("Withdrawn")
class Withdrawn(Event):
    """An AI took back the alert with this id."""

    id: str


@stored_as("Predicted")
class Predicted(Event):
    concern: str  # or any other target
    score: float | None
    alert: bool


@stored_as("Interpreted")
class Interpreted(Event):
    """An AI gave a preliminary report on an image. It may give several, and in any role."""

    order: str
    labels: tuple[str, ...]  # as the catalogue spells them; none if it gave only words
    change: Change | None  # since the prior study
    text: str
    urgent: bool
    in_time: bool  # the radiologist had not yet reported


@stored_as("Unmapped")
class Unmapped(Event):
    what: str


@stored_as("Answered")
class Answered(Observed):
    id: str
    advice: tuple[Advice, ...]
    response: Response


@stored_as("WorkedUp")
class WorkedUp(Observed):
    """The tests that an accepted alert began are back. If not `confirmed`, it was a false alarm."""

    id: str
    concern: str
    confirmed: bool
