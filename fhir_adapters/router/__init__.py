"""FHIR's RESTful interactions with no transport, so that a batch is a loop over requests."""

from fhir_adapters.router.bundles import searchset
from fhir_adapters.router.messages import Answer, Ask, location_of, outcome
from fhir_adapters.router.reads import slips_in
from fhir_adapters.router.router import Router
from fhir_adapters.router.routes import methods_on, operations_on

__all__ = [
    "Answer",
    "Ask",
    "Router",
    "location_of",
    "methods_on",
    "operations_on",
    "outcome",
    "searchset",
    "slips_in",
]
