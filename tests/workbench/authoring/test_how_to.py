import re
import shlex
from pathlib import Path

from tests.hospitals import Shift
from twin import truth
from twin.spec.loading import load_scenario

ROOT = Path(__file__).parents[3]
HOW_TO = (ROOT / "docs" / "add-a-condition.md").read_text()
EXAMPLE = ROOT / "examples" / "diverticulitis"


def test_the_how_to_works_as_written(twin, write):
    for name, text in re.findall(r"`(\S+)`\n\n```yaml\n(.*?)```", HOW_TO, re.DOTALL):
        assert text == (EXAMPLE / write(name, text)).read_text()

    commands = re.findall(r"^twin ([^>\n]*)", HOW_TO, re.MULTILINE)
    checked, sheet, _ = (twin(*shlex.split(command)) for command in commands)

    assert checked == "scenario.yaml: no problems in this scenario.\n"
    assert sheet.startswith("# Acute diverticulitis")
    assert Path("runs/diverticulitis/score.json").exists()


def test_usual_care_finds_the_new_condition():
    ed = Shift(load_scenario(EXAMPLE / "scenario.yaml", case_mix={"diverticulitis": 100}))

    ill = {event.patient for event in ed.events(truth.Staged, stage="inflamed")}
    found = {e.patient for e in ed.log if getattr(e, "diagnosis", None) == "diverticulitis"}
    assert len(ill & found) > len(ill) / 4
