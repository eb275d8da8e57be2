"""Runs whatever a trial's folder still lacks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from hospital_twin.experiments.trials.arms import Arm
from hospital_twin.experiments.trials.cache import OutcomeCache, code_digest
from hospital_twin.experiments.trials.design import DECLARED, Design, Place
from hospital_twin.experiments.trials.emergencies import EMERGENCIES, planted_in
from hospital_twin.experiments.trials.folder import TrialFolder, Turn
from hospital_twin.experiments.trials.replication import (
    Measure,
    Outcome,
    Replication,
    replicate_together,
)
from hospital_twin.experiments.trials.schedule import Forecast, grouped, in_all
from hospital_twin.experiments.trials.seeds import Seeds
from hospital_twin.experiments.trials.serving import AgentStatus
from hospital_twin.experiments.trials.workers import workers
from hospital_twin.reports.digests import digest
from hospital_twin.reports.notable import thinned
from hospital_twin.runs.courses.entries import COURSES
from hospital_twin.runs.courses.library import Library
from hospital_twin.runs.messages import progress, say, warn
from hospital_twin.runs.wording import count, roughly
from twin.errors import InputError
from twin.people import Record
from twin.spec.scenario import Scenario
from twin.time import DAY

_WEEK = 7 * DAY


class _Task(NamedTuple):
    place: Place
    side: str
    arm: Arm


class Trial:
    """Gives each pair its seed, date and courses, runs it, and keeps both outcomes."""

    LABEL = "Replications"  # of its progress

    def __init__(self, design: Design, folder: TrialFolder) -> None:
        state, scenario = folder.index, design.scenario
        if design.sealed and design.replications < state.replications:
            raise InputError(
                f"{folder.path} holds a sealed trial of {state.replications} replications, which"
                " cannot be cut short."
            )
        state.replications = max(state.replications, design.replications)
        folder.save()
        self._design, self._folder, self._seeds = design, folder, Seeds(design, folder)
        self._variants = design.variants
        # Nothing that tells of a sealed seed, or of real patients, may leave the trial's folder.
        is_private = design.sealed or design.has_cohort
        self._cache = None if is_private else OutcomeCache.of_user(design.records)
        self._is_always_on = any(each.is_always_on for each in design.products)
        self._is_real_time = scenario.start is None and any(
            each.options.speed == 1 for each in design.products
        )

    def complete(self, jobs: int, scheduler: str | None) -> list[int]:
        """Run the missing pairs, and return the seed of each replication. That ends a seal."""
        design, courses_file = self._design, self._folder.path / COURSES
        if design.courses:
            design.courses.keep_in(courses_file)
            design.courses.keep_in(self._seeds.hidden(courses_file))
            self._take_up_courses(design.courses)
        places = [place for place in design.places if any(self._tasks(place))]
        if kept := len(design.places) - len(places):
            say(f"{kept} of {len(design.places)} pairs are already in {self._folder.path}.")
        if places:
            self._run(places, jobs, scheduler)
        draws = {place: self._turn(place).draw for place in design.places}
        seeds = [self._seeds[draw] for place, draw in draws.items() if place.variant == DECLARED]
        if design.courses:
            design.courses.keep_in(courses_file)
        self._seeds.reveal(max(draws.values()) + 1)
        return seeds

    def measure(self, place: Place, side: str) -> Measure | None:
        """Return what takes, from a run's events, all that the report needs of them."""
        if place.variant not in (DECLARED, EMERGENCIES) or side not in self._design.arms:
            return None
        return digest

    def on_failure(self, place: Place, arm: Arm, agent: AgentStatus) -> None:
        where = self._folder.at(place)
        warn(f"Replication {place.number}: {arm.label}: {agent.status}. {agent.detail} See {where}")

    def _take_up_courses(self, courses: Library) -> None:
        """Count those of the pairs that were begun. A pair whose courses are lost begins again."""
        for place in self._design.places:
            if self._folder.at(place).exists():
                if not courses.has_kept(scenario := self._scenario(place)):
                    self._folder.forget(place)
                elif not any(self._tasks(place)):
                    courses.supply([scenario])

    def _run(self, places: list[Place], jobs: int, scheduler: str | None) -> None:
        design, forecast = self._design, Forecast()
        done, total = 0.0, None
        with workers(_replicate, design.records, jobs, scheduler) as run:
            for wave in self._waves(places, jobs):
                tasks, batch = self._to_run(wave)
                alone = [[index] for index in range(len(batch))]
                groups = alone if self._is_real_time else grouped(batch, run.count)
                work = [[batch[index] for index in group] for group in groups]
                costs, waves = list(map(forecast.seconds, work)), len(places) / len(wave)
                if total is None and batch:
                    total = waves * sum(costs)
                    self._foretell(waves * in_all(costs, run.count), run.count)
                with progress(self.LABEL) as update:
                    update(done, total or 1)
                    for number, (code, outcomes) in run(work):
                        for index, outcome in zip(groups[number], outcomes, strict=True):
                            self._keep(tasks[index], outcome)
                            if self._cache:
                                self._cache.put(batch[index], outcome, code)
                        update(done := done + costs[number], max(done, total or 1))

    def _to_run(self, wave: Sequence[Place]) -> tuple[list[_Task], list[Replication]]:
        """Return the runs that these pairs lack, having stored those that the cache holds."""
        design, cache = self._design, self._cache
        scenarios = [self._scenario(place) for place in wave]
        scenarios = design.courses.supply(scenarios) if design.courses else scenarios
        met = dict(zip(wave, scenarios, strict=True))
        lacking = [task for place in wave for task in self._tasks(place)]
        if self._is_real_time:  # those that must start now come first
            lacking.sort(key=lambda task: task.arm not in design.products)
        tasks, batch = [], []
        for task in lacking:
            each = Replication(met[task.place], task.arm, self.measure(task.place, task.side))
            if outcome := cache and cache.get(each):
                self._keep(task, outcome)
            else:
                tasks.append(task)
                batch.append(each)
        if cache and (reused := len(lacking) - len(tasks)):
            say(f"Reused {count(reused, 'run')} of built-in policies, from {cache.path}.")
        return tasks, batch

    def _foretell(self, seconds: float, at_once: int) -> None:
        own = ", or longer if your AI takes time to think" if self._design.products else ""
        say(f"On {count(at_once, 'worker')} this should take {roughly(seconds)}{own}.")

    def _keep(self, task: _Task, outcome: Outcome) -> None:
        self._folder.add(task.place, task.side, outcome)
        self._thin(task.place, task.side)
        if outcome.agent.status != "ok":
            self.on_failure(task.place, task.arm, outcome.agent)

    def _thin(self, place: Place, latest: str) -> None:
        """Once a pair after the first is whole, keep only the timelines that a report may show."""
        sides, folder = self._design.arms, self._folder
        is_whole = all(folder.has(place, side) for side in sides)
        if is_whole and self.measure(place, latest) is digest and place != Place(DECLARED, 1):
            pair = [folder.outcome(place, side) for side in sides]
            runs = thinned([each.measured for each in pair])
            for side, outcome, run in zip(sides, pair, runs, strict=True):
                folder.add(place, side, replace(outcome, measured=run))

    def _tasks(self, place: Place) -> Iterator[_Task]:
        for side, arm in (self._design.arms | self._design.references_at(place)).items():
            if not self._folder.has(place, side):
                yield _Task(place, side, arm)

    def _waves(self, places: Sequence[Place], jobs: int) -> Iterator[Sequence[Place]]:
        """Yield the pairs in batches: one, unless seeds or dates must be settled as they go."""
        if not (self._is_always_on or self._is_real_time):
            yield places
            return
        size = max(1, jobs // len(self._design.products))
        for first in range(0, len(places), size):
            wave = places[first : first + size]
            for place in wave:
                if any(task.arm in self._design.products for task in self._tasks(place)):
                    self._folder.forget(place)  # the half of a pair that had another turn
                    self._folder.index.turns[_key(place)] = self._next_turn(place)
            self._folder.save()
            yield wave

    def _next_turn(self, place: Place) -> Turn:
        """Choose a seed and date, so a running product meets no one twice and no past time."""
        scenario, draw = self._design.scenario, place.number - 1
        if self._is_always_on:
            draw = 1 + max((turn.draw for turn in self._folder.index.turns.values()), default=-1)
        if self._is_real_time:
            return Turn(draw=draw, start=datetime.now(UTC))
        weeks = (scenario.warm_up + scenario.window + scenario.tail + DAY) // _WEEK + 1
        return Turn(draw=draw, start=scenario.calendar.local(0) + timedelta(weeks=draw * weeks))

    def _turn(self, place: Place) -> Turn:
        usual = Turn(draw=place.number - 1, start=self._design.scenario.start)
        return self._folder.index.turns.get(_key(place), usual)

    def _scenario(self, place: Place) -> Scenario:
        turn = self._turn(place)
        scenario = self._variants[place.variant].model_copy(
            update={"seed": self._seeds[turn.draw], "start": turn.start}
        )
        return planted_in(scenario, place.number) if place.variant == EMERGENCIES else scenario


def _key(place: Place) -> str:
    return f"{place.variant}/{place.number}"


def _replicate(
    group: Sequence[Replication], records: Sequence[Record]
) -> tuple[str, list[Outcome]]:
    """Return the outcomes, and which code made them. A cluster's may not be this process's."""
    return code_digest(), replicate_together(group, records)
