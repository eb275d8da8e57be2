"""Runs an admission, apart from its orders: the bed, vital signs, moves and the way home."""

from twin import events
from twin.actions import Order
from twin.care.criteria import as_test
from twin.events import AdmissionKind
from twin.hospital.kernel import Process
from twin.hospital.orders import Flow, Orders
from twin.hospital.recall import Recollection
from twin.hospital.state import HospitalState
from twin.hospital.stay import Bed, Stay
from twin.patient.opinions import opinions
from twin.spec.catalogue import Opinion
from twin.time import DAY, HOUR, Seconds

_ARRANGING_SPREAD = 0.7  # sigma of the logarithm; assumed
_SAME_DAY = 3 * HOUR  # assumed


class Wards:
    def __init__(self, state: HospitalState, orders: Orders, flow: Flow) -> None:
        self._state = state
        self._orders = orders
        self._flow = flow
        self._scenario = state.scenario
        self._rules = state.scenario.hospital.wards
        self._care = state.scenario.care.ward
        self._is_worrying = as_test(self._care.escalate)
        proofs = self._care.proofs.items()
        self._is_proven = {name: as_test(each.confirmed) for name, each in proofs}
        self._stands = {name: as_test(each.stands) for name, each in proofs if each.stands}
        self._discharges = [(as_test(each.when), each) for each in self._care.discharges]

    def admit(
        self, stay: Stay, bed: Bed, since: Seconds, kind: AdmissionKind = "emergency"
    ) -> None:
        """Begin an admission. One with no emergency visit here comes with its diagnoses."""
        state, patient, is_referred = self._state, stay.patient, not stay.in_ed
        stay.in_ed, stay.bed, stay.encounter = False, bed, stay.case.new_id("admission")
        about = state.now, stay.mrn, stay.encounter
        done = tuple(stay.done) if is_referred else ()
        state.emit(events.Admitted(*about, patient.person, since, bed.unit, bed.number, kind, done))
        patient.move(state.now, bed.unit)
        self._flow.watch(stay)
        for diagnosis in patient.diagnoses if is_referred else ():
            id = state.diagnose(stay, diagnosis, "ward-team")
            if kind == "elective" and since == state.now:  # it was settled before the booking
                state.verify(stay, id, True)
        self._orders.dispatch(stay)
        state.kernel.start(self._vitals(stay, state.now, at_once=True))

    def carry_on(self, past: Recollection) -> None:
        self._state.kernel.start(self._vitals(past.stay, past.measured))

    def move(self, stay: Stay, bed: Bed) -> None:
        self._state.vacate(stay)
        stay.bed = bed
        self.settle(stay, events.Moved)
        if bed.unit == "icu":  # where no one waits for the ward's next round of vital signs
            self._state.kernel.start(self._vitals(stay, self._state.now, at_once=True))

    def watch_closely(self, stay: Stay) -> None:
        """Take vital signs as intensive care would, now that a bed there has been asked for."""
        self._state.kernel.start(self._vitals(stay, stay.measured))

    def settle(self, stay: Stay, told: type[events.Moved]) -> None:
        """Tell of the bed that an inpatient has just been given, by an event of this kind."""
        state, bed = self._state, stay.bed
        assert bed
        state.emit(told(state.now, stay.mrn, stay.encounter, bed.unit, bed.number))
        stay.patient.move(state.now, bed.unit)
        self._flow.watch(stay)

    def reopen(self, stay: Stay) -> None:
        """Look after an inpatient again, whose discharge has been taken back."""
        self._flow.watch(stay)
        self._state.kernel.start(self._vitals(stay, self._state.now, at_once=True))

    def consult(self, stay: Stay, skill: Opinion) -> None:
        """Chart what a consultant adds to the diagnoses, confirms and refutes."""
        state, ids = self._state, {name: id for id, name in stay.diagnoses.items() if name}
        patient, is_first = stay.patient, stay.case.counts["admission"] == 1
        patient.catch_up(state.now)
        unseen = patient.diagnoses if is_first else patient.to_treat
        for name, is_true in list(opinions(patient, skill, (*ids, *unseen))):
            if is_true and self._lacks_proof(stay, name):
                suspected = self._meanwhile(name)
                is_new = suspected not in (*ids, *map(self._meanwhile, ids))
                if is_new and self._care.proofs[name].can_be_suspected:
                    ids[suspected] = state.diagnose(stay, suspected, "ward-team")
                continue
            ids[name] = id = ids.get(name) or state.diagnose(stay, name, "ward-team")
            if id not in stay.confirmed if is_true else self._can_refute(stay, name):
                state.verify(stay, id, is_true)

    def code(self, stay: Stay) -> None:
        """Confirm, as a stay ends, each diagnosis that is not refuted and lacks no proof."""
        for id, name in stay.diagnoses.items():
            if not (id in stay.confirmed or (name and self._lacks_proof(stay, name))):
                self._state.verify(stay, id, True)

    def _lacks_proof(self, stay: Stay, name: str) -> bool:
        return name in self._is_proven and not self._is_proven[name](stay.facts)

    def _meanwhile(self, name: str) -> str:
        """Return what is suspected until a diagnosis is proven."""
        proof = self._care.proofs.get(name)
        return (proof and proof.meanwhile) or name

    def _can_refute(self, stay: Stay, name: str) -> bool:
        stands = name in self._stands and self._stands[name](stay.facts)
        return not (stands or name in self._care.settled)

    def arrange(self, stay: Stay) -> Seconds:
        """Settle where an inpatient is discharged to, and return how long that takes to arrange."""
        stay.destination = None
        facts, random = stay.facts, stay.patient.random.of("destination", stay.encounter)
        for index, (applies, each) in enumerate(self._discharges):
            if applies(facts) and random.happens(each.share, index):
                stay.destination = each.to
                takes = random.lognormal(each.takes, _ARRANGING_SPREAD, "takes")
                # Discharges are ordered on the morning round, and no one is moved at night.
                return round(takes / DAY) * DAY + round(min(takes, _SAME_DAY))
        return 0

    def attend_collapse(self, stay: Stay) -> Process:
        """Take vital signs at once, and call the emergency team to an inpatient."""
        step, team = self._scenario.hospital.emergency.vitals_round, self._care.reviews.emergency
        if not stay.in_ed and team not in stay.facts.open.values():
            self._orders.place(stay, Order(stay.mrn, team, "stat", "nurse"))
        yield from self._state.take_vitals(stay, step, "collapse")

    def try_to_revive(self, stay: Stay) -> None:
        """Chart the attempt on someone whose heart has stopped. Their illness decides its end."""
        if (rule := self._care.resuscitation) and as_test(rule.when)(stay.facts):
            self._orders.record(stay, Order(stay.mrn, rule.order, "stat", "nurse"))

    def _vitals(self, stay: Stay, measured: Seconds, at_once: bool = False) -> Process:
        """Take vital signs at the unit's pace, until a later schedule replaces this one."""
        state, step = self._state, self._scenario.hospital.emergency.vitals_round
        stay.vitals_schedule = schedule = stay.vitals_schedule + 1
        stay.measured = measured
        while stay.bed and stay.bed.unit != "ed" and not stay.case.is_well:
            is_queued = (move := stay.disposition) and move.orderable.unit == "icu"
            every = self._rules.vitals_every["icu" if is_queued else stay.bed.unit]
            sooner = self._rules.worried_every
            if sooner and every > sooner and self._is_worrying(stay.facts):
                every = sooner
            yield 0 if at_once else max(0, stay.measured + every - state.now)
            if stay.vitals_schedule != schedule:
                return
            stay.measured = state.now
            if not stay.over:
                yield from state.take_vitals(stay, step, "vitals")
            stay.measured, at_once = state.now, False
