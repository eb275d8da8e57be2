"""Where the chart is kept: versions, the change log, search, and the checks on what comes in."""

from fhir_adapters.repository.encoding import MAX_BODY_BYTES, dump, parse
from fhir_adapters.repository.log import Entry, Version, read_log
from fhir_adapters.repository.searchable import SEARCHABLE
from fhir_adapters.repository.store import Page, Repository
from fhir_adapters.repository.validation import validate

__all__ = [
    "MAX_BODY_BYTES",
    "SEARCHABLE",
    "Entry",
    "Page",
    "Repository",
    "Version",
    "dump",
    "parse",
    "read_log",
    "validate",
]
