"""The words in which a patient's history and complaint are kept, and how to recognise them."""

from typing import Literal

from twin.spec.base import Code, Id, Strict


class Term(Strict):
    name: str
    snomed: Code | None = None
    icd10: Code | None = None  # ICD-10-CM, dotted
    rxnorm: Code | None = None


class Complaint(Term):
    pass


class ChronicProblem(Term):
    pass


class HomeMedicine(Term):
    classes: tuple[Id, ...] = ()


class Allergen(Term):
    category: Literal["medication", "food", "environment"]


class Vocabulary(Strict):
    complaints: dict[Id, Complaint]
    problems: dict[Id, ChronicProblem]
    medicines: dict[Id, HomeMedicine]
    allergens: dict[Id, Allergen]
