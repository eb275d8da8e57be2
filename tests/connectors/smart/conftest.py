import pytest

from tests.connectors.smart.hospital import CLIENTS, JWKS, smart_hospital
from tests.servers import stub


class KeyHost:
    def __init__(self):
        self.answer = (200, JWKS)
        self.asked = []
        self.before_answering = lambda: None

    def __call__(self, request):
        request.server.handle_error = lambda *_: None  # the hospital hangs up on a bad answer
        self.asked.append(request.path)
        self.before_answering()
        return self.answer


@pytest.fixture(scope="session")
def _key_host():
    host = KeyHost()
    with stub(host) as host.url:
        yield host


@pytest.fixture
def key_host(_key_host, hospital):
    """The server of the client named "published", with nothing of it cached."""
    _key_host.__init__()
    hospital.clock.ahead += 10
    return _key_host


@pytest.fixture(scope="session")
def hospital(tmp_path_factory, _key_host):
    clients = CLIENTS | {"published": {"jwks_url": _key_host.url, "scopes": "system/*.rs"}}
    with smart_hospital(tmp_path_factory.mktemp("smart"), clients, ["http://localhost:3000"]) as it:
        yield it
