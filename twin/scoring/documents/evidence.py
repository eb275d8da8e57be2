"""Gathers what a patient's chart held at one moment, by the concepts that a note may name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from twin.actions import Dosage
from twin.events import Value
from twin.notes.record import Reading, StayRecord
from twin.past import CodedPast, Directions
from twin.scoring.documents.amounts import Dose
from twin.scoring.documents.context import UNCLAIMED
from twin.scoring.documents.layout import sentences_in
from twin.scoring.documents.lexicon import Concept, Lexicon, phrase_of
from twin.scoring.documents.reading import Reader
from twin.scoring.results import worded
from twin.spec.checking import TermKind
from twin.time import DAY, HOUR, Seconds

Source = Literal[
    "history",  # all that was so before this stay, apart from the next two
    "home",
    "allergy",
    "diagnosis",
    "refuted",
    "finding",  # what a report names
    "result",  # what a value amounts to
    "told",  # what a complaint, a letter or a patient's reply names
    "ordered",
    "done",
    "prescribed",
    "outcome",
]
ON_FILE = "On file: "
_MOST_READINGS = 8
_LEVELS = {"L": "low", "H": "high", "N": "normal"}


class Entry(NamedTuple):
    concept: Concept
    source: Source
    words: str
    dose: Dose | None = None


class Evidence:
    """Holds one stay's entries. Those of the patient's other stays are its history."""

    def __init__(
        self,
        lexicon: Lexicon,
        stay: StayRecord,
        other_stays: Sequence[StayRecord] = (),
        on_file: Iterable[str] = (),
        told: Iterable[str] = (),
    ) -> None:
        """`on_file` names entries that no event has, and `told` holds letters and replies."""
        self.lexicon, self.stay, self._catalogue = lexicon, stay, lexicon.catalogue
        self.entries = [*self._history(), *self._of(stay)]
        self.past: defaultdict[str, list[Value]] = defaultdict(list)  # values, by measure
        history = stay.person.history
        for each in history.measurements:
            self.past[each.measure].append(
                round(each.value, self._catalogue.measures[each.measure].decimals)
            )
        for result in (history.past or CodedPast()).results:
            if isinstance(result.what, str):
                self.past[result.what].append(result.value)
        for other in other_stays:
            for entry in self._of(other):
                source: Source = "home" if entry.source == "prescribed" else "history"
                if entry.source != "refuted":
                    self.entries.append(
                        entry._replace(source=source, words=f"Another stay: {entry.words}")
                    )
            for name, readings in other.readings.items():
                self.past[name] += (each.value for each in readings)
        for text in on_file:
            self.entries += self._named_in(text, "history", ON_FILE + text)
        for text in told:
            self.entries += self._named_in(text, "told", f"Told: {text}")
        self._by_concept: defaultdict[Concept, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            for concept in lexicon.broader(entry.concept):
                self._by_concept[concept].append(entry)

    def of(self, concepts: Iterable[Concept], *sources: Source) -> list[Entry]:
        """Return the entries that are of these concepts or of narrower ones."""
        found = (entry for each in sorted(concepts) for entry in self._by_concept.get(each, ()))
        return [each for each in found if not sources or each.source in sources]

    def listed(self, kinds: Iterable[TermKind], *sources: Source) -> list[str]:
        wanted = set(kinds)
        found = (e.words for e in self.entries if e.concept.kind in wanted and e.source in sources)
        return list(dict.fromkeys(found))

    def readings(self, name: str) -> list[Reading]:
        return self.stay.readings.get(name, [])

    def in_words(self) -> str:
        """Write out the whole chart, with the latest few readings of each measure and finding."""
        person = self.stay.person
        results = (
            "; ".join(
                worded(self._catalogue, name, each.value) for each in readings[-_MOST_READINGS:]
            )
            for name, readings in self.stay.readings.items()
        )
        lines = (f"{person.age}-year-old {person.sex}", *(e.words for e in self.entries), *results)
        return "\n".join(dict.fromkeys(lines))

    def level(self, name: str, value: Value) -> str:
        """Return a measure's `low`, `normal` or `high`, or else a finding's value."""
        if isinstance(value, str):
            return value
        return _LEVELS[self._catalogue.measures[name].flag(value)[0]]

    def _entry(
        self, concept: Concept, source: Source, label: str, dose: Dose | None = None
    ) -> Entry:
        words = f"{label}: {self.lexicon.meaning(concept).name} {in_words(dose) if dose else ''}"
        return Entry(concept, source, words.rstrip(), dose)

    def _named_in(self, text: str, source: Source, words: str) -> Iterator[Entry]:
        for sentence in sentences_in(text, self.lexicon):
            for claim in Reader(sentence, self.lexicon).claims():
                if not claim.cues & (UNCLAIMED | {"denied"}):
                    yield from (Entry(each, source, words) for each in sorted(claim.concepts))

    def _history(self) -> Iterator[Entry]:
        history = self.stay.person.history
        past = history.past or CodedPast()
        for problem in history.problems:
            yield self._entry(Concept("problem", problem.term), "history", "History")
        for id in history.allergies:
            yield self._entry(Concept("allergen", id), "allergy", "Allergy")
        for id in history.medicines:
            how = past.directions(id)
            if not how and (daily := self._catalogue.medicines[id].daily):
                how = Directions(daily.dose.value, daily.dose.unit, daily.dose.route, daily.every)
            yield self._entry(Concept("medicine", id), "home", "At home", self._dose(how))
        for what, how in past.other_medicines:
            for each in self._concepts_in(what.name, "medicine"):
                yield Entry(each, "home", f"At home: {what.name}", self._dose(how))
        for what in past.other_allergies:
            for each in self._concepts_in(what.name, "allergen"):
                yield Entry(each, "allergy", f"Allergy: {what.name}")

    def _concepts_in(self, title: str, kind: TermKind) -> list[Concept]:
        """Return what a cohort's own title names. Its first word will do, if nothing else."""
        known = {each.id for piece in self.lexicon.pieces(title) for each in piece.concepts}
        return [Concept(kind, id) for id in sorted(known) or phrase_of(title)[:1]]

    def _dose(self, how: Directions | None) -> Dose | None:
        unit = how and self.lexicon.unit(how.unit)
        if not (how and how.amount and unit):
            return None
        return Dose((how.amount * unit.factor,), unit.base, how.every, how.route)

    def _dosed(self, id: str, dosage: Dosage, source: Source, label: str) -> Iterator[Entry]:
        if concept := self.lexicon.concept_of(id):
            how = None
            if usual := self._catalogue.orderables[id].dose:
                substance, slash, time = usual.unit.partition("/")
                unit = f"{substance}/kg{slash}{time}" if dosage.per_kg else usual.unit
                every = None if usual.is_rate else dosage.every
                how = Directions(
                    dosage.amount or usual.value, unit, dosage.route or usual.route, every
                )
            yield self._entry(concept, source, label, self._dose(how))

    def _of(self, stay: StayRecord) -> Iterator[Entry]:
        for each in stay.problems:
            concept = Concept("diagnosis", each.name)
            if each.stance == "denied":
                yield self._entry(concept, "refuted", "Ruled out")
            else:
                yield self._entry(concept, "diagnosis", "Diagnosis")
        if stay.complaint:
            complaint = self._catalogue.complaints[stay.complaint].name
            yield from self._named_in(complaint, "told", f"Complaint: {complaint}")
        for id in stay.admitted.done if stay.admitted else ():
            if done := self.lexicon.concept_of(id):
                yield self._entry(done, "done", "Earlier in the stay")
        for order in stay.orders.values():
            for dosage in [each.dosage for each in order.placed.series] or [order.dosage]:
                yield from self._dosed(order.name, dosage, "ordered", "Ordered")
            label = "Given" if self._catalogue.orderables[order.name].dose else "Done"
            for performed in order.performed:
                yield from self._dosed(order.name, performed.dosage, "done", label)
            if order.placed.reason:
                yield self._entry(
                    Concept("diagnosis", order.placed.reason), "told", "Reason for an order"
                )
        for prescription in stay.prescriptions:
            for dosage in filter(None, (prescription.dosage, prescription.then)):
                yield from self._dosed(prescription.orderable, dosage, "prescribed", "Prescribed")
        yield from self._results(stay)
        for id in _outcomes(stay):
            yield self._entry(Concept("outcome", id), "outcome", "Outcome")

    def _results(self, stay: StayRecord) -> Iterator[Entry]:
        levels = {
            (name, self.level(name, each.value)): each.value
            for name, readings in stay.readings.items()
            for each in readings
        }
        for (name, level), value in levels.items():
            finding = self._catalogue.findings.get(name)
            if finding and level != finding.normal:
                source: Source = "told" if finding.category in ("exam", "symptom") else "finding"
                yield from self._named_in(
                    finding.values[level], source, worded(self._catalogue, name, value)
                )
        for concept, meaning in self.lexicon.meanings.items():
            for name, wanted in meaning.term.shown_by.items():
                for value in (levels[name, each] for each in wanted if (name, each) in levels):
                    source = "finding" if isinstance(value, str) else "result"
                    yield Entry(concept, source, worded(self._catalogue, name, value))


def outcome_of(stay: StayRecord) -> str | None:
    """Return the id of how a stay ended, among the vocabulary's outcomes."""
    if not (stay.left and stay.is_over):
        return None
    if stay.left.outcome == "home":
        return stay.left.destination or "home"
    return "transferred-out" if stay.left.outcome == "transferred" else stay.left.outcome


def _outcomes(stay: StayRecord) -> Iterator[str]:
    if stay.admitted or (stay.left and stay.left.outcome == "admitted"):
        yield "admitted"
    if any(each.unit == "icu" for each in (stay.admitted, *stay.moves) if each):
        yield "icu"
    if outcome := outcome_of(stay):
        yield outcome


def in_words(dose: Dose) -> str:
    parts = [
        "/".join(f"{each:g}" for each in dose.amounts),
        dose.unit,
        dose.route,
        _often(dose.every),
    ]
    return " ".join(filter(None, parts))


def _often(every: Seconds | None) -> str | None:
    if not every:
        return None
    return f"every {every / DAY:g} days" if every > DAY else f"every {every / HOUR:g} h"
