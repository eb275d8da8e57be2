"""The one object that connectors talk to. It is used from one thread."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from fhir_adapters.access import Grant, Permission
from fhir_adapters.intake import WRITABLE, Accepted, Intake
from fhir_adapters.journal import Journal
from fhir_adapters.outcomes import Conflict, Refusal, Resource
from fhir_adapters.repository import Entry, Page, Repository, Version
from fhir_adapters.traffic import Call
from twin.port import Port
from twin.spec.scenario import Scenario
from twin.time import MINUTE, Seconds

if TYPE_CHECKING:
    from fhir_adapters.reading import Reader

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
        self.feeds: dict[str, Callable[[], dict[str, Any]]] = {}  # each gives its status
        self.observers: list[Callable[[Call], None]] = []
        self._calendar = scenario.calendar
        self._port = port
        self._repository = repository
        self._journal = journal
        self._stepped = stepped
        self._intake = Intake(scenario, repository, port)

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

    def reader(self, grant: Grant) -> "Reader":
        """The chart as far as a grant reaches."""
        from fhir_adapters.reading import Reader

        return Reader(self._repository, grant)

    def read(self, type: str, id: str, version: int | None = None) -> Version:
        return self._repository.read(type, id, version)

    def search(self, type: str, params: Sequence[tuple[str, str]], lenient: bool = False) -> Page:
        return self._repository.search(type, params, lenient)

    def changes(self, after: int, limit: int) -> list[Entry]:
        return self._repository.changes(after, limit)

    def create(self, resource: Resource) -> Version:
        self._check_open()
        return self._write(self._intake.create(resource))

    def update(self, resource: Resource, if_match: int | None = None) -> Version:
        """Creates the resource if its id is new."""
        self._check_open()
        return self._write(self._intake.update(resource, if_match))

    def receive(self, message: str, resource: Resource, grant: Grant = _UNNAMED) -> Version:
        """An update if the resource has an id, or else a create, from a wire that may repeat it.

        A message id that has come before gets the answer that it got then, and changes nothing.
        """
        type = str(resource.get("resourceType"))[:64]
        interaction = "update" if "id" in resource else "create"
        permission: Permission = "u" if "id" in resource else "c"
        try:
            version = self._receive(message, resource)
        except Refusal as refusal:
            self.note(Call(grant, interaction, type, permission, problems=refusal.args))
            raise
        self.note(Call(grant, interaction, type, permission))
        return version

    def _receive(self, message: str, resource: Resource) -> Version:
        if stored := self._journal.recall(message, resource):
            return self.read(*stored)
        try:
            self._check_open()
            if "id" in resource:
                accepted = self._intake.update(resource, None)
            else:
                accepted = self._intake.create(resource)
        except Refusal as refusal:
            self._journal.remember(message, resource, refusal)
            self._repository.commit()
            raise
        return self._write(
            accepted, lambda version: self._journal.remember(message, resource, version)
        )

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

    def _check_open(self) -> None:
        if self.finished:
            raise Conflict("The window has closed. The chart can be read, but not written.")

    def _write(
        self, accepted: Accepted, before_commit: Callable[[Version], None] = lambda version: None
    ) -> Version:
        resource = accepted.resource
        (version,) = self._repository.append("written", accepted.patient, self.now, [resource])
        self._journal.note("write", resource=resource)
        before_commit(version)
        self._repository.commit()
        for action in accepted.actions:
            self._port.apply(action)
        self._repository.commit()
        return version
