"""Writes and reads a run's folder: `run.db`, which holds all that happened, and `score.json`."""

import json
import shlex
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self, TypeVar
from zoneinfo import ZoneInfo

import orjson
from pydantic import AliasPath, BaseModel, Field, TypeAdapter

import twin.script_events
import twin.truth  # noqa: F401 - these pin the names of the events that they define
from fhir_adapters.disk import sync_commits
from fhir_adapters.outcomes import Resource
from fhir_adapters.repository import Repository
from fhir_adapters.repository.rows import Row, insert
from fhir_adapters.site import Site
from hospital_twin.runs.files import as_json, locked, replacing, write
from hospital_twin.runs.migrations import FORMAT, parsed, upgraded
from hospital_twin.runs.model_version import fingerprint
from hospital_twin.runs.outputs import RESUMED_RUN, check_replaceable
from twin.errors import InputError
from twin.events import Event
from twin.people import Record
from twin.scoring.scorecard import LOSS_KEYS, Scorecard
from twin.spec.scenario import Scenario
from twin.storage import stored_class, stored_name

T = TypeVar("T")

DATABASE = "run.db"
SCORE = "score.json"
INTEROP = "interop.json"
REPORT = "report.html"
CURSORS = "feeds.db"

_SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE about (name TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE people (position INTEGER PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE loaded (body BLOB NOT NULL);
CREATE TABLE events (number INTEGER PRIMARY KEY, kind TEXT NOT NULL, body BLOB NOT NULL);
"""
# A commit outlives the process at once, and a power cut once it has been synced.
_FOR_WRITING = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA fullfsync = ON;
PRAGMA cache_size = -32000;
PRAGMA wal_autocheckpoint = 2000;
"""


def holds_a_run(path: Path) -> bool:
    return (path / DATABASE).exists() or (path / SCORE).exists()


def check_unused(path: Path) -> None:
    if holds_a_run(path):
        raise InputError(
            f"{path} already holds a run. Choose another folder, or go on with this one:"
            f" {resuming(path)}"
        )


def resuming(path: Path) -> str:
    return shlex.join(["twin", "serve", "--resume", str(path)])


@cache
def _reader(kind: str) -> TypeAdapter[Event]:
    return TypeAdapter(stored_class(kind))


@dataclass(frozen=True, slots=True)
class StoredRun:
    """Reads what every stored run has, with a chart or without."""

    path: Path
    db: sqlite3.Connection
    about: dict[str, Any]  # its `version`, `scenario`, `setup` and `site`, after migrations

    @property
    def is_scored(self) -> bool:
        return (self.path / SCORE).exists()

    def scenario(self) -> Scenario:
        return self.part("scenario", Scenario)

    def part(self, name: str, schema: type[T]) -> T:
        """Return one part of `about`, or raise InputError if it does not fit its schema."""
        return parsed(self.path, name, schema, self.about.get(name))

    def records(self) -> Iterator[Record]:
        rows = self.db.execute("SELECT body FROM people ORDER BY position")
        return map(TypeAdapter(Record).validate_json, (body for (body,) in rows))

    def loaded(self) -> Iterator[Resource]:
        """Yield the test records that the chart began with. An earlier release stored none."""
        if self.db.execute("PRAGMA table_info(loaded)").fetchall():
            rows = self.db.execute("SELECT body FROM loaded ORDER BY rowid")
            yield from (orjson.loads(body) for (body,) in rows)

    def events(self, *kinds: type[Event]) -> Iterator[Event]:
        """Yield all the run's events, or only those of these very classes."""
        only = f"WHERE kind IN ({', '.join('?' * len(kinds))})" if kinds else ""
        select = f"SELECT kind, body FROM events {only} ORDER BY number"
        for kind, body in self.db.execute(select, [stored_name(each) for each in kinds]):
            yield _reader(kind).validate_json(body)

    def events_after(self, count: int, limit: int) -> list[Event]:
        """Return up to `limit` of the events that follow the first `count`."""
        select = "SELECT kind, body FROM events WHERE number > ? ORDER BY number LIMIT ?"
        rows = self.db.execute(select, (count, limit))
        return [_reader(kind).validate_json(body) for kind, body in rows]

    def events_numbered(self, numbers: Sequence[int]) -> list[Event]:
        """Return the events with these numbers, in order."""
        select = "SELECT kind, body FROM events WHERE number IN (SELECT value FROM json_each(?))"
        rows = self.db.execute(f"{select} ORDER BY number", (orjson.dumps(numbers).decode(),))
        return [_reader(kind).validate_json(body) for kind, body in rows]

    def last_events(self) -> set[int]:
        """Return the number of each patient's last event."""
        select = "SELECT json_extract(CAST(body AS TEXT), '$.patient'), number FROM events"
        return set(dict(self.db.execute(f"{select} ORDER BY number")).values())

    def scorecard(self, losses: bool = True) -> Scorecard:
        """Read the score. Without its `losses`, which are most of it, it takes far less memory."""
        try:
            text = (self.path / SCORE).read_text(encoding="utf-8")
            card = dict(json.loads(text, object_hook=None if losses else _unless_a_loss))
            return card if losses or "losses" not in card else card | {"losses": []}
        except (OSError, ValueError, TypeError, RecursionError):
            raise InputError(
                f"{self.path} holds no readable {SCORE}. Did the run finish?"
            ) from None


def _unless_a_loss(found: dict[str, Any]) -> dict[str, Any] | None:
    """Let each loss go as soon as it is parsed."""
    return None if found.keys() == LOSS_KEYS else found


@contextmanager
def open_run(path: Path) -> Iterator[StoredRun]:
    """Open a stored run for reading, as it stands now. Nothing is re-simulated."""
    with _reading(path), closing(_connect(path)) as db:
        yield StoredRun(path, db, _about(path, db))


def check_format(path: Path) -> None:
    """Raise InputError unless the folder holds a run that this release can read."""
    with open_run(path):
        pass


@dataclass(frozen=True, slots=True)
class RunFolder(StoredRun):
    """The folder of a run that is being written, by this process alone."""

    close: Callable[[], None]
    _held: list[Row] = field(default_factory=list)

    @classmethod
    def create(
        cls,
        path: Path,
        about: dict[str, Any],
        records: Sequence[Record],
        loaded: Iterable[Resource] = (),
    ) -> Self:
        """Begin a new run's folder. If that fails, or the process is killed, it holds no run."""
        check_unused(path)
        with ExitStack() as stack:
            stack.enter_context(locked(path, "run"))
            check_unused(path)  # another process may have been and gone
            _remove_beside(path)  # what a run that was removed has left
            with replacing(path / DATABASE) as partial:
                _begin(partial, about, records, loaded)
            return cls._open(path, stack)

    @classmethod
    def begin_again(cls, path: Path, id: str) -> Self:
        """Replace a closed run with one that has the same inputs, this id, and no events yet."""
        with ExitStack() as stack:
            stack.enter_context(locked(path, "run"))
            with replacing(path / DATABASE) as partial:
                with open_run(path) as old:
                    about = {
                        n: v for n, v in old.about.items() if n not in ("version", "fingerprint")
                    }
                    about["setup"] |= {"id": id}
                    _begin(partial, about, old.records(), old.loaded())
                    # A feed's reader may linger, and the log must not outlive its database.
                    old.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                _remove_beside(path)
                (path / SCORE).unlink(missing_ok=True)
                for name in RESUMED_RUN.files:
                    with suppress(InputError):  # it is the user's own
                        check_replaceable(path / name)
                        (path / name).unlink(missing_ok=True)
            return cls._open(path, stack)

    @classmethod
    def reopen(cls, path: Path) -> Self:
        check_format(path)  # first, so that no lock is left in a folder that is refused
        with ExitStack() as stack:
            stack.enter_context(locked(path, "run"))
            return cls._open(path, stack)

    @classmethod
    def _open(cls, path: Path, stack: ExitStack) -> Self:
        with _reading(path):
            db = stack.enter_context(closing(_connect(path)))
            about = _about(path, db)
            db.executescript(_FOR_WRITING)
        return cls(path, db, about, stack.pop_all().close)

    def sync_every_commit(self) -> None:
        """Make each commit wait for the disk, as it must before a client is told of it."""
        self.db.execute("PRAGMA synchronous = FULL")

    def store_fingerprint(self) -> None:
        """Store it as migrated, so that a release of model 1 refuses to replay the run."""
        row = orjson.dumps(self.about.get("fingerprint"))
        self.db.execute("REPLACE INTO about VALUES ('fingerprint', ?)", (row,))

    def add(self, event: Event) -> None:
        """Hold an event, to be written by `store_events`."""
        self._held.append((stored_name(type(event)), orjson.dumps(event)))

    def store_events(self) -> None:
        insert(self.db, "events", "(NULL, ?, ?)", self._held)
        self._held.clear()

    def write(self, name: str, document: dict[str, Any]) -> None:
        write(self.path / name, as_json(document))

    def write_score(self, card: Scorecard) -> None:
        """Write score.json, with the long list of losses last so that the rest is easy to find."""
        sync_commits(self.path / DATABASE)  # or a power cut could leave a score without its events
        rest = as_json({name: part for name, part in card.items() if name != "losses"})
        with replacing(self.path / SCORE) as partial, partial.open("wb") as file:
            # A month's losses are 50 MB of text, so each is written by itself, on one line.
            file.write(rest.removesuffix(b"\n}\n") + b',\n  "losses": [')
            for number, loss in enumerate(card["losses"]):
                file.write((b",\n    " if number else b"\n    ") + orjson.dumps(loss))
            file.write(b"\n  ]\n}\n")


def _remove_beside(path: Path) -> None:
    for name in (CURSORS, f"{DATABASE}-wal", f"{DATABASE}-shm"):
        (path / name).unlink(missing_ok=True)


def _begin(
    file: Path, about: dict[str, Any], records: Iterable[Record], loaded: Iterable[Resource]
) -> None:
    about = {"version": version("hospital-twin"), "fingerprint": fingerprint(), **about}
    try:
        with closing(sqlite3.connect(file)) as db, db:
            db.executescript(
                f"PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; BEGIN; {_SCHEMA}"
            )
            rows = ((name, orjson.dumps(body)) for name, body in about.items())
            db.executemany("INSERT INTO about VALUES (?, ?)", rows)
            db.executemany(
                "INSERT INTO people VALUES (?, ?)", enumerate(map(orjson.dumps, records))
            )
            db.executemany("INSERT INTO loaded VALUES (?)", zip(map(orjson.dumps, loaded)))
    except sqlite3.OperationalError as error:
        raise OSError(str(error)) from error


def _connect(path: Path) -> sqlite3.Connection:
    if not (path / DATABASE).is_file():
        for index, kind in (("trial.json", "trial"), ("stress.json", "stress suite")):
            if (path / index).is_file():
                raise InputError(
                    f"{path} holds a {kind}, not a run. Its {REPORT} has the findings of the"
                    " release that ran it. To judge it afresh, run it in a new folder."
                )
        raise InputError(f"{path} holds no run: it has no {DATABASE}.")
    return sqlite3.connect(path / DATABASE)


def _about(path: Path, db: sqlite3.Connection) -> dict[str, Any]:
    (format,) = db.execute("PRAGMA user_version").fetchone()
    if format > FORMAT:
        raise InputError(
            f"{path} is in format {format}, from a newer Hospital Twin. This one reads up to"
            f" format {FORMAT}. Upgrade it to open that run."
        )
    try:
        about = {name: orjson.loads(body) for name, body in db.execute("SELECT * FROM about")}
    except orjson.JSONDecodeError as error:
        raise sqlite3.DatabaseError("what it says of the run is not JSON") from error
    if "scenario" not in about:
        raise InputError(f"{path} holds a run that never started.")
    return upgraded(about)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_IOERR", "SQLITE_FULL")):
            raise OSError(f"Cannot open {path / DATABASE}: {error}. Is the disk full?") from error
        raise InputError(f"{path / DATABASE} cannot be read as a run: {error}.") from error


class _Placed(BaseModel):
    """The parts of a scenario that its chart needs, so a chart outlives a scenario's schema."""

    time_zone: ZoneInfo = Field(validation_alias=AliasPath("hospital", "time_zone"))


@dataclass(frozen=True, slots=True)
class StoredChart:
    id: str
    zone: ZoneInfo
    site: Site
    db: sqlite3.Connection
    chart: Repository


@contextmanager
def open_stored_chart(path: Path) -> Iterator[StoredChart]:
    """Open the chart of a stored run, or raise InputError if it has none."""
    with open_run(path) as stored:
        about, db = stored.about, stored.db
        if not about.get("setup", {}).get("chart"):
            raise InputError(f"{path} has no chart. Run it again without --no-chart.")
        zone = stored.part("scenario", _Placed).time_zone
        chart = Repository(db, zone, defer_index=True)
        yield StoredChart(about["setup"]["id"], zone, stored.part("site", Site), db, chart)
