"""Recognising the vocabulary's terms in codes and in free text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from fhir_adapters.cohort.fields import objects, text
from twin.spec.vocabulary import Term

Terms = frozenset[str]
Words = tuple[str, ...]

_SYSTEMS = {
    "snomed": re.compile(r"snomed|113883\.6\.96$"),
    "rxnorm": re.compile(r"rxnorm|113883\.6\.88$"),
    "icd10": re.compile(r"icd-?10|113883\.6\.(90|3)$"),
    "icd9": re.compile(r"icd-?9|113883\.6\.(103|2|42)$"),
    "name": re.compile(r"medication-name$"),  # MIMIC's, whose codes are the names themselves
}
_LONGEST_TEXT = 1000
_LONGEST_ICD = 8
_WORD = re.compile(r"[^\W_]+")
_CLAUSE_END = re.compile(r"[,;\n]|\. |\bbut\b")
_DENIES_WHAT_FOLLOWS = frozenset({"no", "not", "never", "denies", "denied", "without", "negative"})
_NOT_THE_PATIENTS_OWN = re.compile(
    r"\b(family (history|hx)|fhx?|screening|risk|suspected|possible|ruled? out|r o|prophylaxis)\b"
)


def _words(phrase: str) -> Words:
    return tuple(_WORD.findall(phrase.lower()))


def _undotted(code: str) -> str:
    return code.replace(".", "").upper()


@lru_cache(maxsize=256)
def _system(url: str) -> str:
    return next((name for name, sign in _SYSTEMS.items() if sign.search(url.lower())), "")


class Lexicon:
    """One section of the vocabulary, arranged for look-up."""

    def __init__(self, terms: Mapping[str, Term]) -> None:
        self._codes: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        self._phrases: defaultdict[Words, set[str]] = defaultdict(set)
        self._unless = {
            name: [f" {' '.join(_words(phrase))} " for phrase in term.unless]
            for name, term in terms.items()
        }
        for name, term in terms.items():
            for system, known in (
                ("snomed", (term.snomed, *term.also_snomed)),
                ("rxnorm", (term.rxnorm, *term.also_rxnorm)),
                ("icd10", (term.icd10, *term.icd10_prefixes)),
                ("icd9", term.icd9_prefixes),
            ):
                for code in filter(None, known):
                    self._codes[system, _undotted(code)].add(name)
            for phrase in (term.name, *term.words):
                self._phrases[_words(phrase)].add(name)
        self._longest = max(map(len, self._phrases), default=0)
        self._remembered = lru_cache(maxsize=20_000)(self._read)

    def in_concept(self, concept: object) -> Terms:
        """By its codes, or else by its words.

        The title of an ICD code is not read: the prefixes already say which codes count, and
        titles name what a code excludes as often as what it means.
        """
        classified = any(system in ("icd10", "icd9") for system, _ in _codings(concept))
        return self.in_codes(concept) or (Terms() if classified else self.in_words(concept))

    def in_codes(self, concept: object) -> Terms:
        found: set[str] = set()
        for system, code in _codings(concept):
            plain = _undotted(code)
            sizes = range(_LONGEST_ICD, 0, -1) if system.startswith("icd") else (len(plain),)
            for size in sizes:
                if terms := self._codes.get((system, plain[:size])):
                    found |= terms
                    break
        return Terms(found)

    def in_words(self, concept: object) -> Terms:
        """By its text, or by its codings' displays if it has none."""
        if written := text(concept, "text"):
            return self.in_text(written)
        labels = [text(coding, "display") for coding in objects(concept, "coding")]
        labels += [code for system, code in _codings(concept) if system == "name"]
        return Terms().union(*map(self.in_text, labels))

    def in_text(self, written: str) -> Terms:
        return self._remembered(written[:_LONGEST_TEXT])

    def _read(self, written: str) -> Terms:
        whole = f" {' '.join(_words(written))} "
        return Terms(
            term
            for clause in _CLAUSE_END.split(written.lower())
            for term in self._in_clause(_words(clause))
            if not any(phrase in whole for phrase in self._unless[term])
        )

    def _in_clause(self, words: Words) -> Iterator[str]:
        if _NOT_THE_PATIENTS_OWN.search(" ".join(words)):
            return
        end = next((n for n, word in enumerate(words) if word in _DENIES_WHAT_FOLLOWS), len(words))
        used: set[int] = set()
        for size in range(min(self._longest, end), 0, -1):
            for start in range(end - size + 1):
                terms = self._phrases.get(words[start : start + size])
                if terms and used.isdisjoint(range(start, start + size)):
                    used.update(range(start, start + size))
                    yield from terms


def _codings(concept: object) -> Iterator[tuple[str, str]]:
    for coding in objects(concept, "coding"):
        if system := _system(text(coding, "system")[:_LONGEST_TEXT]):
            yield system, text(coding, "code")
