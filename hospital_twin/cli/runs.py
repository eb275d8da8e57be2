"""Carries out `twin demo`, `run` and `serve`, and the commands that only list something."""

import shlex
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import orjson

from hospital_twin.cli import display, silent_trial
from hospital_twin.runs import models, outputs
from hospital_twin.runs.command_line import spelled
from hospital_twin.runs.config import RunConfig
from hospital_twin.runs.courses.entries import in_words
from hospital_twin.runs.folder import (
    DATABASE,
    INTEROP,
    SCORE,
    RunFolder,
    check_format,
    check_unused,
    holds_a_run,
    resuming,
)
from hospital_twin.runs.inputs import Inputs, inputs_of, quiet_of, setup_of
from hospital_twin.runs.messages import progress, say, warn
from hospital_twin.runs.origin import carrying_on
from hospital_twin.runs.resuming import is_concluded, reopened
from hospital_twin.runs.run import Setup
from hospital_twin.runs.signals import Suspended
from hospital_twin.runs.wording import spoken
from hospital_twin.server import runner
from hospital_twin.server.agent import NEVER_STARTED
from hospital_twin.server.hosting import Hosted, hosted
from twin.actions import SPEAKERS
from twin.clinicians import POLICIES
from twin.errors import InputError, unknown
from twin.scoring.scorecard import Scorecard
from twin.spec.loading import load_scenario, shipped_scenarios
from twin.spec.scenario import LONGEST_WINDOW
from twin.time import HOUR

_EXAMPLE_AGENT = shlex.join([sys.executable, "-m", "twin_agents.attending"])
_EXAMPLE = "Example AI"
_BESIDE_THE_EXAMPLE = {"Usual care": "usual-care", "Do nothing": "do-nothing"}
_BY_CDS = "CDS Hooks"
_SHIFT_HOURS = 12
_LIVE_PARTS: tuple[models.Part, ...] = (*SPEAKERS, "chief", "checker")


def demo(options: RunConfig) -> bool:
    """Show the example AI beside two policies, and return whether it saw its shift through."""
    if options.auth != "none" or options.tls_cert:
        raise InputError("The example AI speaks plain HTTP. Leave out --auth and --tls-cert.")
    if options.cds is not None:
        raise InputError("The example AI attends alone. Use --cds with twin run or twin serve.")
    setup = setup_of(options, "attending")
    inputs = _inputs(options, setup, default_hours=_SHIFT_HOURS)
    hospital, hours = inputs.scenario.hospital.name, inputs.scenario.window / HOUR
    say(f"The same {hours:g} hours at {hospital}, with three different attendings.")
    with hosted(options, setup, inputs, SPEAKERS, keeps=True) as host:  # for the report
        example = _attended(host, options, _EXAMPLE_AGENT, f"{_EXAMPLE}, over HTTP")
    if "failure" in example:
        _show_failure(example, host.path)
        return False
    out, window = host.path, {"window": host.run.simulation.window_end}
    inputs = replace(host.inputs, scenario=host.inputs.scenario.model_copy(update=window))
    cards, folders = {_EXAMPLE: example}, {_EXAMPLE: out}
    with TemporaryDirectory(prefix="twin-") as scratch:
        for label, policy in _BESIDE_THE_EXAMPLE.items():
            folders[label] = Path(scratch, policy)
            setup = Setup("attending", policy, chart=False, served=False)
            with hosted(RunConfig(out=folders[label]), setup, inputs) as host:
                cards[label] = runner.run_alone(host.run, label)
        _show(cards, inputs, out)
        say("This is one seed, of a test tool. Its results are not clinical evidence.")
        say(f"For a verdict: twin compare --agent {shlex.quote(_EXAMPLE_AGENT)} --out DIR")
        _report(folders, out, spelled("demo", replace(options, out=out)))
    return True


def run(options: RunConfig, policy: str | None, agent: str | None, chart: bool) -> bool:
    """Make one run, and return whether its score is that of the attending who was asked for."""
    _check_attending(options, policy, agent, chart)
    has_client = bool(agent or quiet_of(options))
    policy = policy or (None if has_client else "usual-care")
    setup = setup_of(options, "attending")
    served = bool(has_client or setup.speed or options.cds is not None)
    setup = replace(setup, policy=policy, chart=chart, served=served, runs_out=not has_client)
    label = _label(setup, "agent")
    with hosted(options, setup, _inputs(options, setup), _LIVE_PARTS if served else ()) as host:
        card = _attended(host, options, agent, label)
    if card.get("agent", {}).get("exit_status") in NEVER_STARTED:
        raise InputError(f"The shell could not start --agent, so {options.out} scores no agent.")
    command = spelled("run", options, policy=policy, agent=agent, no_chart=not chart)
    host.let_go()
    _conclude(host, options, card, label, command)
    return "failure" not in card


def serve(options: RunConfig, resume: Path | None = None) -> bool:
    """Serve a new or resumed run until it is stopped. Return False if its AI failed."""
    if resume and options.out and options.out.resolve() != resume.resolve():
        raise InputError(
            "A resumed run stays in its folder. Leave out --out, or name the same one."
        )
    with ExitStack() as stack:
        folder = None
        if resume and (options.out is None or holds_a_run(resume)):
            folder = stack.enter_context(closing(RunFolder.reopen(resume)))
            options, setup, inputs = reopened(folder, options)
            if not is_concluded(folder):
                outputs.claim(resume, outputs.RESUMED_RUN)
        else:
            setup = setup_of(options, "sandbox", default_speed=1)
            endless = setup.speed and setup.role == "sandbox"
            inputs = _inputs(options, setup, LONGEST_WINDOW / HOUR if endless else None)
        parts, label = _LIVE_PARTS if setup.served else (), _label(setup, setup.role)
        verb = "run" if setup.policy else "serve"
        command = spelled(verb, options, policy=setup.policy, no_chart=not setup.chart)
        try:
            with hosted(options, setup, inputs, parts, reopened=folder, suspends=True) as host:
                if host.run.progress.finished and not is_concluded(host.run.folder):
                    _conclude(host, options, dict(host.run.finish()), label, command)
                if host.endpoints and not setup.runs_out:
                    card = runner.serve(host, host.endpoints, quiet_of(options))
                else:
                    card = _attended(host, options, None, label)
        except Suspended:
            say(f"Suspended. To go on: {resuming(options.out)}" if options.out else "Stopped.")
            return True
    if host.run.progress.finished:
        return True
    host.let_go()
    _conclude(host, options, card, label, command)
    return "failure" not in card


def interop(run: Path) -> None:
    if (run / DATABASE).exists():
        check_format(run)
    try:
        display.show_outline(orjson.loads((run / INTEROP).read_bytes()))
    except (OSError, ValueError):
        raise InputError(f"{run} holds no readable {INTEROP}. Did any client connect?") from None


def scenarios() -> None:
    rows = ((name, load_scenario(name).description) for name in shipped_scenarios())
    display.show_rows(["Scenario", "Description"], rows)


def _check_attending(
    options: RunConfig, policy: str | None, agent: str | None, chart: bool
) -> None:
    if agent is not None and policy is not None:
        raise InputError("Choose one attending: --policy or --agent.")
    needs_a_chart = {
        "An agent needs a chart to read": agent is not None,
        "A CDS service needs a chart to read": options.cds is not None,
        "Images need a chart to be listed in": options.images,
        "A client needs a chart to read": quiet_of(options),
    }
    for reason, applies in needs_a_chart.items():
        if applies and not chart:
            raise InputError(f"{reason}. Leave out --no-chart.")
    if agent is not None and not agent.strip():
        raise InputError("--agent needs a command.")
    if policy is not None and policy not in POLICIES:
        raise InputError("--policy: " + unknown("policy", policy, POLICIES))


def _inputs(options: RunConfig, setup: Setup, default_hours: float | None = None) -> Inputs:
    if options.out:
        check_unused(options.out)
        outputs.claim(options.out, outputs.RUN)
    if options.load and not (setup.role == "sandbox" and setup.chart):
        raise InputError("--load is for the chart of a sandbox. Give --role sandbox.")
    inputs = inputs_of(replace(options, load=None), setup.speed, default_hours)
    if not options.load:
        return inputs
    from hospital_twin.runs.loading import resources_to_load

    return replace(inputs, loaded=resources_to_load(options.load, inputs.scenario))


def _attended(host: Hosted, options: RunConfig, agent: str | None, label: str) -> Scorecard:
    if host.endpoints is None:
        return runner.run_alone(host.run, label)
    return runner.run_with_agent(
        host.run, host.feeds, host.endpoints, agent, label, quiet_of(options)
    )


def _label(setup: Setup, client: str) -> str:
    return _BY_CDS if setup.has_cds and setup.policy == "usual-care" else setup.policy or client


def _conclude(host: Hosted, options: RunConfig, card: Scorecard, label: str, command: str) -> None:
    if "failure" not in card:
        _show({label: card}, host.inputs, options.out)
    if options.out:
        del card["losses"]  # they are on disk, and a long run's report needs the room
        _report({label if label == _BY_CDS else spoken(label): options.out}, options.out, command)
    if "failure" in card:
        _show_failure(card, host.path)


def _report(runs: dict[str, Path], out: Path, command: str) -> None:
    from hospital_twin.reports.stored import report_runs  # a run with no folder never needs it

    try:
        with progress("Writing the report"):
            page = report_runs(runs, out, command)
    except InputError as error:  # a file has been put in its way since the run began
        again = shlex.join(["twin", "report", str(out)])
        raise InputError(f"{error} The run is scored. For its report: {again}") from error
    say(f"The report: {page.resolve().as_uri()}")


def _show_failure(card: Scorecard, out: Path) -> None:
    warn(f"The AI failed. {card['failure']}")
    warn(f"{out / SCORE} has what happened without it, and is no score of it.")


def _show(cards: dict[str, Scorecard], inputs: Inputs, out: Path | None) -> None:
    display.show_scores(cards)
    first = next(iter(cards.values()))
    has_other_task = not first.keys().isdisjoint(("notes", "medication_safety", "radiology"))
    if first.get("silent_trial") or ("silent_trial" in first and not has_other_task):
        silent_trial.show(first["silent_trial"])
    if "radiology" in first:
        from hospital_twin.cli.radiology import show_radiology

        show_radiology(next(iter(cards)), first["radiology"])
    if "notes" in first:
        from hospital_twin.cli.documents import show_notes

        show_notes({next(iter(cards)): first["notes"]})
    if "medication_safety" in first:
        from hospital_twin.cli.medication import show_medication_safety

        show_medication_safety(first)
    if "cds" in first:
        display.show_outline({"CDS Hooks": first["cds"]})
    if scripted := first.get("scripted"):
        say(f"Scripted patients, who are not scored: {scripted['patients']}.")
        for each in scripted["skipped"]:
            warn(f"A scripted step was skipped at {each['time']}, because {each['reason']}.")
    say(inputs.provenance(first["distinct_records"]))
    if courses := inputs.scenario.courses:
        say(in_words(courses.tally))
    if how := carrying_on(first):
        say(f"This run is not repeatable: {how}.")
    elif not first["repeatable"]:
        say("The clock followed wall time, so this run is not repeatable.")
    if out:
        say(f"Every lost point is traced to a patient and an event in {out / SCORE}")
        if (out / INTEROP).exists():
            say(f"To see how each client behaved: {shlex.join(['twin', 'interop', str(out)])}")
