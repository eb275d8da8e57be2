"""What good care owes a patient, given what is really wrong with them."""

from collections.abc import Iterator
from math import inf

from twin.patient.patient import Patient
from twin.spec.scenario import Scenario
from twin.time import Seconds
from twin.truth import Owed


def duties(scenario: Scenario, patient: Patient, time: Seconds) -> Iterator[Owed]:
    """Nothing is owed that would be unsafe for this patient, or that this hospital lacks."""
    stages = (illness.stage for illness in patient.illnesses)
    for each in (scenario.every_patient, patient.illness.condition, *stages):
        for critical, listed in ((True, each.critical_actions), (False, each.guidelines)):
            for duty in listed:
                options = tuple(m for name in duty.do for m in scenario.catalogue.members[name])
                in_time = time - patient.onset <= (duty.if_onset_within or inf)
                if in_time and patient.first_safe(options, here=True):
                    name = " or ".join(duty.do)
                    yield Owed(time, patient.mrn, name, options, duty.within, critical)
