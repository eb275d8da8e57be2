"""What a written ServiceRequest or MedicationRequest asks the hospital to do."""

from typing import Literal

from fhir_adapters.codes import request_type
from fhir_adapters.intake.dosage import dosage_of
from fhir_adapters.intake.lookup import Lookup, wording
from fhir_adapters.outcomes import Resource, Unprocessable
from twin.actions import STANDARD, Action, Cancel, Order, Priority
from twin.spec.catalogue import Catalogue

State = Literal["unsigned", "signed", "withdrawn", "done"]

_WITHDRAWN = ("revoked", "cancelled", "stopped", "entered-in-error")
_NOT_ORDERS = ("proposal", "plan", "option")
_PRIORITIES: dict[str, Priority] = {"stat": "stat", "asap": "urgent", "urgent": "urgent"}


def state_of(request: Resource) -> State:
    status = request["status"]
    if status in _WITHDRAWN:
        return "withdrawn"
    if status == "completed":
        return "done"
    is_order = request["intent"] not in _NOT_ORDERS and not request.get("doNotPerform")
    return "signed" if status == "active" and is_order else "unsigned"


class OrderIntake:
    def __init__(self, catalogue: Catalogue) -> None:
        self._orderables = catalogue.orderables
        self._lookup = Lookup(catalogue.orderables)

    def actions(self, patient: str, request: Resource, before: Resource | None) -> list[Action]:
        was, now = state_of(before) if before else "unsigned", state_of(request)
        if before is None or was == "unsigned":
            if now in ("withdrawn", "done"):
                return []
            order = self._order(patient, request)  # even of a draft, so that its author is told
            return [order] if now == "signed" else []
        if (was, now) == ("signed", "withdrawn"):
            return [Cancel(patient, request["id"])]
        name = f"{request['resourceType']}/{request['id']}"
        if was != "signed" and was != now:
            raise Unprocessable(f"{name} is already {before['status']}.")
        if was != now or _essence(request) != _essence(before):
            raise Unprocessable(f"{name} is signed. It can be cancelled, but not changed.")
        return []

    def _order(self, patient: str, request: Resource) -> Order:
        concept = _what(request)
        id = self._lookup.find(concept)
        if id is None:
            asked = wording(concept)
            problem = f'"{asked}" is not in the catalogue.' if asked else "It has no code or name."
            nearest = f" Nearest: {'; '.join(self._lookup.nearest(concept))}." if asked else ""
            raise Unprocessable(f"{problem}{nearest} Search ActivityDefinition for all orders.")
        orderable = self._orderables[id]
        if (type := request_type(orderable)) != request["resourceType"]:
            raise Unprocessable(f"{orderable.name} is ordered with a {type}.")
        priority = _PRIORITIES.get(request.get("priority", ""), "routine")
        dose = orderable.dose
        dosage = dosage_of(request, wording(concept), dose) if dose else STANDARD
        return Order(patient, id, priority, "client", request["id"], dosage)


def _what(request: Resource) -> Resource:
    link = request.get("medicationReference", {})
    for inner in request.get("contained", ()):
        if link.get("reference") == f"#{inner['id']}":
            request = inner
    concept: Resource = request.get("code") or request.get("medicationCodeableConcept") or {}
    return concept or {"text": link.get("display")}


def _essence(request: Resource) -> object:
    return _what(request), request.get("priority", "routine"), request.get("dosageInstruction")
