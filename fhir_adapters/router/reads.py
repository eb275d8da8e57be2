"""The interactions that change nothing."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from email.utils import parsedate_to_datetime

from fhir_adapters.ehr import Ehr
from fhir_adapters.intake import refuse_repairs
from fhir_adapters.outcomes import Invalid, NotFound, NotSupported, Refusal, Resource
from fhir_adapters.reading import Reader
from fhir_adapters.repository import SEARCHABLE, Page, Version, dump
from fhir_adapters.repository.encoding import as_object
from fhir_adapters.router import bundles
from fhir_adapters.router.messages import Answer, Ask, Params

COMPARTMENTS = {"Patient": "patient", "Encounter": "encounter"}  # and the parameter for each

_SLIPS = {  # that a search reads past
    re.compile(r"T\d\d:[\d:.]{2,20} \d\d:?\d\d(,|$)"): "The + in a date's zone was not escaped.",
    re.compile(r"^[<>]=?\d{4}"): "A date was compared with < or >, not a prefix such as ge.",
}


def read(ehr: Ehr, ask: Ask) -> Answer:
    type, id, *rest = ask.path
    if rest and not re.fullmatch(r"[0-9]{1,18}", rest[1]):
        raise NotFound(f"{type}/{id} has no version {rest[1]}.")
    reader = ehr.reader(ask.grant)
    version = reader.read(type, id, int(rest[1]) if rest else None)
    if _is_unchanged(reader, ask, version):
        return Answer(304, version=version)
    return Answer(200, reader.subset(version, ask.params).body, version)


def search(ehr: Ehr, ask: Ask) -> Answer:
    return _search(ehr, ask, ask.type, ask.params)


def search_compartment(ehr: Ehr, ask: Ask) -> Answer:
    owner, id, type, *_ = ask.path
    name = "_id" if type == owner else COMPARTMENTS.get(owner)
    if owner not in COMPARTMENTS or name not in SEARCHABLE.get(type, ()):
        raise NotSupported("Search one type in the compartment of a Patient or an Encounter.")
    if not re.fullmatch(r"[A-Za-z0-9.-]+", id):
        raise NotFound(f"There is no {owner}/{id}.")
    return _search(ehr, ask, type, [(str(name), id), *ask.params])


def history(ehr: Ehr, ask: Ask) -> Answer:
    page = ehr.reader(ask.grant).history(
        ask.type or None, ask.id, noting_slips(ehr, ask, ask.params)
    )
    return _found(page, bundles.history(page, ask.url, ask.base))


def everything(ehr: Ehr, ask: Ask) -> Answer:
    page = ehr.reader(ask.grant).everything(ask.path[1], _arguments(ehr, ask))
    return _found(page, bundles.searchset(page, ask.url, ask.base))


def lastn(ehr: Ehr, ask: Ask) -> Answer:
    page = ehr.reader(ask.grant).lastn(_arguments(ehr, ask))
    return _found(page, bundles.searchset(page, ask.url, ask.base))


def docref(ehr: Ehr, ask: Ask) -> Answer:
    """US Core's way to fetch documents: those between two dates, or else the latest."""
    arguments, params = _arguments(ehr, ask), [("status", "current"), ("_sort", "-date")]
    for name, value in arguments:
        if name in ("start", "end"):
            params.append(("date", f"{'ge' if name == 'start' else 'le'}{value}"))
        elif (name, value) != ("on-demand", "false"):
            params.append((name, value))
    if "patient" not in dict(params):
        raise Invalid("$docref needs a patient.")
    reader = ehr.reader(ask.grant)
    if "date" in dict(params):
        page = reader.search(ask.type, params)
    else:
        page = reader.search(ask.type, [*params, ("_count", "1")])
        page = replace(page, total=len(page.versions), next=None)
    return _found(page, bundles.searchset(page, f"{ask.base}/{ask.type}"))


def slips_in(params: Sequence[tuple[str, str]]) -> list[str]:
    return [slip for form, slip in _SLIPS.items() if any(form.search(v) for _, v in params)]


def noting_slips(ehr: Ehr, ask: Ask, params: Params) -> Params:
    """The parameters, once any repair that they need has been noted, or refused."""
    slips = slips_in(params)
    ask.repairs += slips
    if ehr.strict:
        refuse_repairs(slips)
    return params


def parameters_in(resource: Resource) -> list[tuple[str, object]]:
    """The name and the value, or the resource, of each parameter of an operation."""
    listed = resource.get("parameter", [])
    if resource.get("resourceType") != "Parameters" or not isinstance(listed, list):
        raise Invalid("Send an operation's arguments as a Parameters resource.")
    found = []
    for each in listed:
        keys = each if isinstance(each, dict) and isinstance(each.get("name"), str) else ()
        values = [each[key] for key in keys if key == "resource" or key.startswith("value")]
        if len(values) != 1:
            raise Invalid("Parameters.parameter: each needs a name and one value.")
        found.append((each["name"], values[0]))
    return found


def _arguments(ehr: Ehr, ask: Ask) -> Params:
    params = list(ask.params)
    if ask.method == "POST" and (body := ask.content()) is not None:
        for name, value in parameters_in(as_object(body)):
            params.append((name, _as_text(name, value)))
    return noting_slips(ehr, ask, params)


def _as_text(name: str, value: object) -> str:
    """As it would be written in a URL."""
    match value:
        case str(text) | {"reference": str(text)}:
            return text
        case {"system": str(system), "code": str(code)}:
            return f"{system}|{code}"
        case dict() | list():
            raise Invalid(f"{name[:64]!r}: expected a primitive value, a Coding or a Reference.")
    return dump(value).decode()


def _search(ehr: Ehr, ask: Ask, type: str, params: Params) -> Answer:
    page = ehr.reader(ask.grant).search(type, noting_slips(ehr, ask, params), ask.lenient)
    return _found(page, bundles.searchset(page, f"{ask.base}/{type}"))


def _found(page: Page, bundle: Resource) -> Answer:
    return Answer(200, dump(bundle), page=page)


def _is_unchanged(reader: Reader, ask: Ask, version: Version) -> bool:
    if "ifNoneMatch" in ask.conditions:
        return ask.already_has(version)
    if not (since := _instant(ask.conditions.get("ifModifiedSince", ""))):
        return False
    if version.last_updated <= since:
        return True
    # HTTP's dates stop at the second, in which a stepped clock can hold many versions.
    if version.last_updated.replace(microsecond=0) > since:
        return False
    if version.version == 1:
        return True
    try:
        return reader.read(version.type, version.id, version.version - 1).last_updated < since
    except Refusal:
        return False


def _instant(text: str) -> datetime | None:
    """HTTP says to pass over a date that cannot be read."""
    for form in (datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError, OverflowError):
            instant = form(text)
            return instant if instant.tzinfo else None
    return None
