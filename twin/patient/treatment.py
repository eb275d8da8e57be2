"""Holds what is left of one treatment in a patient, and says how strongly it acts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import expm1, inf, log
from typing import TypeAlias

from twin.patient.kinetics import Level
from twin.spec.catalogue import Orderable
from twin.spec.pharmacology import Kinetics, Toxicity
from twin.time import MINUTE, Seconds

# How fast the organs with these shares clear a drug, against healthy ones: now, or as usual.
Clearance: TypeAlias = Callable[[Mapping[str, float], bool], float]  # True is as usual

# In standard doses. All assumed.
TRACE = 0.02  # less is nothing at all
FADED, _FULL = 0.05, 0.3  # the levels between which its benefit goes from none to all

_SHORTEST_RISE = 5 * MINUTE
_LOG_2 = log(2)


@dataclass(slots=True)
class Treatment:
    """Follows one treatment's `level`. The `usual` part is what would have been taken at home.

    A patient's baselines include their home medicines, so only the rest moves organs and measures.
    """

    orderable: Orderable
    level: Level
    usual: Level | None = None
    size: float = 1  # how much more a level does than in a patient of typical weight
    last_dose: float = 1
    last_usual: float = 0  # the part of it that was usual
    works: bool = False  # enough has been given to treat an illness
    ends: float = inf  # its inflow or, if it has no kinetics, all of it
    is_kept_up: bool = False
    stopped: Seconds | None = None  # when its order was cancelled, if none has been given since
    quiet_until: float = -inf  # before this, the body's steps can pass it by
    # The orderable's own. Each step reads them, and a model's fields are slow to read.
    organs: Mapping[str, float] = field(init=False)
    kinetics: Kinetics | None = field(init=False)
    toxic: Toxicity | None = field(init=False)

    def __post_init__(self) -> None:
        self.organs, self.kinetics = self.orderable.organs, self.orderable.kinetics
        self.toxic = self.kinetics.toxic if self.kinetics else None

    @property
    def extra(self) -> float:
        """Return how much more is on board than the patient is used to."""
        return self.level.on_board - (self.usual.on_board if self.usual else 0)

    @property
    def moves_organs(self) -> bool:
        if self.toxic and self.level.on_board * self.size > self.toxic.above:
            return True
        return bool(self.organs) and self.extra >= TRACE

    def effect(self, time: float) -> float:
        """Return its effect as a multiple of a standard dose's. Above 1 it levels off."""
        effect = self._saturated(self.level.at(time))
        return max(0, effect - self._saturated(self.usual.at(time))) if self.usual else effect

    def benefit(self, time: float) -> float:
        """Return the share that it has of its hazard ratios, in tenths."""
        if not self.works:
            return 0
        share = (self.level.at(time) * self.size - FADED) / (_FULL - FADED)
        return 0 if share < 0 else 1 if share > 1 else round(share, 1)

    def catch_up(self, now: Seconds) -> None:
        self.level.catch_up(now)
        if self.usual:
            self.usual.catch_up(now)

    def end_inflow(self) -> None:
        self.level.inflow, self.ends = 0, inf
        if self.usual:
            self.usual.inflow = 0

    def clear(self, clearance: Clearance) -> None:
        """From now on, lose it as fast as the organs allow."""
        if kinetics := self.kinetics:
            rate, shares = _LOG_2 / kinetics.half_life, kinetics.cleared_by
            self.level.elimination = rate * clearance(shares, False) if shares else rate
            if self.usual:
                self.usual.elimination = rate * clearance(shares, True) if shares else rate

    def fades_in(self) -> float:
        """Return about how long it has until it stops working or, if it has, until it is gone."""
        lifetimes = log(max(2, self.level.on_board / (FADED if self.works else TRACE)))
        return lifetimes / self.level.elimination if self.level.elimination else inf

    def steady_for(self, now: Seconds) -> float:
        """Return the longest step that passes over no peak, no fading and no end."""
        level, longest = self.level, self.ends - now
        if level.elimination and not level.inflow and (lasts := 1 / level.elimination) < longest:
            longest = lasts
        for rate, amount in level.depots.items():
            if amount > level.present / 5 and (self.organs or amount > 1):
                longest = min(longest, max(_SHORTEST_RISE, 2 / rate))
        return longest

    def _saturated(self, level: float) -> float:
        level, kinetics = level * self.size, self.kinetics
        if level <= 1:
            return level
        room = kinetics.ceiling - 1 if kinetics else 0
        return 1 - room * expm1((1 - level) / room) if room else 1
