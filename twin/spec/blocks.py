"""Pairs each mapping in a scenario's raw data with the model that will read it."""

from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from twin.spec.base import Strict
from twin.spec.scenario import Scenario
from twin.spec.yaml_text import Where

_NESTED = (dict, list)
_parts: dict[int, tuple[Any, Any, tuple[Any, ...]]] = {}  # by id, since hashing a type is slow


class Block(NamedTuple):
    where: Where
    data: dict[Any, Any]
    model: type[Strict] | None  # none where the keys are names that the author chooses


def blocks(data: Any, expected: Any = Scenario, where: Where = ()) -> Iterator[Block]:
    """Yield each mapping in the data, outermost first. A part of the wrong shape is passed over."""
    if not isinstance(data, _NESTED):
        return
    origin, arguments = _parts_of(expected)
    if origin is Annotated:
        yield from blocks(data, arguments[0], where)
    elif origin in (Union, UnionType):
        for option in arguments:
            yield from blocks(data, option, where)
    elif isinstance(data, list):
        for index, item in enumerate(data if origin is tuple else ()):
            if isinstance(item, _NESTED):
                yield from blocks(item, arguments[0], (*where, str(index)))
    elif origin is dict:
        yield Block(where, data, None)
        for key, entry in data.items():
            if isinstance(entry, _NESTED):
                yield from blocks(entry, arguments[1], (*where, str(key)))
    elif isinstance(expected, type) and issubclass(expected, Strict):
        yield Block(where, data, expected)
        fields = _fields_of(expected)
        for key, value in data.items():
            if key in fields and isinstance(value, _NESTED):
                yield from blocks(value, fields[key], (*where, key))


def _parts_of(expected: Any) -> tuple[Any, tuple[Any, ...]]:
    if id(expected) not in _parts:  # it is kept too, so that its id is never another's
        _parts[id(expected)] = expected, get_origin(expected), get_args(expected)
    return _parts[id(expected)][1:]


@cache
def _fields_of(model: type[Strict]) -> dict[str, Any]:
    return {name: field.annotation for name, field in model.model_fields.items()}
