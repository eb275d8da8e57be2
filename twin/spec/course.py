"""Describes a course: one patient's own path through a condition, proposed by a language model."""

from typing import Annotated, Any

from pydantic import Field

from twin.spec.base import Id, Strict

USUAL = 100  # percent

# The bounds are assumed. docs/language-models.md says how far they let the calibration move.
Onset = Annotated[int, Field(ge=80, le=125)]
Pace = Annotated[int, Field(ge=80, le=125)]
Response = Annotated[int, Field(ge=90, le=110)]
Opening = Annotated[str, Field(min_length=1, max_length=200)]
Persona = Annotated[str, Field(min_length=1, max_length=100)]


class Course(Strict):
    """Shapes the illness that brings one patient in. It affects no other, and draws nothing."""

    complaint: Id
    symptoms: dict[Id, dict[Id, Id]] = {}  # by stage; those left out are as they were drawn
    onset_percent: Onset  # of the time from first symptom to arrival that was drawn
    pace_percent: Pace  # of each hazard that waits for no treatment
    response_percent: Response  # of each treatment's effect on the log hazard, and a cure's speed
    opening: Opening
    persona: Persona


class Courses(Strict):
    """Holds the courses of one seed. A patient who has none follows the seeded path."""

    by_patient: dict[str, Course]
    tally: dict[str, Any]  # how they came to be, for the score
