import pytest

from tests.connectors.subscriptions.subscribers import Subscriber, endpoint, hospital


@pytest.fixture(scope="session")
def notifying(tmp_path_factory):
    with hospital(tmp_path_factory.mktemp("subscriptions") / "run") as served:
        yield served


@pytest.fixture
def client(notifying):
    subscriber = Subscriber(notifying)
    yield subscriber
    for path, headers in subscriber.made:
        subscriber.http.delete(path, headers=headers).raise_for_status()


@pytest.fixture
def hook():
    with endpoint() as hook:
        yield hook
