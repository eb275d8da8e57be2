"""Charts a patient's way through the hospital: encounters, the beds that they take, and plans."""

from datetime import timedelta
from typing import NamedTuple

from fhir_adapters.chart import diagnoses, encounters, plans
from fhir_adapters.chart.places import BedStatus, Place, bed_status
from fhir_adapters.chart.staff import Staff
from fhir_adapters.codes import LOCAL, codes_in, entry_concept, is_hospitals, term_concept
from fhir_adapters.outcomes import Resource
from fhir_adapters.repository import Repository
from fhir_adapters.repository.encoding import reread
from twin import events
from twin.spec.scenario import Scenario
from twin.spec.staff import Duty
from twin.time import Seconds

_TEAM: tuple[Duty, ...] = ("physician", "nurse", "pharmacy")
_MOST_CONDITIONS = "500"  # of one patient


class _Reasons(NamedTuple):
    by_medicine: dict[str, Resource]
    otherwise: Resource


class Stays:
    """Revises encounters, and says where each is and why. It remembers only what is stored."""

    def __init__(
        self, scenario: Scenario, repository: Repository, staff: Staff, clients_diagnose: bool
    ) -> None:
        self._catalogue = scenario.catalogue
        self._calendar = scenario.calendar
        self._repository = repository
        self._stored = repository.revisable
        self._staff = staff
        self._clients_diagnose = clients_diagnose
        self._ranks = {each.name: each.rank for each in self._catalogue.diagnoses.values()}
        self._purposes = {
            name: {"text": purpose}
            for group, purpose in scenario.care.ward.purposes.items()
            for name in scenario.catalogue.members[group]
        }
        self._places: dict[str, Place] = {}  # both of these are by open encounter
        self._reasons: dict[str, _Reasons] = {}

    def place(self, encounter: str) -> Place:
        if encounter in self._places:
            return self._places[encounter]
        stored = self._stored("Encounter", encounter)
        if stored["status"] == "in-progress":
            self._places[encounter] = Place.of(stored)
        return Place.of(stored)

    def reason(self, event: events.Ordered | events.Prescribed) -> Resource:
        """Say why an order is made, if it does not say so itself.

        On a ward a medicine may be for a chronic problem, or part of routine care. All else is for
        the working diagnosis, or the complaint.
        """
        if event.reason:
            return entry_concept(event.reason, self._catalogue.diagnoses[event.reason])
        reasons = self._reasons.get(event.encounter) or self._find_reasons(event)
        is_routine = event.by != "client" and self.place(event.encounter).unit != "ed"
        purpose = self._purposes.get(event.orderable) if is_routine else None
        return reasons.by_medicine.get(event.orderable, purpose or reasons.otherwise)

    def reconsider(self, encounter: str) -> None:
        """Take note that an encounter's diagnoses have changed."""
        self._reasons.pop(encounter, None)

    def arrived(self, event: events.Arrived, now: str) -> Resource:
        id = event.complaint
        complaint = term_concept("complaint", id, self._catalogue.complaints[id])
        self._reasons[event.encounter] = _Reasons({}, complaint)
        self._places[event.encounter] = place = Place("ed")
        return encounters.moved(encounters.visit(event, now, complaint), now, place)

    def admitted(self, event: events.Admitted, since: str, contact: Resource) -> list[Resource]:
        """Build the Encounter, and then all else that an admission begins or changes."""
        self._places[event.encounter] = place = Place(event.unit, event.bed)
        stay = encounters.moved(encounters.admission(event, since), since, place)
        stay = encounters.attended(stay, self._staff.author("ward-team", place, event.time), since)
        reasons: list[Resource] = []
        if visit := self._visit_before(event, since):
            reasons = diagnoses.standing(self._conditions(event.patient), visit)
            stay["reasonCode"] = visit["reasonCode"]
            if reasons:
                stay["reasonReference"] = list(map(diagnoses.link, reasons))
        begun = [stay, *self.bed(place, "occupied")]
        community, team = self._catalogue.community, self._team(place, event.time, contact)
        if community and team:
            start, today = self._calendar.local(event.since), self._calendar.local(event.time)
            due = max(start + timedelta(seconds=community.planned_stay), today + timedelta(days=1))
            named = list(filter(None, map(self._in_catalogue, reasons)))
            begun += plans.opened(event, since, due.date(), team, named)
        return begun

    def seen(self, event: events.Seen, now: str) -> list[Resource]:
        physician = self._staff.on_duty("physician", self.place(event.encounter), event.time)
        return [encounters.attended(self._stored("Encounter", event.encounter), physician, now)]

    def moved(self, event: events.Moved, now: str, undoes: bool = False) -> list[Resource]:
        """Revise what a move changes. If it `undoes` the last, no trace of that is left."""
        before, place = self.place(event.encounter), Place(event.unit, event.bed)
        self._places[event.encounter] = place
        stay = self._stored("Encounter", event.encounter)
        stay = encounters.moved_back(stay, place) if undoes else encounters.moved(stay, now, place)
        changed = [*self._leave(before), *self.bed(place, "occupied")] if place != before else []
        if place.unit != before.unit:
            physician = self._staff.on_duty("physician", place, event.time)
            stay = encounters.attended(stay, physician, now)
            if self._repository.find("CareTeam", event.encounter):
                team = self._stored("CareTeam", event.encounter)
                changed.append(plans.handed_over(team, self._team(place, event.time, {})))
        return [stay, *changed]

    def departed(self, event: events.Departed, now: str) -> list[Resource]:
        stay = self._stored("Encounter", event.encounter)
        self._places.pop(event.encounter, None)
        self.reconsider(event.encounter)
        conditions = self._conditions(event.patient)
        found = diagnoses.standing(conditions, stay)
        found.sort(key=lambda each: self._ranks.get(each.get("code", {}).get("text"), 2))
        symptoms = [] if found else diagnoses.unexplained(stay, now)
        listed = diagnoses.ranked(found or symptoms, diagnoses.comorbidities(stay, conditions))
        coded = {"diagnosis": listed} if found or symptoms else {}
        whither = event.destination if event.outcome == "home" else None
        over = [*symptoms, encounters.ended(stay, now, whither or event.outcome) | coded]
        return [*over, *self._close(stay, now, event.outcome == "home" and whither != "hospice")]

    def cancelled(self, event: events.Departed, now: str) -> list[Resource]:
        stay = self._stored("Encounter", event.encounter)
        self._places.pop(event.encounter, None)
        self.reconsider(event.encounter)
        return [encounters.cancelled(stay, now), *self._close(stay, now, is_met=False)]

    def bed(
        self, place: Place, status: BedStatus, only_if: BedStatus | None = None
    ) -> list[Resource]:
        """Revise a bed's status, if that is news. The waiting room has none."""
        if not place.bed:
            return []
        bed = self._stored("Location", place.id)
        was, now = bed.get("operationalStatus"), bed_status(status)
        is_news = was != now and (only_if is None or was == bed_status(only_if))
        return [bed | {"operationalStatus": now}] if is_news else []

    def _find_reasons(self, event: events.Observed) -> _Reasons:
        stored, conditions = (
            self._stored("Encounter", event.encounter),
            self._conditions(event.patient),
        )
        known = [c for c in map(self._in_catalogue, diagnoses.standing(conditions, stored)) if c]
        reasons = _Reasons({}, (known or stored.get("reasonCode") or stored["type"])[0])
        treated = self._catalogue.population.problems
        for problem in diagnoses.comorbidities(stored, conditions):
            term = problem["code"]["coding"][-1]["code"]
            for group in treated[term].medicines if term in treated else ():
                reasons.by_medicine.update((name, problem["code"]) for name in group)
        if stored["status"] == "in-progress":
            self._reasons[event.encounter] = reasons
        return reasons

    def _close(self, stay: Resource, now: str, is_met: bool) -> list[Resource]:
        """Close an encounter's plan, if it has one, and free its bed."""
        closed: list[Resource] = []
        if self._repository.find("CarePlan", stay["id"]):
            team, goal, plan = (self._stored(type, stay["id"]) for type in plans.TYPES)
            closed = plans.closed(team, goal, plan, now, is_met)
        return [*closed, *self._leave(Place.of(stay))]

    def _leave(self, place: Place) -> list[Resource]:
        return self.bed(place, "unoccupied", only_if="occupied")

    def _team(self, place: Place, time: Seconds, contact: Resource) -> list[Resource]:
        members = (self._staff.member(duty, place, time) for duty in _TEAM)
        return plans.participants(list(filter(None, members)), contact)

    def _visit_before(self, event: events.Admitted, since: str) -> Resource | None:
        """Find the emergency visit that ended in this admission, if one did."""
        if event.kind != "emergency" or event.since < event.time:
            return None
        latest = [("patient", event.patient), ("class", "EMER"), ("_sort", "-date")]
        for version in self._repository.search("Encounter", [*latest, ("_count", "1")]).versions:
            visit = reread(version.body)
            if visit.get("period", {}).get("end") == since and "reasonCode" in visit:
                return visit
        return None

    def _conditions(self, patient: str) -> list[Resource]:
        """Return the Conditions that the staff go by, oldest first. An advisor's are not such."""
        params = [("patient", patient), ("_sort", "date"), ("_count", _MOST_CONDITIONS)]
        found = self._repository.search("Condition", params).versions
        counted = (v for v in found if self._clients_diagnose or is_hospitals(v.id, patient))
        return [reread(each.body) for each in counted]

    def _in_catalogue(self, condition: Resource) -> Resource | None:
        """Return the catalogue's own concept for a Condition, which may be in a client's words."""
        codings = condition.get("code", {}).get("coding", ())
        ids = codes_in({"coding": [c for c in codings if c.get("system") == LOCAL + "diagnosis"]})
        id = min(ids & self._catalogue.diagnoses.keys(), default=None)
        return entry_concept(id, self._catalogue.diagnoses[id]) if id else None
