"""A filter as a condition on a row of the index."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import tzinfo

from fhir_adapters.outcomes import Invalid
from fhir_adapters.repository.encoding import dump
from fhir_adapters.repository.index import BODY, operand
from fhir_adapters.repository.parameters import Reference, Sql, join
from fhir_adapters.repository.query import Filter

_MISSING = {"true": "IS NULL", "false": "IS NOT NULL"}


def condition(type: str, filter: Filter, zone: tzinfo, body: str = BODY) -> Sql:
    """`body` is the SQL for the row's JSON."""
    held = operand(type, filter.name, filter.modifier, body)
    parameter = filter.parameter.variant(filter.modifier)
    if filter.literal:
        test = "IN (SELECT value FROM json_each(?))"
        any_item = f"EXISTS (SELECT 1 FROM json_each(chart_items({held})) WHERE value {test})"
        text = f"{held} {test}" if parameter.column else any_item
        return Sql(text, [dump(filter.values).decode()])
    alternatives = []
    for value in filter.values:
        with _reading(filter, value):
            if filter.modifier != "missing":
                match = parameter.match(held, filter.modifier, value, zone)
                if not parameter.column and (clue := parameter.clue(value)):
                    match = join("AND", [Sql(f"instr({body}, ?)", [dump(clue)[1:-1]]), match])
            elif value in _MISSING:
                match = Sql(f"{held.format(end='low')} {_MISSING[value]}")
            else:
                raise ValueError("expected true or false")
        alternatives.append(match)
    text, arguments = join("OR", alternatives)
    return Sql(f"NOT ifnull({text}, 0)" if filter.modifier == "not" else text, arguments)


def references(filter: Filter) -> list[str]:
    """Each `Type/id` that a filter asks a reference to be."""
    parameter = filter.parameter
    if filter.literal:
        return filter.values
    found = []
    if isinstance(parameter, Reference) and filter.modifier in ("", *parameter.targets):
        for value in filter.values:
            with _reading(filter, value):
                found += parameter.meant(filter.modifier, value)
    return found


@contextmanager
def _reading(filter: Filter, value: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Invalid(f"{filter.name}={value}: {error}.") from None
