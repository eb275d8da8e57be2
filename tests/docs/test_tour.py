"""The tour names only files and functions that exist."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def stops():
    """A row with no file is in that of the row above."""
    file = None
    tour = (ROOT / "docs/architecture.md").read_text().partition("\n## A tour of the code\n")[2]
    for line in tour.partition("\n## ")[0].splitlines():
        if line.startswith("|") and "`" in line:
            _, _, place, names, *_ = line.split("|")
            file = place.strip(" `") or file
            yield from ((file, name) for name in re.findall(r"`(.+?)`", names))


def is_defined(file, name):
    node = ast.parse((ROOT / file).read_bytes())
    for part in name.split("."):
        node = node and next((x for x in node.body if getattr(x, "name", None) == part), None)
    return node is not None


def test_every_stop_exists():
    named = list(stops())

    assert len(named) > 20
    assert [stop for stop in named if not is_defined(*stop)] == []
