"""Inpatient care on the wards and in intensive care.

The ward team starts from the diagnosis that it is handed. Its review is a slow but reliable test:
it finds the true diagnosis, so a wrong one costs the hours until then.
"""

from twin import events
from twin.actions import Order
from twin.hospital.floor import Floor
from twin.hospital.kernel import Process
from twin.hospital.orders import Flow, Orders
from twin.hospital.stay import Bed, Stay
from twin.spec.hospital import Unit
from twin.time import DAY, HOUR, Seconds

_REVIEW_SPREAD = 0.4  # sigma of the logarithm; assumed
_ROUND_TAKES = 5 * HOUR  # assumed


class Wards:
    def __init__(self, floor: Floor, orders: Orders, flow: Flow) -> None:
        self._floor = floor
        self._orders = orders
        self._flow = flow
        self._rules = floor.scenario.hospital.wards

    def admit(self, stay: Stay, bed: Bed, since: Seconds) -> None:
        floor, patient = self._floor, stay.patient
        stay.in_ed, stay.bed, stay.encounter = False, bed, stay.case.new_id("admission")
        floor.emit(
            events.Admitted(
                floor.now, stay.mrn, stay.encounter, patient.person, since, bed.unit, bed.number
            )
        )
        patient.move(floor.now, bed.unit)
        self._flow.watch(stay)
        self._treat(stay)
        self._orders.dispatch(stay)
        delay = patient.chance.lognormal(
            self._rules.first_review, _REVIEW_SPREAD, "review", stay.case.counts["admission"]
        )
        stay.next_review = floor.now + round(delay)
        floor.kernel.start(self._rounds(stay))
        floor.kernel.start(self._vitals(stay))

    def revise_diagnosis(self, stay: Stay) -> None:
        floor, found = self._floor, stay.patient.diagnosis
        if stay.working_diagnosis != found:
            id = stay.case.new_id("diagnosis")
            floor.diagnose(
                stay, events.Diagnosed(floor.now, stay.mrn, stay.encounter, id, found, "ward-team")
            )

    def _rounds(self, stay: Stay) -> Process:
        yield stay.next_review - self._floor.now
        is_round = False  # no one goes home from the first review, which may be at night
        while not stay.over:
            self.revise_diagnosis(stay)
            self._treat(stay)
            needs = stay.patient.needs
            if needs == "home" and is_round and not stay.disposition:
                self._orders.place(stay, Order(stay.mrn, self._rules.discharge, by="ward-team"))
            elif needs != "home":
                yield from self._transfer(stay, needs)
            if not stay.over:
                is_round, wait = True, self._until_round(stay)
                stay.next_review = self._floor.now + wait
                yield wait

    def _until_round(self, stay: Stay) -> Seconds:
        """To this patient's turn in the next round that begins."""
        clock = self._floor.scenario.calendar.local(self._floor.now)
        since_midnight = clock.hour * HOUR + clock.minute * 60 + clock.second
        turn = stay.patient.chance.below(_ROUND_TAKES, "turn")
        return DAY - (since_midnight - self._rules.round_hour * HOUR) % DAY + turn

    def _treat(self, stay: Stay) -> None:
        under_way = [job.name for job in stay.jobs.values()]
        for name in stay.patient.treatment_for(stay.working_diagnosis, under_way):
            self._orders.place(stay, Order(stay.mrn, name, "urgent", "ward-team"))

    def _transfer(self, stay: Stay, unit: Unit) -> Process:
        """Only to a bed that is free now: two full units that waited on each other would lock."""
        floor = self._floor
        if stay.bed and stay.bed.unit != unit and floor.resources.has_bed(unit):
            bed = yield from floor.resources.take_bed(stay, unit, "bed", lambda: not stay.over)
            if bed:
                floor.resources.free_bed(stay.bed)
                stay.bed = bed
                floor.emit(events.Moved(floor.now, stay.mrn, stay.encounter, unit, bed.number))
                stay.patient.move(floor.now, unit)
                self._flow.watch(stay)

    def _vitals(self, stay: Stay) -> Process:
        step = self._floor.scenario.hospital.emergency.vitals_round
        while stay.bed:
            yield self._rules.vitals_every["icu" if stay.bed.unit == "icu" else "ward"]
            if not stay.over:
                yield from self._floor.take_vitals(stay, step, "vitals")
