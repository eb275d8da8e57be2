"""Sends each message on a kept connection, and waits for its acknowledgement."""

import logging
import socket
import sqlite3
import threading
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import tzinfo
from pathlib import Path
from typing import Any

from connectors.feed import DownError
from connectors.hl7v2.messages import Message, messages_of
from connectors.hl7v2.mllp import LARGEST_BYTES, Frames, frame
from connectors.hl7v2.reading import Received
from fhir_adapters.repository import Entry
from fhir_adapters.site import Site

TIMEOUT_S = 15.0
PAUSES_S = (1.0, 2.0)  # before each resending of a rejected message

_ACCEPTED, _ERROR, _REJECTED = ("AA", "CA"), ("AE", "CE"), ("AR", "CR")


class Sender:
    batch_size = 50

    def __init__(
        self, address: tuple[str, int], label: str, database: Path, zone: tzinfo, site: Site
    ) -> None:
        self.status: dict[str, Any] = {"refused": 0}
        self._address = address
        self._label = label
        self._database = database
        self._zone = zone
        self._site = site
        self._answered = (0, 0)  # the place of the last message that was
        self._unwanted: set[str] = set()  # the types whose last message stayed rejected
        self._socket: socket.socket | None = None
        self._frames = Frames()
        self._closed = threading.Event()

    def send(self, entries: Sequence[Entry]) -> None:
        self._closed.clear()
        uri = f"{self._database.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True)) as db:
            messages = [m for e in entries for m in messages_of(e, db, self._zone, self._site)]
        for message in messages:
            if message.place > self._answered:
                self._deliver(message)
                self._answered = message.place

    def close(self) -> None:
        self._closed.set()
        self._disconnect()

    def _deliver(self, message: Message) -> None:
        ack = self._exchange(message)
        # AR can mean "not now" or "never this type", and the second must not slow the feed.
        for pause in () if message.type in self._unwanted else PAUSES_S:
            if ack["MSA-1"] in _REJECTED:
                self._closed.wait(pause)
                ack = self._exchange(message)
        self._unwanted.discard(message.type)
        if ack["MSA-1"] in _REJECTED:
            self._unwanted.add(message.type)
        if ack["MSA-1"] not in _ACCEPTED:
            self.status["refused"] += 1
            if self.status["refused"] == 1:
                reason = ack.first("ERR-8", "MSA-3", "ERR-7", "ERR-3.2")[:200]
                logging.getLogger(__name__).warning(
                    "%s answered %s to %s %s: %r. The feed goes on, and counts what is refused"
                    " in /twin/status.",
                    *(self._label, ack["MSA-1"], message.type, message.id, reason),
                )

    def _exchange(self, message: Message) -> Received:
        try:
            if kept := self._socket:
                # Receivers hang up when idle, and some after every message. That is no outage.
                with suppress(ConnectionError):
                    return self._ask(kept, message)
                self._disconnect()
            if self._closed.is_set():
                raise DownError("the feed was closed")
            self._socket = fresh = socket.create_connection(self._address, TIMEOUT_S)
            self._frames = Frames()
            return self._ask(fresh, message)
        except TimeoutError:
            raise DownError(f"no ACK with MSA-2 {message.id} came in {TIMEOUT_S:g} s") from None
        except OSError as error:
            raise DownError(error.strerror or str(error)) from None

    def _ask(self, connection: socket.socket, message: Message) -> Received:
        deadline = time.monotonic() + TIMEOUT_S
        connection.settimeout(TIMEOUT_S)
        connection.sendall(frame(message.data))
        while (left := deadline - time.monotonic()) > 0:
            connection.settimeout(left)
            if not (data := connection.recv(LARGEST_BYTES)):
                raise ConnectionError("it hung up without an ACK")
            for ack in map(Received, self._frames.feed(data)):
                if ack["MSA-2"] == message.id and ack["MSA-1"] in _ACCEPTED + _ERROR + _REJECTED:
                    return ack
        raise TimeoutError

    def _disconnect(self) -> None:
        connection, self._socket = self._socket, None
        if connection:
            with closing(connection), suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)  # wakes a thread that is waiting on it
