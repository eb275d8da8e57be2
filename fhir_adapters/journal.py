"""Every input from outside, with its exact place in the run. With the seed, it decides the run."""

import sqlite3
from typing import Any

from fhir_adapters.repository import dump
from twin.port import Port

_SCHEMA = """
CREATE TABLE IF NOT EXISTS journal (
    number INTEGER PRIMARY KEY,
    time   INTEGER NOT NULL,  -- seconds since the window opened
    step   INTEGER NOT NULL,  -- how many steps the engine had taken
    kind   TEXT NOT NULL,
    body   BLOB NOT NULL      -- JSON
)"""


class Journal:
    """Shares the repository's connection, so that an input and its resources commit together."""

    def __init__(self, db: sqlite3.Connection, port: Port) -> None:
        self._db = db
        self._port = port
        db.execute(_SCHEMA)

    def note(self, kind: str, **body: Any) -> None:
        row = (self._port.now, self._port.steps, kind, dump(body))
        self._db.execute("INSERT INTO journal VALUES (NULL, ?, ?, ?, ?)", row)
