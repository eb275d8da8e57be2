"""Standard care with no queues, for the time that the hospital engine does not cover."""

from twin.patient.patient import Patient
from twin.spec.scenario import Aftercare
from twin.time import DAY, Seconds


def follow(patient: Patient, care: Aftercare, review: Seconds, until: Seconds) -> None:
    """Take a patient on to `until`, with the next review at `review` and then one each day.

    A review gives the standard treatment for the true diagnosis, and the level of care needed.
    Someone who comes back from home is reviewed after an emergency visit.
    """
    while not patient.closed and patient.now < until:
        if patient.place == "home":
            patient.advance(until)
            review = patient.now + care.emergency_stay
        elif review > until:
            patient.advance(until)
        else:
            patient.advance(review)
            for name in patient.treatment_for(patient.diagnoses):
                patient.receive(review, name)
            if patient.needs != patient.place:
                patient.move(review, patient.needs)
            review += DAY
