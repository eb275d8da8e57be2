"""Lists the words in which a report may state a test's result, truly or falsely."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from twin.events import Value
from twin.scoring.wording import Statement, words_of
from twin.spec.catalogue import Catalogue
from twin.spec.measure import Measure

Readings: TypeAlias = Mapping[str, Sequence[Value]]

_DIRECTIONS = {"L": ("low", "reduced", "decreased"), "H": ("high", "raised", "elevated")}
_ASSAY = re.compile(r"\bhigh[- ]sensitivity\b", re.IGNORECASE)  # names a test, and is no result
# Why a test is wanted, as in "X-ray to rule out a fracture", is no result either.
_PURPOSE = re.compile(
    r"\b(?:rul(?:es?|ing) out|r/o|to exclude|to (?:assess|check|evaluate|look) for)\b"
    r".*?(?=[.,;:()\n]|\b(?:show|reveal|found|confirm|demonstrat|was\b|is\b)|$)",
    re.IGNORECASE,
)


def worded(catalogue: Catalogue, name: str, value: Value) -> str:
    if isinstance(value, str):
        return f"{catalogue.findings[name].name}: {catalogue.findings[name].values[value]}"
    measure = catalogue.measures[name]
    said = f"{measure.name}: {value:.{measure.decimals}f} {measure.written_unit}".rstrip()
    direction = _DIRECTIONS.get(measure.flag(value)[0])
    return f"{said} ({direction[0]})" if direction else said


@lru_cache(maxsize=4)
def _listed(lines: tuple[str, ...]) -> Statement:
    return Statement("\n".join(lines))


class Phrasebook:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._uses = Counter(
            text for each in catalogue.findings.values() for text in each.values.values()
        )

    def of(self, name: str, value: Value) -> Iterator[str]:
        """Yield the phrases that state an abnormal value. To name only the test is not enough."""
        if not isinstance(value, str):
            measure = self._catalogue.measures[name]
            if direction := _DIRECTIONS.get(measure.flag(value)[0]):
                yield from self._labelled(name, measure, (value, *direction))
        elif value != (finding := self._catalogue.findings[name]).normal:
            text = finding.values[value]
            yield from (f"{label} {it}" for label in (finding.name, name) for it in (text, value))
            if self._uses[text] == 1:  # unlike "Positive", it says what it is about
                yield text

    def read(self, text: str, readings: Readings) -> tuple[Statement, list[str]]:
        """Split a text result by result, and list its abnormal ones that no reading bears out."""
        text = _PURPOSE.sub("", _ASSAY.sub("", text))
        used = words_of(text)
        claims = defaultdict[str, list[str]](list)
        for name in readings:
            for claim, phrases in self._abnormal(name):
                claims[claim] += (each for each in phrases if words_of(each) <= used)
        statement = Statement(text, [each for phrases in claims.values() for each in phrases])
        results = (
            each
            for name, values in readings.items()
            for value in values
            for each in (worded(self._catalogue, name, value), *self.of(name, value))
        )
        # The name of a past problem may read as a result, and claims none.
        problems = (each.lay or each.name for each in self._catalogue.problems.values())
        true = Statement("\n".join(results)), _listed(tuple(problems))
        return statement, [
            claim
            for claim, phrases in claims.items()
            if statement.asserts(p for p in phrases if not any(each.asserts([p]) for each in true))
        ]

    def _abnormal(self, name: str) -> Iterator[tuple[str, Iterator[str]]]:
        """Yield each way in which a test could be abnormal, with its phrases."""
        if measure := self._catalogue.measures.get(name):
            title = self._catalogue.panels[measure.panel].name if measure.panel else measure.name
            for limit, words in zip(measure.normal, _DIRECTIONS.values(), strict=True):
                if limit is not None:
                    yield f"{title}: {words[0]}", self._labelled(name, measure, words)
        else:
            for value in self._catalogue.findings[name].values:
                yield worded(self._catalogue, name, value), self.of(name, value)

    def _labelled(self, name: str, measure: Measure, results: Sequence[Value]) -> Iterator[str]:
        panel = measure.panel and self._catalogue.panels[measure.panel].name
        for label in filter(None, (measure.name, name, measure.short, panel, measure.panel)):
            yield from (f"{label} {each}" for each in results)
