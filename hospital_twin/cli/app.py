"""Assembles the `twin` command. Each command imports its work late, so `--help` is quick."""

import atexit
import gc
import sqlite3
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Exit, Option, Typer
from typer.core import TyperGroup

from hospital_twin.cli.calibrate import calibrate, log
from hospital_twin.cli.check import check, schemas
from hospital_twin.cli.cohort import cohort
from hospital_twin.cli.compare import compare
from hospital_twin.cli.consult import consult
from hospital_twin.cli.dataset import dataset
from hospital_twin.cli.exam import exam
from hospital_twin.cli.fit import fit
from hospital_twin.cli.learn import learn
from hospital_twin.cli.options import with_options
from hospital_twin.cli.report import report
from hospital_twin.cli.stress import stress
from hospital_twin.cli.validate import validate
from hospital_twin.cli.whatif import whatif
from hospital_twin.runs.config import FeedConfig, RunConfig
from twin.errors import InputError


class _Commands(TyperGroup):
    """Lists the commands in plain text, as importing Rich would double the time of `--help`."""

    def __init__(self, **settings: Any) -> None:
        settings["rich_markup_mode"] = None
        super().__init__(**settings)
        for command in self.commands.values():
            command.short_help = command.help  # or it is cut off at the end of the line


COLLECT_AFTER = 50_000  # new objects

app = Typer(
    cls=_Commands,
    help="A simulated hospital that looks like a live FHIR EHR.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.callback()
def _before_any_command(context: Context) -> None:
    from hospital_twin.cli.display import use_terminal
    from hospital_twin.server.parent import tie_to_parent

    use_terminal()
    if context.invoked_subcommand != "serve":  # which does it when it has an address to tell
        tie_to_parent()


@app.command()
@with_options()
def demo(options: RunConfig) -> None:
    """Run an example AI over HTTP for a shift, and show its score beside usual care."""
    from hospital_twin.cli import runs

    if not runs.demo(options):
        raise Exit(1)


@app.command()
@with_options(port=8080)
def serve(
    options: RunConfig,
    resume: Annotated[
        Path | None, Option(metavar="DIR", help="Go on with this run, or serve it if it is over.")
    ] = None,
) -> None:
    """Open the live EHR. By default it is a sandbox that runs in real time until stopped."""
    from hospital_twin.cli import runs

    if not runs.serve(options, resume):
        raise Exit(1)


@app.command()
@with_options(out=...)
def run(
    options: RunConfig,
    policy: Annotated[
        str | None, Option(help="A built-in attending. The default is usual-care.")
    ] = None,
    agent: Annotated[
        str | None,
        Option(metavar="COMMAND", help="Your AI. It gets TWIN_URL and FHIR_BASE_URL."),
    ] = None,
    no_chart: Annotated[bool, Option("--no-chart", help="Score only, which is faster.")] = False,
) -> None:
    """Make one scored run."""
    from hospital_twin.cli import runs

    if not runs.run(options, policy, agent, chart=not no_chart):
        raise Exit(1)


@app.command()
def export(
    run: Annotated[Path, Argument(metavar="DIR", help="A run's folder.")],
    to: Annotated[Path, Option(metavar="DIR", help="The folder to write to.")],
) -> None:
    """Write a run's chart as NDJSON, one file for each resource type."""
    from hospital_twin.runs.export import export

    export(run, to)


@app.command()
def notes(run: Annotated[Path, Argument(metavar="DIR", help="A run's folder.")]) -> None:
    """Print each of the staff's notes as a line of JSON, with the facts that it states."""
    from hospital_twin.runs.notes import notes_as_json

    sys.stdout.buffer.writelines(line + b"\n" for line in notes_as_json(run))
    sys.stdout.flush()


@app.command()
def clone(
    run: Annotated[Path, Argument(metavar="DIR", help="A run's folder, even a live one.")],
    to: Annotated[Path, Option(metavar="DIR", help="The folder of the copy.")],
) -> None:
    """Copy a run as it stands, so that another can go on from the same hospital."""
    from hospital_twin.runs.cloning import clone

    clone(run, to)


@app.command()
@with_options()
def replay(
    feeds: FeedConfig,
    run: Annotated[Path, Argument(metavar="DIR", help="A run's folder.")],
    speed: Annotated[
        float | None, Option(metavar="X", help="Send at X times real time, not all at once.")
    ] = None,
    remaining: Annotated[
        bool, Option("--remaining", help="Send only what this feed has not acknowledged.")
    ] = False,
) -> None:
    """Send a stored run to Kafka, a mirror or an HL7 v2 listener."""
    from hospital_twin.runs.resend import resend

    if not resend(run, feeds, speed, remaining):
        raise Exit(1)


app.command()(cohort)


@app.command()
def interop(run: Annotated[Path, Argument(metavar="DIR", help="A run's folder.")]) -> None:
    """Show how each client that connected to a run behaved."""
    from hospital_twin.cli import runs

    runs.interop(run)


@app.command()
def scenarios() -> None:
    """List the shipped scenarios."""
    from hospital_twin.cli import runs

    runs.scenarios()


for command in (
    *(compare, stress, check, schemas, calibrate, log, fit, validate, report, whatif),
    *(dataset, consult, learn, exam),
):
    app.command()(command)


def collect_less_often() -> None:
    """Search for cycles seldom: most of a run's objects last, so it wastes a tenth of the time."""
    gc.set_threshold(COLLECT_AFTER, 2, 2)
    atexit.register(gc.freeze)


def main(arguments: list[str] | None = None) -> None:
    """Run a command, and turn an error that the user can put right into one plain message."""
    collect_less_often()
    if isinstance(sys.stdout, TextIOWrapper):  # messages quote users' text, in any locale
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="twin")
    except (InputError, OSError, sqlite3.OperationalError) as error:
        print(f"twin: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
