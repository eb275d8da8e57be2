"""Describes the wording of clinical notes: phrases, shorthand, and how each thing is written of."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PositiveFloat

from twin.spec.base import Id, Probability, Source, Strict, Words
from twin.spec.document import read_document

# The notes that the completion of an order can write.
OrderedNote = Literal[
    "admission", "progress", "review", "goals-of-care", "consultation", "procedure", "operation"
]
NoteKind = Literal[OrderedNote, "triage", "emergency", "nursing", "radiology", "discharge"]

# Ways to say one thing, of which a writer picks one.
Variants = Annotated[
    tuple[Words, ...],
    BeforeValidator(
        lambda value: (value,) if isinstance(value, str) else value,
        json_schema_input_type=list[Words] | Words,
    ),
    Field(min_length=1),
]

_SHIPPED = Path(__file__).resolve().parents[2] / "scenarios" / "catalogue"


class MeasureWording(Strict):
    """Says how a measure is written. One with no wording is quoted only when it is far out."""

    name: Words | None = None  # in a sentence
    short: Words | None = None  # in a list
    unit: str | None = None  # straight after the number, so with any space that it needs
    quoted: Literal["always", "far-out", "never"] = "always"
    far: PositiveFloat = 0.25  # past a normal limit, as a share of it, is far out; assumed
    over: Id | None = None  # a measure that is written after it and a stroke, in a set
    pair: Words | None = None  # the name of the two together
    zero: Words | None = None  # for a vital sign that is not charted when it is zero
    low: Words | None = None  # what a patient is called whose value is so
    high: Words | None = None
    normal: Words | None = None


class FindingWording(Strict):
    """Says how a finding is written. A value with no wording has the catalogue's own."""

    part: Literal["history", "examination", "opinion"] = "examination"
    label: Variants | None = None
    says: dict[Id, Variants] = {}  # by value
    absent: dict[Id, Words] = {}  # by value, the thing that a writer may say is not there


class ProcedureWording(Strict):
    """Says what a procedure consists of, whoever has it. One that has this writes a note."""

    note: Literal["procedure", "operation"] = "procedure"
    done: Variants
    after: Variants | None = None  # advice on care


class Topic(Strict):
    """Says what a writer follows in some diagnoses, and what a patient is told on leaving."""

    diagnoses: tuple[Id, ...]
    follows: tuple[Id, ...] = ()  # measures and findings
    treated_by: tuple[Id, ...] = ()  # orderables that are told with it, beside the ward's own
    clinic: Words | None = None
    advice: Variants | None = None
    return_for: Words | None = None
    source: Source = "assumed"


@cache
def shipped_wording() -> dict[str, Any]:
    """Return the shipped wording, as it is written."""
    files = sorted(_SHIPPED.glob("notes*.yaml"))
    return {key: part for file in files for key, part in read_document(file).data.items()}


def _shipped(key: str) -> Any:
    """Give a scenario that was stored without wording the shipped one."""
    return Field(default_factory=lambda: shipped_wording()[key], validate_default=True)


class NoteWording(Strict):
    note_phrases: dict[Id, Variants] = _shipped("note_phrases")
    note_shorthand: dict[Id, Variants] = _shipped("note_shorthand")  # for phrases, when terse
    note_terseness: dict[NoteKind, Probability] = _shipped("note_terseness")
    note_names: dict[Words, Variants] = _shipped("note_names")  # in place of the catalogue's
    note_abbreviations: dict[Words, Variants] = _shipped("note_abbreviations")  # by full name
    note_units: dict[str, str] = _shipped("note_units")  # by UCUM code
    note_measures: dict[Id, MeasureWording] = _shipped("note_measures")
    note_findings: dict[Id, FindingWording] = _shipped("note_findings")
    note_procedures: dict[Id, ProcedureWording] = _shipped("note_procedures")
    note_topics: dict[Id, Topic] = _shipped("note_topics")
