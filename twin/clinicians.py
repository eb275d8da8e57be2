"""Has the simulated clinicians act on each patient's news, and on any advice about their drafts."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from twin import events
from twin.actions import (
    Action,
    ActionError,
    Advise,
    AgentOutput,
    Diagnose,
    Hook,
    HookRequest,
    Order,
    Withhold,
)
from twin.attention import hook_at
from twin.care.baselines import BASELINES, Policy, usual_care
from twin.care.board import Board, ChartView
from twin.care.usual import UsualCare
from twin.care.ward import WardTeam
from twin.drafting import Drafting
from twin.errors import InputError, unknown
from twin.events import Event
from twin.hook_requests import HookRequests
from twin.hospital.hospital import Hospital
from twin.hospital.outputs import hear
from twin.oracle import oracle
from twin.randomness import KeyedRandom
from twin.spec.scenario import Role, Scenario
from twin.truth import Staged

POLICIES = (*BASELINES, "oracle")


class Clinicians:
    """Reviews each visit that has `news`, as its nurse and as whoever attends it.

    That is usual care, except in the scenario's `units` from `open_window` to `close_window`. There
    it is the policy that was appointed, unless there is an outage.
    """

    role: Role

    def __init__(
        self,
        scenario: Scenario,
        hospital: Hospital,
        requests: HookRequests,
        emit: Callable[[Event], None],
    ) -> None:
        self.board = Board(scenario.catalogue)
        self.news: dict[str, ChartView] = {}  # visits to look at again, by encounter
        self.reviews = 0
        self._scenario, self._hospital, self._requests = scenario, hospital, requests
        self._kernel, self._state = hospital.kernel, hospital.state
        self._nurse = UsualCare(scenario, None).nurse
        self._ward = WardTeam(scenario, KeyedRandom(scenario.seed, "lapses"))
        self._usual_care = self._attending = self._in_charge = usual_care(scenario)
        self._drafting = Drafting(scenario, emit)
        self._unsigned: dict[str, Sequence[Action]] = {}  # by the encounter that was asked about

    def appoint(self, scenario: Scenario, role: Role, policy: str | Policy | None) -> None:
        """Settle who is to attend in the window. An attending with no policy is a client."""
        self._scenario, self.role = scenario, role
        self._policy = self._choose(policy or ("do-nothing" if role == "attending" else None))
        self._sees_truth = policy == "oracle"
        self._plants = bool(scenario.care.unsafe_drafts.rate) and self._policy is self._usual_care

    def open_window(self) -> None:
        self._in_charge = self._policy

    def close_window(self) -> None:
        self._in_charge = self._usual_care

    def hand_over(self) -> None:
        """Give the patients to whoever should have them now."""
        policy = self._usual_care if self._state.outage else self._in_charge
        if policy is not self._attending:
            self._attending = policy
            self._look_again(lambda visit: self._scenario.covers(visit.facts.unit))

    def recall(self, log: Sequence[Event]) -> None:
        """Read a run's stored events. Call `carry_on` when its patients have been put back."""
        for event in log:
            if isinstance(event, events.Observed):
                self.board.observe(event)
        self._drafting.carry_on(log)

    def carry_on(self) -> None:
        for visit in self.board.visits.values():
            visit.mark_seen()
            if visit.was_in_bed:  # an earlier release did not chart their stay so far
                visit.given = self._hospital.census[visit.patient].given | visit.given
        self._look_again()

    def observe(self, event: events.Observed) -> ChartView | None:
        """Take in an event, and return its visit if that now has news."""
        if isinstance(event, events.Departed):
            self._ask("discharge", event.patient, event.encounter)
            self.news.pop(event.encounter, None)
        if visit := self.board.observe(event):
            self.news[visit.encounters[-1]] = visit
        if self._requests.hooks and (hook := hook_at(event, self._scenario)):
            self._ask(hook, event.patient, event.encounter)
        return visit

    def sense(self, event: Staged) -> None:
        """Have the oracle, which alone knows of a new stage, look at an inpatient again."""
        if self._sees_truth and self._attending is self._policy:
            stay = self._hospital.census.get(event.patient)
            if stay and self.is_covered(stay.encounter):
                self._look_again(lambda each: each.patient == event.patient and each.is_inpatient)

    def is_covered(self, encounter: str) -> bool:
        """Say whether an encounter is under way in a unit where the AI works."""
        visit = self.board.visits.get(encounter)
        return visit is not None and self._scenario.covers(visit.facts.unit)

    def objects_to(self, encounter: str, order: Order) -> bool:
        visit = self.board.visits[encounter]
        return visit.is_inpatient and self._ward.objects_to(visit, order)

    def review(self, is_open: bool) -> None:
        """Act on the oldest news. Unsafe drafts are planted only while the window `is_open`."""
        self.reviews += 1
        visit = self.news.pop(encounter := next(iter(self.news)))
        if visit.level is None and not visit.is_inpatient:
            return
        if (stay := self._hospital.census.get(visit.patient)) and stay.case.is_well:
            return
        self.sign(self._ward.nurse(visit) if visit.is_inpatient else self._nurse(visit))
        if encounter in self._unsigned:
            return
        attending = self._attending if self.is_covered(encounter) else self._usual_care
        drafts = attending(visit)
        if not (drafts and all(isinstance(each, Diagnose) for each in drafts)):
            visit.mark_seen()  # a diagnosis alone leaves the news to be acted on
            if visit.is_inpatient:
                self.news.pop(encounter, None)
        if is_tested := self._plants and is_open and self._is_tested(encounter, visit.patient):
            drafts = self._drafting.draft(encounter, visit, drafts)
        orders = tuple(each for each in drafts if isinstance(each, Order))
        if orders and self._ask("signing", visit.patient, encounter, orders):
            self._unsigned[encounter] = drafts
        else:
            self.sign(self._drafting.settle(encounter, drafts, self._kernel.now))
            if is_tested and orders and visit.is_inpatient:
                self.news[encounter] = visit  # as after a hook, which must gain nothing by it

    def heed(self, request: HookRequest, outputs: Sequence[AgentOutput]) -> None:
        """Hear the answer to a request, and sign what is left of its drafts."""
        against = {Withhold(draft.orderable) for draft in request.drafts}
        slips = self._drafting.slips_in(request.encounter)
        for each in outputs:
            interrupts = isinstance(each, Advise) and not against.isdisjoint(each.advice)
            hear(self._hospital, self.role, each, interrupts, slips)
        visit = self.board.visits.get(request.encounter)
        drafts = self._unsigned.pop(request.encounter, ()) if request.drafts else ()
        drafts = self._drafting.settle(request.encounter, drafts, self._kernel.now, outputs)
        if visit and drafts:
            kept = [
                d for d in drafts if not (isinstance(d, Order) and d.orderable in visit.withheld)
            ]
            for draft in kept:
                with suppress(ActionError):  # advice, or time, has overtaken it
                    self._hospital.apply(draft)
            visit.needs_plan |= len(kept) < len(drafts)
            if len(kept) < len(drafts) or not self._requests.waits or visit.is_inpatient:
                self.news[request.encounter] = visit  # for an alternative, or for what was missed

    def sign(self, drafts: Sequence[Action]) -> None:
        """Carry out a clinician's actions together, in no simulated time."""
        for action in drafts:
            if isinstance(action, AgentOutput):
                hear(self._hospital, self.role, action)
            else:
                self._hospital.apply(action)

    def _choose(self, policy: str | Policy | None) -> Policy:
        if not isinstance(policy, str):
            return policy or self._usual_care
        if policy == "usual-care":
            return self._usual_care  # with no handover, as under an advisor
        if policy == "oracle":
            return oracle(self._scenario, lambda mrn: self._hospital.census[mrn].patient)
        if policy not in BASELINES:
            raise InputError(unknown("policy", policy, POLICIES))
        return BASELINES[policy](self._scenario)

    def _look_again(self, at: Callable[[ChartView], bool] = lambda visit: True) -> None:
        for encounter, visit in self.board.visits.items():
            if at(visit):
                visit.now, visit.needs_plan = max(visit.now, self._kernel.now), True
                self.news[encounter] = visit

    def _is_tested(self, encounter: str, patient: str) -> bool:
        """Say whether an order check would be asked about this patient, and be scored for it."""
        stay = self._hospital.census.get(patient)
        is_scored = bool(stay and not stay.case.is_scripted)
        return is_scored and not self._state.outage and self.is_covered(encounter)

    def _ask(
        self, hook: Hook, patient: str, encounter: str, drafts: tuple[Order, ...] = ()
    ) -> bool:
        asks = hook in self._requests.hooks and self._kernel.now >= 0 and not self._state.outage
        if asks := asks and self.is_covered(encounter):
            self._requests.ask(hook, patient, encounter, drafts)
        return asks
