"""The `twin` command in a process that has already imported it, which saves seconds each time."""

import gc
import importlib
import os
import signal
import sys
import tempfile

import hospital_twin.cli.runs
import hospital_twin.server.endpoints  # noqa: F401
from hospital_twin.cli import app
from twin.population import synthetic_records
from twin.simulation import Simulation
from twin.spec.loading import load_scenario

# Tests can spare the memory, and the command's own rate of searching for cycles costs them 5%.
app.COLLECT_AFTER = 1_000_000

# What commands import only when they come to need it.
for name in ("connectors.kafka.inbox", "jinja2", "plotly", "uvicorn.protocols.http.auto"):
    importlib.import_module(name)
# These remember what they have read or made.
_catalogue = load_scenario().catalogue
synthetic_records(_catalogue.population, _catalogue.measures)
gc.freeze()  # or each child's collector would walk, and so copy, all that it inherits


def run(arguments, environment, folder, output, prepare):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    tempfile.tempdir = None
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # in case the suite runs under nohup
    for stream, path in zip((sys.stdout, sys.stderr), output, strict=True):
        os.dup2(os.open(path, os.O_RDWR | os.O_APPEND), stream.fileno())
    if prepare:
        prepare()
    app.main(arguments)


def signal_itself(number, when):
    """Have this process get a signal after the first advance at which `when(now)` holds."""
    advance = Simulation.advance

    def watched(simulation, *arguments, **more):
        advance(simulation, *arguments, **more)
        if Simulation.advance is watched and when(simulation.now):
            Simulation.advance = advance
            signal.raise_signal(number)

    Simulation.advance = watched


def is_past(seconds, now):
    return now > seconds


def has_written(path, now):
    return path.exists()


def has_said(words, now):
    return words.encode() in os.pread(sys.stdout.fileno(), 2**20, 0)


def die(task, records):
    os._exit(1)
