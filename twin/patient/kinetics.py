"""Follows the level of one drug: doses are absorbed, infusions flow in, and the body clears it."""

from dataclasses import dataclass, field
from math import exp, expm1

from twin.time import Seconds

_ABSORBED = 0.002  # what is left of a dose when it counts as all in


@dataclass(slots=True)
class Level:
    """Holds one compartment, in standard doses. Rates are for each second, from `since`."""

    since: Seconds
    elimination: float = 0
    inflow: float = 0
    present: float = 0
    depots: dict[float, float] = field(default_factory=dict)  # yet to be absorbed, by their rate

    @property
    def on_board(self) -> float:
        return self.present + sum(self.depots.values()) if self.depots else self.present

    def at(self, time: float) -> float:
        elapsed, out = time - self.since, self.elimination
        if not elapsed:
            return self.present
        left = exp(-out * elapsed)
        level = self.present * left
        if self.inflow:
            level -= self.inflow * expm1(-out * elapsed) / out
        if not self.depots:
            return level
        for rate, amount in self.depots.items():
            if abs(rate - out) > 1e-6 * rate:
                level += amount * rate / (rate - out) * (left - exp(-rate * elapsed))
            else:
                level += amount * rate * elapsed * left
        return level

    def catch_up(self, time: Seconds) -> None:
        """Move `since` on, as must be done before a rate changes."""
        elapsed, self.present, self.since = time - self.since, self.at(time), time
        for rate, amount in list(self.depots.items()) if self.depots else ():
            self.depots[rate] = left = amount * exp(-rate * elapsed)
            if left < _ABSORBED:
                self.present += self.depots.pop(rate)

    def add(self, amount: float, rate: float | None) -> None:
        """Give a dose that is absorbed at this rate, or with none, at once."""
        if rate:
            self.depots[rate] = self.depots.get(rate, 0) + amount
        else:
            self.present += amount
