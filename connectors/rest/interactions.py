"""FHIR's RESTful interactions: those on offer, and a clear refusal for each of the rest."""

import re
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from fastapi import Depends, FastAPI, HTTPException, Request, Response

from connectors.rest import requests
from connectors.rest.capability import capability_statement
from connectors.rest.replies import fhir_reply, read_reply, searchset, write_reply
from fhir_adapters.ehr import Ehr
from fhir_adapters.outcomes import Invalid, NotFound, Resource
from fhir_adapters.repository import SEARCHABLE

_Handler: TypeAlias = Callable[..., Awaitable[Response]]

_ANY = "GET HEAD POST PUT PATCH DELETE"
_HISTORY = "History is not supported. Read one version at {type}/{id}/_history/{version}."
_OPERATIONS = "Operations are not supported. Use read and search."
_CONDITIONAL = "Conditional writes are not supported. Search first, then create or update by id."
_CONDITIONS = ("If-None-Exist", "If-None-Match", "If-Unmodified-Since")
_PRESENTATION = {"_format", "_pretty"}

# Checked before the routes on offer, which would take `_history` or `$lastn` for a type or an id.
_NOT_OFFERED = [
    (_ANY, ["/_history", "/{type}/_history", "/{type}/{id}/_history"], _HISTORY),
    (_ANY, ["/${name}", "/{type}/${name}", "/{type}/{id}/${name}"], _OPERATIONS),
    ("GET POST", ["/_search"], "Search one type at a time."),
    ("GET", [""], "Search one type at a time. The types are listed at /fhir/metadata."),
    ("POST", [""], "Transactions and batches are not supported. Send each request by itself."),
    ("GET", ["/{type}/{id}/{name}"], "Compartments are not supported. Search with ?patient=."),
    ("PUT", ["/{type}"], _CONDITIONAL),
    ("PATCH", ["/{type}", "/{type}/{id}"], "PATCH is not supported. PUT the whole resource."),
    ("DELETE", ["/{type}", "/{type}/{id}"], "Nothing is deleted. Update the status instead."),
]


class Interactions:
    def __init__(self, ehr: Ehr) -> None:
        self._ehr = ehr

    def add_to(self, app: FastAPI) -> None:
        routes: list[tuple[str, str, _Handler]] = [
            *(
                (methods, path, self._refusing(reason))
                for methods, paths, reason in _NOT_OFFERED
                for path in paths
            ),
            ("GET HEAD", "/metadata", self._metadata),
            ("GET HEAD", "/{type}", self._search),
            ("GET POST", "/{type}/_search", self._search),
            ("GET HEAD", "/{type}/{id}", self._read),
            ("GET HEAD", "/{type}/{id}/_history/{version}", self._vread),
            ("POST", "/{type}", self._create),
            ("PUT", "/{type}/{id}", self._update),
        ]
        checks = [Depends(requests.require_json_acceptable)]
        for methods, path, handler in routes:
            for spelling in (f"/fhir{path}", f"/fhir{path}/"):
                app.add_api_route(spelling, handler, methods=methods.split(), dependencies=checks)

    async def _metadata(self, request: Request) -> Response:
        base = requests.base_url(request)
        statement = capability_statement(self._ehr, base)
        for add_to in request.app.state.capabilities:
            add_to(statement, base)
        return fhir_reply(statement)

    async def _search(self, request: Request, type: str) -> Response:
        params = request.query_params.multi_items()
        if request.method == "POST":
            params += await requests.read_form(request)
        lenient = requests.preference(request, "handling") == "lenient"
        page = self._ehr.search(type, params, lenient)
        return fhir_reply(searchset(page, f"{requests.base_url(request)}/{type}"))

    async def _read(self, type: str, id: str) -> Response:
        return read_reply(self._ehr.read(type, id))

    async def _vread(self, type: str, id: str, version: str) -> Response:
        if not re.fullmatch(r"[0-9]{1,18}", version):
            raise NotFound(f"{type}/{id} has no version {version}.")
        return read_reply(self._ehr.read(type, id, int(version)))

    async def _create(self, request: Request, type: str) -> Response:
        base = requests.base_url(request)  # first, because a refusal must follow no change
        stored = self._ehr.create(await self._sent(request, type))
        return write_reply(stored, base, requests.preference(request, "return"))

    async def _update(self, request: Request, type: str, id: str) -> Response:
        base = requests.base_url(request)
        resource = await self._sent(request, type)
        if resource.get("id") != id:
            raise Invalid(f'{type}.id: expected "{id}", as in the URL.')
        stored = self._ehr.update(resource, requests.expected_version(request))
        return write_reply(stored, base, requests.preference(request, "return"))

    async def _sent(self, request: Request, type: str) -> Resource:
        """The resource in an unconditional write to a writable type."""
        if type not in self._ehr.writable:
            writable = ", ".join(self._ehr.writable) or "nothing"
            raise self._not_allowed(request, f"{type} cannot be written. You may write {writable}.")
        if request.query_params.keys() - _PRESENTATION or any(
            header in request.headers for header in _CONDITIONS
        ):
            raise self._not_allowed(request, _CONDITIONAL)
        resource = await requests.read_resource(request)
        if resource.get("resourceType") != type:
            raise Invalid(f'resourceType: expected "{type}", as in the URL.')
        return resource

    def _refusing(self, reason: str) -> _Handler:
        async def refuse(request: Request) -> Response:
            raise self._not_allowed(request, reason)

        return refuse

    def _not_allowed(self, request: Request, reason: str) -> HTTPException:
        """A 405, with the Allow header that HTTP requires of one."""
        type, *rest = request.scope["path"].removeprefix("/fhir").strip("/").split("/")
        allowed = []
        if type in SEARCHABLE and len(rest) < 2 and not "".join(rest).startswith(("_", "$")):
            allowed = ["GET", "HEAD"]
            if type in self._ehr.writable:
                allowed.append("PUT" if rest else "POST")
        return HTTPException(405, reason, {"Allow": ", ".join(allowed)})
