"""The chart as it stood at a snapshot, and as far as a grant reaches.

A version is named by its position in the log. Whatever gives out positions holds to the grant.
"""

import sqlite3
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from datetime import tzinfo
from itertools import groupby

from fhir_adapters.access import Grant, Permission
from fhir_adapters.outcomes import Forbidden, Resource
from fhir_adapters.repository import index
from fhir_adapters.repository.conditions import condition, references
from fhir_adapters.repository.cursor import Cursor, Page
from fhir_adapters.repository.dates import from_milliseconds
from fhir_adapters.repository.encoding import dump
from fhir_adapters.repository.log import Version
from fhir_adapters.repository.parameters import ITEM, Sql, Target, join
from fhir_adapters.repository.provenance import provenance
from fhir_adapters.repository.query import Filter, Link, Query, among
from fhir_adapters.repository.reach import EVERYTHING, NOTHING, Reach
from fhir_adapters.repository.search import Search
from fhir_adapters.repository.searchable import STORED


class View:
    def __init__(self, db: sqlite3.Connection, zone: tzinfo, grant: Grant, snapshot: int) -> None:
        self.zone = zone
        self.grant = grant
        self.reach = Reach(grant, zone)
        self._db = db
        self._snapshot = snapshot

    def search(
        self, query: Query, permission: Permission = "s", any_of: Sequence[Query] = ()
    ) -> Search:
        """If there are queries in `any_of`, a match must meet one of them too."""
        type = query.type
        filters = [*self.reach.compartment(permission, type), *self._filters(query)]
        also = [self.reach.rows(permission, type)]
        if type == "Provenance":
            also += [self._about(each) for each in filters if isinstance(each.parameter, Target)]
            also.append(self._has_target())
            filters = [each for each in filters if not isinstance(each.parameter, Target)]
        if any_of:
            also.append(join("OR", [self._where(each, index.BODY) for each in any_of]))
        return Search(self._db, self.zone, replace(query, filters=filters), self._snapshot, also)

    def page(self, query: Query, place: Cursor, applied: list[tuple[str, str]]) -> Page:
        self.reach.admit(query)
        search = self.search(query)
        positions = search.positions(query.count + 1, place.after)
        return place.page(
            positions, query.count, applied, search.total, lambda at: self.fetch(query.type, at)
        )

    def all(self, query: Query, permission: Permission = "s", limit: int = -1) -> list[Version]:
        return self.fetch(query.type, self.search(query, permission).positions(limit))

    def fetch(self, type: str | None, positions: Sequence[int]) -> list[Version]:
        if type == "Provenance":
            return self._provenances(positions)
        rows = self._db.execute(
            "SELECT stored.type, stored.id, version, updated, body FROM json_each(?) wanted"
            " CROSS JOIN chart_versions stored ON position = wanted.value"
            " JOIN chart_log USING (seq) ORDER BY wanted.key",
            (dump(positions).decode(),),
        )
        return [
            Version(type, id, number, from_milliseconds(updated, self.zone), body)
            for type, id, number, updated, body in rows
        ]

    def readable(self, type: str, id: str, version: int | None) -> bool:
        """Whether a stored version, or else the last one, exists and may be read."""
        last = "SELECT max(version) FROM chart_versions WHERE type = v.type AND id = v.id"
        which = Sql(f"version = ({last})") if version is None else Sql("version = ?", [version])
        where = join("AND", [_of(type, id), which, self.reach.versions("r", [type])])
        return self._any("chart_versions v", where)

    def history(
        self, type: str | None, id: str | None, since: int | None, place: Cursor, count: int
    ) -> Page:
        """The versions written at or after `since`, in milliseconds, newest first."""
        first = 1 if since is None else self._first_since(since)
        conditions = [
            Sql("position BETWEEN ? AND ?", [first, self._snapshot]),
            _of(type, id),
            self.reach.versions("s" if id is None else "r", [type] if type else STORED),
        ]
        where = join("AND", conditions)
        source = f"FROM chart_versions v WHERE {where.text}"
        rows = self._db.execute(
            f"SELECT position {source} AND position < ? ORDER BY position DESC LIMIT ?",
            [*where.arguments, place.after or self._snapshot + 1, count + 1],
        )
        return place.page(
            [position for (position,) in rows],
            count,
            place.params,
            lambda: self._db.execute(f"SELECT count(*) {source}", where.arguments).fetchone()[0],
            lambda at: self.fetch(None, at),
        )

    def reaches(self, permission: Permission, resource: Resource) -> bool:
        rows = self.reach.rows(permission, resource["resourceType"], "body")
        return rows is EVERYTHING or (rows is not NOTHING and self._holds(rows, resource))

    def matches(self, query: Query, resource: Resource) -> bool:
        return self._holds(self._where(query, "body"), resource)

    def _holds(self, where: Sql, resource: Resource) -> bool:
        """A resource too malformed to be indexed meets no condition."""
        try:
            row = index.unstored(resource, self.zone)
        except (AttributeError, LookupError, TypeError, ValueError):
            return False
        return self._any(row.text, Sql(where.text, [*row.arguments, *where.arguments]))

    def _any(self, source: str, where: Sql) -> bool:
        select = f"SELECT 1 FROM {source} WHERE {where.text}"
        return self._db.execute(select, where.arguments).fetchone() is not None

    def _where(self, query: Query, body: str) -> Sql:
        conditions = (
            self._about(each)
            if isinstance(each.parameter, Target)
            else condition(query.type, each, self.zone, body)
            for each in self._filters(query)
        )
        return join("AND", [EVERYTHING, *conditions])

    def _filters(self, query: Query) -> list[Filter]:
        return [*(self._resolve(query.type, link) for link in query.links), *query.filters]

    def _resolve(self, type: str, link: Link) -> Filter:
        """Runs the far end of a chain or `_has` as a search of its own, under the same grant."""
        found: list[str] = []
        refusals = []
        for query in link.queries:
            try:
                self.reach.admit(query)
                values = self.search(query).values(link.name if link.reverse else "_id")
            except Forbidden as refusal:
                refusals.append(refusal)
                continue
            found += values if link.reverse else (f"{query.type}/{id}" for id in values)
        if len(refusals) == len(link.queries):
            raise refusals[0]
        if not link.reverse:
            return among(type, link.name, found)
        named = (each.partition("/") for value in found for each in value.split(ITEM))
        return among(type, "_id", {id for target, _, id in named if target == type})

    def _targets(self) -> Sql:
        """The condition that `v` can be the target of a Provenance."""
        return join("AND", [Sql("length(v.body)"), self.reach.versions("r", STORED)])

    def _has_target(self) -> Sql:
        targets = self._targets()
        return Sql(
            "EXISTS (SELECT 1 FROM chart_log entry CROSS JOIN chart_versions v NOT INDEXED"
            " ON v.position BETWEEN first_position AND last_position"
            f" WHERE entry.seq = {index.TABLE}.seq AND {targets.text})",
            targets.arguments,
        )

    def _about(self, filter: Filter) -> Sql:
        targets = self._targets()
        wanted = [each.split("/", 1) for each in references(filter)]
        return Sql(
            "seq IN (SELECT v.seq FROM json_each(?) wanted CROSS JOIN chart_versions v"
            " ON v.type = json_extract(wanted.value, '$[0]')"
            f" AND v.id = json_extract(wanted.value, '$[1]') WHERE {targets.text})",
            [dump(wanted).decode(), *targets.arguments],
        )

    def _provenances(self, positions: Sequence[int]) -> list[Version]:
        """Of the entries that end at these positions."""
        targets = self._targets()
        rows = self._db.execute(
            "SELECT entry.seq, updated, v.type || '/' || v.id || '/_history/' || v.version"
            " FROM json_each(?) wanted CROSS JOIN chart_versions own ON own.position = wanted.value"
            " CROSS JOIN chart_log entry ON entry.seq = own.seq CROSS JOIN chart_versions v"
            " NOT INDEXED ON v.position BETWEEN first_position AND last_position"
            f" WHERE {targets.text} ORDER BY wanted.key, v.position",
            [dump(positions).decode(), *targets.arguments],
        )
        return [
            provenance(seq, from_milliseconds(updated, self.zone), [row[2] for row in group])
            for (seq, updated), group in groupby(rows, key=lambda row: row[:2])
        ]

    def _first_since(self, milliseconds: int) -> int:
        """The first position written at or after a time. Times rise with positions."""
        select = "SELECT updated FROM chart_versions JOIN chart_log USING (seq) WHERE position = ?"
        return 1 + bisect_left(
            range(1, self._snapshot + 1),
            milliseconds,
            key=lambda position: self._db.execute(select, [position]).fetchone()[0],
        )


def _of(type: str | None, id: str | None) -> Sql:
    given = (Sql(f"v.{k} = ?", [v]) for k, v in (("type", type), ("id", id)) if v is not None)
    return join("AND", [EVERYTHING, *given])
