"""Keeps another server in step with the chart, one transaction at a time."""

from collections.abc import Sequence
from contextlib import closing, suppress

from connectors.feed import BehindError, Connector, DownError
from connectors.hapi.remote import Remote, StatusError
from fhir_adapters.codes import LOCAL
from fhir_adapters.repository import Entry, dump
from fhir_adapters.transaction import entry_of, latest, put, transaction
from twin.errors import InputError

TOKEN_VARIABLE = "TWIN_MIRROR_TOKEN"
MARKER = "hospital-twin-run"

_FIRST_LOOK_S = 2
_READ_S = 10
_TRANSACTION_S = 120


class _TakenError(DownError):
    pass


def connector(url: str, run: str) -> Connector:
    """Refuses a server that is seen at once to hold another run. A slower one is checked later."""
    remote = Remote(url, "--mirror", TOKEN_VARIABLE)
    mirror = Mirror(remote, run)
    with closing(mirror), suppress(DownError):
        try:
            mirror.held(_FIRST_LOOK_S)
        except _TakenError as error:
            raise InputError(f"--mirror {remote.url}: {error}.") from None
    return Connector("mirror", f"The mirror at {remote.url}", ("--mirror", remote.url), mirror)


class Mirror:
    """Each transaction also updates a marker, which names the run and the last entry held.

    The log puts a resource after all that it refers to, so log order is all that is needed.
    """

    batch_size = 200

    def __init__(self, remote: Remote, run: str) -> None:
        self._remote = remote
        self._run = f"urn:uuid:{run}"

    def send(self, entries: Sequence[Entry]) -> None:
        # Looking every time notices a server that was emptied, or taken by a run that raced this.
        if (held := self.held(_READ_S)) < entries[0].seq - 1:
            raise BehindError(held)
        versions = latest(version for entry in entries for version in entry.versions)
        puts = list(map(entry_of, versions))
        puts.append(put("Basic", MARKER, self._marker(entries[-1].seq)))
        answer = self._remote.post(transaction(puts), _TRANSACTION_S)
        if answer.get("type") != "transaction-response":
            raise DownError("it did not answer a transaction with a transaction-response")

    def held(self, timeout: float) -> int:
        """The last entry of this run that the server holds."""
        try:
            marker = self._remote.get(f"Basic/{MARKER}", timeout)
        except StatusError as error:
            if error.status in (404, 410):
                return 0
            raise
        match marker:
            case {"identifier": [{"value": self._run}, {"value": str(seq)}]} if seq.isdecimal():
                return int(seq)
            case {"resourceType": "Basic"}:
                raise _TakenError(
                    f"it holds another run, as its Basic/{MARKER} says. Empty it, or name another"
                )
        raise DownError(f"it answered a read of Basic/{MARKER} with something else")

    def close(self) -> None:
        self._remote.close()

    def _marker(self, seq: int) -> bytes:
        marker = {
            "resourceType": "Basic",
            "id": MARKER,
            "identifier": [
                {"system": "urn:ietf:rfc:3986", "value": self._run},
                {"system": LOCAL + "events", "value": str(seq)},
            ],
            "code": {"text": "This server mirrors a run of a simulated hospital"},
        }
        return dump(marker)
