"""Reads an assembled document into its model, and words what the models refuse."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from twin.errors import InputError, unknown
from twin.spec.base import DURATION_PATTERN, ID_PATTERN, Strict
from twin.spec.blocks import Block, blocks
from twin.spec.condition import Condition
from twin.spec.document import Document
from twin.spec.hospital import Hospital
from twin.spec.references import Problems
from twin.spec.scenario import Scenario
from twin.spec.target import Target
from twin.spec.yaml_text import Where
from twin.time import DAY

Model = TypeVar("Model", bound=Strict)

_PLAINLY = {
    "dict_type": "expected lines of the form `key: value`",
    "model_type": "expected lines of the form `key: value`",
    "tuple_type": "expected a list, such as [a, b]",
    "string_type": "expected text. If it begins with [ or {, put it in quotes.",
}
_MISTYPED = {
    "int_parsing": "a whole number. Write it in decimal digits, like 1200.",
    "float_parsing": "a number. Write it in decimal digits with a point, like 1200.5.",
    "bool_parsing": "true or false.",
}


def parse(document: Document, model: type[Model]) -> Model:
    """Read a document into a model, or raise a line for each problem. Names are checked later."""
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        problems = document.explain_all(_problems(document, model, error.errors()))
        raise InputError("\n".join(problems)) from error


def _problems(document: Document, model: type[Strict], errors: Sequence[ErrorDetails]) -> Problems:
    by_place = {block.where: block for block in blocks(document.data, model)}
    located = [(document.locate(_path(error)), error) for error in errors]
    outer = {where[:n] for where, _ in located for n in range(len(where))}
    mistyped = {where for where, error in located if error["type"] in _MISTYPED}
    for where, error in located:
        if where in mistyped and error["type"] == "tuple_type":
            continue  # it may be a number or a list, and was meant for a number
        if error["type"] == "missing":
            if (key := str(error["loc"][-1])) not in _misspelt(by_place.get(where)):
                yield where, f'"{key}" is missing'
        elif where not in outer or error["type"] not in ("too_short", "int_type"):
            # Otherwise it is only a consequence of a problem further in.
            yield where, _reword(error, by_place.get(where[:-1]))


def _path(error: ErrorDetails) -> Where:
    return error["loc"][:-1] if error["type"] == "missing" else error["loc"]


def _misspelt(block: Block | None) -> Iterator[str]:
    """Yield the keys that a block's unknown keys were probably meant to be."""
    if block and block.model:
        for key in block.data.keys() - block.model.model_fields.keys():
            yield from get_close_matches(str(key), _keys(block), n=1)


def _keys(block: Block) -> list[str]:
    extends = block.model in (Scenario, Hospital, Condition, Target)
    return [*(block.model.model_fields if block.model else ()), *["extends"] * extends]


def _reword(error: ErrorDetails, within: Block | None) -> str:
    kind, value = error["type"], error["input"]
    if within and kind in ("extra_forbidden", "invalid_key"):
        return unknown("key", str(error["loc"][-1]), _keys(within))
    if value is None and within and not within.model:
        names = [str(name) for name, entry in within.data.items() if entry is not None]
        nearest = get_close_matches(str(error["loc"][-1]), names, n=1)
        advice = f'Did you mean "{nearest[0]}"?' if nearest else "Give it a value, or {}."
        return f"it is empty, and there is no entry of that name to remove. {advice}"
    if value is None:
        return "it is empty. Give it a value, or leave it out."
    if kind in _MISTYPED:
        return f'"{value}" is not {_MISTYPED[kind]}'
    written = within.data.get(error["loc"][-1]) if within and error["loc"] else None
    if kind == "less_than_equal" and re.fullmatch(DURATION_PATTERN, str(written).strip().lower()):
        return f'"{written}" is too long. The most is {error["ctx"]["le"] / DAY:g} d.'
    if kind == "string_pattern_mismatch" and error["ctx"]["pattern"] == ID_PATTERN:
        return f'"{value}" is not an id. Use up to 40 lower-case letters, digits and hyphens.'
    return _PLAINLY.get(kind) or error["msg"].removeprefix("Value error, ")
