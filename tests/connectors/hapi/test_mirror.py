import json
from contextlib import closing
from datetime import UTC, datetime

import pytest

from connectors.hapi.mirror import TOKEN_VARIABLE, Mirror
from connectors.hapi.remote import Remote
from fhir_adapters.repository import Entry, Version
from tests.servers import Copy, stub

NOW = datetime(2026, 3, 2, tzinfo=UTC)
FIRST, AGAIN = ({"resourceType": "Flag", "id": "a", "status": s} for s in ("active", "inactive"))
LIFE = [FIRST, None, AGAIN]


def written(number, resource):
    body = json.dumps(resource).encode() if resource else b""
    return Entry(number, "written", None, NOW, [Version("Flag", "a", number, NOW, body)])


@pytest.mark.parametrize("size", [1, 2, 3])
def test_a_deletion_and_a_new_put_reach_the_mirror_however_they_are_batched(size):
    entries, copy = [written(*each) for each in enumerate(LIFE, 1)], Copy()
    with stub(copy) as url, closing(Mirror(Remote(url, "--mirror", TOKEN_VARIABLE), "1")) as mirror:
        for start in range(0, len(LIFE), size):
            mirror.send(entries[start : start + size])

            assert copy.chart.get(("Flag", "a")) == LIFE[: start + size][-1]
