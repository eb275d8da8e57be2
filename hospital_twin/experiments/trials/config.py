"""Holds the settings of a trial, as plain data."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from hospital_twin.runs.settings import Setting

TIMEOUT_S = 120


def _in(panel: str, help: str, *names: str, **more: Any) -> Setting:
    return Setting(*names, help=help, group=panel, **more)


@dataclass(frozen=True, slots=True, kw_only=True)
class ArmsConfig:
    """Says which arm is tested, and where it runs, for `compare` and `stress`."""

    policy: Annotated[str | None, Setting(help="Test a built-in attending.")] = None
    agent: Annotated[
        str | None,
        Setting(metavar="COMMAND", help="Test your AI. It gets TWIN_URL and FHIR_BASE_URL."),
    ] = None
    timeout: Annotated[
        float, Setting(metavar="SECONDS", help="An AI that is idle this long has hung.")
    ] = TIMEOUT_S
    jobs: Annotated[
        int | None, _in("Workers", "Local processes. By default, one a core.", min=1, max=256)
    ] = None
    scheduler: Annotated[
        str | None, _in("Workers", "Use this Dask cluster instead.", metavar="ADDRESS")
    ] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class TrialConfig:
    """Sets a trial's baseline, size, seeds and gates."""

    baseline: Annotated[
        str | None, Setting(metavar="POLICY", help="Compare with this, not usual-care.")
    ] = None
    baseline_agent: Annotated[
        str | None, Setting(metavar="COMMAND", help="Compare with this version of your AI.")
    ] = None
    replications: Annotated[
        int | None,
        Setting(min=1, max=10_000, help="Pairs of runs: 20, or up to 40 if they are small."),
    ] = None
    emergencies: Annotated[
        int | None,
        Setting(
            min=0, max=1000, help="Time-critical cases of each kind, if not as in the scenario."
        ),
    ] = None
    seeds: Annotated[
        str | None, Setting(metavar="N,N,...", help="Use these, as to repeat a sealed trial.")
    ] = None
    sealed: Annotated[
        bool, Setting("--sealed", help="Draw secret seeds, and reveal them afterwards.")
    ] = False
    sensitivity: Annotated[
        bool, Setting("--sensitivity", help="Rerun under other assumptions: five times the work.")
    ] = False
    references: Annotated[
        int, Setting(min=0, help="How many seeds the report's built-in policies run.")
    ] = 3
    resume: Annotated[
        bool, Setting("--resume", help="Trust the pairs in --out: your AI has not changed since.")
    ] = False
    gate: Annotated[
        list[str] | None,
        _in("CI", "Exit 1 unless it is better, safe, or as in 'composite > -1'.", metavar="TEST"),
    ] = None
    junit: Annotated[Path | None, _in("CI", "Write the gates' results here.", metavar="FILE")] = (
        None
    )

    @property
    def is_gated(self) -> bool:
        """Say whether CI will judge the AI by this trial."""
        return bool(self.gate or self.junit)
