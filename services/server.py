"""The life of one Java server on loopback: start, kill, start again, stop."""

import random
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Self

from services.jvm import ServiceError, tail

LOOPBACK = "127.0.0.1"
READY_LINE = "SERVICE READY"
START_TIMEOUT_S = 240
STOP_TIMEOUT_S = 20

# Below the range for outgoing connections, so that none takes the port of a killed server.
SPARE_PORTS = range(15_000, 32_000)

_handed_out: set[int] = set()


class Server(ABC):
    """A server that keeps its data and its log in `folder`. Entering starts it; leaving stops it.

    The port is settled at construction, so a client can be pointed at a server that is still down.
    The process ends when its standard input closes, so it cannot outlive its Python parent.
    """

    def __init__(self, name: str, folder: Path | str, port: int | None) -> None:
        self.name = name
        self.folder = Path(folder).resolve()
        self.log = self.folder / f"{name.lower()}.log"
        self.port = port or spare_port()
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self) -> None:
        """Return once the server answers requests. Does nothing if it is running."""
        if self.running:
            return
        self.kill()
        if not _is_free(self.port):
            raise ServiceError(
                f"{self.name} cannot start: {LOOPBACK}:{self.port} is in use. "
                "Stop what listens there, or choose another port."
            )
        self.folder.mkdir(parents=True, exist_ok=True)
        command = self._prepare()
        with self.log.open("ab") as log:
            log_start = log.tell()
            # In its own session Ctrl-C reaches only Python, which then stops the server in order.
            self._process = subprocess.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            self._await_ready(log_start)
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        """End the server with SIGKILL. `start` brings it back on the same port and data."""
        if process := self._process:
            process.kill()
            process.wait()
            if process.stdin:
                process.stdin.close()
            self._process = None

    def stop(self) -> None:
        """Shut the server down in order, and kill it if that takes too long."""
        try:
            if self._process and self._process.stdin:
                self._process.stdin.close()
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(STOP_TIMEOUT_S)
        finally:
            self.kill()

    def failure(self, what: str, log_start: int = 0) -> ServiceError:
        """An error that says what happened to the server and how its log ends."""
        ending = tail(self._read_log(log_start))
        return ServiceError(f"{self.name} {what}. The end of {self.log}:\n{ending}")

    @abstractmethod
    def _prepare(self) -> list[str]:
        """Write whatever the server needs into its folder, and return its command line."""

    def _await_ready(self, log_start: int) -> None:
        deadline = time.monotonic() + START_TIMEOUT_S
        while READY_LINE not in self._read_log(log_start):
            if not self.running:
                raise self.failure("exited while starting", log_start)
            if time.monotonic() > deadline:
                raise self.failure(f"was not ready after {START_TIMEOUT_S} s", log_start)
            time.sleep(0.05)

    def _read_log(self, start: int) -> str:
        with self.log.open("rb") as log:
            log.seek(start)
            return log.read().decode(errors="replace")


def spare_port() -> int:
    """A loopback port that is free now and that this process has not handed out before."""
    # The system's randomness, because parallel test workers may all have seeded theirs alike.
    for port in random.SystemRandom().sample(SPARE_PORTS, 100):
        if port not in _handed_out and _is_free(port):
            _handed_out.add(port)
            return port
    raise ServiceError(f"found no free port on {LOOPBACK}")


def _is_free(port: int) -> bool:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, port))
        except OSError:
            return False
    return True
