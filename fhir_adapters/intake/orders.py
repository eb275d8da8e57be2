"""What a written ServiceRequest or MedicationRequest asks the hospital to do."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Literal

from fhir_adapters.codes import request_type
from fhir_adapters.intake.dosage import dosage_of
from fhir_adapters.intake.lookup import Lookup, wording
from fhir_adapters.outcomes import Resource, Unprocessable
from fhir_adapters.repository.dates import span_of_date, to_milliseconds
from twin.actions import STANDARD, Action, Cancel, Order, Priority
from twin.spec.catalogue import Catalogue
from twin.time import DAY, Seconds

State = Literal["unsigned", "signed", "withdrawn", "done"]

ORDERS = ("MedicationRequest", "ServiceRequest")
WITHDRAWN = ("revoked", "cancelled", "stopped", "entered-in-error")
UNKNOWN = "is not in the catalogue."

_DAYS_AHEAD = 7
_NOT_ORDERS = ("proposal", "plan", "option")
_PRIORITIES: dict[str, Priority] = {"stat": "stat", "asap": "urgent", "urgent": "urgent"}


def state_of(request: Resource) -> State:
    status = request["status"]
    if status in WITHDRAWN:
        return "withdrawn"
    if status == "completed":
        return "done"
    is_order = request["intent"] not in _NOT_ORDERS and not request.get("doNotPerform")
    return "signed" if status == "active" and is_order else "unsigned"


class OrderIntake:
    def __init__(self, catalogue: Catalogue) -> None:
        self._orderables = catalogue.orderables
        self._lookup = Lookup(catalogue.orderables)

    def actions(
        self, patient: str, request: Resource, before: Resource | None, at: datetime
    ) -> list[Action]:
        was, now = state_of(before) if before else "unsigned", state_of(request)
        if before is None or was == "unsigned":
            if now in ("withdrawn", "done"):
                return []
            order = self.order(patient, request)  # even of a draft, so that its author is told
            return [replace(order, delay=_delay(request, at))] if now == "signed" else []
        if (was, now) == ("signed", "withdrawn"):
            return [Cancel(patient, request["id"])]
        name = f"{request['resourceType']}/{request['id']}"
        if was != "signed" and was != now:
            raise Unprocessable(f"{name} is already {before['status']}.")
        if was != now or _essence(request) != _essence(before):
            raise Unprocessable(f"{name} is signed. It can be cancelled, but not changed.")
        return []

    def order(self, patient: str, request: Resource) -> Order:
        concept = _what(request)
        id = self._lookup.find(concept)
        if id is None:
            asked = wording(concept)
            problem = f'"{asked}" {UNKNOWN}' if asked else "It has no code or name."
            names = self._lookup.nearest(concept)
            nearest = f" Nearest: {'; '.join(names)}." if names else " Nothing in it is near."
            raise Unprocessable(f"{problem}{nearest} Search ActivityDefinition for all orders.")
        orderable = self._orderables[id]
        if (type := request_type(orderable)) != request["resourceType"]:
            raise Unprocessable(f"{orderable.name} is ordered with a {type}.")
        priority = _PRIORITIES.get(request.get("priority", ""), "routine")
        dose = orderable.dose
        dosage = dosage_of(request, wording(concept), dose) if dose else STANDARD
        return Order(patient, id, priority, "client", request.get("id"), dosage)


def _what(request: Resource) -> Resource:
    link = request.get("medicationReference", {})
    for inner in request.get("contained", ()):
        if link.get("reference") == f"#{inner['id']}":
            request = inner
    concept: Resource = request.get("code") or request.get("medicationCodeableConcept") or {}
    return concept or {"text": link.get("display")}


def _start(request: Resource) -> str | None:
    """When the client wants the work to begin, if it says."""
    instruction: Resource = next(iter(request.get("dosageInstruction", ())), {})
    timing = request.get("occurrenceTiming") or instruction.get("timing", {})
    period = request.get("occurrencePeriod") or timing.get("repeat", {}).get("boundsPeriod", {})
    times = (request.get("occurrenceDateTime"), *timing.get("event", ()), period.get("start"))
    return next(filter(None, times), None)


def _delay(request: Resource, now: datetime) -> Seconds:
    if not (start := _start(request)):
        return 0
    delay = (span_of_date(start, now.tzinfo or UTC).low - to_milliseconds(now)) // 1000
    if delay > _DAYS_AHEAD * DAY:
        raise Unprocessable(
            f"The order is to start more than {_DAYS_AHEAD} days after the chart's time, which is"
            f' {now.isoformat()}. Send an earlier time, or record it with the intent "plan".'
        )
    return max(0, delay)


def _essence(request: Resource) -> object:
    priority = request.get("priority", "routine")
    return _what(request), priority, request.get("dosageInstruction"), _start(request)
