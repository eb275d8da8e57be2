"""Runs the hospital once: the warm-up, the window, the tail, and each patient's next 30 days."""

from collections.abc import Callable, Iterable, Sequence, Set

from twin import events
from twin.actions import (
    Action,
    ActionError,
    AgentOutput,
    Answer,
    Ask,
    Cancel,
    Hook,
    HookRequest,
    Order,
    Say,
)
from twin.attention import calls_for_attention
from twin.care.baselines import Policy
from twin.clinicians import Clinicians
from twin.events import Event
from twin.hook_requests import HookRequests
from twin.hospital.arrivals import Arrival
from twin.hospital.charting import Chart, Charting
from twin.hospital.hospital import Hospital
from twin.hospital.stresses import as_they_lasted
from twin.hospital.survey import Survey, survey
from twin.people import Record
from twin.scripts.player import Player
from twin.spec.scenario import Role, Scenario
from twin.spec.script import ScriptedPatient
from twin.spec.standing import Standing
from twin.spec.stress import Outage, Stress
from twin.stored_state import StoredState
from twin.time import Seconds
from twin.truth import Staged, Stressed

EVE = -1  # the last second of the warm-up, until which it does not matter who is to attend

_ELSEWHERE = dict.fromkeys(("observation", "ward"), "has left the emergency department for a ward")
_ELSEWHERE |= {
    "ed": "is in the emergency department",
    "icu": "has left the emergency department for intensive care",
}


class Simulation:
    """Takes actions in and gives events out, through `emit`. Observed ones also reach `chart`.

    Usual care attends in the warm-up and the tail. In the window `policy` does, or with the role
    of attending and no policy, whoever calls `apply`, in the scenario's `units`. Elsewhere, and in
    an outage, usual care does.
    It begins with the warm-up or, given a `stored` state, carries on from that.
    """

    def __init__(
        self,
        scenario: Scenario,
        records: Sequence[Record],
        emit: Callable[[Event], None],
        role: Role = "sandbox",
        policy: str | Policy | None = None,
        chart: Chart = lambda event, time: None,
        stored: StoredState | None = None,
        only: Iterable[Arrival] | None = None,  # instead of the scenario's arrivals
    ) -> None:
        self.now = stored.now if stored else -scenario.warm_up
        self.window_end = stored.window_end if stored else scenario.window
        self._scenario = scenario
        self._emit = emit
        if stored and not stored.event_count and stored.now <= -scenario.warm_up:
            stored = None  # nothing has happened yet
        # Each request has followed an event, so no id is used again.
        self._requests = requests = HookRequests(stored.event_count if stored else 1)
        self.unanswered = requests.unanswered
        self._hospital = hospital = Hospital(
            scenario,
            records,
            self._observe,
            requests.prompt,
            self._cope,
            self._objects_to,
            self.now,
        )
        self._kernel = hospital.kernel
        self._charting = Charting(hospital.state, chart)
        self.player = Player(hospital)
        self._clinicians = Clinicians(scenario, hospital, requests, self._observe)
        self._clinicians.appoint(scenario, role, policy)
        self._attention = False
        if stored:
            self._carry_on(stored)
        else:
            self._open(only)

    @property
    def role(self) -> Role:
        return self._clinicians.role

    @property
    def stresses(self) -> Sequence[Stress]:
        return self._hospital.state.stresses

    @property
    def outage(self) -> Outage | None:
        return self._hospital.state.outage

    @property
    def steps(self) -> int:
        return self._kernel.steps + self._clinicians.reviews

    @property
    def horizon(self) -> Seconds:
        return self.window_end + self._scenario.tail

    def encounter_of(self, patient: str) -> str | None:
        stay = self._hospital.census.get(patient)
        return stay.encounter if stay else None

    @property
    def present(self) -> list[str]:
        return list(self._hospital.census)

    def survey(self) -> Survey:
        """Survey the hospital as it stands. This holds the truth, so it is no part of the port."""
        return survey(self._hospital.state)

    def is_inpatient(self, patient: str) -> bool:
        stay = self._hospital.census.get(patient)
        return stay is not None and not stay.in_ed

    def take_over(
        self,
        scenario: Scenario,
        emit: Callable[[Event], None],
        role: Role,
        policy: str | Policy | None = None,
    ) -> None:
        """Go on from the `EVE` as if begun with these settings, and with no chart.

        The scenario may differ only in how alerts are taken, and by having fewer stresses.
        """
        assert self.now <= EVE or not self.steps, "the window has opened"
        self._emit, self._charting.chart = emit, lambda event, time: None
        self._hospital.stresses.call_off(self._scenario.stresses, but=scenario.stresses)
        self._hospital.alerts.follow(scenario.care.alerts)
        self._scenario = scenario
        self._clinicians.appoint(scenario, role, policy)

    def check(self, action: Action, after: Sequence[Action] = ()) -> None:
        if isinstance(action, AgentOutput):
            return
        if self.role == "observer" or (self.role == "advisor" and not isinstance(action, Ask)):
            raise ActionError(f"an {self.role} cannot act on a patient")
        stay = self._hospital.check(action, after)
        unit = stay.bed.unit if stay.bed else "ed"
        is_theirs = self.role != "attending" or self._scenario.covers(unit)
        if isinstance(action, Order | Cancel) and not is_theirs:
            raise ActionError(
                f"patient {action.patient} {_ELSEWHERE[unit]}, and has another doctor"
            )

    def apply(self, *actions: Action) -> None:
        for index, action in enumerate(actions):
            self.check(action, actions[:index])
        self._kernel.call(lambda: self._clinicians.sign(actions), self.now)
        self.advance(self.now)

    def inject(self, stress: Stress) -> None:
        """Begin a stress now."""
        self._hospital.stresses.begin(stress, self.now)
        self.advance(self.now)

    def add_scripts(self, patients: Sequence[ScriptedPatient]) -> None:
        self.player.add(patients, self.now)
        self.advance(self.now)

    def standing(self, patient: str) -> Standing | None:
        return self.player.standing(patient, self.now)

    def end_stress(self, name: str) -> None:
        """End now every stress in force by this name."""
        self._kernel.call(lambda: self._hospital.stresses.end(name), self.now)
        self.advance(self.now)

    def advance(self, to: Seconds, until_attention: bool = False) -> None:
        """Run to `to`, or to the end of the first second that calls for attention.

        If the hospital waits for answers it stops at a request too. Answer it, and call again.
        """
        while True:
            if until_attention and self._attention:
                to = max(self.now, min(to, self._kernel.now))
            if not self.step(to):
                break
        if not self._is_waiting:
            self.now, self._attention = to, False

    def advance_partly(self, to: Seconds, until_attention: bool, most_steps: int) -> bool:
        """Advance, but break off at the end of the second in which `most_steps` are used up.

        Say whether it broke off. To call it again then gives the same run as one `advance`.
        """
        last = self.steps + most_steps
        while not (until_attention and self._attention):
            if self.step(to if self.steps < last else self.now):
                continue
            if self.steps >= last and self.now < to and not self._is_waiting:
                return True
            break
        self.advance(to, until_attention)
        return False

    def step(self, until: Seconds) -> bool:
        """Do the least that can be done by `until`, and say whether there was anything."""
        if self.unanswered and self._requests.waits:
            if not all(request.cue for request in self.unanswered):
                return False
            until = min(until, self.now)  # a voice holds only the clock, so orders are still signed
        if self._clinicians.news:
            self._clinicians.review(is_open=0 <= self._kernel.now < self.window_end)
        elif not self._kernel.step(until):
            return False
        self.now = max(self.now, self._kernel.now)
        return True

    def ask_at(self, hooks: Set[Hook], waits: bool) -> None:
        """Raise a request at these hooks of each encounter in the AI's units, in the window."""
        self._requests.hooks, self._requests.waits = hooks, waits

    def answer(self, request: HookRequest, answers: Sequence[Answer] = ()) -> None:
        """Take an answer. Advice against a draft interrupts its signing, and the rest waits."""
        if request not in self.unanswered:
            return  # the window closed first
        self.unanswered.remove(request)
        if self.now > self._kernel.now:  # time went on meanwhile
            self._kernel.call(lambda: self._take(request, answers), self.now)
            self.advance(self.now)
        else:
            self._take(request, answers)

    def close_window(self) -> None:
        """End the window now, if it is still open."""
        self._stop_asking()
        if self.now < self.window_end:
            self.window_end = max(0, self.now)
            self._kernel.call(self._start_tail, self.window_end)

    def finish(self) -> None:
        """Run to the end of the tail, and follow everyone who is scored to day 30."""
        self._kernel.call(lambda: None, self.horizon)
        self.advance(self.horizon)
        for patient in self.present:
            self._hospital.talk.end(patient, "ended")
        self._charting.catch_up()
        self._hospital.hand_over(self.horizon)

    @property
    def _is_waiting(self) -> bool:
        return self._requests.waits and bool(self.unanswered)

    def _open(self, only: Iterable[Arrival] | None) -> None:
        self._hospital.open(only)
        self._kernel.call(self._open_window, 0)
        self._kernel.call(self._start_tail, self.window_end)
        for stress in self._scenario.stresses:
            self._hospital.stresses.begin(stress, stress.at)
        self.player.add(self._scenario.patients, 0)

    def _carry_on(self, stored: StoredState) -> None:
        self._clinicians.recall(stored.events)
        planned, begun = [*self._scenario.stresses, *stored.injected], []
        for event in stored.events:
            if isinstance(event, Stressed):
                began = (n for n, s in enumerate(planned) if s.name == event.name)
                begun.append(planned.pop(next(n for n in began if planned[n].at == event.time)))
        for stress in planned:
            self._hospital.stresses.begin(stress, max(self.now, stress.at))
        cases = self._hospital.carry_on(stored, as_they_lasted(begun, stored.events), self.role)
        self.player.carry_on(stored, cases)
        self._charting.carry_on(stored.events, begun)
        self._clinicians.carry_on()
        self.ask_at(stored.hooks, stored.waits)
        for time, turn in ((0, self._open_window), (self.window_end, self._start_tail)):
            if time > self.now:
                self._kernel.call(turn, time)
            else:
                turn()

    def _open_window(self) -> None:
        self._hospital.start_enrolling()
        self._clinicians.open_window()
        self._cope()

    def _stop_asking(self) -> None:
        self._requests.hooks = frozenset()
        while self.unanswered:
            self._take(self.unanswered.pop(0), ())

    def _start_tail(self) -> None:
        self._stop_asking()
        self._hospital.close_window()
        self._clinicians.close_window()
        self._cope()

    def _cope(self) -> None:
        """Fall back to paper and usual care, or come back from them."""
        if not self.outage and self._charting.catch_up():
            self._attention = True
        self._clinicians.hand_over()

    def _objects_to(self, encounter: str, order: Order) -> bool:
        return self._clinicians.objects_to(encounter, order)

    def _observe(self, event: Event) -> None:
        self._emit(event)
        self.player.observe(event)
        if isinstance(event, events.Observed):
            is_charted = self._charting.send(event)
            visit = self._clinicians.observe(event)
            if not is_charted:
                return  # stopping the clock would tell of what the chart does not yet show
            if isinstance(event, events.Replied):
                self._attention = True
            elif not self._attention:
                encounter = visit.encounters[-1] if visit else event.encounter
                if self.role != "attending" or self._clinicians.is_covered(encounter):
                    self._attention = calls_for_attention(event, self._scenario, self.role)
        elif isinstance(event, Staged):
            self._clinicians.sense(event)

    def _take(self, request: HookRequest, answers: Sequence[Answer]) -> None:
        if request.cue:
            words = next((each.text for each in answers if isinstance(each, Say)), None)
            self._hospital.talk.say(request.cue.ask, words)
        else:
            self._clinicians.heed(request, [each for each in answers if not isinstance(each, Say)])
