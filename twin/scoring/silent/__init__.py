"""A silent trial: predictions that no one saw, scored against the hidden truth."""

from collections.abc import Iterable
from typing import Any

from twin.events import Event
from twin.spec.scenario import Scenario
from twin.time import Seconds


def silent_trial(scenario: Scenario, window_end: Seconds, log: Iterable[Event]) -> dict[str, Any]:
    return {}
