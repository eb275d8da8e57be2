"""Describes usual care, as rules over what the chart shows."""

from pydantic import Field, PositiveFloat

from twin.actions import Priority
from twin.spec.advice import Alerts, EarlyWarning
from twin.spec.base import Id, PositiveDuration, Probability, Source, Strict
from twin.spec.catalogue import Alternatives
from twin.spec.condition import Level
from twin.spec.criteria import Criteria
from twin.spec.hospital import TriageLevel
from twin.spec.unsafe_drafts import UnsafeDrafts
from twin.spec.ward import WardCare


class TriageRule(Strict):
    level: TriageLevel
    when: Criteria = Criteria()


class Rule(Strict):
    when: Criteria = Criteria()
    order: tuple[Alternatives, ...] = Field(min_length=1)
    priority: Priority = "routine"
    lapse: Probability = 0  # the chance that a busy clinician overlooks it for a while
    again: PositiveDuration | None = None  # how soon a single dose or test may be repeated


class Conclusion(Strict):
    when: Criteria = Criteria()
    diagnosis: Id | None = None
    disposition: Level


class Pathway(Strict):
    when: Criteria = Criteria()
    rules: dict[Id, Rule] = {}
    conclusions: tuple[Conclusion, ...] = ()  # the first that is met counts
    source: Source


class Lapses(Strict):
    last: PositiveDuration  # median time from arrival until an overlooked rule is noticed
    allergy_check: Probability  # the chance that a patient's allergies are overlooked
    source: Source


class ByWeight(Strict):
    """Says how a dose is worked out from a charted weight. With none, it is the standard dose."""

    per_kg: PositiveFloat
    to_nearest: PositiveFloat
    between: tuple[PositiveFloat, PositiveFloat]
    source: Source

    def dose(self, weight: float) -> float:
        least, most = self.between
        steps = round(self.per_kg * weight / self.to_nearest)
        return min(most, max(least, steps * self.to_nearest))


class Concern(Strict):
    """Says what work-up and treatment follow when a clinician accepts an alert."""

    diagnoses: tuple[Id, ...] = Field(min_length=1)  # that make it true; the first is recorded
    work_up: tuple[Id, ...]
    confirmed: Criteria
    treat: tuple[Alternatives, ...]
    admits: bool = True  # if not, the usual pathway decides where the patient goes
    source: Source


class Care(Strict):
    triage: tuple[TriageRule, ...] = Field(min_length=1)  # the first met, or else the last
    nursing: dict[Id, Rule]  # standing orders, in force whoever the attending is
    pathways: dict[Id, Pathway]
    unfit_to_leave: Criteria | None = None  # a new value that turns a discharge into observation
    can_wait: tuple[Id, ...] = ()  # no one who needs intensive care is kept for these results
    by_weight: dict[Id, ByWeight] = {}  # by medicine, in every unit
    ward: WardCare
    lapses: Lapses
    unsafe_drafts: UnsafeDrafts = UnsafeDrafts()
    alerts: Alerts
    early_warning: EarlyWarning
    concerns: dict[Id, Concern]
