"""What can be ordered, measured and diagnosed."""

from collections.abc import Iterable, Set
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PositiveFloat, model_validator

from twin.people import History
from twin.spec.base import Code, Id, PositiveDuration, Probability, Source, Strict
from twin.spec.measure import Effects, Finding, Measure, Panel
from twin.spec.population import Population
from twin.spec.vocabulary import Vocabulary

Kind = Literal[
    "assessment", "lab", "imaging", "study", "medicine", "procedure", "admission", "discharge"
]
# One name, or several in order of preference.
Alternatives = Annotated[
    tuple[Id, ...],
    BeforeValidator(lambda value: (value,) if isinstance(value, str) else value),
    Field(min_length=1),
]


class Risk(Strict):
    """The chance that an order starts a complication, which is a condition like any other."""

    of: Id
    chance: Probability
    risk_ratio: dict[Id, PositiveFloat] = {}
    source: Source


class Dose(Strict):
    value: PositiveFloat
    unit: str  # UCUM
    route: Literal["oral", "intravenous", "intramuscular", "subcutaneous", "sublingual"]


class Orderable(Effects):
    name: str
    kind: Kind
    also: tuple[str, ...] = ()  # other names that it goes by
    loinc: tuple[Code, ...] = ()  # the first of each system is charted; all are understood
    snomed: tuple[Code, ...] = ()
    rxnorm: tuple[Code, ...] = ()
    workflow: Id
    reports: tuple[Id, ...] = ()  # measures and findings
    specimen: Literal["blood", "urine"] | None = None
    awaited: bool = True  # whether clinicians wait for the result before they decide
    dose: Dose | None = None
    classes: tuple[Id, ...] = ()
    acts_for: PositiveDuration | None = None  # by default, to the end of the illness
    allergens: tuple[Id, ...] = ()
    avoid_with: tuple[Id, ...] = ()  # history that contraindicates it
    risks: tuple[Risk, ...] = ()
    unit: Literal["ward", "icu"] | None = None
    source: Source = "assumed"

    @property
    def is_disposition(self) -> bool:
        return self.kind in ("admission", "discharge")

    def is_safe(self, factors: Set[str], allergies: Iterable[str]) -> bool:
        return factors.isdisjoint(self.avoid_with) and set(allergies).isdisjoint(self.allergens)

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        needs = {"lab": "specimen", "medicine": "dose", "admission": "unit"}
        for kind, field in needs.items():
            if (self.kind == kind) != (getattr(self, field) is not None):
                raise ValueError(f'"{field}" goes with kind "{kind}", and with no other')
        return self


class Diagnosis(Strict):
    name: str
    also: tuple[str, ...] = ()
    snomed: tuple[Code, ...] = ()
    icd10: tuple[Code, ...] = ()  # the first is charted; each also stands for the codes below it
    treatment: tuple[Alternatives, ...] = ()  # what the ward gives for it


class Catalogue(Vocabulary):
    population: Population
    panels: dict[Id, Panel]
    measures: dict[Id, Measure]
    findings: dict[Id, Finding]
    orderables: dict[Id, Orderable]
    allergic_reaction: Risk
    diagnoses: dict[Id, Diagnosis]

    @cached_property
    def members(self) -> dict[str, tuple[str, ...]]:
        """The orderables that each class stands for. An orderable stands for itself."""
        members: dict[str, tuple[str, ...]] = {}
        for name, orderable in self.orderables.items():
            for group in (name, *orderable.classes):
                members[group] = (*members.get(group, ()), name)
        return members

    def factors(self, history: History) -> frozenset[str]:
        """A history as hazards and pathways see it: its problems, and `takes-<class>`."""
        classes = (c for medicine in history.medicines for c in self.medicines[medicine].classes)
        return frozenset((*(p.term for p in history.problems), *(f"takes-{c}" for c in classes)))

    def first_safe(
        self, alternatives: Iterable[str], factors: Set[str], allergies: Iterable[str]
    ) -> str | None:
        safe = (name for name in alternatives if self.orderables[name].is_safe(factors, allergies))
        return next(safe, None)
