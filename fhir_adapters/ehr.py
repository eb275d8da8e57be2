"""The one object that connectors talk to. It is used from one thread."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any

from fhir_adapters.access import Grant
from fhir_adapters.intake import WRITABLE, Change, Draft, Intake
from fhir_adapters.journal import Journal
from fhir_adapters.outcomes import Conflict, Refusal, Resource
from fhir_adapters.reading import Reader
from fhir_adapters.repository import Entry, Page, Repository, Version
from fhir_adapters.traffic import Call
from twin.port import Port
from twin.spec.scenario import Scenario
from twin.time import MINUTE, Seconds

_UNNAMED = Grant("unnamed")


class Ehr:
    """A method that raises a Refusal has changed nothing. One that returns has committed."""

    writable = WRITABLE

    def __init__(
        self,
        scenario: Scenario,
        port: Port,
        repository: Repository,
        journal: Journal,
        stepped: bool = True,
        strict: bool = False,
    ) -> None:
        self.name = scenario.hospital.name
        self.zone = scenario.calendar.zone
        self.strict = strict  # whether to refuse what would need repair
        self.feeds: dict[str, Callable[[], dict[str, Any]]] = {}  # each gives its status
        self.observers: list[Callable[[Call], None]] = []
        self._calendar = scenario.calendar
        self._port = port
        self._repository = repository
        self._journal = journal
        self._stepped = stepped
        self._intake = Intake(scenario, port)

    @property
    def now(self) -> datetime:
        return self._calendar.local(self._port.now)

    @property
    def finished(self) -> bool:
        """Whether the window has closed, after which the chart can only be read."""
        return self._port.now >= self._port.window_end

    def status(self) -> dict[str, Any]:
        return {
            "now": self.now.isoformat(),
            "finished": self.finished,
            "role": self._port.role,
            "clock": "stepped" if self._stepped else "paced",
            "window": {
                "start": self._calendar.local(0).isoformat(),
                "end": self._calendar.local(self._port.window_end).isoformat(),
            },
            "events": self._repository.head,
            "feeds": {name: status() for name, status in self.feeds.items()},
        }

    def note(self, call: Call) -> None:
        """Wires report each request here, whether or not it was refused."""
        for observer in self.observers:
            observer(call)

    def reader(self, grant: Grant) -> Reader:
        """The chart as far as a grant reaches."""
        return Reader(self._repository, grant)

    def read(self, type: str, id: str, version: int | None = None) -> Version:
        return self._repository.read(type, id, version)

    def search(self, type: str, params: Sequence[tuple[str, str]], lenient: bool = False) -> Page:
        return self._repository.search(type, params, lenient)

    def changes(self, after: int, limit: int) -> list[Entry]:
        return self._repository.changes(after, limit)

    def create(self, resource: Resource) -> Version:
        draft = self.draft(_UNNAMED)
        draft.create(resource, [])
        with self.storing(draft) as (version,):
            return version

    def update(self, resource: Resource, if_match: int | None = None) -> Version:
        """Creates the resource if its id is new."""
        draft = self.draft(_UNNAMED)
        draft.update(resource, [], if_match)
        with self.storing(draft) as (version,):
            return version

    def receive(self, message: str, resource: Resource, grant: Grant = _UNNAMED) -> Version:
        """An update if the resource has an id, or else a create, from a wire that may repeat it.

        A message id that has come before gets the answer that it got then, and changes nothing.
        """
        type = str(resource.get("resourceType"))[:64]
        call = (
            Call(grant, "update", type, "u")
            if "id" in resource
            else Call(grant, "create", type, "c")
        )
        repairs: list[str] = []
        try:
            version = self._receive(message, resource, grant, repairs)
        except Refusal as refusal:
            self.note(replace(call, problems=refusal.args, repairs=repairs))
            raise
        self.note(replace(call, repairs=repairs))
        return version

    def draft(self, grant: Grant) -> Draft:
        """Somewhere to gather writes. Store it, or drop it, before anything else happens."""
        reader = self.reader(grant)
        return Draft(self._repository, self._intake, grant, reader.reaches, self.strict)

    @contextmanager
    def storing(self, draft: Draft) -> Iterator[list[Version]]:
        """Stores all of a draft, as one log entry for each patient, then carries out its actions.

        The block can read what was written. If it raises, nothing is stored or done.
        """
        if not draft.changes:
            yield []
            return
        draft.check_deletions()
        self._repository.commit()  # so that a rollback takes nothing else with it
        try:
            yield [version for each in draft.by_patient() for version in self._append(*each)]
        except BaseException:
            self._repository.rollback()
            raise
        self._repository.commit()
        if draft.actions:
            self._port.apply(*draft.actions)
            self._repository.commit()

    def advance(self, minutes: float, until_attention: bool = False) -> None:
        """Move a stepped clock, but never past the end of the window."""
        if not self._stepped:
            raise Conflict("This clock runs by itself. Start the server with --step to drive it.")
        if not self.finished:
            left = self._port.window_end - self._port.now
            to = self._port.now + round(min(left, minutes * MINUTE))
            self._journal.note("advance", to=to, until_attention=until_attention)
            self.run_to(to, until_attention)

    def run_to(self, time: Seconds, until_attention: bool = False) -> None:
        """For the owner of the clock."""
        self._port.advance(time, until_attention)
        self._repository.commit()

    def _receive(self, message: str, sent: Resource, grant: Grant, repairs: list[str]) -> Version:
        if stored := self._journal.recall(message, sent):
            return self.read(*stored)
        draft = self.draft(grant)
        try:
            (draft.update if "id" in sent else draft.create)(sent, repairs)
        except Refusal as refusal:
            self._journal.remember(message, sent, refusal)
            self._repository.commit()
            raise
        with self.storing(draft) as (version,):
            self._journal.remember(message, sent, version)
        return version

    def _append(self, patient: str, changes: list[Change]) -> list[Version]:
        resources = [change.resource for change in changes if change.resource]
        deleted = [(change.type, change.id) for change in changes if not change.resource]
        self._journal.note("write", resources=resources, deleted=deleted)
        return self._repository.append("written", patient, self.now, resources, deleted)
