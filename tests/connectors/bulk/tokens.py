"""Stands in for an authorization server: a token spells out its own grant."""

from urllib.parse import parse_qsl

from fhir_adapters.access import Grant, Scope
from fhir_adapters.outcomes import Unauthorized


def token(client, *scopes, patient=None):
    """Headers. A scope is written as `Observation.rs?category=laboratory`."""
    patient = patient.removeprefix("Patient/") if patient else "-"
    return {"Authorization": " ".join(["Bearer", client, patient, *(scopes or ["*.cruds"])])}


def require_tokens(app):
    app.state.authenticate = _authenticate


def _authenticate(request):
    match request.headers.get("Authorization", "").split():
        case ["Bearer", client, patient, *scopes]:
            return Grant(client, tuple(_scope(text, patient) for text in scopes))
    raise Unauthorized("Send a token.")


def _scope(text, patient):
    name, _, query = text.partition("?")
    type, _, permissions = name.partition(".")
    patient = None if patient == "-" else patient
    return Scope(text, type, frozenset(permissions), patient, tuple(parse_qsl(query)))
