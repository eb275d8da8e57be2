"""How far a destination has got, kept beside the run so that the run has only one writer."""

import sqlite3
from contextlib import closing
from pathlib import Path

from twin.errors import InputError

_SCHEMA = "CREATE TABLE IF NOT EXISTS cursors (destination TEXT PRIMARY KEY, seq INTEGER NOT NULL)"


class Cursor:
    """`seq` is the last entry that was acknowledged."""

    def __init__(self, path: Path, destination: str) -> None:
        self._path = path
        self._destination = destination
        try:
            with closing(sqlite3.connect(path)) as db:
                db.execute(_SCHEMA)
                select = "SELECT seq FROM cursors WHERE destination = ?"
                row = db.execute(select, (destination,)).fetchone()
        except sqlite3.DatabaseError as error:
            raise InputError(f"{path} cannot keep a feed's position: {error}.") from None
        self.seq: int = row[0] if row else 0

    def store(self) -> None:
        with closing(sqlite3.connect(self._path)) as db, db:
            db.execute("REPLACE INTO cursors VALUES (?, ?)", (self._destination, self.seq))
