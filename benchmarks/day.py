"""A 200-visit day: resources stored for each CPU-second, and peak memory.

The peer is bare SQLite, given the same resources ready-made, with no index and no simulation.
"""

import resource
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import orjson

from workbench.inputs import prepare
from workbench.run import Run, Setup

_RUSAGE_PER_MB = 1e6 if sys.platform == "darwin" else 1e3


def main() -> None:
    inputs = prepare("community", cohort=None, seed=None, hours=24, speed=None)
    with TemporaryDirectory() as folder:
        with closing(Run(inputs.scenario, inputs.records, Setup(), Path(folder))) as run:
            run.run_to(0)
            opened, started = run.repository.head, time.process_time()
            run.run_to(inputs.scenario.window)
            seconds = time.process_time() - started
            closed = run.repository.head
            run.finish()
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _RUSAGE_PER_MB
            entries = run.repository.changes(opened, closed - opened)
        bodies = [version.body for entry in entries for version in entry.versions]
        peer = _store_plainly(bodies, Path(folder, "peer.db"))

    print(f"Resource versions stored in the day  {len(bodies):>9,}")
    print(f"Megabytes of JSON                    {sum(map(len, bodies)) / 1e6:>9.1f}")
    print(f"Twin, for each CPU-second            {len(bodies) / seconds:>9,.0f}")
    print(f"Bare SQLite, for each CPU-second     {len(bodies) / peer:>9,.0f}")
    print(f"Ratio                                {peer / seconds:>9.2f}")
    print(f"Peak memory of the whole run, MB     {peak:>9.0f}")


def _store_plainly(bodies: list[bytes], path: Path) -> float:
    resources = [orjson.loads(body) for body in bodies]
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE resources (type, id, body)")
        started = time.process_time()
        rows = ((each["resourceType"], each["id"], orjson.dumps(each)) for each in resources)
        db.executemany("INSERT INTO resources VALUES (?, ?, ?)", rows)
        db.commit()
        return time.process_time() - started


if __name__ == "__main__":
    main()
