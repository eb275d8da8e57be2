"""A chart that is told events directly, with no simulation behind it."""

import json
import sqlite3
from datetime import date, timedelta

from fhir_adapters.chart import Chart
from fhir_adapters.chart.studies import Study
from fhir_adapters.repository import Repository
from fhir_adapters.site import DEFAULT_SITE
from tests.hospitals import RECORDS, scenario
from twin import events
from twin.actions import STANDARD, Dosage
from twin.people import History, Person, Problem
from twin.time import DAY, HOUR, MINUTE

WARDS = scenario(
    warm_up="0 h",
    hospital={"beds": {"ward": 20}, "wards": {"names": {"ward": ["North", "South"]}}},
)
ADA = Person(
    "M00000001",
    "Ada",
    "Marlowe",
    date(1951, 4, 9),
    74,
    "female",
    History((Problem("hypertension"), Problem("pacemaker")), ("apixaban",), ("penicillin",)),
)
VISIT, ADMISSION = f"{ADA.mrn}-visit1", f"{ADA.mrn}-admission1"


def crowd(size):
    for number, record in enumerate(RECORDS[:size], 2):
        born = date(2026, 1, 1) - timedelta(days=365.25 * record.age + number % 250)
        yield Person(f"M{number:08}", "Sam", "Lee", born, record.age, record.sex, record.history)


class Story:
    """Each event happens to Ada, a minute after the last, in her latest encounter."""

    def __init__(self, scenario=WARDS, site=DEFAULT_SITE, forgetful=False, **options):
        self.repository = Repository(sqlite3.connect(":memory:"), scenario.calendar.zone)
        self._open = lambda: Chart(scenario, self.repository, site, self._studies_of, **options)
        self._chart, self._forgetful = self._open(), forgetful
        self.now, self.encounter, self._made = 0, VISIT, 0

    def tell(self, kind, *fields, after=MINUTE, **more):
        self.now += after
        if self._forgetful:  # as when a run is resumed
            self._chart = self._open()
        self._chart.record(kind(self.now, ADA.mrn, self.encounter, *fields, **more), self.now)

    def register(self, person):
        self._chart.record(events.Arrived(0, person.mrn, f"{person.mrn}-v", person, "fever"), 0)

    def arrive(self):
        self.tell(events.Arrived, ADA, "fever")
        self.tell(events.Triaged, 2)
        self.tell(events.Moved, "ed", 3)
        self.tell(events.Seen)

    def admit(self, kind="emergency", bed=15):
        if kind == "emergency":
            self.tell(events.Departed, "admitted")
        self.encounter = ADMISSION
        self.tell(events.Admitted, ADA, self.now, "ward", bed, kind, after=0)

    def diagnose(self, diagnosis, by="physician"):
        self.tell(events.Diagnosed, id := self._id("diagnosis"), diagnosis, by)
        return id

    def order(self, orderable, by="physician", every=None, **more):
        self.tell(
            events.Ordered, id := self._id(orderable), orderable, "routine", by, every, **more
        )
        return id

    def carry_out(self, orderable, values=None, **more):
        order = self.order(orderable, **more)
        self.tell(events.Performed, order, orderable, 1, STANDARD)
        self.tell(events.Completed, order, orderable, self.now, values or {})

    def prescribe(self, medicine, dosage, reason=None, then=None):
        id = self._id("rx")
        self.tell(events.Prescribed, id, medicine, dosage, "ward-team", reason, then)
        return id

    def read(self, reference):
        text = reference if isinstance(reference, str) else reference["reference"]
        return json.loads(self.repository.read(*text.split("/")).body)

    def search(self, type, **params):
        page = self.repository.search(type, [*params.items(), ("_count", "5000")])
        return [json.loads(each.body) for each in page.versions]

    def versions(self):
        entries = self.repository.changes(0, self.repository.head)
        return [json.loads(each.body) for entry in entries for each in entry.versions]

    def _id(self, kind):
        self._made += 1
        return f"{ADA.mrn}-{kind}{self._made}"

    def _studies_of(self, order):
        return [Study(ADA.mrn, 1, 0)] if "chest-x-ray" in order else []


def whole_stay(story):
    """From the door to a nursing facility, by way of a wrong diagnosis and intensive care."""
    story.arrive()
    signs = {"systolic": 120, "oxygen-saturation": 91, "oxygen-flow": 2, "oxygen-fraction": 29}
    story.tell(events.Measured, f"{ADA.mrn}-vitals1", signs | {"height": 160, "weight": 64})
    story.carry_out("chest-x-ray", {"chest-film": "opacity"})
    wrong = story.diagnose("heart-failure")
    story.admit()
    story.order("troponin", "ward-team", every=6 * HOUR)
    right = story.diagnose("pneumonia", "ward-team")
    story.tell(events.Verified, wrong, False, after=DAY)
    story.tell(events.Verified, right, True)
    story.carry_out("ceftriaxone", by="ward-team", every=DAY)
    story.tell(events.Vacated, "ward", 15)
    story.tell(events.Moved, "icu", 1)
    story.tell(events.Cleaned, "ward", 15)
    story.prescribe("azithromycin", Dosage(route="oral", every=DAY, times=3), "pneumonia")
    story.prescribe("aspirin", Dosage(81, every=DAY))
    story.tell(events.Departed, "home", "nursing-facility")
    return story
