"""The CapabilityStatement, generated from what the EHR searches and takes."""

from fhir_adapters.ehr import Ehr
from fhir_adapters.outcomes import Resource
from fhir_adapters.repository import SEARCHABLE


def capability_statement(ehr: Ehr, base: str) -> Resource:
    resources = [_resource(type, type in ehr.writable) for type in SEARCHABLE]
    return {
        "resourceType": "CapabilityStatement",
        "status": "active",
        "date": ehr.now.isoformat(timespec="seconds"),
        "kind": "instance",
        "software": {"name": "Hospital Twin"},
        "implementation": {"description": f"{ehr.name}, a simulated hospital", "url": base},
        "fhirVersion": "4.0.1",
        "format": ["application/fhir+json", "json"],
        "rest": [{"mode": "server", "security": {"cors": False}, "resource": resources}],
    }


def _resource(type: str, writable: bool) -> Resource:
    interactions = ["read", "vread", "search-type", *(["create", "update"] if writable else [])]
    return {
        "type": type,
        "interaction": [{"code": code} for code in interactions],
        "versioning": "versioned-update" if writable else "versioned",
        "readHistory": True,
        "updateCreate": writable,
        "searchParam": [
            {"name": name, "type": parameter.type} for name, parameter in SEARCHABLE[type].items()
        ],
    }
