"""Makes the references in a client's resource resolve in this chart."""

import re
from typing import Any

from fhir_adapters.codes import reference
from fhir_adapters.outcomes import Resource, Unprocessable
from fhir_adapters.repository import Repository, parse

_TARGET = re.compile(r"(?:.*/)?([A-Z][A-Za-z]+)/([^/]+)(?:/_history/[^/]+)?")


def patient_of(resource: Resource, repository: Repository) -> str:
    """The MRN of the subject, who must be in the chart and own any encounter that is named."""
    subject = resource.get("subject", {})
    type, mrn = _target(subject) or ("Patient", subject.get("identifier", {}).get("value"))
    if type != "Patient" or not mrn:
        raise Unprocessable('subject: name the patient, as {"reference": "Patient/<id>"}.')
    if not repository.find("Patient", mrn):
        raise Unprocessable(f"subject: there is no Patient/{mrn}.")
    if named := _target(resource.get("encounter", {})):
        encounter = repository.find(*named)
        if not encounter or parse(encounter.body)["subject"] != reference("Patient", mrn):
            raise Unprocessable(f"encounter: Patient/{mrn} has no {'/'.join(named)}.")
    return mrn


def resolved(node: Any, repository: Repository) -> Any:
    """A copy in which references are relative, and those that lead nowhere are kept as text.

    Clients name their own users and devices, which a mirror of this chart would refuse.
    """
    if isinstance(node, list):
        return [resolved(each, repository) for each in node]
    if not isinstance(node, dict):
        return node
    copy = {name: resolved(value, repository) for name, value in node.items()}
    link = copy.get("reference")
    if isinstance(link, str) and not link.startswith("#"):
        target = _target(copy)
        if target and repository.find(*target):
            return copy | reference(*target)
        copy.setdefault("display", copy.pop("reference"))
    return copy


def _target(link: Resource) -> tuple[str, str] | None:
    match = _TARGET.fullmatch(link.get("reference", ""))
    return (match[1], match[2]) if match else None
