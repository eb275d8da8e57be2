"""Keeps the requests for advice, or for a patient's words, that are to be answered from outside."""

from collections.abc import Callable, Set
from itertools import count

from twin.actions import Cue, Hook, HookRequest, Order


class HookRequests:
    """Numbers and holds requests at the `hooks`. If the hospital `waits`, they stop its clock."""

    def __init__(self, first: int = 1) -> None:
        self.hooks: Set[Hook] = frozenset()
        self.waits = False
        self.unanswered: list[HookRequest] = []  # oldest first
        self.on_request: Callable[[HookRequest], object] = lambda request: None
        self._asked, self._cued = count(first), count(first)

    def ask(self, hook: Hook, patient: str, encounter: str, drafts: tuple[Order, ...]) -> None:
        id = f"{patient}-question{next(self._asked)}"
        self._add(HookRequest(id, hook, patient, encounter, drafts))

    def prompt(self, cue: Cue, encounter: str) -> bool:
        """Ask for someone's words, and say whether anyone outside speaks for them."""
        ask = cue.ask
        if prompts := ask.whom in self.hooks:
            id = f"{ask.patient}-cue{next(self._cued)}"
            self._add(HookRequest(id, ask.whom, ask.patient, encounter, cue=cue))
        return prompts

    def _add(self, request: HookRequest) -> None:
        self.unanswered.append(request)
        self.on_request(request)
