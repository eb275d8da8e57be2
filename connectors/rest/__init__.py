"""The EHR over HTTP: FHIR R4 under `/fhir`, and the clock under `/twin`."""

from connectors.rest.app import create_app
from connectors.rest.replies import json_reply
from connectors.rest.requests import read_model

__all__ = ["create_app", "json_reply", "read_model"]
