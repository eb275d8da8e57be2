import re
import shlex
from pathlib import Path

from tests.hospitals import Shift
from twin import events
from twin.spec.loading import load_scenario
from twin.time import HOUR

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
    common = load_scenario(
        EXAMPLE / "scenario.yaml", case_mix={"diverticulitis": 15}, warm_up="0 h"
    )
    ed = Shift(common, role="sandbox")
    ed.wait(10 * HOUR)

    assert ed.events(events.Diagnosed, diagnosis="diverticulitis", by="physician")
