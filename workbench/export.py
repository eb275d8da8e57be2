"""Writes a stored run's chart as one NDJSON file for each type."""

from pathlib import Path
from tempfile import TemporaryDirectory

from twin.errors import InputError
from workbench.display import progress, say
from workbench.folder import open_chart


def export(run: Path, to: Path) -> None:
    with open_chart(run) as chart, progress("Exporting") as update:
        if any(to.glob("*.ndjson")):
            raise InputError(f"{to} already holds NDJSON files. Choose another folder.")
        types, count = chart.types(), 0
        try:
            to.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{to}: cannot hold an export: {error.strerror}") from error
        with TemporaryDirectory(dir=to, prefix=".partial-") as partial:
            for done, type in enumerate(types):
                update(done, len(types))
                with Path(partial, f"{type}.ndjson").open("wb") as file:
                    for body in chart.export(type):
                        file.write(body + b"\n")
                        count += 1
            for path in Path(partial).iterdir():
                path.replace(to / path.name)
    say(f"Wrote {count:,} resources of {len(types)} types to {to}")
