"""A silent trial, as the command line shows it."""

from typing import Any


def show(trial: dict[str, Any]) -> None:
    pass
