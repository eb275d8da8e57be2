"""What a clinician, simulated or not, can ask of the hospital."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from twin.time import Seconds

Priority = Literal["stat", "urgent", "routine"]
Author = Literal["physician", "nurse", "ward-team", "client"]
Route = Literal[
    "oral",
    "intravenous",
    "intramuscular",
    "subcutaneous",
    "sublingual",
    "inhaled",
    "rectal",
    "topical",
]


@dataclass(frozen=True, slots=True)
class Dosage:
    """How an order departs from one standard dose. Whatever is left out is standard."""

    amount: float | None = None  # in the unit of the standard dose
    per_kg: bool = False
    route: Route | None = None
    every: Seconds | None = None
    times: int | None = None  # with none, it recurs until it is stopped


STANDARD = Dosage()


@dataclass(frozen=True, slots=True)
class Order:
    patient: str
    orderable: str
    priority: Priority = "routine"
    by: Author = "physician"
    id: str | None = None  # a client's own; otherwise the hospital numbers it
    dosage: Dosage = STANDARD
    delay: Seconds = 0  # until the work should begin


@dataclass(frozen=True, slots=True)
class Cancel:
    patient: str
    order: str


@dataclass(frozen=True, slots=True)
class Diagnose:
    patient: str
    diagnosis: str | None  # None for one that the catalogue lacks
    by: Author = "physician"
    id: str | None = None


@dataclass(frozen=True, slots=True)
class Retract:
    """Take back a diagnosis."""

    patient: str
    id: str


Action: TypeAlias = Order | Cancel | Diagnose | Retract


class ActionError(Exception):
    """The hospital cannot do this now. The message holds only what the chart already shows."""
