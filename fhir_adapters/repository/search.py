"""Runs a query against the index, as it stood at a snapshot.

The plan is chosen here and not by SQLite, which has no statistics on a growing chart and would
as soon walk every final Observation as one patient's.
"""

import sqlite3
from datetime import tzinfo

from fhir_adapters.outcomes import Invalid
from fhir_adapters.repository.cursor import bad_cursor
from fhir_adapters.repository.dates import FOREVER
from fhir_adapters.repository.encoding import dump
from fhir_adapters.repository.index import BODY, TABLE, operand
from fhir_adapters.repository.parameters import Date, Sql, join
from fhir_adapters.repository.query import Filter, Query

_NARROWEST_FIRST = ("id", "encounter", "subject", "status", "updated", "date")
_SETTLED = ("final", "finished", "completed")  # most of the chart ends up in one of these
_NEWEST_FIRST = {"_lastUpdated": True}


class Search:
    def __init__(self, db: sqlite3.Connection, zone: tzinfo, query: Query, snapshot: int) -> None:
        self._db = db
        self._count = query.count
        self._keys = _sort_keys(query)
        self._conditions = [
            Sql("type = ? AND position <= ? AND superseded > ?", [query.type, snapshot, snapshot]),
            *(_condition(query.type, each, zone) for each in query.filters),
        ]
        narrowing = {each.parameter.column: each for each in query.filters if _narrows(each)}
        column = next((column for column in _NARROWEST_FIRST if column in narrowing), "updated")
        if column == "id":
            self._source = f"{TABLE} NOT INDEXED"
            self._conditions.append(_versions_with(query.type, narrowing["id"], zone))
        else:
            self._source = f"{TABLE} INDEXED BY {TABLE}_{column}"

    def total(self) -> int:
        where = join("AND", self._conditions)
        select = f"SELECT count(*) FROM {self._source} WHERE {where.text}"
        return int(self._db.execute(select, where.arguments).fetchone()[0])

    def positions(self, after: int | None) -> list[int]:
        """One page of matches, and one match more if there is another page."""
        where = join("AND", [self._beyond(after), *self._conditions] if after else self._conditions)
        order = ", ".join(f"{key} DESC" if descending else key for key, descending in self._keys)
        rows = self._db.execute(
            f"SELECT position FROM {self._source} WHERE {where.text} ORDER BY {order} LIMIT ?",
            [*where.arguments, self._count + 1],
        )
        return [position for (position,) in rows]

    def _beyond(self, position: int) -> Sql:
        """The condition that a row sorts after the one at `position`."""
        keys = ", ".join(key for key, _ in self._keys)
        same_type = self._conditions[0]
        values = self._db.execute(
            f"SELECT {keys} FROM {TABLE} WHERE position = ? AND {same_type.text}",
            [position, *same_type.arguments],
        ).fetchone()
        if values is None:
            raise bad_cursor()
        beyond = Sql("FALSE")
        for (key, descending), value in reversed(list(zip(self._keys, values, strict=True))):
            sign = "<" if descending else ">"
            text = f"{key} {sign}= ? AND ({key} {sign} ? OR {beyond.text})"
            beyond = Sql(text, [value, value, *beyond.arguments])
        return beyond


def _condition(type: str, filter: Filter, zone: tzinfo) -> Sql:
    parameter, alternatives = filter.parameter, []
    for value in filter.values:
        try:
            match = parameter.match(operand(type, filter.name), filter.modifier, value, zone)
        except ValueError as error:
            raise Invalid(f"{filter.name}={value}: {error}.") from None
        if not parameter.column and (clue := parameter.clue(value)):
            match = join("AND", [Sql(f"instr({BODY}, ?)", [dump(clue)[1:-1]]), match])
        alternatives.append(match)
    return join("OR", alternatives)


def _narrows(filter: Filter) -> bool:
    """Whether the index on the filter's column would skip most of a large chart."""
    if isinstance(filter.parameter, Date):
        first, *others = filter.values
        return not others and Date.prefixed(first)[0] in ("eq", "gt", "ge", "sa")
    return not any(
        filter.parameter.column == "status" and value.endswith(_SETTLED) for value in filter.values
    )


def _versions_with(type: str, ids: Filter, zone: tzinfo) -> Sql:
    wanted = _condition(type, ids, zone)
    select = f"SELECT position FROM chart_versions WHERE type = ? AND ({wanted.text})"
    return Sql(f"position IN ({select})", [type, *wanted.arguments])


def _sort_keys(query: Query) -> list[tuple[str, bool]]:
    """SQL for each key, and whether it descends. Missing values go last; ids settle ties."""
    keys = []
    for name, descending in (query.descending or _NEWEST_FIRST).items():
        if name == "_lastUpdated":
            keys.append(("updated_high", descending))
            continue
        # SQLite sorts numbers before text, and text before blobs.
        last = -FOREVER - 1 if descending else "x''"
        key = operand(query.type, name).format(end="low")
        keys.append((f"ifnull({key}, {last})", descending))
    return [*keys, ("id", False)]
