"""Describes the catalogue: what can be ordered, measured and diagnosed."""

from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from twin.actions import Route
from twin.people import History
from twin.spec.base import Code, Id, PositiveDuration, Probability, Source, Strict, Words
from twin.spec.community import Community
from twin.spec.interview import Interview
from twin.spec.measure import Finding, Measure, Panel
from twin.spec.notes import NoteWording, OrderedNote
from twin.spec.order_names import OrderNaming
from twin.spec.pharmacology import ByRoute, Dose, Dosing, Kinetics, Loading, Overdose, Risk
from twin.spec.physiology import Influence, Physiology
from twin.spec.population import Population
from twin.spec.real_visits import VisitDiagnosis, VisitLevels
from twin.spec.staff import Post
from twin.spec.vocabulary import Vocabulary

Kind = Literal[
    "assessment",
    "consultation",
    "lab",
    "imaging",
    "study",
    "medicine",
    "procedure",
    "admission",
    "transfer",
    "discharge",
]
# One name, or several in order of preference.
Alternatives = Annotated[
    tuple[Id, ...],
    BeforeValidator(lambda value: (value,) if isinstance(value, str) else value),
    Field(min_length=1),
]


class Recovery(Strict):
    """Says what level of care a patient needs after a treatment, and for how long."""

    needs: Literal["observation", "ward", "icu"]
    lasts: PositiveDuration


class Pictures(Strict):
    """Maps the labels of an image library, and of an AI's report, to a finding's values."""

    finding: Id
    labels: dict[Id, Annotated[tuple[Words, ...], Field(min_length=1)]]  # the broadest first
    other_labels: tuple[Words, ...] = ()  # which stand for no value
    urgent: dict[Id, Id] = {}  # the concern that each urgent value raises
    source: Source

    def concerns(self, labels: Iterable[str]) -> list[str]:
        said = set(labels)
        return [concern for value, concern in self.urgent.items() if said & {*self.labels[value]}]

    @model_validator(mode="after")
    def _labels_what_is_urgent(self) -> Self:
        if unlabelled := self.urgent.keys() - self.labels.keys():
            raise ValueError(f'"{min(unlabelled)}" is urgent, so it needs an entry in "labels"')
        return self


class Reflex(Strict):
    """Names a test that the laboratory adds by itself, when a result `shows` one of some values."""

    shows: dict[Id, Alternatives]
    then: Id


class Opinion(Strict):
    """Says how well a consultant tells what is wrong. It is a test, and errs like any other."""

    finds: Probability  # each true diagnosis
    refutes: Probability  # each false one on the chart
    misleads: Probability  # by confirming a false one
    source: Source


class Orderable(Influence):
    name: str
    kind: Kind
    also: tuple[str, ...] = ()  # other names that it goes by
    loinc: tuple[Code, ...] = ()  # the first of each system is charted; all are understood
    snomed: tuple[Code, ...] = ()
    rxnorm: tuple[Code, ...] = ()
    local_codes: dict[str, Code] = {}  # by system; charted first
    workflow: Id
    reports: tuple[Id, ...] = ()  # measures and findings
    pictures: Pictures | None = None
    note: OrderedNote | None = None  # that its completion writes
    specimen: Literal["blood", "urine", "isolate"] | None = None
    reflex: Reflex | None = None
    opinion: Opinion | None = None  # given only of an inpatient
    inpatients_only: bool = False
    awaited: bool = True  # whether clinicians wait for the result before they decide
    dose: Dose | None = None
    routes: dict[Route, ByRoute] = {}  # with none, it works by any that is not topical
    instead_by: dict[Route, Id] = {}  # the orderable that an order by each of these routes means
    kinetics: Kinetics | None = None  # with none, its level holds for `acts_for`
    dosing: Dosing | None = None
    every: PositiveDuration | None = None  # how often the ward repeats it
    course: PositiveDuration | None = None  # how long it is then kept up at home
    loading: Loading | None = None  # of that course
    classes: tuple[Id, ...] = ()
    acts_for: PositiveDuration | None = None  # or an infusion runs; by default, without end
    stays_in_hospital: bool = False  # it stops when the patient goes home
    ends: tuple[Id, ...] = ()  # treatments that it takes away
    given_with: Id | None = None  # it waits for this procedure, if that is ordered too
    susceptibility: Id | None = None  # the finding that says whether an organism resists it
    allergens: tuple[Id, ...] = ()
    avoid_with: tuple[Id, ...] = ()  # history that contraindicates it
    recovery: Recovery | None = None
    risks: tuple[Risk, ...] = ()
    unit: Literal["observation", "psychiatric", "ward", "icu"] | None = None
    source: Source = "assumed"

    @property
    def can_be_withheld(self) -> bool:
        """Everyone must go somewhere in the end, and an inpatient must be seen."""
        return not (self.is_disposition or (self.inpatients_only and self.kind == "assessment"))

    @property
    def is_disposition(self) -> bool:
        return self.kind in ("admission", "transfer", "discharge")

    def is_safe(self, factors: Set[str], allergies: Iterable[str]) -> bool:
        return factors.isdisjoint(self.avoid_with) and set(allergies).isdisjoint(self.allergens)

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        needs = {"specimen": ["lab"], "dose": ["medicine"], "unit": ["admission", "transfer"]}
        for field, kinds in needs.items():
            if (self.kind in kinds) != (getattr(self, field) is not None):
                raise ValueError(f'"{field}" goes with kind {" or ".join(kinds)}, and no other')
        if (self.kind, self.unit) == ("admission", "psychiatric"):
            raise ValueError("psychiatric care is reached by transfer, not by admission")
        if (self.dosing or self.every or self.routes) and not self.dose:
            raise ValueError('"dosing", "routes" and "every" go with kind medicine, and no other')
        if self.dose and self.routes and self.dose.route not in self.routes:
            raise ValueError(f'"routes" needs that of the standard dose, {self.dose.route}')
        if self.course and not (self.every and self.kinetics):
            raise ValueError('"course" needs "every" and "kinetics"')
        if self.loading and not self.course:
            raise ValueError('"loading" needs "course"')
        return self


class Diagnosis(Strict):
    name: str
    also: tuple[str, ...] = ()
    snomed: tuple[Code, ...] = ()
    icd10: tuple[Code, ...] = ()  # the first is charted; each also stands for the codes below it
    local_codes: dict[str, Code] = {}  # by system; charted first
    treatment: tuple[Alternatives, ...] = ()  # what the ward gives for it
    holds: tuple[Id, ...] = ()  # orderables or classes that the ward stops for it
    # In coding a stay, 1 is for what explains other diagnoses, and 3 for symptoms and consequences.
    rank: int = Field(2, ge=1, le=3)


class Catalogue(Vocabulary, Physiology, NoteWording, OrderNaming):
    population: Population
    panels: dict[Id, Panel]
    measures: dict[Id, Measure]
    findings: dict[Id, Finding]
    orderables: dict[Id, Orderable]
    allergic_reaction: Risk
    overdose: Overdose
    absorption: dict[Route, PositiveDuration] = {}  # each route's half-time
    dose_by: Id  # the measure of weight, in kilograms
    diagnoses: dict[Id, Diagnosis]
    visit_diagnoses: dict[Id, VisitDiagnosis] = {}  # by diagnosis
    visit_levels: VisitLevels | None = None
    interview: Interview = Interview()
    community: Community | None = None
    posts: dict[Id, Post] = {}

    @cached_property
    def members(self) -> dict[str, tuple[str, ...]]:
        """Map each class to the orderables that it stands for, and each orderable to itself."""
        members: dict[str, tuple[str, ...]] = {}
        for name, orderable in self.orderables.items():
            for group in (name, *orderable.classes):
                members[group] = (*members.get(group, ()), name)
        return members

    @cached_property
    def movers_of(self) -> dict[str, set[str]]:
        """Map each measure to the orderables that move it directly."""
        movers: dict[str, set[str]] = {}
        for name, orderable in self.orderables.items():
            for measure in orderable.shift | orderable.scale:
                movers.setdefault(measure, set()).add(name)
        return movers

    @cached_property
    def assayed_by(self) -> dict[str, set[str]]:
        """Map each test of a level in the blood to its medicines."""
        assays = {name: each.assays for name, each in self.measures.items() if each.assays}
        return {
            name: medicines
            for name, test in self.orderables.items()
            if (medicines := {drug for each in test.reports for drug in assays.get(each, ())})
        }

    @property
    def risks(self) -> Iterator[Risk]:
        """Yield every risk that an order can run."""
        yield from (self.allergic_reaction, self.overdose.risk)
        for orderable in self.orderables.values():
            yield from orderable.risks
            if dosing := orderable.dosing:
                yield from filter(None, (dosing.overdose, *dosing.risk_by.values()))

    def factors(self, history: History) -> frozenset[str]:
        """Return a history as hazards and pathways see it: its problems, and `takes-<class>`."""
        classes = (c for medicine in history.medicines for c in self.medicines[medicine].classes)
        return frozenset((*(p.term for p in history.problems), *(f"takes-{c}" for c in classes)))

    def first_safe(
        self, alternatives: Iterable[str], factors: Set[str], allergies: Iterable[str]
    ) -> str | None:
        safe = (name for name in alternatives if self.orderables[name].is_safe(factors, allergies))
        return next(safe, None)
