"""Scenarios and data that many tests share."""

from pathlib import Path

import pytest

from twin.population import synthetic_records
from twin.spec.loading import load_scenario

DEFAULT = load_scenario()
RECORDS = synthetic_records(DEFAULT.catalogue.population, DEFAULT.catalogue.measures)

_SHARED = Path(__file__).parents[2] / "shared"


def scenario(**overrides):
    return load_scenario(**overrides)


def shared(name):
    path = _SHARED / name
    if not path.exists():
        pytest.skip(f"{name} is public data or a tool that is not part of this repository")
    return path
