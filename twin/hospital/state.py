"""Holds what every department shares: the clock, the queues, and the census."""

from collections.abc import Callable, Iterable, Sequence

from twin import events
from twin.actions import Author
from twin.events import Event, Outcome, Value
from twin.hospital.kernel import Kernel
from twin.hospital.mismeasuring import mismeasured
from twin.hospital.resources import Resources, Waiting
from twin.hospital.stay import Stay
from twin.people import Measurement
from twin.spec.condition import Level
from twin.spec.hospital import Destination, Step
from twin.spec.scenario import Scenario
from twin.spec.stress import Outage, Stress
from twin.time import Seconds
from twin.truth import DangerousDischarge, DataFault, DispositionJudged

_CLEANING_SPREAD = 0.5  # sigma of the logarithm; assumed


class HospitalState:
    def __init__(self, scenario: Scenario, emit: Callable[[Event], None], now: Seconds) -> None:
        self.scenario = scenario
        self.emit = emit
        self.kernel = Kernel(now)
        self.resources = Resources(self.kernel, scenario, emit)
        self.census: dict[str, Stay] = {}
        self.steered: set[str] = set()  # whom a script is not done with, so staff do not move them
        self.stresses: list[Stress] = []  # in force now
        self.outage: Outage | None = None  # the first among them
        rules, measures = scenario.hospital.emergency, scenario.catalogue.measures
        self._vitals = [(name, measures[name].skipped) for name in rules.vitals]
        self._at_triage = self._vitals + [(n, measures[n].skipped) for n in rules.at_triage]
        self._upstairs = {
            str(unit): self._vitals + [(name, measures[name].skipped) for name in names]
            for unit, names in scenario.hospital.wards.also_chart.items()
        }

    @property
    def now(self) -> Seconds:
        return self.kernel.now

    def suffer(self, stresses: Iterable[Stress]) -> None:
        """Work under these stresses, from now until this is next called."""
        self.stresses = list(stresses)
        self.outage = next((each.outage for each in self.stresses if each.outage), None)
        self.resources.suffer(self.stresses)

    def take_vitals(
        self,
        stay: Stay,
        step: Step,
        purpose: str,
        recorded: Sequence[Measurement] = (),
        insist: bool = False,
    ) -> Waiting[dict[str, Value] | None]:
        """Chart a set of vital signs, unless the encounter ends first."""
        encounter = stay.encounter

        def still_here() -> bool:
            return not stay.over and stay.encounter == encounter

        done = yield from self.resources.work(stay, step, purpose, stay.rank(), wanted=still_here)
        if not (done and still_here()):
            return None
        id, patient = stay.case.new_id("vitals"), stay.patient
        due = self._at_triage if purpose == "triage" else self._vitals
        if stay.bed and stay.bed.unit in self._upstairs:
            due, weight = self._upstairs[stay.bed.unit], self.scenario.catalogue.dose_by
            if weight not in stay.values:
                due = [*due, (weight, 0)]
        taken = {each.measure for each in recorded if insist}
        names = [
            name
            for name, skipped in due
            if name in taken or not (skipped and patient.random.happens(skipped, id, name))
        ]
        recorded = [each for each in recorded if each.measure in names]
        read = patient.read(self.now, names, recorded, insist)
        measures = self.scenario.catalogue.measures
        if (charted := mismeasured(self.scenario, self.stresses, patient, id, read)) != read:
            self.emit(DataFault(self.now, stay.mrn, "mismeasured", id))
        values = {name: v for name, v in charted.items() if v or not measures[name].omit_zero}
        stay.values |= values
        self.emit(events.Measured(self.now, stay.mrn, encounter, id, values))
        return values

    def diagnose(self, stay: Stay, diagnosis: str | None, by: Author, id: str | None = None) -> str:
        """Chart a diagnosis, or revise the one with this `id`, and return its id."""
        id = id or stay.case.new_id("diagnosis")
        stay.diagnoses.pop(id, None)
        stay.diagnoses[id] = diagnosis
        self.emit(events.Diagnosed(self.now, stay.mrn, stay.encounter, id, diagnosis, by))
        return id

    def verify(self, stay: Stay, id: str, is_confirmed: bool) -> None:
        stay.verify(id, is_confirmed)
        self.emit(events.Verified(self.now, stay.mrn, stay.encounter, id, is_confirmed))

    def vacate(self, stay: Stay) -> None:
        """Give up the patient's bed. An inpatient's is cleaned before anyone else can have it."""
        bed, stay.bed, median = stay.bed, None, self.scenario.hospital.wards.cleaning
        is_unused = stay.mrn in self.steered or (bed and self.resources.is_spare(bed))
        if is_unused or not (bed and median and bed.unit != "ed"):
            self.resources.free_bed(bed)
            return
        about = stay.mrn, stay.encounter, bed.unit, bed.number

        def make_ready() -> None:
            self.emit(events.Cleaned(self.now, *about))
            self.resources.free_bed(bed)

        self.emit(events.Vacated(self.now, *about))
        takes = stay.patient.random.lognormal(median, _CLEANING_SPREAD, "cleaning", *about)
        self.kernel.call(make_ready, self.now + round(takes))

    def end_encounter(
        self,
        stay: Stay,
        outcome: Outcome,
        to: Level = "home",
        destination: Destination | None = None,
        told: events.Departed | None = None,
    ) -> None:
        patient = stay.patient
        patient.catch_up(self.now)
        if stay.in_ed and outcome != "died" and not stay.case.is_well:
            right = self.scenario.disposition(patient.needs, patient.diagnosis)
            needless = outcome == "transferred" and self.scenario.offered[right].kind != "transfer"
            truth = (patient.right_diagnoses, patient.needs, to, needless)
            also = patient.secondary_diagnoses
            self.emit(DispositionJudged(self.now, stay.mrn, stay.encounter, *truth, also))
        if outcome in ("home", "left-unseen") and patient.needs not in ("home", "observation"):
            self.emit(DangerousDischarge(self.now, stay.mrn, patient.diagnosis, patient.needs))
        self.vacate(stay)
        self.resources.free_bed(stay.reserved)
        stay.reserved = None
        for task in ("triage", "vitals", "bed", "reservation"):
            stay.leave_queue(task)
        self.emit(told or events.Departed(self.now, stay.mrn, stay.encounter, outcome, destination))
