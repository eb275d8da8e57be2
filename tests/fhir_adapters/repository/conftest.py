import sqlite3
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from fhir_adapters.repository import Repository


class Chart(Repository):
    """A repository in New York, with short ways to fill it and ask it."""

    zone = ZoneInfo("America/New_York")
    noon = datetime(2026, 3, 2, 12, tzinfo=zone)

    def __init__(self, db=None):
        self.db = db or sqlite3.connect(":memory:")
        super().__init__(self.db, self.zone)

    def put(self, type, id, **elements):
        resource = {"resourceType": type, "id": id, **elements}
        return self.append("test", None, self.noon, [resource])[0]

    def ask(self, url, lenient=False):
        type, _, query = url.partition("?")
        params = [tuple(pair.split("=", 1)) for pair in query.split("&") if pair]
        return self.search(type, params, lenient)

    def ids(self, url, between_pages=lambda: None):
        """The ids on every page, in order."""
        page = self.ask(url)
        ids = [version.id for version in page.versions]
        while page.next:
            between_pages()
            page = self.search(url.partition("?")[0], [("_cursor", page.next)])
            ids += [version.id for version in page.versions]
        return ids

    def found(self, url):
        return " ".join(sorted(self.ids(url)))


@pytest.fixture(scope="session")
def open_chart():
    return Chart


@pytest.fixture
def chart():
    return Chart()
