import re
import shlex
from pathlib import Path

import pytest

from tests.commands import python, score_in, twin
from tests.hospitals import Shift
from tests.twin.scoring.scikit import assert_agrees_with_scikit_learn
from twin.spec.loading import load_scenario
from twin_agents.sepsis import LOINC, readings

ROOT = Path(__file__).parents[2]
HOW_TO = (ROOT / "docs/test-a-sepsis-alert.md").read_text()
SMALL = """
backfill: 0 h
warm_up: 0 h
window: 3 h
tail: 1 h
start: 2026-03-02T12:00:00-06:00
case_mix: {sepsis: 40}
"""

pytestmark = pytest.mark.xdist_group("sepsis")


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    """The folder in which the how-to's numbered steps ran, and what each printed."""
    folder = tmp_path_factory.mktemp("how-to")
    (folder / "small.yaml").write_text(SMALL)
    ours = {
        "examples/sepsis/scenario.yaml": folder / "small.yaml",
        "examples/sepsis/advice.yaml": ROOT / "examples/sepsis/advice.yaml",
        "python -m twin_agents.sepsis": python("-m", "twin_agents.sepsis"),
        "runs/silent": folder / "silent",
        "runs/advisor": folder / "advisor",
    }
    steps = re.findall(r"```sh\ntwin ((?:run|interop) .*?)```", HOW_TO.replace("\\\n", ""), re.S)
    return folder, [twin(*(ours.get(word, word) for word in shlex.split(step))) for step in steps]


def test_the_how_to_ends_in_a_report(followed):
    folder, (silent, advisor, interop) = followed

    assert "Silent trial of sepsis" in silent
    assert "Refused" not in silent
    assert "random alerts" in score_in(folder / "advisor")["advice"]["arms"]
    assert "NEWS2" in advisor
    assert "RiskAssessment" in interop
    assert score_in(folder / "silent")["advice"]["unmapped"]["count"] == 0


def test_the_how_to_shows_the_mapping_that_it_uses():
    shown = re.search(r"```yaml\n(.*?)```", HOW_TO, re.S)[1]

    assert shown in (ROOT / "examples/sepsis/advice.yaml").read_text()
    assert load_scenario(str(ROOT / "examples/sepsis/scenario.yaml"))


def test_an_observer_leaves_the_score_as_under_usual_care(followed):
    folder, _ = followed
    observed = score_in(folder / "silent")
    usual = Shift(load_scenario(str(folder / "small.yaml")), role="sandbox").score()

    for key in ("composite", "patients", "patient", "operations"):
        assert observed[key] == usual[key]


@pytest.mark.parametrize("who", ["product", "early_warning"])
def test_a_real_trial_agrees_with_scikit_learn(followed, who):
    trial = score_in(followed[0] / "silent")["silent_trial"]["sepsis"]
    judged = [(row["label"], row[who]) for row in trial["rows"] if not row["already_acted"]]

    assert_agrees_with_scikit_learn(trial["overall"][who], judged, probabilities=who == "product")
    assert trial["overall"][who]["auroc"]["value"] > 0.6


@pytest.mark.parametrize(
    ("value", "unit", "read"), [(39, "Cel", [39]), (102.2, "[degF]", [39]), (312, "K", [])]
)
def test_the_alert_minds_units(value, unit, read):
    temperature = {
        "code": {"coding": [{"system": LOINC, "code": "8310-5"}]},
        "valueQuantity": {"value": value, "code": unit},
    }

    assert [number for _, number in readings(temperature)] == pytest.approx(read)
