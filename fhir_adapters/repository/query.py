"""A search as the client wrote it, checked against what its type offers."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from fhir_adapters.outcomes import Invalid
from fhir_adapters.repository.parameters import Parameter, split
from fhir_adapters.repository.searchable import SEARCHABLE

DEFAULT_COUNT = 100
MAX_COUNT = 5000
MAX_VALUES = 500
MAX_SORT_KEYS = 8
MAX_CHARACTERS = 32_000

# Other unknown names that begin with "_" only shape the answer. These would narrow it.
_STANDARD_FILTERS = re.compile(
    r"_(at|content|filter|has|list|profile|query|security|since|source|text)\b"
)
# Passing over these would look like a chart with nothing related, or like endless pages.
_REFUSED = {
    **dict.fromkeys(("_include", "_revinclude"), "Read or search for the related resources."),
    **dict.fromkeys(("_getpagesoffset", "_offset", "_page", "_skip"), "Follow the next link."),
}
_UNPRINTABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Filter:
    """Met by a resource that matches any of the values."""

    name: str
    parameter: Parameter
    modifier: str
    values: list[str]


@dataclass(slots=True)
class Query:
    type: str
    filters: list[Filter] = field(default_factory=list)
    descending: dict[str, bool] = field(default_factory=dict)  # by sort key, the major one first
    count: int = DEFAULT_COUNT
    applied: list[tuple[str, str]] = field(default_factory=list)


def read_query(type: str, params: Sequence[tuple[str, str]], lenient: bool = False) -> Query:
    """Refuses a filter that it cannot apply, unless `lenient`: dropping one widens the answer."""
    if sum(len(key) + len(value) + 1 for key, value in params) > MAX_CHARACTERS:
        raise Invalid(f"A search may have at most {MAX_CHARACTERS} characters.")
    query = Query(type)
    for key, value in params:
        if _UNPRINTABLE.search(key + value):
            raise Invalid(f"{key!r}: control characters are not allowed.")
        if advice := _REFUSED.get(key.partition(":")[0]):
            raise Invalid(f"{key} is not supported. {advice}")
        if key == "_count":
            query.count = _count(value)
            query.applied.append((key, str(query.count)))
        elif (key, value) == ("_summary", "count"):
            query.applied.append((key, value))
        elif key == "_sort" or _is_filter(type, key):
            try:
                _apply(query, key, value)
            except Invalid:
                if not lenient:
                    raise
    if ("_summary", "count") in query.applied:
        query.count = 0
    if sum(len(each.values) for each in query.filters) > MAX_VALUES:
        raise Invalid(f"A search may have at most {MAX_VALUES} values.")
    if len(query.descending) > MAX_SORT_KEYS:
        raise Invalid(f"A search may have at most {MAX_SORT_KEYS} sort keys.")
    return query


def _count(value: str) -> int:
    if not re.fullmatch(r"[0-9]+", value):
        raise Invalid(f"_count: expected a whole number, not {value!r}.")
    return int(min(float(value), MAX_COUNT))


def _is_filter(type: str, key: str) -> bool:
    if not key.startswith("_") or _STANDARD_FILTERS.match(key):
        return True
    # A miscased _lastupdated is meant as a filter, and must not be passed over as unknown.
    return key.partition(":")[0].lower() in map(str.lower, SEARCHABLE[type])


def _apply(query: Query, key: str, value: str) -> None:
    values = split(value, ",")
    if not all(values):
        raise Invalid(f"{key}: a value is empty.")
    if key == "_sort":
        for each in values:
            _parameter(query.type, each.removeprefix("-"))
        for each in values:
            query.descending.setdefault(each.removeprefix("-"), each.startswith("-"))
    else:
        name, _, modifier = key.partition(":")
        parameter = _parameter(query.type, name)
        if modifier and not parameter.accepts(modifier):
            raise Invalid(f"{key}: the modifier {modifier!r} is not supported.")
        query.filters.append(Filter(name, parameter, modifier, values))
    query.applied.append((key, value))


def _parameter(type: str, name: str) -> Parameter:
    known = SEARCHABLE[type]
    if name in known:
        return known[name]
    close = difflib.get_close_matches(name, known, n=1)
    hint = f'Did you mean "{close[0]}"?' if close else f"It has {', '.join(known)}."
    raise Invalid(f'{type} has no search parameter "{name}". {hint}')
