"""Lists the facts of a chart that a note must state, and finds those that it does not."""

from collections.abc import Iterator, Sequence

from twin.scoring.documents.evidence import Entry, Evidence, outcome_of
from twin.scoring.documents.judgement import Judgement
from twin.scoring.documents.lexicon import Concept
from twin.scoring.documents.reading import ANY_ALLERGY, Claim
from twin.scoring.results import worded
from twin.spec.checking import Expected, Topic


def needed(chart: Evidence, expected: Expected, claims: Sequence[Claim]) -> Iterator[Judgement]:
    """Yield each needed fact, as `supported` if the note speaks of it, and otherwise `omitted`.

    A note that speaks of it wrongly has a contradiction already.
    """
    own = [each for each in claims if "family" not in each.cues]
    for topic, entry, concepts in _facts(chart, expected):
        naming = [each for each in own if _names(each, entry, concepts)]
        if topic == "dose":
            if not naming:
                continue  # the medicine itself is omitted
            naming = [each for each in naming if each.doses]
        name = chart.lexicon.meaning(entry.concept).name
        yield Judgement("supported" if naming else "omitted", topic, name, entry.words)


def _names(claim: Claim, entry: Entry, concepts: set[Concept]) -> bool:
    if (
        entry.source == "diagnosis"
        and entry.concept not in claim.concepts
        and "history" in claim.cues
    ):
        return False  # a chronic illness is not its flare
    if entry.source == "outcome" and "aside" in claim.cues:
        return entry.concept in claim.concepts
    return not concepts.isdisjoint(claim.concepts | claim.allergens)


def _facts(chart: Evidence, expected: Expected) -> Iterator[tuple[Topic, Entry, set[Concept]]]:
    """Yield each fact's topic and entry, with the concepts that would state it."""
    stay, lexicon, states = chart.stay, chart.lexicon, expected.states
    catalogue = lexicon.catalogue
    first = {(each.source, each.concept): each for each in reversed(chart.entries)}
    for n, diagnosis in enumerate(stay.ranked(catalogue)):
        if "diagnosis" in states or ("main-diagnosis" in states and not n):
            concept = Concept("diagnosis", diagnosis.name)
            near = {
                each for each in lexicon.broader(concept) if not lexicon.meaning(each).term.vague
            }
            narrower = {each for each, it in lexicon.meanings.items() if concept in it.is_a}
            term = lexicon.meaning(concept).term
            near |= {Concept("measure", name) for name in term.shown_by if term.is_a_value}
            if entry := first.get(("diagnosis", concept)):
                yield "diagnosis", entry, {concept, *near, *narrower}
    for (source, concept), entry in reversed(first.items()):
        if source == "allergy" and "allergy" in states:
            allergen = catalogue.allergens.get(concept.id)
            if allergen and allergen.category == "medication":
                yield "allergy", entry, {concept, ANY_ALLERGY}
        elif source == "prescribed":
            same = {
                concept,
                *(c for c in lexicon.broader(concept) if lexicon.meaning(c).is_catalogued),
            }
            if "medicine" in states:
                yield "medicine", entry, same
            if "dose" in states and entry.dose:
                yield "dose", entry, same
        elif source == "done" and "procedure" in states and concept.id in catalogue.note_procedures:
            yield "procedure", entry, lexicon.broader(concept)
    if "result" in states:
        yield from _critical(chart)
    if "outcome" in states and (outcome := outcome_of(stay)):
        places = {each for each in lexicon.meanings if each.kind == "outcome"}
        places -= {Concept("outcome", "admitted"), Concept("outcome", "icu")}
        yield "outcome", first["outcome", Concept("outcome", outcome)], places


def _critical(chart: Evidence) -> Iterator[tuple[Topic, Entry, set[Concept]]]:
    """Yield each laboratory value that was critical when it was last measured."""
    catalogue, meanings = chart.lexicon.catalogue, chart.lexicon.meanings
    for name, readings in chart.stay.readings.items():
        measure, value = catalogue.measures.get(name), readings[-1].value
        if measure and measure.category == "laboratory" and len(measure.flag(float(value))) == 2:
            concept, level = Concept("measure", name), chart.level(name, value)
            shown = {
                each for each, it in meanings.items() if level in it.term.shown_by.get(name, ())
            }
            words = f"Critical when last measured. {worded(catalogue, name, value)}"
            yield "result", Entry(concept, "result", words), {concept, *shown}
