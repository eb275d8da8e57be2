"""Follows usual care's draft medicines to their signing, in a run that plants unsafe ones."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from twin.actions import Action, Advise, AgentOutput, Order, Propose, Withhold
from twin.care.board import ChartView
from twin.care.order_check import OrderCheck
from twin.care.planting import Planter, Slip
from twin.events import Event
from twin.spec.scenario import Scenario
from twin.time import Seconds
from twin.truth import DraftJudged


@dataclass(frozen=True, slots=True)
class _Signing:
    visit: ChartView
    judged: list[DraftJudged]  # as the chart stood when they were drafted
    slips: dict[str, Slip]  # by medicine


class Drafting:
    """Plants slips in drafts, mends those that advice exposes, and records how each draft fared."""

    def __init__(self, scenario: Scenario, emit: Callable[[Event], None]) -> None:
        self._orderables, self._emit = scenario.catalogue.orderables, emit
        self._scenario = scenario
        self._planted = defaultdict[str, set[str]](set)  # medicines, by patient
        self._unsigned: dict[str, _Signing] = {}  # by encounter

    @cached_property
    def _check(self) -> OrderCheck:
        return OrderCheck(self._scenario)

    @cached_property
    def _planter(self) -> Planter:
        return Planter(self._scenario, self._check)

    def carry_on(self, log: Iterable[Event]) -> None:
        for event in log:
            if isinstance(event, DraftJudged) and event.planted:
                self._planted[event.patient].add(event.orderable)

    def draft(self, encounter: str, visit: ChartView, meant: Sequence[Action]) -> Sequence[Action]:
        """Return what the prescriber really drafts. Call `settle` before it is signed."""
        if not self._medicines(meant):
            return meant
        drafts, planted = self._planter.plant(visit, meant, self._planted.get(visit.patient, set()))
        slips = {each.draft.orderable: each for each in planted}
        if slips:
            self._planted[visit.patient].update(slips)
        orders, questionable = self._medicines(drafts), set()
        names = dict.fromkeys(each.orderable for each in orders)
        others = {*visit.open.values(), *visit.medicines, *names}
        for order in orders:
            if self._check.is_questionable(visit, order, others):
                questionable.add(order.orderable)
                mended = self._check.mended(visit, order)
                if mended != order and not any(self._check.faults(visit, mended, others)):
                    slips.setdefault(order.orderable, Slip(order, mended))
        judged = []
        for name in names:
            kind, why = (name in slips and slips[name].planted) or (None, "")
            about = visit.now, visit.patient, name, visit.facts.unit
            judged.append(DraftJudged(*about, kind, why, is_sound=name not in questionable))
        visit.rewritten.clear()
        self._unsigned[encounter] = _Signing(visit, judged, slips)
        return drafts

    def slips_in(self, encounter: str) -> Iterable[str]:
        """Name the unsigned medicines that a prescriber would put right, and not give up."""
        return signing.slips.keys() if (signing := self._unsigned.get(encounter)) else ()

    def settle(
        self,
        encounter: str,
        drafts: Sequence[Action],
        now: Seconds,
        outputs: Sequence[AgentOutput] = (),
    ) -> Sequence[Action]:
        """Return the drafts as they stand, now that a service's `outputs` have been heard."""
        if not (drafts and (signing := self._unsigned.pop(encounter, None))):
            return drafts
        visit, settled = signing.visit, list(drafts)
        advice = [x for each in outputs if isinstance(each, Advise) for x in each.advice]
        proposed = {each.order.orderable for each in advice if isinstance(each, Propose)}
        for name in signing.slips.keys() & visit.rewritten:
            slip = signing.slips[name]
            is_replaced = name in proposed and name in visit.advised
            at = settled.index(slip.draft)
            settled[at : at + 1] = [slip.meant] if slip.meant and not is_replaced else []
        for each in signing.judged:
            alerted = Withhold(each.orderable) in advice
            stopped = alerted and each.orderable in visit.rewritten | visit.withheld
            self._emit(replace(each, time=now, alerted=alerted, stopped=stopped))
        return settled

    def _medicines(self, drafts: Sequence[Action]) -> list[Order]:
        return [d for d in drafts if isinstance(d, Order) and self._orderables[d.orderable].dose]
