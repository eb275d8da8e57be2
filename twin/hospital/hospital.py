"""Joins the departments into one hospital, where people come in, are acted on, and leave."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from twin import events
from twin.actions import Action, ActionError, Ask, Cancel, Diagnose, Order, Retract
from twin.events import Event, Outcome
from twin.hospital.alerts import Alerts
from twin.hospital.arrivals import Arrival, PatientFactory, arrivals, later_arrivals
from twin.hospital.emergency import EmergencyDepartment
from twin.hospital.faults import misregister
from twin.hospital.kernel import Process
from twin.hospital.orders import Orders
from twin.hospital.prescriptions import end_courses_not_ordered, prescriptions
from twin.hospital.recall import Recollection
from twin.hospital.scripted_cases import scripted_case
from twin.hospital.state import HospitalState
from twin.hospital.stay import Bed, Case, Stay
from twin.hospital.stresses import Stresses
from twin.hospital.talk import Prompt, Talk
from twin.hospital.wards import Wards
from twin.patient.aftercare import follow, follow_elsewhere, follow_to_the_end
from twin.patient.recalled import RecalledPatient
from twin.patient.requirements import new_emergencies_of, requirements_of
from twin.patient.well import WellPatient
from twin.people import Record
from twin.script_events import Preadmitted, Scripted
from twin.spec.catalogue import Opinion
from twin.spec.condition import Level
from twin.spec.hospital import Unit
from twin.spec.scenario import Role, Scenario
from twin.spec.stress import ResultFault, Stress
from twin.stored_state import StoredState
from twin.time import Seconds
from twin.truth import CareRequired, HandedOver, Staged

_KEPT = ("ward", "icu")
_FOR_THE_BOOKED: tuple[Unit, ...] = ("ward", "observation")


class Hospital:
    def __init__(
        self,
        scenario: Scenario,
        records: Sequence[Record],
        emit: Callable[[Event], None],
        prompt: Prompt,
        on_stress: Callable[[], None],
        objects_to: Callable[[str, Order], bool],
        now: Seconds,
    ) -> None:
        # `on_stress` is called whenever one begins or ends. `objects_to` says whether an
        # encounter's chart speaks against a proposed order. Next, call `open` or `carry_on`.
        self._scenario = scenario
        self.state = state = HospitalState(scenario, emit, now)
        self.kernel = state.kernel
        self.census = state.census
        self._patients = PatientFactory(scenario, records, emit)
        self.orders = Orders(state, self)
        self._emergency = EmergencyDepartment(state, self.orders, self)
        self.wards = Wards(state, self.orders, self)
        self.alerts = Alerts(state, self.orders, self._emergency, objects_to)
        self.talk = Talk(state, prompt)
        self.stresses = Stresses(state, self._receive, on_stress)
        self.cases: dict[str, Case] = {}  # everyone to whom something may still happen
        self._enrolling = self._is_window_open = False
        self._horizon = scenario.window + scenario.tail  # an alarm after it would never ring

    def open(self, only: Iterable[Arrival] | None = None) -> None:
        """Fill the wards with earlier arrivals, and let in those to come, or `only` these."""
        since = self.state.now - self._scenario.backfill
        self.kernel.start(self._let_in(only or arrivals(self._scenario, since)))

    def carry_on(self, stored: StoredState, begun: Sequence[Stress], role: Role) -> dict[str, Case]:
        """Put everyone back, and take up what was being done for them. Return each one's case."""
        self.stresses.carry_on(begun, stored.surged)
        faults = {each.fault: each for stress in begun for each in stress.results}
        logs = defaultdict[str, list[Event]](list)
        for event in stored.events:
            logs[event.patient].append(event)
        pasts = filter(None, (self._recall(log, stored, faults) for log in logs.values()))
        recalled: dict[str, Case] = {}
        for past in sorted(pasts, key=lambda each: each.stay.rank()):
            stay = past.stay
            self.cases[stay.mrn] = recalled[stay.mrn] = stay.case
            if not stay.over:
                self._put_back(past)
            self.orders.carry_on(past)
            self.orders.radiology.carry_on(past, role)
            if role == "advisor":
                self.alerts.carry_on(past)
            self._set_alarm(stay.case)
        later = later_arrivals(self._scenario, stored.now, stored.last_arrival)
        self.kernel.start(self._let_in(later))
        return recalled

    def check(self, action: Action, after: Sequence[Action] = ()) -> Stay:
        """Raise ActionError unless the action can be done now, `after` these. Change nothing."""
        stay, orderables = self.census.get(action.patient), self._scenario.catalogue.orderables
        if stay is None:
            raise ActionError(f"patient {action.patient} is not in the hospital")
        open = {id: placed.name for id, placed in stay.orders.items()}
        for earlier in (each for each in after if each.patient == action.patient):
            if isinstance(earlier, Order):
                open[earlier.id or earlier.orderable] = earlier.orderable
            elif isinstance(earlier, Cancel):
                del open[earlier.order]
        match action:
            case Order(orderable=name):
                orderable = orderables[name]
                if name not in self._scenario.offered:
                    raise ActionError(f"this hospital does not offer {orderable.name}")
                for id, other in open.items() if orderable.is_disposition else ():
                    if orderables[other].is_disposition:
                        raise ActionError(
                            f"order {id} already decides where this patient goes; cancel it first"
                        )
                if orderable.kind == "admission" and stay.bed and stay.bed.unit == orderable.unit:
                    raise ActionError(f"patient {action.patient} is already admitted there")
                if orderable.inpatients_only and stay.in_ed:
                    raise ActionError(f"{orderable.name} is only for inpatients")
            case Ask():
                self.talk.check(action, after)
            case Cancel(order=id) if id not in open:
                raise ActionError(f"order {id} is no longer open")
            case Cancel(order=id) if id in stay.orders and not stay.orders[id].is_cancellable:
                raise ActionError(f"order {id} has already been carried out; its result is to come")
        return stay

    def apply(self, action: Action) -> None:
        stay, now = self.check(action), self.state.now
        match action:
            case Order():
                self.orders.place(stay, action)
            case Cancel(order=id):
                self.orders.cancel(stay, stay.orders[id])
            case Diagnose():
                self.state.diagnose(stay, action.diagnosis, action.by, action.id)
            case Ask():
                self.talk.ask(stay, action)
            case Retract(id=id):
                stay.diagnoses.pop(id, None)
                self.state.emit(events.Retracted(now, stay.mrn, stay.encounter, id))

    def start_enrolling(self) -> None:
        """Score everyone who is here now, and everyone who comes from now on."""
        self._enrolling = self._is_window_open = True
        for stay in self.census.values():
            self._enrol(stay)

    def close_window(self) -> None:
        """Count everyone who comes from now on as out of the AI's reach."""
        self._is_window_open = False

    def hand_over(self, now: Seconds) -> None:
        """Stop simulating queues, and take each scored patient to day 30 under standard care."""
        self.state.resources.close()
        aftercare = self._scenario.aftercare
        for mrn, case in self.cases.items():
            patient, review = case.patient, now + aftercare.emergency_stay
            if not case.enrolled:
                continue
            if stay := self.census.get(mrn):
                self.state.emit(HandedOver(now, mrn))
                for each in stay.orders.values():
                    if not (each.performed or each.orderable.is_disposition or each.due > now):
                        patient.receive(now, each.name, each.order.dosage, each.name in stay.done)
                patient.keep_up(each.name for each in stay.orders.values() if each.order.recurs)
                if not stay.in_ed:
                    review = stay.next_due(self._scenario.care.ward.reviews.round, now) or now
            patient.catch_up(now)
            follow_to_the_end(patient, self._scenario, review, self._futures(case))

    def watch(self, stay: Stay) -> None:
        self._set_alarm(stay.case)

    def watch_closely(self, stay: Stay) -> None:
        self.wards.watch_closely(stay)

    def heed_result(self, stay: Stay) -> None:
        self._emergency.heed_result(stay)

    def consult(self, stay: Stay, skill: Opinion) -> None:
        self.wards.consult(stay, skill)

    def arrange(self, stay: Stay) -> Seconds:
        return self.wards.arrange(stay)

    def admit(self, stay: Stay, bed: Bed) -> None:
        if not stay.in_ed:
            self.wards.move(stay, bed)
            return
        self.state.end_encounter(stay, "admitted", "ward" if bed.unit == "ed" else bed.unit)
        self.wards.admit(stay, bed, self.state.now)

    def send_off(
        self, stay: Stay, outcome: Outcome, to: Level = "home", told: events.Departed | None = None
    ) -> None:
        """End a stay. A script gives the event that it is `told` by."""
        stay.over, running = True, stay.running
        del self.census[stay.mrn]
        destination = None
        if outcome == "home":
            if not stay.in_ed:
                end_courses_not_ordered(stay)
            for each in prescriptions(stay, self.state.now):
                self.state.emit(each)
            destination = stay.destination
        self.orders.cancel_at_bedside(stay)
        self.talk.end(stay.mrn, "died" if outcome == "died" else "left")
        if not stay.in_ed:
            self.wards.code(stay)
        self.state.end_encounter(stay, outcome, to, destination, told)
        patient = stay.patient
        patient.move(self.state.now, "ward" if to == "icu" else to)
        if to != "home" and not patient.closed:
            patient.keep_up(running)
            follow_elsewhere(
                patient, self._scenario, stay.working_diagnosis, to, self._futures(stay.case)
            )
        self._set_alarm(stay.case)

    def _futures(self, case: Case) -> int:
        """The arms hardly differ for those out of reach, so one future will do for them."""
        return self._scenario.aftercare.futures if case.is_reached else 1

    def _recall(
        self, log: Sequence[Event], stored: StoredState, faults: Mapping[str, ResultFault]
    ) -> Recollection | None:
        """Return None unless these are the events of a patient who has been in the hospital."""
        came = next((e for e in log if isinstance(e, events.Arrived | events.Admitted)), None)
        first = next((each for each in log if isinstance(each, Staged)), None)
        is_scripted = isinstance(log[0], Scripted) and log[0].is_test_patient
        if not (came and (is_scripted or first is log[0])):
            return None
        patient = (
            RecalledPatient(self._scenario, came.person, first)
            if first
            else WellPatient(self._scenario, came.person, came.time)
        )
        complaint = came.complaint if isinstance(came, events.Arrived) else None
        recall = partial(scripted_case, self._scenario) if is_scripted else self._patients.recall
        case = recall(patient, complaint)
        past = Recollection(self._scenario, case, stored.client_orders, faults)
        for event in (e for e in log if e is not first and not isinstance(e, Preadmitted)):
            patient.pass_time(event.time)
            past.observe(event)
            patient.relive(event)
        patient.wake(stored.now, self.state.emit)
        return past

    def _put_back(self, past: Recollection) -> None:
        self.census[past.stay.mrn] = stay = past.stay
        if bed := past.bed:
            stay.bed = self.state.resources.occupy(stay, bed.unit, bed.bed, bed.time)
        if past.admitted:
            self.wards.carry_on(past)
        else:
            self._emergency.carry_on(past)
        self.talk.carry_on(past)

    def _let_in(self, coming: Iterable[Arrival]) -> Process:
        opening = self.state.now
        for arrival in coming:
            if arrival.time < opening:
                yield from self._backfill(arrival, opening)
            else:
                yield arrival.time - self.state.now
                if arrival.kind == "emergency":
                    self._receive(arrival)
                else:
                    yield from self._receive_booked(arrival)

    def _backfill(self, arrival: Arrival, opening: Seconds) -> Process:
        """Put an earlier arrival in a bed, if under standard care they would still be in one."""
        condition, state = self._scenario.conditions[arrival.condition], self.state
        if all(condition.stages[name].needs not in _KEPT for name in condition.presenting):
            return
        case = self._patients.make(arrival)
        patient, aftercare = case.patient, self._scenario.aftercare
        follow(patient, self._scenario, arrival.time + aftercare.emergency_stay, opening)
        unit = patient.place
        if patient.closed or unit not in ("ward", "icu") or not state.resources.has_bed(unit):
            return
        order = self._scenario.disposition(unit, patient.diagnosis)
        if self._scenario.offered[order].kind == "transfer":
            return
        stay = Stay(case, "", arrival.time, in_ed=False)
        if bed := (yield from state.resources.take_bed(stay, unit, "bed", lambda: True)):
            self.register(stay)
            stay.take_over(state.now)
            patient.keep_up(())
            self.wards.admit(stay, bed, arrival.time, arrival.kind)

    def _receive_booked(self, arrival: Arrival) -> Process:
        """Take someone straight to a bed.

        With none, an elective admission gets a spare bed, and any other goes to the emergency
        department. To put one off would let an arm of a trial change who is scored.
        """
        state, case = self.state, self._patients.make(arrival)
        stay, bed = Stay(case, "", arrival.time, in_ed=False), None
        if unit := next((unit for unit in _FOR_THE_BOOKED if state.resources.has_bed(unit)), None):
            bed = yield from state.resources.take_bed(stay, unit, "bed", lambda: True)
        elif arrival.kind == "elective":
            bed = state.resources.take_at_once(stay, "ward", 0, spare=True)
        if bed:
            case.patient.move(state.now, "ward")
            self.register(stay)
            self.wards.admit(stay, bed, state.now, arrival.kind)
        else:
            self.arrive(case)

    def _receive(self, arrival: Arrival) -> None:
        self.arrive(self._patients.make(arrival))

    def arrive(self, case: Case, told: events.Arrived | None = None) -> None:
        """Begin an emergency visit or, if it is `told` of, go on with one that had ended."""
        now, patient = self.state.now, case.patient
        stay = Stay(case, told.encounter if told else case.new_id("visit"), now)
        self.register(stay)
        self.state.emit(
            told or events.Arrived(now, stay.mrn, stay.encounter, patient.person, case.complaint)
        )
        misregister(self.state, stay)
        if not patient.closed:
            self._require(case, requirements_of(self._scenario, patient, now))
        self._set_alarm(case)
        self.kernel.start(self._emergency.visit(stay))

    def _require(self, case: Case, requirements: Iterable[CareRequired]) -> None:
        """Start the clock on each piece of care that the patient newly requires."""
        for care in requirements:
            if care.name not in case.required:
                case.required.add(care.name)
                self.state.emit(care)

    def register(self, stay: Stay) -> None:
        self.census[stay.mrn], self.cases[stay.mrn] = stay, stay.case
        if self._enrolling:
            self._enrol(stay)

    def _enrol(self, stay: Stay) -> None:
        """Score a patient. The AI reaches those who are in its units, or need to be.

        That is settled as the window opens or as they first come, so no arm can change it.
        """
        case, patient = stay.case, stay.patient
        if not (case.enrolled or case.is_scripted or patient.closed):
            case.enrolled = True
            unit = stay.bed.unit if stay.bed else "ward" if case.is_booked else "ed"
            case.is_reached = self._is_window_open and any(
                map(self._scenario.covers, (unit, patient.needs))
            )
            patient.enrol(self.state.now, case.record.source, case.is_reached)

    def _set_alarm(self, case: Case) -> None:
        """Look in on the patient by their next change. An alarm that rings early does no harm."""
        patient = case.patient
        if patient.closed:
            self.cases.pop(patient.mrn, None)
            return
        due = patient.next_change
        if due <= self._horizon and (case.alarm is None or due < case.alarm):
            case.alarm = due
            self.kernel.call(lambda: self._look_in(case, due), due)

    def _look_in(self, case: Case, due: Seconds) -> None:
        if case.alarm != due:
            return
        case.alarm = None
        patient, stay = case.patient, self.census.get(case.patient.mrn)
        changes = patient.changes
        patient.advance(due)
        if stay and patient.died:
            self.wards.try_to_revive(stay)
            self.send_off(stay, "died")
        elif stay and patient.changes != changes:
            if stay.in_ed:
                self._require(case, requirements_of(self._scenario, patient, due))
            else:
                self._require(case, new_emergencies_of(patient, due))
            reached = [each.stage for each in patient.illnesses if each.since == due]
            if any(stage.revived for stage in reached):
                self.wards.try_to_revive(stay)
            if any(stage.collapse for stage in reached):
                self.kernel.start(self.wards.attend_collapse(stay))
        elif not stay and patient.place == "ed" and not patient.closed:
            case.come_back()
            self.arrive(case)
        self._set_alarm(case)
