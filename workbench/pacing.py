"""The paced clock: simulated time as a multiple of wall time."""

import time
from datetime import UTC, datetime

from twin.time import MINUTE
from workbench.run import Run

_LONGEST_STRIDE = 10 * MINUTE  # requests are answered between strides
_BEHIND = 5  # wall seconds of lag that are worth telling of
_IS_NOW = 2 * MINUTE  # a start this recent was meant to be the present


class Pace:
    def __init__(self, run: Run, speed: float) -> None:
        self._run = run
        self._speed = speed
        # At real time the chart's clock is the wall's, so the time spent warming up is made good.
        late = (datetime.now(UTC) - run.scenario.calendar.start).total_seconds()
        self._origin = time.monotonic() - (late if speed == 1 and 0 < late < _IS_NOW else 0)

    @property
    def lag(self) -> float:
        """How many wall seconds the simulation is behind."""
        return (self._due() - self._run.simulation.now) / self._speed

    @property
    def is_behind(self) -> bool:
        return self.lag > _BEHIND

    def stride(self) -> None:
        now = self._run.simulation.now
        if (due := self._due()) > now:
            self._run.ehr.run_to(min(due, now + _LONGEST_STRIDE))

    def _due(self) -> int:
        elapsed = (time.monotonic() - self._origin) * self._speed
        return min(int(elapsed), self._run.simulation.window_end)
