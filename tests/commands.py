"""The `twin` command, as a user runs it."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager

TWIN = [sys.executable, "-m", "workbench"]


def python(*arguments):
    return shlex.join([sys.executable, *arguments])


def twin(*arguments, status=0, **environment):
    done = subprocess.run(
        [*TWIN, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=600,
        env=os.environ | environment,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


@contextmanager
def twin_serve(*arguments, **environment):
    """Yields the server's process, with its `url`. It is stopped with Ctrl-C, into `said`."""
    command = [*TWIN, "serve", "--port", "0", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, **pipes, text=True, env=os.environ | environment) as process:
        process.said = ""
        try:
            while not (url := re.search(r"open at (https?://[\d.:]+)/fhir", process.said)):
                line = process.stdout.readline()
                assert line, process.said
                process.said += line
            process.url = url[1]
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            process.said += process.stdout.read()
    assert "Traceback" not in process.said, process.said


def score_in(folder):
    return json.loads((folder / "score.json").read_text())


def exported(folder):
    """Every resource of a run's export, by type and id."""
    twin("export", folder, "--to", folder / "export")
    lines = (x for path in (folder / "export").iterdir() for x in path.read_text().splitlines())
    return {(r["resourceType"], r["id"]): r for r in map(json.loads, lines)}
