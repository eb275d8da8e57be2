"""Checks that the wording of notes names what the catalogue has, and fills the slots it must."""

import re
from collections.abc import Collection, Iterable, Iterator

from twin.errors import unknown
from twin.spec.catalogue import Catalogue
from twin.spec.notes import NoteWording
from twin.spec.yaml_text import Where

SLOT = re.compile(r"\{(\w+)\}")


def broken_wording(catalogue: Catalogue) -> Iterator[tuple[Where, str]]:
    """Yield each fault in a scenario's own wording. Shipped words for what it removed are idle."""
    shipped = NoteWording()
    for where, problem in faults(catalogue, shipped):
        part, id = map(str, where[:2])
        if getattr(shipped, part).get(id) != getattr(catalogue, part)[id]:
            yield ("catalogue", *where), problem


def faults(catalogue: Catalogue, shipped: NoteWording) -> Iterator[tuple[Where, str]]:
    measures, findings = catalogue.measures, catalogue.findings
    for part in ("note_phrases", "note_shorthand"):
        phrases = getattr(catalogue, part)
        yield from _among((part,), "phrase", phrases, shipped.note_phrases)
        for id in filter(shipped.note_phrases.__contains__, phrases):
            slots = _slots(shipped.note_phrases[id][0])
            if any(_slots(each) != slots for each in phrases[id]):
                wanted = ", ".join(f"{{{each}}}" for each in sorted(slots)) or "none"
                yield (part, id), f"each wording needs these slots, and no others: {wanted}"
    yield from _among(("note_measures",), "measure", catalogue.note_measures, measures)
    for id, measure in catalogue.note_measures.items():
        yield from _among(("note_measures", id), "measure", filter(None, [measure.over]), measures)
    yield from _among(("note_findings",), "finding", catalogue.note_findings, findings)
    for id in filter(findings.__contains__, catalogue.note_findings):
        finding, values = catalogue.note_findings[id], findings[id].values
        yield from _among(("note_findings", id, "says"), "value", finding.says, values)
        yield from _among(("note_findings", id, "absent"), "value", finding.absent, values)
    procedures = catalogue.note_procedures
    yield from _among(("note_procedures",), "orderable", procedures, catalogue.orderables)
    for id, topic in catalogue.note_topics.items():
        where, known = ("note_topics", id), {*measures, *findings}
        yield from _among((*where, "diagnoses"), "diagnosis", topic.diagnoses, catalogue.diagnoses)
        yield from _among((*where, "follows"), "measure or finding", topic.follows, known)
        yield from _among(
            (*where, "treated_by"), "orderable", topic.treated_by, catalogue.orderables
        )


def _slots(wording: str) -> set[str]:
    return set(SLOT.findall(wording)) - {"they"}


def _among(
    where: Where, kind: str, used: Iterable[str], known: Collection[str]
) -> Iterator[tuple[Where, str]]:
    return (((*where, name), unknown(kind, name, known)) for name in used if name not in known)
