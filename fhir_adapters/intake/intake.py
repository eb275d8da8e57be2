"""Checks a client's write, without side effects, and says what to store and what to do."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from itertools import count

from fhir_adapters.codes import reference
from fhir_adapters.intake.diagnoses import DiagnosisIntake
from fhir_adapters.intake.orders import OrderIntake, state_of
from fhir_adapters.intake.references import patient_of, resolved
from fhir_adapters.outcomes import (
    Forbidden,
    Invalid,
    NotSupported,
    Resource,
    Stale,
    Unprocessable,
)
from fhir_adapters.repository import Repository, parse, validate
from twin.actions import Action, ActionError
from twin.port import Port
from twin.spec.scenario import Scenario

_ORDERS = ("MedicationRequest", "ServiceRequest")
WRITABLE = ("Condition", "Observation", *_ORDERS)

_DATED_BY = {"Condition": "recordedDate", **dict.fromkeys(_ORDERS, "authoredOn")}
_ASSIGNED = re.compile(r"M\d{8}(-.*)?")  # ids that only the hospital gives out
_ASSIGNED_TO_CLIENT = re.compile(r"M\d{8}-client\d+")


@dataclass(frozen=True, slots=True)
class Accepted:
    patient: str
    resource: Resource
    actions: list[Action]


class Intake:
    def __init__(self, scenario: Scenario, repository: Repository, port: Port) -> None:
        self._calendar = scenario.calendar
        self._repository = repository
        self._port = port
        self._orders = OrderIntake(scenario.catalogue)
        self._diagnoses = DiagnosisIntake(scenario.catalogue)

    def create(self, sent: Resource) -> Accepted:
        resource = self._validate({name: value for name, value in sent.items() if name != "id"})
        patient = patient_of(resource, self._repository)
        return self._accept(patient, resource | {"id": self._new_id(patient)}, None)

    def update(self, sent: Resource, if_match: int | None) -> Accepted:
        resource = self._validate(sent)
        type, id = resource["resourceType"], resource.get("id")
        if id is None:
            raise Invalid(f"{type}.id: an update needs one.")
        current = self._repository.find(type, id)
        if if_match is not None and if_match != (current.version if current else None):
            raise Stale(f"Version {if_match} is not the current {type}/{id}. Read it again.")
        patient = patient_of(resource, self._repository)
        if current is None:
            self._check_new_id(id)
            return self._accept(patient, resource, None)
        before = parse(current.body)
        if _ASSIGNED.fullmatch(id) and not _ASSIGNED_TO_CLIENT.fullmatch(id):
            if type not in _ORDERS or state_of(resource) != "withdrawn":
                raise Forbidden(f"The hospital recorded {type}/{id}; a client cannot rewrite it.")
            resource = before | {"status": resource["status"]}
        if before["subject"]["reference"] != f"Patient/{patient}":
            raise Unprocessable(f"{type}/{id} cannot move to another patient.")
        return self._accept(patient, resource, before)

    def _validate(self, sent: Resource) -> Resource:
        type = sent.get("resourceType")
        if isinstance(type, str) and type not in WRITABLE:
            raise NotSupported(f"A client may write {', '.join(WRITABLE)}; not {type[:64]}.")
        return validate(sent, self._calendar.zone)

    def _accept(self, patient: str, resource: Resource, before: Resource | None) -> Accepted:
        type, encounter = resource["resourceType"], self._port.encounter_of(patient)
        actions: list[Action] = []
        if type in _ORDERS:
            actions = self._orders.actions(patient, resource, before)
        elif type == "Condition" and encounter:  # coding may go on after a patient has left
            actions = self._diagnoses.actions(patient, resource, before)
        try:
            for action in actions:
                self._port.check(action)
        except ActionError as error:
            raise Unprocessable(f"This cannot be done: {error}.") from None

        filled: Resource = {"encounter": reference("Encounter", encounter)} if encounter else {}
        if field := _DATED_BY.get(type):
            filled[field] = self._calendar.local(self._port.now).isoformat()
        if before:
            filled = {name: before[name] for name in ("encounter", field) if name in before}
        resource = resolved(resource, self._repository)
        resource["subject"] |= reference("Patient", patient)
        missing = {name: value for name, value in filled.items() if name not in resource}
        return Accepted(patient, resource | missing, actions)

    def _new_id(self, patient: str) -> str:
        """The first free number, found by doubling and halving."""

        def is_free(number: int) -> bool:
            return not self._is_taken(f"{patient}-client{number}")

        limit = next(2**power for power in count() if is_free(2**power))
        return f"{patient}-client{bisect_left(range(limit), True, lo=1, key=is_free)}"

    def _check_new_id(self, id: str) -> None:
        if id.isdigit() or _ASSIGNED.fullmatch(id):
            raise Unprocessable("A new id cannot be all digits, or begin like the hospital's own.")
        if self._is_taken(id):
            raise Unprocessable(f'The id "{id}" is in use for another type of resource.')

    def _is_taken(self, id: str) -> bool:
        return any(self._repository.find(type, id) for type in WRITABLE)
