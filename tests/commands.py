"""The `twin` command, as a user runs it."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import NamedTemporaryFile

import orjson

from tests import forked
from tests.servers import PATIENCE_S, eventually

TWIN = [sys.executable, "-m", "hospital_twin"]

_FORKS = get_context("forkserver")
_FORKS.set_forkserver_preload([forked.__name__])


def python(*arguments):
    return shlex.join([sys.executable, *arguments])


class Forked:
    """The command at work, with the methods of a `Popen`. `said` is what it has printed so far."""

    def __init__(self, words, environment, output, prepare=None):
        where = (os.environ | environment, Path.cwd(), [each.name for each in output])
        arguments = (list(map(str, words)), *where, prepare)
        self._process = _FORKS.Process(target=forked.run, args=arguments)
        self._process.start()
        self._output, self._printed = output[0], b""
        self.pid, self.kill = self._process.pid, self._process.kill

    @property
    def said(self):
        if not self._output.closed:
            self._printed += self._output.read()
        return self._printed.decode(errors="replace")

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def wait(self, timeout=PATIENCE_S):
        self._process.join(timeout)
        self.kill()
        assert self.poll() is not None, f"it never ended: {self.said}"
        return self.returncode


def twin(*arguments, status=0, patience_s=PATIENCE_S, **environment):
    """With a PYTHON... variable it starts from nothing, since Python reads those as it starts."""
    afresh = any(name.startswith("PYTHON") for name in environment)
    code, out, err = (_afresh if afresh else _forked)(arguments, environment, patience_s)
    assert "Traceback" not in err, err
    assert code == status, err
    return out + err


def _afresh(words, environment, patience_s):
    command, variables = [*TWIN, *map(str, words)], os.environ | environment
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=patience_s, env=variables
    )
    return done.returncode, done.stdout, done.stderr


def _forked(words, environment, patience_s):
    with NamedTemporaryFile("rb") as out, NamedTemporaryFile("r") as err:
        process = Forked(words, environment, (out, err))
        return process.wait(patience_s), process.said, err.read()


@contextmanager
def twin_started(*arguments, prepare=None, **environment):
    """Yields the command's process. If it is still at work afterwards, it gets Ctrl-C.

    `prepare` is called first, in that process, so it must be a function that can be pickled.
    """
    with NamedTemporaryFile("rb") as out:
        process = Forked(arguments, environment, (out, out), prepare)
        try:
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            process.wait()
            said = process.said
    assert "Traceback" not in said, said


def twin_signalled(number, when, *arguments):
    """Run the command to its end, with a signal at a moment that `tests.forked` can tell."""
    with twin_started(*arguments, prepare=partial(forked.signal_itself, number, when)) as process:
        assert process.wait() == (-number if number == signal.SIGKILL else 0), process.said


@contextmanager
def twin_serve(*arguments, **environment):
    """Yields the server's process once it is open, with its `url`."""
    with twin_started("serve", "--port", 0, *arguments, **environment) as process:
        opened = re.compile(r"open at (https?://[\d.:]+)/fhir")
        eventually(lambda: process.poll() is not None or opened.search(process.said))
        url = opened.search(process.said)
        assert url, process.said
        process.url = url[1]
        yield process


def score_in(folder):
    return json.loads((folder / "score.json").read_text())


def exported(folder):
    """Every resource of a run's export, by type and id."""
    twin("export", folder, "--to", folder / "export")
    lines = (x for path in (folder / "export").iterdir() for x in path.read_bytes().splitlines())
    return {(r["resourceType"], r["id"]): r for r in map(orjson.loads, lines)}
