"""Keeps the outcomes of paired runs, for a trial or a stress suite."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, Field

from hospital_twin.experiments.store import Index, Store
from hospital_twin.experiments.trials.design import DECLARED, Design, Place
from hospital_twin.experiments.trials.emergencies import EMERGENCIES
from hospital_twin.experiments.trials.replication import Outcome
from hospital_twin.runs.files import write
from twin.clinicians import POLICIES
from twin.errors import InputError

_SIDES = ("arm", "baseline", *POLICIES)


class Turn(BaseModel):
    """The seed and the date of one pair."""

    draw: int  # which of the trial's seeds
    start: AwareDatetime | None


class TrialIndex(Index):
    """What trial.json holds, or a stress suite's suite.json."""

    replications: int = 0  # the most that have been asked for
    # It names the secret behind the seeds that are not yet revealed.
    seal: str | None = Field(None, pattern=r"^[0-9a-f]{64}$")
    revealed: list[int] = Field(default_factory=list)
    # By place, where they are settled only as the trial goes.
    turns: dict[str, Turn] = Field(default_factory=dict)


class TrialFolder(Store[TrialIndex]):
    """Has a folder for each pair, with each side's outcome and what its agent printed."""

    def at(self, place: Place) -> Path:
        return self.path / self._folder(place)

    def has(self, place: Place, side: str) -> bool:
        return (self.at(place) / f"{side}.json").exists()

    def log(self, place: Place, side: str) -> Path:
        return self.at(place) / f"{side}.log"

    def add(self, place: Place, side: str, outcome: Outcome) -> None:
        if output := outcome.agent.output:
            write(self.log(place, side), output.encode())
        outcome = replace(outcome, agent=replace(outcome.agent, output=""))
        self.put(f"{self._folder(place)}/{side}", outcome)

    def outcome(self, place: Place, side: str) -> Outcome:
        if outcome := self.get(f"{self._folder(place)}/{side}", Outcome):
            return outcome
        raise InputError(f"{self.at(place)} has lost {side}.json. Run the same command again.")

    def forget(self, place: Place) -> None:
        _clear(self.at(place))

    def check_reuse(self, design: Design, is_gated: bool = False) -> None:
        """Refuse to let earlier runs speak for an AI, which is known only by its command."""
        sides = [s for s, arm in design.arms.items() if s == "arm" or arm in design.products]
        kept = [self.has(place, side) for place in design.places for side in sides]
        if is_gated and any(kept):
            why = "no gate may rest on them unasked"
        elif design.products and all(kept):
            why = "your AI would not be run at all"
        else:
            return
        raise InputError(
            f"{self.path} holds earlier runs of this {self._work.noun}, and {why}. To test what you"
            " have now, choose another folder. If it has not changed, add --resume."
        )

    def _folder(self, place: Place) -> str:
        """Name a pair's folder. Most variants go in the last of the work's stores."""
        stores = self._work.stores
        own = {DECLARED: stores[0], EMERGENCIES: EMERGENCIES}
        parent = own.get(place.variant, f"{stores[-1]}/{place.variant}")
        return f"{parent}/{place.number:04}"

    def _make_way(self) -> bool:
        """Clear the pairs of an arm that never ran, as when its command was mistyped."""
        found = (each for store in self._work.stores for each in self.path.glob(f"{store}/**/"))
        pairs = [each for each in found if each.name.isdigit()]
        if any((pair / "arm.json").exists() for pair in pairs):
            return False
        for pair in pairs:
            _clear(pair)
        return True


def _clear(pair: Path) -> None:
    """Remove the outcomes and logs in a pair's folder, and the folder if it holds nothing else."""
    for side in _SIDES:
        for suffix in (".json", ".log"):
            (pair / f"{side}{suffix}").unlink(missing_ok=True)
    with suppress(OSError):
        pair.rmdir()
