"""Connects a run's folder to the feeds that the options name, and sees them out."""

import shlex
import signal
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from datetime import tzinfo
from functools import partial
from pathlib import Path
from typing import Any

from connectors import hapi, hl7v2, kafka
from connectors.feed import Connector, Cursor, Feed, Health
from fhir_adapters.ehr import Ehr
from fhir_adapters.site import Site
from twin.errors import InputError
from workbench.display import progress, warn
from workbench.folder import CURSORS, DATABASE
from workbench.options import Wires

_WORTH_TELLING_S = 2


def connectors_for(
    wires: Wires, run: str, folder: Path, zone: tzinfo, site: Site
) -> list[Connector]:
    if wires.kafka is None and wires.kafka_prefix is not None:
        raise InputError("--kafka-prefix needs --kafka.")
    named = (
        wires.kafka is not None and kafka.connector(wires.kafka, wires.kafka_prefix, run),
        wires.mirror is not None and hapi.connector(wires.mirror, run),
        wires.hl7_to is not None and hl7v2.connector(wires.hl7_to, folder / DATABASE, zone, site),
    )
    return [connector for connector in named if connector]


class Feeds:
    """Each starts from its stored cursor or, with `rewind`, from the first event."""

    def __init__(
        self, connectors: Sequence[Connector], folder: Path, zone: tzinfo, rewind: bool = False
    ) -> None:
        self._folder = folder
        self._feeds: list[tuple[Connector, Feed]] = []
        self.agent_environment: dict[str, str] = {}
        for connector in connectors:
            cursor = Cursor(folder / CURSORS, shlex.join(connector.options))
            if rewind:
                cursor.seq = 0
            health = Health(connector.label, warn)
            feed = Feed(folder / DATABASE, zone, cursor, connector.destination, health)
            self._feeds.append((connector, feed))
            self.agent_environment |= connector.agent_environment

    @property
    def sent(self) -> int:
        """The last event that all have acknowledged."""
        return min(feed.sent for _, feed in self._feeds)

    @property
    def backlog(self) -> int:
        return sum(feed.backlog for _, feed in self._feeds)

    def offer(self, head: int) -> None:
        for _, feed in self._feeds:
            feed.offer(head)

    def report_to(self, ehr: Ehr) -> None:
        ehr.feeds |= {each.name: partial(_status, each, feed) for each, feed in self._feeds}

    @asynccontextmanager
    async def taking_orders(self, ehr: Ehr) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for connector, feed in self._feeds:
                if connector.inbound:
                    await stack.enter_async_context(connector.inbound(ehr, feed.health))
            yield

    def drain(self) -> None:
        """Wait for each feed that is moving, until Ctrl-C."""
        with until_interrupted():
            for connector, feed in self._feeds:
                _drain(connector, feed)

    def close(self) -> None:
        for _, feed in self._feeds:
            feed.close()

    def tell_what_is_left(self) -> None:
        for connector, feed in self._feeds:
            if refused := connector.public.get("refused"):
                warn(f"{connector.label} refused {refused} of the messages.")
            if feed.backlog:
                why = f" ({feed.health.reason})" if feed.health.is_down else ""
                command = ["twin", "replay", str(self._folder), "--remaining", *connector.options]
                warn(
                    f"{connector.label} has a backlog of {feed.backlog:,} events{why}."
                    f" The run is kept in {self._folder}. To send what is left:"
                    f"\n  {shlex.join(command)}"
                )


@contextmanager
def until_interrupted() -> Iterator[None]:
    """Ctrl-C and SIGTERM end the block, and nothing more."""
    endings = (signal.SIGINT, signal.SIGTERM)
    before = {number: signal.signal(number, signal.default_int_handler) for number in endings}
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _status(connector: Connector, feed: Feed) -> dict[str, Any]:
    return {"backlog": feed.backlog, "down": feed.health.is_down, **connector.public}


def _drain(connector: Connector, feed: Feed) -> None:
    total, started, told = feed.backlog, time.monotonic(), False

    def watch(backlog: int) -> None:
        nonlocal told
        update(total - backlog, total)
        if not (told or feed.health.is_down) and time.monotonic() - started > _WORTH_TELLING_S:
            told = True
            warn(f"{connector.label} has {backlog:,} events to go. Press Ctrl-C to stop waiting.")

    with progress(connector.label) as update:
        feed.drain(watch)
