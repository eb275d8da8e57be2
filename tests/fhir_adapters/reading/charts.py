"""A small chart of two patients, and short ways to read it under a grant."""

import sqlite3
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl

from fhir_adapters.access import Grant, Scope
from fhir_adapters.reading import Reader
from fhir_adapters.repository import Repository


def params(query):
    return tuple(parse_qsl(query, keep_blank_values=True))


def names(versions):
    return " ".join(version.id for version in versions)


def to(reference):
    return {"reference": reference}


def coded(*codes):
    return {"coding": [{"system": "urn:test", "code": code} for code in codes]}


def resource(type, id, patient=None, **elements):
    subject = {"subject": to(f"Patient/{patient}")} if patient else {}
    return {"resourceType": type, "id": id, **subject, **elements}


class Chart(Repository):
    """Each entry is a minute after the last, from 12:01."""

    def __init__(self):
        self.db = sqlite3.connect(":memory:")
        super().__init__(self.db, UTC)

    def enter(self, patient, *resources, deleted=()):
        now = datetime(2026, 3, 2, 12, tzinfo=UTC) + timedelta(minutes=self.head + 1)
        return self.append("test", patient, now, resources, deleted)

    def put(self, type, id, patient=None, **elements):
        return self.enter(patient, resource(type, id, patient, **elements))[0]

    def reader(self, *scopes):
        """Each scope is like `ann/Observation.rs?category=lab`, or has `user/` for any patient."""
        return Client(self, Grant("test", tuple(map(_scope, scopes or ["user/*.cruds"]))))


class Client(Reader):
    def get(self, url):
        path, _, query = url.partition("?")
        match path.split("/"):
            case ["Patient", id, "$everything"]:
                return self.everything(id, params(query))
            case [_, "$lastn"]:
                return self.lastn(params(query))
            case [*of, "_history"]:
                return self.history(*[*of, None, None][:2], params(query))
        return self.search(path, params(query))

    def all(self, url, between_pages=lambda: None):
        page = self.get(url)
        versions = page.versions
        while page.next:
            between_pages()
            page = self.get(f"{url.partition('?')[0]}?_cursor={page.next}")
            versions += page.versions
        assert page.total == len(versions)
        return versions

    def found(self, url):
        return " ".join(sorted(version.id for version in self.all(url)))

    def included(self, url):
        return " ".join(sorted(version.id for version in self.get(url).included))


def _scope(text):
    rest, _, query = text.partition("?")
    level, type, permissions = rest.replace("/", ".").split(".")
    patient = None if level == "user" else level
    return Scope(text, type, frozenset(permissions), patient, params(query))


def ward():
    chart = Chart()
    chart.enter(
        None,
        resource("Organization", "hospital"),
        resource("Practitioner", "doc"),
        resource("Location", "bed", managingOrganization=to("Organization/hospital")),
    )
    for who in ("ann", "bob"):  # entries 2 to 5, and 6 to 9
        visit = {"period": {"start": "2026-03-02"}, "location": [{"location": to("Location/bed")}]}
        chart.enter(
            who,
            resource("Patient", who, name=[{"family": who}]),
            resource("Encounter", f"{who}-visit", who, **visit),
        )
        seen = {"status": "final", "encounter": to(f"Encounter/{who}-visit")}
        lab = {"category": [coded("lab")], "code": coded("k"), "effectiveDateTime": "2026-03-02"}
        pulse = {"category": [coded("vital")], "code": coded("hr"), "effectiveDateTime": "2025"}
        chart.enter(
            who,
            resource("Observation", f"{who}-lab", who, **seen, **lab),
            resource("Observation", f"{who}-pulse", who, **seen, **pulse),
        )
        results = [to(f"Observation/{who}-lab"), to(f"Observation/{who}-pulse")]
        performer = [to("Practitioner/doc")]
        chart.put("DiagnosticReport", f"{who}-report", who, result=results, performer=performer)
        content = [{"attachment": {"contentType": "text/plain", "data": "aGk="}}]
        chart.put("DocumentReference", f"{who}-note", who, status="current", content=content)
    return chart
