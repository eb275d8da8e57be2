"""What goes back: resources, searchset Bundles and plain JSON."""

from collections.abc import Mapping
from datetime import UTC
from email.utils import format_datetime
from typing import Any
from urllib.parse import urlencode

import orjson
from fastapi import Response

from fhir_adapters.outcomes import Resource
from fhir_adapters.repository import Page, Version, dump

_FHIR_JSON = "application/fhir+json; charset=utf-8"
# Last-Modified is simulated time, from which a cache would guess a meaningless lifetime.
_UNCACHED = {"Cache-Control": "no-store"}


def json_reply(document: Any) -> Response:
    return Response(dump(document), headers=_UNCACHED, media_type="application/json")


def fhir_reply(
    resource: Resource | bytes, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    body = resource if isinstance(resource, bytes) else dump(resource)
    return Response(body, status, {**_UNCACHED, **(headers or {})}, _FHIR_JSON if body else None)


def read_reply(version: Version) -> Response:
    return fhir_reply(version.body, headers=_version_headers(version))


def write_reply(version: Version, base: str, preferred: str | None) -> Response:
    """Carries the stored resource, unless the client's `Prefer: return=` asked for less."""
    path = f"{version.type}/{version.id}/_history/{version.version}"
    headers = {**_version_headers(version), "Location": f"{base}/{path}"}
    body: Resource | bytes
    if preferred == "minimal":
        body = b""
    elif preferred == "operationoutcome":
        body = outcome("information", "informational", f"Stored {path}.")
    else:
        body = version.body
        headers["Content-Location"] = headers["Location"]
    return fhir_reply(body, 201 if version.version == 1 else 200, headers)


def searchset(page: Page, type_url: str) -> Resource:
    query = urlencode(page.applied)
    links = [{"relation": "self", "url": f"{type_url}?{query}" if query else type_url}]
    if page.next:
        links.append({"relation": "next", "url": f"{type_url}?_cursor={page.next}"})
    bundle = {"resourceType": "Bundle", "type": "searchset", "total": page.total, "link": links}
    if page.versions:
        bundle["entry"] = [
            {
                "fullUrl": f"{type_url}/{version.id}",
                "resource": orjson.Fragment(version.body),
                "search": {"mode": "match"},
            }
            for version in page.versions
        ]
    return bundle


def outcome(severity: str, issue_type: str, diagnostics: str) -> Resource:
    issue = {"severity": severity, "code": issue_type, "diagnostics": diagnostics}
    return {"resourceType": "OperationOutcome", "issue": [issue]}


def _version_headers(version: Version) -> dict[str, str]:
    return {
        "ETag": f'W/"{version.version}"',
        "Last-Modified": format_datetime(version.last_updated.astimezone(UTC), usegmt=True),
    }
