"""One run of the hospital: the warm-up, the window, the tail, and each patient's next 30 days."""

from collections.abc import Callable, Sequence

from twin import events
from twin.actions import Action, ActionError, Cancel, Order
from twin.care.baselines import BASELINES, Policy, usual_care
from twin.care.board import Board, Visit
from twin.care.usual import UsualCare
from twin.errors import InputError, unknown
from twin.events import Event
from twin.hospital.hospital import Hospital
from twin.oracle import oracle
from twin.people import Record
from twin.spec.scenario import Role, Scenario
from twin.time import Seconds

POLICIES = (*BASELINES, "oracle")


class Simulation:
    """Actions go in and events come out, through `emit`.

    Usual care attends in the warm-up and the tail. In the window `policy` does, or with the role
    of attending and no policy, whoever calls `apply`.
    """

    def __init__(
        self,
        scenario: Scenario,
        records: Sequence[Record],
        emit: Callable[[Event], None],
        role: Role = "sandbox",
        policy: str | Policy | None = None,
    ) -> None:
        self.role = role
        self.now = -scenario.warm_up
        self.window_end = scenario.window
        self._scenario = scenario
        self._emit = emit
        self._hospital = Hospital(scenario, records, self._observe)
        self._kernel = self._hospital.kernel
        self._board = Board(scenario.catalogue)
        self._nurse = UsualCare(scenario, None).nurse
        self._usual_care = self._attending = usual_care(scenario)
        self._policy = self._choose(policy or ("do-nothing" if role == "attending" else None))
        self._news: dict[str, Visit] = {}  # visits for clinicians to look at again, by encounter
        self._attention = False
        self._kernel.call(self._open_window, 0)
        self._kernel.call(self._start_tail, self.window_end)

    @property
    def steps(self) -> int:
        return self._kernel.steps

    @property
    def horizon(self) -> Seconds:
        return self.window_end + self._scenario.tail

    def encounter_of(self, patient: str) -> str | None:
        stay = self._hospital.census.get(patient)
        return stay.encounter if stay else None

    def check(self, action: Action, after: Sequence[Action] = ()) -> None:
        stay = self._hospital.check(action, after)
        if self.role == "attending" and isinstance(action, Order | Cancel) and not stay.in_ed:
            raise ActionError(
                f"patient {action.patient} has left the emergency department for a ward"
            )

    def apply(self, *actions: Action) -> None:
        for index, action in enumerate(actions):
            self.check(action, actions[:index])
        self._kernel.call(lambda: self._sign(actions), self.now)
        self.advance(self.now)

    def advance(self, to: Seconds, until_attention: bool = False) -> None:
        """Run to `to`, or to the end of the first second that calls for attention."""
        self._attention = False
        while self._kernel.step(to):
            while self._news:
                self._review(self._news.pop(next(iter(self._news))))
            if until_attention and self._attention:
                to = self._kernel.now
        self.now = to

    def close_window(self) -> None:
        """End the window now, if it is still open."""
        if self.now < self.window_end:
            self.window_end = max(0, self.now)
            self._kernel.call(self._start_tail, self.window_end)

    def finish(self) -> None:
        """Run to the end of the tail, and follow everyone who is scored to day 30."""
        self._kernel.call(lambda: None, self.horizon)
        self.advance(self.horizon)
        self._hospital.hand_over(self.horizon)

    def _choose(self, policy: str | Policy | None) -> Policy:
        if not isinstance(policy, str):
            return policy or self._usual_care
        if policy == "oracle":
            return oracle(self._scenario, lambda mrn: self._hospital.census[mrn].patient)
        if policy not in BASELINES:
            raise InputError(unknown("policy", policy, POLICIES))
        return BASELINES[policy](self._scenario)

    def _open_window(self) -> None:
        self._hospital.start_enrolling()
        self._hand_to(self._policy)

    def _start_tail(self) -> None:
        self._hand_to(self._usual_care)

    def _hand_to(self, policy: Policy) -> None:
        if policy is not self._attending:
            self._attending = policy
            self._news |= self._board.visits

    def _observe(self, event: Event) -> None:
        self._emit(event)
        if isinstance(event, events.Observed):
            if visit := self._board.observe(event):
                self._news[event.encounter] = visit
            elif isinstance(event, events.Departed):
                self._news.pop(event.encounter, None)
            if self.role != "attending" or event.encounter in self._board.visits:
                self._attention = self._attention or self._calls_for_attention(event)

    def _calls_for_attention(self, event: events.Observed) -> bool:
        if isinstance(event, events.Measured):
            measures = self._scenario.catalogue.measures
            return any(measures[n].flag(float(v)) != "N" for n, v in event.values.items())
        if isinstance(event, events.Completed):
            return bool(event.values)
        return isinstance(event, events.Arrived | events.Triaged)

    def _review(self, visit: Visit) -> None:
        if visit.level is not None:
            self._sign(self._nurse(visit))
            self._sign(self._attending(visit))

    def _sign(self, drafts: Sequence[Action]) -> None:
        """Drafts are signed together, in no simulated time."""
        for action in drafts:
            self._hospital.apply(action)
