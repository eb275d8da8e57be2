"""The options that `demo`, `serve` and `run` share, declared once."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option


@dataclass(frozen=True, slots=True)
class Shared:
    scenario: Annotated[str, Argument(help="A shipped name, or a YAML file.")] = "community"
    out: Annotated[Path | None, Option(metavar="DIR", help="Keep the run in this folder.")] = None
    cohort: Annotated[
        str | None,
        Option(metavar="SOURCE", help="FHIR R4 records to draw patients from: a file or a folder."),
    ] = None
    seed: Annotated[int | None, Option(help="The same seed brings the same patients.")] = None
    hours: Annotated[float | None, Option(help="How long the window is open.")] = None
    role: Annotated[
        Literal["attending", "sandbox"] | None,
        Option(case_sensitive=False, help="Whether the client replaces usual care, or joins it."),
    ] = None
    step: Annotated[bool, Option("--step", help="Time moves only when the client asks.")] = False
    speed: Annotated[float | None, Option(metavar="X", help="Run at X times real time.")] = None
    port: Annotated[
        int | None, Option(min=0, max=65535, help="Listen here, on loopback. 0 is any free port.")
    ] = None


def with_shared_options(**defaults: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Spread a command's first parameter, a `Shared`, into the signature that Typer reads.

    `defaults` replace those of `Shared`, and `...` makes an option required.
    """

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        shared = inspect.signature(Shared).parameters
        _, *own = inspect.signature(command).parameters.values()

        @wraps(command)
        def spread(**values: Any) -> None:
            command(Shared(**{name: values.pop(name) for name in shared}), **values)

        first, *rest = (p.replace(default=defaults.get(p.name, p.default)) for p in shared.values())
        parameters = [first, *own, *rest]
        spread.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        spread.__annotations__ = {each.name: each.annotation for each in parameters}
        return spread

    return decorate
