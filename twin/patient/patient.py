"""A patient as they really are: illnesses, treatments and body, from arrival to day 30."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from math import inf

from twin import truth
from twin.chance import Chance
from twin.events import Value
from twin.patient.body import Body
from twin.patient.illness import Hazard, Illness, rate_of, ratio
from twin.people import Measurement, Person
from twin.spec.catalogue import Risk
from twin.spec.condition import DEAD, LEVELS, Duties, Level
from twin.spec.references import PLACES
from twin.spec.scenario import Scenario
from twin.time import DAY, HOUR, Seconds

FOLLOW_UP = 30 * DAY
_ONSET_SPREAD = 0.6  # sigma of the logarithm of the time to seek care; assumed
_PLACE_FACTOR = dict(zip(("home", "ed", "ward", "icu"), PLACES, strict=True))


class Patient:
    """Hazards are constant between calls, and only `advance` lets one fire.

    So whoever holds a patient must call `advance` by `next_change`, before anything later.
    """

    def __init__(
        self,
        scenario: Scenario,
        person: Person,
        condition: str,
        arrived: Seconds,
        emit: Callable[[truth.Truth], None],
    ) -> None:
        self.person = person
        self.mrn = person.mrn
        self.chance = Chance(scenario.seed, person.mrn)
        self.place: truth.Place = "ed"
        self.now = arrived
        self.ends = arrived + FOLLOW_UP
        self.died = False
        self.closed = False
        self.received: Counter[str] = Counter()
        self._scenario = scenario
        self._catalogue = scenario.catalogue
        self._emit = emit
        self._history = self._catalogue.factors(person.history)
        self._body = Body(self._catalogue.measures, person.history.measurements, self.chance)
        self._acting: dict[str, float] = {}  # treatments, and when each wears off
        self._place_since = arrived
        self._times_home = 0
        self._return = Hazard(inf)
        self._owed: set[str] = set()
        self._illnesses: list[Illness] = []
        self.illness = self._fall_ill(condition, condition)
        onset = self.illness.condition.presenting[self.illness.stage_name].onset
        self._onset = arrived - round(self.chance.lognormal(onset, _ONSET_SPREAD, "onset"))
        self._respond(since=self._onset)

    @property
    def needs(self) -> Level:
        """The level of care that the patient's state calls for."""
        if self.closed:
            return "home"
        return max((each.stage.needs for each in self._illnesses), key=LEVELS.index)

    @property
    def diagnosis(self) -> str:
        return self.illness.diagnoses[-1]

    @property
    def right_diagnoses(self) -> tuple[str, ...]:
        return (*self.illness.diagnoses, *self.illness.condition.also_accept)

    @property
    def next_change(self) -> Seconds:
        wait = min(self._return.wait, *(each.wait for each in self._illnesses))
        return int(min(self.ends, self.now + wait, *self._acting.values()))

    def advance(self, time: Seconds) -> None:
        """Live until `time`. Stops early at death, at day 30, or on coming back from home."""
        while not self.closed and (change := self.next_change) <= time:
            self._run(change)
            self._acting = {name: end for name, end in self._acting.items() if end > change}
            for illness in self._illnesses:
                if stage := illness.due:
                    self._enter(illness, stage)
            if self.died or change >= self.ends or self._is_well_at_home:
                self._close()
            elif self._return.threshold <= 0:
                self._emit(truth.Returned(change, self.mrn))
                self.move(change, "ed")
                return
            else:
                self._respond()
        self._run(time)

    def move(self, time: Seconds, place: truth.Place) -> None:
        if self.closed:
            return
        self._run(time)
        self._end_spell()
        self.place = place
        self._times_home += place == "home"
        luck = self.chance.exponential("return", self._times_home)
        self._return = Hazard(luck if place == "home" else inf)
        self._respond()
        if self._is_well_at_home:
            self._close()

    def receive(self, time: Seconds, name: str) -> None:
        """Undergo a test or a treatment, with whatever good and harm it does."""
        if self.closed:
            return
        self._run(time)
        orderable = self._catalogue.orderables[name]
        self.received[name] += 1
        self._emit(truth.Received(time, self.mrn, name))
        if not {name, *orderable.classes}.isdisjoint(self.illness.condition.contraindicated):
            self._emit(truth.Endangered(time, self.mrn, name, "contraindicated", 1, 1))
        if not set(orderable.allergens).isdisjoint(self.person.history.allergies):
            self._risk(name, self._catalogue.allergic_reaction)
        for risk in orderable.risks:
            self._risk(name, risk)
        if orderable.kind in ("medicine", "procedure"):
            self._acting[name] = time + (orderable.acts_for or inf)
        if orderable.kind in ("medicine", "procedure") or len(self._illnesses) > 1:
            self._respond()

    def read(self, time: Seconds, names: Iterable[str]) -> dict[str, Value]:
        """What tests of these measures and findings would report now."""
        return {name: self._read(time, name) for name in names}

    def adopt(self, time: Seconds, vitals: Iterable[Measurement]) -> dict[str, Value]:
        """Take on those of a real visit's vital signs that agree with the stage."""
        return {
            each.measure: round(each.value, self._catalogue.measures[each.measure].decimals)
            for each in vitals
            if self._body.adopt(each.measure, each.value, time)
        }

    def treatment_for(self, diagnosis: str | None, under_way: Iterable[str] = ()) -> list[str]:
        """The standard treatment that is safe for this patient and has not been given yet."""
        if diagnosis is None:
            return []
        given = {*self.received, *under_way}
        chosen = (
            self.first_safe(options)
            for options in self._catalogue.diagnoses[diagnosis].treatment
            if given.isdisjoint(options)
        )
        return [name for name in chosen if name]

    def first_safe(self, options: Iterable[str]) -> str | None:
        return self._catalogue.first_safe(options, self._history, self.person.history.allergies)

    def duties(self, time: Seconds) -> Iterator[truth.Owed]:
        """What good care owes now. Nothing is owed that would be unsafe for this patient."""
        owing: list[Duties] = [self._scenario.every_patient, self.illness.condition]
        for each in (*owing, *(illness.stage for illness in self._illnesses)):
            for critical, duties in ((True, each.critical_actions), (False, each.guidelines)):
                for duty in duties:
                    if time - self._onset > (duty.if_onset_within or inf):
                        continue
                    options = tuple(m for name in duty.do for m in self._catalogue.members[name])
                    if self.first_safe(options):
                        name = " or ".join(duty.do)
                        yield truth.Owed(time, self.mrn, name, options, duty.within, critical)

    def note_duties(self, time: Seconds) -> None:
        """Start the clock on each duty that is newly owed."""
        for duty in self.duties(time):
            if duty.name not in self._owed:
                self._owed.add(duty.name)
                self._emit(duty)

    def enrol(self, time: Seconds, source: int) -> None:
        """Leave the risks run so far out of the score, and count all that follow."""
        self._run(time)
        for illness in self._illnesses:
            illness.expected_deaths = 0
        self._emit(truth.Enrolled(time, self.mrn, source))

    @property
    def _is_well_at_home(self) -> bool:
        stages = [each.stage for each in self._illnesses]
        return self.place == "home" and not any(s.next or s.returns for s in stages)

    @property
    def _factors(self) -> frozenset[str]:
        classes = (c for name in self._acting for c in self._catalogue.orderables[name].classes)
        return self._history.union(self._acting, classes, [_PLACE_FACTOR[self.place]])

    def _run(self, time: Seconds) -> None:
        if time > self.now and not self.closed:
            self._return.run(time - self.now)
            for illness in self._illnesses:
                illness.run(time - self.now)
            self.now = time

    def _respond(self, since: Seconds | None = None) -> None:
        factors = self._factors
        for illness in self._illnesses:
            illness.respond_to(factors)
        medians = [each.stage.returns for each in self._illnesses if each.stage.returns]
        self._return.rate = sum(map(rate_of, medians)) if self.place == "home" else 0
        stages = [(each.stage, each.condition.variation) for each in self._illnesses]
        treatments = [(self._catalogue.orderables[name], 0) for name in self._acting]
        self._body.aim(self.now if since is None else since, (*stages, *treatments))

    def _fall_ill(self, name: str, *cause: str | int) -> Illness:
        condition = self._scenario.conditions[name]
        illness = Illness(name, condition, self.person.age, self.chance.of("illness", *cause))
        self._illnesses.append(illness)
        self._emit(truth.Staged(self.now, self.mrn, name, illness.stage_name))
        return illness

    def _enter(self, illness: Illness, stage: str) -> None:
        self._report_exposure(illness)
        self._emit(truth.Staged(self.now, self.mrn, illness.name, stage))
        if stage == DEAD:
            self.died = True
        else:
            illness.enter(stage)

    def _risk(self, orderable: str, risk: Risk) -> None:
        chance = min(1, risk.chance * ratio(risk.risk_ratio, self._factors))
        severity = self._scenario.conditions[risk.of].harm
        self._emit(truth.Endangered(self.now, self.mrn, orderable, risk.of, chance, severity))
        cause = (risk.of, orderable, self.received[orderable])
        if self.chance.happens(chance, "risk", *cause):
            self._fall_ill(risk.of, *cause)

    def _read(self, time: Seconds, name: str) -> Value:
        if measure := self._catalogue.measures.get(name):
            since_onset = (time - self._onset) / HOUR
            level = since_onset if measure.since_onset else self._body.level(name, time)
            return self._body.read(name, level)
        finding = self._catalogue.findings[name]
        shown = (each.stage.findings.get(name) for each in reversed(self._illnesses))
        abnormal = next(filter(None, shown), finding.in_health)
        # The same draw each time, so a false result stays false until the stage changes.
        weights = abnormal | {finding.normal: max(1e-9, 1 - sum(abnormal.values()))}
        return self.chance.pick(weights, "finding", name)

    def _report_exposure(self, illness: Illness) -> None:
        if expected := illness.expected_deaths:
            illness.expected_deaths = 0
            self._emit(
                truth.Exposed(self.now, self.mrn, illness.name, illness.stage_name, expected)
            )

    def _end_spell(self) -> None:
        if self.place != "home":
            self._emit(truth.Stayed(self.now, self.mrn, self.place, self._place_since))
        self._place_since = self.now

    def _close(self) -> None:
        self.closed = True
        self._end_spell()
        for illness in self._illnesses:
            self._report_exposure(illness)
        disability = 0 if self.died else max(each.stage.disability for each in self._illnesses)
        self._emit(truth.Closed(self.now, self.mrn, self.died, disability))
