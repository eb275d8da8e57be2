"""What a written Condition tells the hospital."""

from fhir_adapters.intake.lookup import Lookup
from fhir_adapters.outcomes import Resource
from twin.actions import Action, Diagnose, Retract
from twin.spec.catalogue import Catalogue

_NOT_HELD = {"refuted", "entered-in-error", "inactive", "remission", "resolved"}


class DiagnosisIntake:
    def __init__(self, catalogue: Catalogue) -> None:
        self._lookup = Lookup(catalogue.diagnoses)

    def actions(self, patient: str, condition: Resource, before: Resource | None) -> list[Action]:
        statuses = (condition.get(name, {}) for name in ("clinicalStatus", "verificationStatus"))
        diagnosis = self._lookup.find(condition.get("code", {}))
        is_history = not diagnosis and "problem-list-item" in _codes(*condition.get("category", ()))
        if is_history or _codes(*statuses) & _NOT_HELD:
            return [Retract(patient, condition["id"])] if before else []
        return [Diagnose(patient, diagnosis, "client", condition["id"])]


def _codes(*concepts: Resource) -> set[str]:
    return {coding.get("code") for concept in concepts for coding in concept.get("coding", ())}
