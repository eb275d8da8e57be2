"""The AI under test, as a process of its own."""

import contextlib
import os
import signal
import subprocess
from collections.abc import Iterator, Mapping

_TIME_TO_STOP = 3  # seconds between asking and forcing


@contextlib.contextmanager
def agent_process(command: str, addresses: Mapping[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    """Run the operator's shell command, and leave none of its processes behind."""
    # The twin's own variables hold the operator's secrets.
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith("TWIN_")
    }
    environment |= addresses
    process = subprocess.Popen(
        command, shell=True, env=environment, stdin=subprocess.DEVNULL, start_new_session=True
    )
    try:
        yield process
    finally:
        for request in (signal.SIGTERM, signal.SIGKILL):
            with contextlib.suppress(
                ProcessLookupError, PermissionError, subprocess.TimeoutExpired
            ):
                os.killpg(process.pid, request)
                process.wait(_TIME_TO_STOP)
