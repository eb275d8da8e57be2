"""Opens all that a run needs, in the order in which a mistake costs least, and closes it again."""

import gc
import shutil
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING
from uuid import uuid4

from connectors.feed import Connector
from fhir_adapters.commits import Halted
from fhir_adapters.journal import is_disk_fault
from hospital_twin.runs import models, signals
from hospital_twin.runs.config import RunConfig
from hospital_twin.runs.courses.entries import COURSES
from hospital_twin.runs.feeds import Feeds, connectors_for
from hospital_twin.runs.files import UnwrittenError
from hospital_twin.runs.folder import RunFolder, holds_a_run, resuming
from hospital_twin.runs.inputs import Inputs
from hospital_twin.runs.resuming import catch_up, fixed_by
from hospital_twin.runs.run import Run, Setup
from hospital_twin.runs.scoring import grade_notes
from twin.errors import InputError
from twin.hospital.kernel import forget_latest

if TYPE_CHECKING:
    from hospital_twin.server.endpoints import Endpoints

_GRADERS: tuple[models.Part, ...] = ("chief", "checker")


@dataclass(slots=True)
class Hosted:
    """Holds an open run with its feeds. A reset puts new ones in their place."""

    options: RunConfig
    path: Path  # of its folder
    endpoints: "Endpoints | None"  # if it is served
    inputs: Inputs  # with any courses
    signals: list[int]
    opened: ExitStack = field(default_factory=ExitStack)
    run: Run = field(init=False)
    feeds: Feeds = field(init=False)

    def open(self, setup: Setup, folder: Path | RunFolder, connectors: list[Connector]) -> None:
        inputs = self.inputs
        images = inputs.images if setup.chart else None
        run = Run(
            inputs.scenario, inputs.records, setup, folder, inputs.site, images, inputs.loaded
        )
        self.run, run.signals = self.opened.enter_context(closing(run)), self.signals
        self.feeds = self.opened.enter_context(closing(Feeds.following(run, connectors)))

    def let_go(self) -> None:
        """Free a closed run's hospital and chart, so that its report can have the memory."""
        del self.run, self.feeds
        self.endpoints = None
        forget_latest()
        gc.collect()

    def allow_reset(self) -> None:
        """Let the operator ask for a reset, unless that would destroy or strand something."""
        self.run.why_no_reset = None
        if self.run.progress.finished:
            self.run.why_no_reset = "This run was over when it was opened, and is kept as it is."
        elif self.options.mirror:
            self.run.why_no_reset = "The --mirror would keep what a reset discards."

    def reset(self) -> None:
        """Put in the folder a new run that is made of all that this one began with."""
        run, setup = self.run, replace(self.run.setup, id=str(uuid4()))
        self.feeds.drain()
        self.opened.close()
        folder = RunFolder.begin_again(run.folder.path, setup.id)
        zone = run.scenario.calendar.zone
        self.open(
            setup, folder, connectors_for(self.options, setup.id, folder.path, zone, run.site)
        )


@contextmanager
def hosted(
    options: RunConfig,
    setup: Setup,
    inputs: Inputs,
    parts: Collection[models.Part] = (),
    *,
    reopened: RunFolder | None = None,
    suspends: bool = False,
    keeps: bool = False,
) -> Iterator[Hosted]:
    """Open a new run, or the one in the `reopened` folder. Models may play these `parts` in it.

    From the moment that there is a run, Ctrl-C and SIGTERM are noted for the block to obey, as is
    SIGHUP if it `suspends`. A temporary folder is removed, unless it `keeps` or a feed needs it.
    """
    asks_courses = options.courses and not reopened
    models.review(options, (*parts, "courses") if asks_courses else parts)
    with ExitStack() as stack:
        endpoints = stack.enter_context(_endpoints(options)) if setup.served else None
        chief, checker = (
            models.checked(part, options) if part in parts else None for part in _GRADERS
        )
        path = options.out or Path(mkdtemp(prefix="twin-"))
        removal = stack.enter_context(ExitStack())
        if not options.out:
            removal.callback(shutil.rmtree, path)
        if not reopened:
            inputs, has_voices = (
                _with_courses(inputs, options, path),
                endpoints and endpoints.has_voices,
            )
            setup = replace(setup, fixed=fixed_by(options), has_voices=bool(has_voices))
        zone = inputs.scenario.calendar.zone
        connectors = connectors_for(options, setup.id, path, zone, inputs.site)
        if connectors and not setup.chart:
            raise InputError("A feed needs a chart to send. Leave out --no-chart.")
        noted = stack.enter_context(signals.noted(suspends))
        host = Hosted(options, reopened.path if reopened else path, endpoints, inputs, noted)
        try:
            with host.opened:
                host.open(setup, reopened or path, connectors)
                if reopened:
                    catch_up(host.run)
                yield host
                if (chief or checker) and (run := host.run).scorecard:
                    with signals.until_interrupted():  # the rest are left ungraded
                        end = run.simulation.window_end
                        grade_notes(run.folder, run.scenario, end, run.scorecard, chief, checker)
                host.feeds.drain()
        except Exception as error:
            if fault := _disk_fault(error, getattr(host, "run", None)):
                remedy = "Make room, then"
            elif isinstance(error, Halted):
                fault, remedy = str(error), "To go on from before that change"
            else:
                raise
            keeps = holds_a_run(path)
            advice = f" Nothing acknowledged is lost. {remedy}: {resuming(path)}"
            raise OSError(f"{fault}{advice if keeps else ' No run was made.'}") from error
        finally:
            if feeds := getattr(host, "feeds", None):
                feeds.tell_what_is_left()
            if keeps or (feeds and (feeds.backlog or feeds.refused)):
                removal.pop_all()


def _endpoints(options: RunConfig) -> "Endpoints":
    from hospital_twin.server.endpoints import Endpoints  # the web stack takes a second to import

    return Endpoints(options)


def _with_courses(inputs: Inputs, options: RunConfig, path: Path) -> Inputs:
    from hospital_twin.runs.courses.library import library_for

    if not (library := library_for(options, inputs)):
        return inputs
    library.keep_in(path / COURSES)
    return replace(inputs, scenario=library.supply([inputs.scenario])[0])


def _disk_fault(error: Exception, run: Run | None) -> str | None:
    """Word any disk fault behind an error, as a halted EHR may fail any connector in any way."""
    if isinstance(error, UnwrittenError):
        return str(error)
    cause = (run and run.ehr.fault) or error
    return f"Cannot write the run's database: {cause}." if is_disk_fault(cause) else None
