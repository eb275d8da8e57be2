"""Defines the side of a running simulation that the outside world may touch. It shows no truth."""

from collections.abc import Sequence, Set
from typing import Protocol

from twin.actions import Action, Answer, Hook, HookRequest
from twin.spec.scenario import Role
from twin.spec.script import ScriptedPatient
from twin.spec.standing import Standing
from twin.spec.stress import Outage, Stress
from twin.time import Seconds


class Port(Protocol):
    now: Seconds
    window_end: Seconds
    unanswered: list[HookRequest]  # oldest first

    @property
    def role(self) -> Role: ...

    @property
    def steps(self) -> int:
        """Count the steps that the engine has taken. With `now`, this places an input exactly."""

    @property
    def outage(self) -> Outage | None: ...

    @property
    def stresses(self) -> Sequence[Stress]:
        """Return the stresses in force. A wire may suffer them, but must never tell of them."""

    def check(self, action: Action, after: Sequence[Action] = ()) -> None:
        """Raise ActionError unless the action can be done now, `after` these. Change nothing."""

    def apply(self, *actions: Action) -> None: ...

    def add_scripts(self, patients: Sequence[ScriptedPatient]) -> None:
        """Take on scripts that have been checked, and take at once the steps that are due."""

    def standing(self, patient: str) -> Standing | None:
        """Say where a patient is and what can be done to them, if the simulation knows them."""

    def encounter_of(self, patient: str) -> str | None:
        """Return the encounter that the patient is in now, if they are in the hospital."""

    def advance(self, to: Seconds, until_attention: bool = False) -> None: ...

    def advance_partly(self, to: Seconds, until_attention: bool, most_steps: int) -> bool:
        """Advance for about `most_steps`, and say whether that left some of the way to go."""

    def ask_at(self, hooks: Set[Hook], waits: bool) -> None:
        """Raise a request at each of these hooks. If it `waits`, `advance` stops at each one."""

    def answer(self, request: HookRequest, answers: Sequence[Answer] = ()) -> None: ...
