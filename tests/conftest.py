import gc
import os
import signal
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from multiprocessing import forkserver
from uuid import uuid4

import httpx
import pytest
from hypothesis import settings

from hospital_twin.runs.run import Run, Setup
from hospital_twin.server.app import address_of, listen, serving
from services.kafka import Kafka
from tests import forked
from tests.brokers import Topics
from tests.browsers import chromium, new_page
from tests.clients import Client, plain_client
from tests.hospitals import RECORDS, scenario
from tests.models import local_model
from tests.servers import SMALL, in_a_thread

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell starts a background job deaf to Ctrl-C, which some tests send.
signal.signal(signal.SIGINT, signal.default_int_handler)
forked.app.collect_less_often()
os.environ["TWIN_CACHE"] = "off"  # or a test might rest on the runs of another

pytest_plugins = ["tests.suites"]

_BROKER = pytest.StashKey[Kafka]()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a module's fixture go to one worker, which builds it once.

    The long go first, and those of no group last, so that the workers end together.
    """
    for item in items:
        fixtures = (each[-1] for each in item._fixtureinfo.name2fixturedefs.values())
        if any(f.scope == "module" for f in fixtures) and not item.get_closest_marker(
            "xdist_group"
        ):
            item.add_marker(pytest.mark.xdist_group(item.module.__name__))
    items.sort(key=lambda item: [not item.get_closest_marker(m) for m in ("long", "xdist_group")])
    if "PYTEST_XDIST_WORKER" in os.environ:
        forkserver.ensure_running()  # or a trial might start it, with nothing loaded for `twin`
    gc.freeze()  # or each full collection would walk every library that a test imports


def pytest_sessionfinish():
    gc.freeze()  # or pytest ends by walking all that the fixtures have kept, several times over


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """An idle broker takes a twentieth of a core, so it runs only for tests that ask for it."""
    if kafka := item.config.stash.get(_BROKER, None):
        (kafka.start if "broker" in item.fixturenames else kafka.kill)()


@dataclass
class Served:
    url: str
    http: httpx.Client
    run: Run | None = None  # it belongs to the server's thread
    token = "operator-secret"

    @property
    def fhir(self):
        return f"{self.url}/fhir"


@contextmanager
def serve(scenario, folder, setup, records=RECORDS, extend=lambda run: (), beside=None, **more):
    """A real server on a loopback port, in a thread of its own.

    `beside(run)` is an asynchronous context that is open meanwhile, and gives more extensions.
    """

    @asynccontextmanager
    async def opened():
        async with AsyncExitStack() as stack:
            run = stack.enter_context(closing(Run(scenario, records, setup, folder, **more)))
            run.run_to(0)
            others = await stack.enter_async_context(beside(run)) if beside else ()
            listener, extensions = listen(0), [*extend(run), *others]
            await stack.enter_async_context(serving(run, listener, Served.token, extensions))
            yield run, f"http://{address_of(listener)}"

    with in_a_thread(opened()) as (run, url), plain_client(url) as http:
        yield Served(url, http, run)


@pytest.fixture(name="serve")
def serve_fixture():
    return serve


@pytest.fixture
def server(tmp_path):
    """A stepped hospital at midday, whose attending is the client, with patients waiting."""
    midday = scenario(warm_up="2 h", window="12 h", tail="1 h", start="2026-03-02T12:00:00-06:00")
    with serve(midday, tmp_path / "run", Setup(role="attending")) as served:
        yield served


@pytest.fixture
def client(server):
    return Client(server)


@pytest.fixture
def page(on_path):
    with chromium(on_path("chromium")) as browser:
        yield new_page(browser)


@pytest.fixture
def brief(tmp_path):
    """The file of a scenario that is quick to run."""
    path = tmp_path / "brief.yaml"
    path.write_text(
        "backfill: 8 h\nwarm_up: 2 h\nwindow: 3 h\ntail: 1 h\nstart: 2026-03-02T12:00:00-06:00\n"
    )
    return path


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """The file of a scenario with a small chart."""
    path = tmp_path_factory.mktemp("scenario") / "small.yaml"
    path.write_text(SMALL)
    return path


@pytest.fixture(scope="session")
def broker(java, tmp_path_factory, pytestconfig):
    """One for each worker that asks, so mark its tests `xdist_group("kafka")`."""
    with Kafka(tmp_path_factory.mktemp("kafka"), secure=True) as kafka:
        pytestconfig.stash[_BROKER] = kafka
        yield kafka


@pytest.fixture
def topics(broker):
    return Topics(broker.address, f"test-{uuid4().hex}")


@pytest.fixture(scope="session")
def real_model(shared, tmp_path_factory):
    """Its URL. Mark its tests with `xdist_group("real-model")`, so that only one is started."""
    with local_model(shared("tools/local-llm"), tmp_path_factory.mktemp("model") / "log") as url:
        yield url
