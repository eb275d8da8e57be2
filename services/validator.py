"""HAPI's validator over NDJSON files: base R4, with no terminology server and no network."""

import json
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from services import jvm


@dataclass(frozen=True)
class Message:
    """One finding about the resource on `line` (from 1) of `file`. `location` is a FHIRPath."""

    file: str
    line: int
    severity: Literal["fatal", "error", "warning", "information"]
    location: str
    message: str

    @property
    def is_error(self) -> bool:
        return self.severity in ("fatal", "error")

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.location}: {self.message}"


def validate(paths: Iterable[Path | str]) -> list[Message]:
    """Every message about the resources in these files, in order.

    Each call spends seconds loading the definitions, so pass all the files at once.
    """
    files = [str(path) for path in paths]
    for file in files:
        if not Path(file).is_file():
            raise jvm.ServiceError(f"{file}: no such file to validate")
    run = subprocess.run(
        jvm.command("validator", ["-Xms512m", "-Xmx1500m"], files),
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if run.returncode != 0:
        raise jvm.ServiceError(
            f"the validator failed:\n{jvm.tail(run.stderr.decode(errors='replace'))}"
        )
    return [Message(**json.loads(line)) for line in run.stdout.splitlines()]
