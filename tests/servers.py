"""What tests of the real servers, and of a FHIR server's faults, share."""

import json
import os
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from services import missing

# A few hundred resources of every kind, for servers that are slow to take them.
SMALL = """
backfill: 1 d
warm_up: 1 h
window: 2 h
tail: 1 h
start: 2026-03-02T12:00:00-06:00
hospital: {beds: {ed: 12, ward: 6, icu: 2}, arrivals: {per_day: 100}}
"""


def unavailable(reason):
    if os.environ.get("REQUIRE_SERVICES"):
        pytest.fail(reason)
    pytest.skip(reason)


def require_java():
    if reason := missing():
        unavailable(reason)


def eventually(condition):
    """Its first true value. The limit is only so that a broken test ends."""
    limit = time.monotonic() + 180
    while not (value := condition()):
        assert time.monotonic() < limit, "it never happened"
        time.sleep(0.05)
    return value


def feed_of(server, name):
    return httpx.get(f"{server.url}/twin/status", timeout=60).json()["feeds"][name]


def without_meta(chart):
    return {key: {k: v for k, v in each.items() if k != "meta"} for key, each in chart.items()}


@contextmanager
def stub(answer):
    """A server's URL. `answer(request)` gives a status, a JSON body and perhaps headers."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, body, *headers = answer(self)
            self.send_response(status)
            for name, value in headers:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        do_POST = do_GET  # noqa: N815

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/fhir"
        finally:
            server.shutdown()


class Copy:
    """The least of a FHIR server that a mirror needs, with a switch."""

    def __init__(self):
        self.resources = {}
        self.transactions = []
        self.fault = None

    def __call__(self, request):
        if self.fault:
            return self.fault
        if request.command == "GET":
            found = self.resources.get(tuple(request.path.split("/")[-2:]))
            return (200, found) if found else (404, {"resourceType": "OperationOutcome"})
        self.transactions.append(request)
        for entry in json.loads(request.body)["entry"]:
            key = tuple(entry["request"]["url"].split("/"))
            if entry["request"]["method"] == "DELETE":
                self.resources.pop(key, None)
            else:
                self.resources[key] = entry["resource"]
        return 200, {"resourceType": "Bundle", "type": "transaction-response"}

    @property
    def chart(self):
        return {key: each for key, each in self.resources.items() if key[0] != "Basic"}
