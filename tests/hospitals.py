"""Scenarios and data that many tests share."""

import gc
import os
import pickle
import traceback

from twin import events
from twin.actions import Order
from twin.population import synthetic_records
from twin.scoring.scorecard import score
from twin.simulation import Simulation
from twin.spec.loading import load_scenario

DEFAULT = load_scenario()
RECORDS = synthetic_records(DEFAULT.catalogue.population, DEFAULT.catalogue.measures)

NONE_BOOKED = {"elective": None, "direct": None}

_LOADED = {}


def scenario(**overrides):
    """With few inpatients at the start, unless asked, because filling the wards is slow."""
    if (key := repr(overrides)) not in _LOADED:
        _LOADED[key] = load_scenario(**{"backfill": "8 h"} | overrides)
    return _LOADED[key]


def only(condition, per_day=200, **overrides):
    """A hospital that opens empty at midday, where everyone has the same condition."""
    mix = dict.fromkeys(DEFAULT.case_mix, 0) | {condition: 1}
    hospital = {"arrivals": {"per_day": per_day, "booked": NONE_BOOKED}} | overrides.pop(
        "hospital", {}
    )
    settings = {
        "backfill": "0 h",
        "warm_up": "0 h",
        "start": "2026-03-02T12:00:00-06:00",
    } | overrides
    return scenario(case_mix=mix, hospital=hospital, **settings)


def reseeded(scenario, seed):
    return scenario.model_copy(update={"seed": seed})


def in_a_fork(work):
    """What `work()` gives. It changes only a copy of this process, so arms can share a warm-up."""
    ours, theirs = os.pipe()
    if not (child := os.fork()):
        try:
            gc.disable()  # the collector would walk, and so copy, all that is inherited
            with os.fdopen(theirs, "wb") as pipe:
                pickle.dump(work(), pipe)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(theirs)
    with os.fdopen(ours, "rb") as pipe:
        given = pipe.read()
    os.waitpid(child, 0)
    assert given, "it failed, and said why on standard error"
    return pickle.loads(given)


class Shift:
    """A simulation with its log, for telling stories."""

    def __init__(self, scenario=DEFAULT, policy=None, role="attending", records=RECORDS, to=0):
        self.scenario = scenario
        self.log = []
        self.simulation = Simulation(scenario, records, self.log.append, role, policy)
        self.simulation.advance(to)

    def wait(self, seconds):
        self.simulation.advance(self.simulation.now + seconds)

    def next_patient(self):
        """Wait for someone to arrive and be triaged."""
        known = {event.patient for event in self.events(events.Arrived)}
        while True:
            self.simulation.advance(self.simulation.window_end, until_attention=True)
            assert self.simulation.now < self.simulation.window_end, "no one came"
            for event in self.events(events.Triaged):
                if event.patient not in known:
                    return event.patient

    def order(self, patient, orderable, priority="routine"):
        self.simulation.apply(Order(patient, orderable, priority))
        return self.events(events.Ordered, patient=patient, orderable=orderable)[-1].order

    def events(self, kind, /, **fields):
        return [
            event
            for event in self.log
            if isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items())
        ]

    def finish(self):
        self.simulation.finish()
        return self

    def score(self):
        return score(self.scenario, self.simulation.window_end, self.finish().log)
