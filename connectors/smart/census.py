"""The patients whom an app can be opened on."""

from dataclasses import dataclass

import orjson

from connectors.smart.protocol import Form, OAuthError
from fhir_adapters.ehr import Ehr
from fhir_adapters.outcomes import NotFound, Resource


@dataclass(frozen=True, slots=True)
class Occupant:
    id: str
    name: str
    born: str
    visit: str


def census(ehr: Ehr) -> list[Occupant]:
    """Everyone who is in the hospital, the latest to arrive first."""
    occupants: dict[str, Occupant] = {}
    for visit in _visits(ehr, ("status", "in-progress")):
        type, _, id = visit.get("subject", {}).get("reference", "").partition("/")
        if type == "Patient" and id not in occupants:
            patient = orjson.loads(ehr.read(type, id).body)
            name = patient.get("name", [{}])[0]
            written = " ".join([*name.get("given", ()), name.get("family", "")]).strip()
            kind = visit.get("type", [{}])[0].get("text", "")
            occupants[id] = Occupant(id, written or id, patient.get("birthDate", "unknown"), kind)
    return list(occupants.values())


def context_of(ehr: Ehr, patient: str) -> Form:
    """A patient, who may have left, with their latest encounter."""
    try:
        ehr.read("Patient", patient)
    except NotFound:
        raise OAuthError("invalid_request", "No patient has this id.") from None
    visits = _visits(ehr, ("patient", patient))
    return {"patient": patient} | ({"encounter": visits[0]["id"]} if visits else {})


def _visits(ehr: Ehr, criterion: tuple[str, str]) -> list[Resource]:
    page = ehr.search("Encounter", [criterion, ("_sort", "-date"), ("_count", "5000")])
    return [orjson.loads(version.body) for version in page.versions]
