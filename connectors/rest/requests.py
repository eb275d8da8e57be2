"""What a request says: its body, its preferences, and the address by which it came."""

import re
from typing import TypeVar
from urllib.parse import parse_qsl

from fastapi import HTTPException, Request
from pydantic import BaseModel, ValidationError

from connectors.rest.errors import invalid_fields
from fhir_adapters.access import Grant
from fhir_adapters.outcomes import Invalid, Resource, TooLarge
from fhir_adapters.repository import MAX_BODY_BYTES, parse

_Model = TypeVar("_Model", bound=BaseModel)

_MAX_PARAMETER_BYTES = 128 * 1024
_JSON = {"application/fhir+json", "application/json", "application/json+fhir"}
_SATISFIED_BY_JSON = {*_JSON, "json", "*/*", "application/*"}
_FORM = "application/x-www-form-urlencoded"
_ADDRESS_PARTS = {
    "Host": r"([\w.-]+|\[[0-9A-Fa-f:.]+\])(:\d{1,5})?",
    "Proto": r"https?",
    "Port": r"\d{1,5}",
    "Prefix": r"(/[\w.~%-]*)+",
}


def grant_of(request: Request) -> Grant:
    """Raises Unauthorized where the server wants a token and this request has no good one."""
    grant: Grant = request.app.state.authenticate(request)
    return grant


def anonymous(request: Request) -> Grant:
    return Grant(request.headers.get("User-Agent", "unnamed")[:100])


async def read_resource(request: Request) -> Resource:
    _require_json(request, "application/fhir+json")
    return parse(await _read_body(request, MAX_BODY_BYTES))


async def read_model(request: Request, model: type[_Model]) -> _Model:
    """The JSON body as a `model`. Refuses any other media type, and a body that does not fit."""
    _require_json(request, "application/json")
    try:
        return model.model_validate_json(await _read_body(request, _MAX_PARAMETER_BYTES) or b"{}")
    except ValidationError as error:
        raise invalid_fields(error.errors()) from None


async def read_form(request: Request) -> list[tuple[str, str]]:
    body = await _read_body(request, _MAX_PARAMETER_BYTES)
    if body and _media_type(request.headers.get("Content-Type", "")) != _FORM:
        raise HTTPException(415, f"Send search parameters as a form, with Content-Type: {_FORM}.")
    return parse_qsl(body.decode(errors="replace"), keep_blank_values=True)


async def require_json_acceptable(request: Request) -> None:
    # An unescaped + in _format arrives as a space.
    wanted = request.query_params.get("_format", "").replace("fhir json", "fhir+json")
    wanted = wanted or request.headers.get("Accept") or "*/*"
    if _SATISFIED_BY_JSON.isdisjoint(map(_media_type, wanted.split(","))):
        raise HTTPException(406, "This server speaks only JSON. Accept application/fhir+json.")


def preference(request: Request, name: str) -> str | None:
    """The value of one preference in the Prefer headers, in lower case."""
    stated = ",".join(request.headers.getlist("Prefer")).lower()
    match = re.search(rf'(?:^|[,;])\s*{name}\s*=\s*"?([\w-]+)', stated)
    return match[1] if match else None


def expected_version(request: Request) -> int | None:
    tag = request.headers.get("If-Match")
    if tag is None:
        return None
    if match := re.fullmatch(r'(?:W/)?("?)([0-9]{1,18})\1', tag):
        return int(match[2])
    raise Invalid(f'If-Match: expected one version, such as W/"1", not {tag!r}.')


def base_url(request: Request) -> str:
    """The FHIR base as the caller spells it: clients refuse to follow links to another origin."""
    scheme = _forwarded(request, "Proto") or request.url.scheme
    host = _forwarded(request, "Host") or request.url.netloc
    port = _forwarded(request, "Port")
    if port and port != {"http": "80", "https": "443"}[scheme] and not re.search(r":\d+$", host):
        host += f":{port}"
    return f"{scheme}://{host}{_forwarded(request, 'Prefix').rstrip('/')}/fhir"


def _forwarded(request: Request, part: str) -> str:
    """What the proxy nearest to the caller reported, if anything."""
    value = request.headers.get(f"X-Forwarded-{part}", "").partition(",")[0].strip()
    if value and not re.fullmatch(_ADDRESS_PARTS[part], value, re.ASCII):
        raise Invalid(f"X-Forwarded-{part}: {value!r} cannot be that part of a URL.")
    return value


def _require_json(request: Request, usual: str) -> None:
    # Any web page may send a form, plain text or nothing to any origin, but JSON needs consent.
    if _media_type(request.headers.get("Content-Type", "")) not in _JSON:
        raise HTTPException(415, f'Send a JSON body, with the header "Content-Type: {usual}".')


def _media_type(value: str) -> str:
    return value.partition(";")[0].strip().lower()


async def _read_body(request: Request, limit: int) -> bytes:
    too_large = TooLarge(f"The body is over {limit:,} bytes.")
    if int(request.headers.get("Content-Length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)
