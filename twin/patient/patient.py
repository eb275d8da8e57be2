"""Models a patient as they really are: illnesses, treatments and body, from arrival to day 30."""

from collections import Counter
from collections.abc import Callable, Iterable, Set
from dataclasses import replace
from math import inf

from twin import truth
from twin.actions import STANDARD, Dosage
from twin.events import Value
from twin.patient.appropriateness import danger_of, is_indicated
from twin.patient.body import Body
from twin.patient.findings import find, judge
from twin.patient.hazards import Hazards
from twin.patient.illness import Illness, ratio
from twin.patient.infection import isolate_of
from twin.patient.instruments import Instruments, Sample
from twin.patient.measures import Cause, Measures
from twin.patient.treatments import Treatments
from twin.people import Measurement, Person
from twin.randomness import Key, KeyedRandom
from twin.spec.condition import DEAD, LEVELS, PLACES, Level
from twin.spec.course import USUAL, Course
from twin.spec.measure import Association
from twin.spec.pharmacology import Risk
from twin.spec.physiology import Strain
from twin.spec.scenario import Scenario
from twin.time import DAY, Seconds

FOLLOW_UP = 30 * DAY
_ONSET_SPREAD = 0.6  # sigma of the logarithm of the time to seek care; assumed


class Patient:
    """Lives one patient's true life. Hazards are constant between calls; only `advance` fires one.

    So whoever holds a patient must call `advance` by `next_change`, before anything later.
    """

    def __init__(
        self,
        scenario: Scenario,
        person: Person,
        condition: str,
        arrived: Seconds,
        emit: Callable[[truth.Truth], None],
        course: Course | None = None,
        stage: str | None = None,
    ) -> None:
        self.person = person
        self.course = course
        self.mrn = person.mrn
        self.random = self._luck = KeyedRandom(scenario.seed, person.mrn)
        self.place: truth.Place = "ed"
        self.now = arrived
        self.ends = arrived + FOLLOW_UP
        self.died = False
        self.closed = False
        self.treatments = Treatments(
            scenario.catalogue, person.history.allergies, person.history.medicines, arrived
        )
        self._exposures: Counter[tuple[str, str]] = Counter()
        self._blamed: set[tuple[str, str]] = set()  # each complication with its treatment, once
        self._misordered: set[str] = set()  # what has been given dangerously
        self._recoveries: dict[Level, Seconds] = {}  # needed after treatments, and until when
        self._scenario = scenario
        self.catalogue = scenario.catalogue
        self._emit = emit
        self._futures = 1  # among which the risk of death is now shared
        self.history = self.catalogue.factors(person.history)
        self.body = Body(self.catalogue, person.age, self.history, self.treatments)
        self._measures = Measures(self.catalogue, person, self.random, self.body, self.treatments)
        self._instruments = Instruments(
            self.catalogue.measures, person, self.random, self._measures
        )
        self._hazards = Hazards(scenario, self.history, self.random, self.body, self.treatments)
        self._place_since = arrived
        self.illnesses = self._hazards.illnesses
        self.changes = 0  # how many stages have been reached, so that a caller can notice one
        self.illness = self._fall_ill(condition, condition, course=course, stage=stage)
        onset: float = self.illness.condition.presenting[self.illness.stage_name].onset
        if course:
            onset *= course.onset_percent / USUAL
        self.onset = arrived - round(self.random.lognormal(onset, _ONSET_SPREAD, "onset"))
        self.body.arrive(self.onset, arrived)
        self._aim(self.onset)
        self._respond()

    @property
    def needs(self) -> Level:
        """Return the level of care that the patient's state calls for."""
        if self.closed:
            return "home"
        recovering = (level for level, until in self._recoveries.items() if until > self.now)
        return max((*recovering, *(each.stage.needs for each in self.illnesses)), key=LEVELS.index)

    @property
    def diagnosis(self) -> str:
        return self.illness.diagnoses[-1]

    @property
    def diagnoses(self) -> list[str]:
        """Name the illness that brought the patient in, and any other that needs a hospital."""
        ill = (
            each for each in self.illnesses if each is self.illness or each.stage.needs != "home"
        )
        return list(dict.fromkeys(each.diagnoses[-1] for each in ill))

    @property
    def to_treat(self) -> list[str]:
        """Name those of the `diagnoses` that have not resolved."""
        lasting = {each.diagnoses[-1] for each in self.illnesses if each.is_active}
        return [name for name in self.diagnoses if name in lasting]

    @property
    def right_diagnoses(self) -> tuple[str, ...]:
        found = (diagnosis for each in self.illnesses for diagnosis in each.diagnoses)
        return (*found, *self.illness.condition.also_accept)

    @property
    def secondary_diagnoses(self) -> tuple[str, ...]:
        """Name what else is true of the patient: beside their illnesses, or long since."""
        shown = (s for each in self.illnesses for s in (each.condition, *each.stages_so_far))
        found = {*(name for each in shown for name in each.also_has), *self.history}
        return tuple(sorted(found & self.catalogue.diagnoses.keys()))

    @property
    def felt_since(self) -> Seconds:
        """Return when the symptoms began: once the first illness is over, those of a later one."""
        later = (each.since for each in self.illnesses if each.stage.returns)
        return self.onset if self.illness.is_active else min(later, default=self.onset)

    @property
    def next_change(self) -> Seconds:
        return int(min(self.ends, self.now + self._hazards.wait, self.body.until))

    def advance(self, time: Seconds, until_news: bool = False) -> None:
        """Live until `time`. Stops early at death, at day 30, or on coming back from home.

        With `until_news` it also stops when any illness begins or moves on.
        """
        while not self.closed and (change := self.next_change) <= time:
            self.catch_up(change)
            changes = self.changes
            self._fire()
            if self.died or change >= self.ends:
                self._close()
            elif self._hazards.has_returned:
                self._emit(truth.Returned(change, self.mrn))
                self.move(change, "ed")
                return
            else:
                self._respond(is_disturbed=self.changes != changes)
                if self._is_well_at_home:
                    self._close()
                elif until_news and self.changes != changes:
                    return
        self.catch_up(time)

    def catch_up(self, time: Seconds) -> None:
        """Live until a time before which nothing changes."""
        if time > self.now and not self.closed:
            self._hazards.run(time - self.now)
            self.now = time

    def move(self, time: Seconds, place: truth.Place) -> None:
        if self.closed:
            return
        self.catch_up(time)
        self._enter_place(place)
        if self._is_well_at_home:
            self._close()

    def receive(
        self, time: Seconds, name: str, dosage: Dosage = STANDARD, repeat: bool = False
    ) -> None:
        """Undergo a test or a treatment. A recurring medicine runs its risks only once."""
        if self.closed:
            return
        self.catch_up(time)
        orderable, dosage = self.catalogue.orderables[name], self.weighed(dosage)
        changes, weight = self.changes, self._measures.baseline(self.catalogue.dose_by)
        is_barred, guards = name in self.contraindicated, self.treatments.guards.copy()
        risks = list(self.treatments.risks(time, name, dosage, repeat))
        allergies = self.person.history.allergies
        danger = danger_of(orderable, dosage, allergies, self.history, is_barred)
        if overdose := self.treatments.overdose(time, name, dosage):
            risks.append((overdose, 1))
        was_covered, was_acting = name in self.treatments.received, name in self.treatments.acting
        is_enough = self.treatments.give(time, name, dosage, weight)
        if not danger and (overdose or self.treatments.is_toxic(name, dosage.route)):
            danger = "overdose"
        is_trace = orderable.dose and name not in self.treatments.acting
        if danger and not is_trace and name not in self._misordered:
            self._misordered.add(name)
            self._emit(truth.DangerousOrder(time, self.mrn, name, danger))
        for risk, times in risks:
            self._risk(name, risk, times)
        if is_enough:
            if recovery := orderable.recovery:
                self._recoveries[recovery.needs] = max(
                    self._recoveries.get(recovery.needs, time), time + recovery.lasts
                )
            if not (repeat and was_covered):
                if is_barred:
                    self._emit(truth.HarmRisk(time, self.mrn, name, "contraindicated", 1, 1))
                self._emit(truth.Received(time, self.mrn, name))
        if self.changes != changes:
            self._respond()
        elif name in self.treatments.acting:
            is_quiet = self.body.shrugs_off(time, name)
            if not (is_quiet and was_acting and self.treatments.guards == guards):
                self._respond(is_disturbed=not is_quiet)

    def stop(self, time: Seconds, name: str) -> None:
        """Be given no more of a medicine."""
        if not self.closed and self.treatments.stop(time, name):
            self.catch_up(time)
            self._respond()

    def keep_up(self, names: Iterable[str]) -> None:
        """From now, go on with just these recurring medicines, with no one to give each dose."""
        if not self.closed:
            self.treatments.keep_up(self.now, names)
            self._respond(is_disturbed=False)

    def weighed(self, dosage: Dosage) -> Dosage:
        if not (dosage.per_kg and dosage.amount):
            return dosage
        weight = self.level(self.catalogue.dose_by, self.now)
        amount = min(float(f"{dosage.amount * weight:.4g}"), dosage.most or inf)
        return replace(dosage, amount=amount, per_kg=False, most=None)

    def read(
        self,
        time: Seconds,
        names: Iterable[str],
        recorded: Iterable[Measurement] = (),
        insist: bool = False,
    ) -> dict[str, Value]:
        """Return what tests would report now, adopting the `recorded` values that fit the stage.

        With `insist` it adopts them all.
        """
        measures = self.catalogue.measures
        adopted = {
            each.measure: round(each.value, measures[each.measure].decimals)
            for each in recorded
            if self._measures.adopt(each.measure, each.value, time, insist)
        }
        sample = Sample(time, self.body.at(time), self.felt_since, adopted)
        return {
            name: self._instruments.read(name, sample)
            if name in measures
            else self._find(name, sample)
            for name in names
        }

    def level(self, name: str, time: Seconds) -> float:
        """Return a measure's true value. Unlike a reading, this uses up no random draw."""
        return self._measures.level(name, time)

    def first_safe(self, options: Iterable[str], here: bool = False) -> str | None:
        """Return the first option that is safe and, with `here`, that this hospital offers."""
        options = (name for name in options if not here or name in self._scenario.offered)
        return self.catalogue.first_safe(options, self.history, self.person.history.allergies)

    @property
    def contraindicated(self) -> Set[str]:
        """Name the orderables that an illness forbids now."""
        barred = (each.condition.contraindicated for each in self.illnesses if each.is_active)
        return {id for names in barred for name in names for id in self.catalogue.members[name]}

    def end(self, time: Seconds, dies: bool = False) -> None:
        """Live no further than this, because a script says so."""
        if not self.closed:
            self.catch_up(time)
            if dies:
                self._enter(self.illness, DEAD)
            self._close()

    def enrol(self, time: Seconds, source: int, reached: bool = True) -> None:
        """Leave the risks run so far out of the score, and count all that follow."""
        self.catch_up(time)
        for illness in self.illnesses:
            illness.count_afresh()
        self._emit(truth.Enrolled(time, self.mrn, source, reached))

    def change_luck(self, *key: Key) -> None:
        """Draw all that is still to befall them afresh. That is fair: a hazard has no memory."""
        self._luck = self.random.of(*key)
        self._hazards.change_luck(self._luck)

    def share_risk(self, futures: int) -> None:
        """From now on, report only one future's share of the risk of death."""
        for illness in self.illnesses:
            self._report_exposure(illness)
        self._futures = futures

    @property
    def unreported_risk(self) -> float:
        return sum(each.expected_deaths for each in self.illnesses) / self._futures

    def report_to(self, emit: Callable[[truth.Truth], None]) -> None:
        self._emit = emit

    def add_risk(self, why: str, expected_deaths: float) -> None:
        self._emit(truth.Exposed(self.now, self.mrn, self.illness.name, why, expected_deaths))

    @property
    def _is_well_at_home(self) -> bool:
        if self.place != "home":
            return False
        stages = [each.stage for each in self.illnesses]
        return not any(s.next or s.returns for s in stages) and self.body.is_safe

    def _find(self, name: str, sample: Sample) -> str:
        finding = self.catalogue.findings[name]
        if usual := next((each for each in finding.goes_with if self._fits(each, sample)), None):
            finding = finding.model_copy(update={"in_health": usual.chances})
        if finding.by_need:
            return judge(name, finding, self.needs, sample.time, self.random)
        found = find(name, finding, self.illnesses, self.random)
        if usual and usual.always and found == finding.normal:
            return self.random.pick(usual.chances, "finding", name)
        return found

    def _fits(self, association: Association, sample: Sample) -> bool:
        had = {*self.history, *self.person.history.medicines, *self.treatments.acting}
        return (
            (not association.has or not had.isdisjoint(association.has))
            and all(self.level(n, sample.time) > x for n, x in association.above.items())
            and all(self.level(n, sample.time) < x for n, x in association.below.items())
            and all(self._find(n, sample) == value for n, value in association.shows.items())
        )

    def _fire(self) -> None:
        """Bring about whatever each hazard that has run out stands for."""
        hazards = self._hazards
        if not hazards.has_any_fired:
            return
        if hazards.has_died:
            self._enter(hazards.gravest, DEAD)
        for illness in self.illnesses:
            if not self.died and (stage := illness.due):
                self._enter(illness, stage)
        for condition in () if self.died else hazards.acquired():
            self._fall_ill(condition, "acquired", condition)
        for crisis in () if self.died else hazards.crises():
            self._arise(crisis.begins, crisis)

    def _respond(self, is_disturbed: bool = True) -> None:
        """Begin the body's next step, and set every hazard for it."""
        self.body.plan(self.now, is_disturbed)
        changes = self.changes
        for name in self.body.states:
            state = self.catalogue.states[name]
            if state.begins and not self._hazards.has(state.begins):
                self._arise(state.begins, state)
        if self.changes != changes:
            self.body.plan(self.now, True)
        self._hazards.set(self.place, is_stale=is_disturbed or self.changes != changes)

    def _aim(self, since: Seconds) -> None:
        """Head each measure for what the place and the illnesses do to it directly."""
        place = self.catalogue.places.get(PLACES[self.place])
        causes = [Cause(place)] if place else []
        for illness in self.illnesses:
            variation = illness.condition.variation
            muted = illness.atypical and illness.stage.needs != "icu"
            causes += (Cause(shown, variation, muted) for shown in illness.presentations)
        self._measures.aim(since, causes)

    def _enter_place(self, place: truth.Place) -> None:
        self._end_spell()
        if self.place == "home":
            self.treatments.keep_up(self.now, ())
        self.place, self._measures.is_monitored = place, place == "icu"
        self._hazards.move(place)
        if place == "home":
            self.treatments.go_home(self.now)
        self._aim(self.now)
        self._respond()

    def _fall_ill(
        self, name: str, *cause: str | int, course: Course | None = None, stage: str | None = None
    ) -> Illness:
        condition, draw = self._scenario.conditions[name], self._luck.of("illness", *cause)
        treatments = self._scenario.treatments
        illness = Illness(name, condition, self.person.age, draw, course, treatments, stage)
        illness.began, illness.is_arisen = self.now, cause[0] == "arisen"
        if condition.organisms:
            illness.isolate = isolate_of(self.catalogue, condition.organisms, draw)
        self.illnesses.append(illness)
        self.treatments.watch(condition.factors)
        self._emit(truth.Staged(self.now, self.mrn, name, illness.stage_name))
        self._show(illness)
        return illness

    def _arise(self, name: str, strain: Strain) -> None:
        """Begin a condition that the organs' state has brought on. It is a harm if an order did."""
        is_harm = self._scenario.conditions[name].harm
        culprit = self.body.culprit(self.now, strain) if is_harm else None
        if culprit and (name, culprit) not in self._blamed:
            self._blamed.add((name, culprit))
            self._report_harm(culprit, name, 1)
        self._fall_ill(name, "arisen", name, sum(each.name == name for each in self.illnesses))

    def _enter(self, illness: Illness, stage: str) -> None:
        self._report_exposure(illness)
        self._emit(truth.Staged(self.now, self.mrn, illness.name, stage))
        if stage == DEAD:
            self.died = True
        else:
            illness.enter(stage)
            self._show(illness)

    def _show(self, illness: Illness) -> None:
        illness.since = self.now
        self.body.push(illness, self.now, illness.pushes, illness.stage.builds)
        if self.changes:  # the first is aimed from its onset
            self._aim(self.now)
        self.changes += 1

    def _risk(self, orderable: str, risk: Risk, times: float = 1) -> None:
        chance = min(1, times * risk.chance * ratio(risk.risk_ratio, self._hazards.factors))
        self._report_harm(orderable, risk.of, chance)
        self._exposures[risk.of, orderable] += 1
        cause = (risk.of, orderable, self._exposures[risk.of, orderable])
        if self._luck.happens(chance, "risk", *cause) and not self._hazards.has(risk.of):
            self._fall_ill(risk.of, *cause)

    def _report_harm(self, orderable: str, harm: str, chance: float) -> None:
        severity = self._scenario.conditions[harm].harm
        is_right = orderable not in self._misordered and self._is_indicated(orderable)
        self._emit(truth.HarmRisk(self.now, self.mrn, orderable, harm, chance, severity, is_right))

    def _is_indicated(self, name: str) -> bool:
        dosing, given = self.catalogue.orderables[name].dosing, self.treatments.acting.get(name)
        if dosing and dosing.prophylaxis and given and not given.works:  # a preventive dose
            return self.place not in ("ed", "home")
        return is_indicated(self.catalogue, name, self.illnesses, self.onset)

    def _report_exposure(self, illness: Illness) -> None:
        if expected := illness.expected_deaths:
            illness.expected_deaths = 0
            self._emit(
                truth.Exposed(
                    self.now, self.mrn, illness.name, illness.stage_name, expected / self._futures
                )
            )

    def _end_spell(self) -> None:
        if self.place != "home":
            self._emit(truth.Stayed(self.now, self.mrn, self.place, self._place_since))
        self._place_since = self.now

    def _close(self) -> None:
        self.closed = True
        self._end_spell()
        for illness in self.illnesses:
            self._report_exposure(illness)
        disability = 0 if self.died else max(each.stage.disability for each in self.illnesses)
        expected = sum(each.expected_disability for each in self.illnesses)
        self._emit(truth.Closed(self.now, self.mrn, self.died, disability, expected))
