import re
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fhir_adapters.outcomes import Invalid


@pytest.fixture
def results(chart):
    for id, date in {"a": "2026-03-02", "b": None, "c": "2026-03-01", "d": "2026-03-02"}.items():
        chart.put("Observation", id, **({"effectiveDateTime": date} if date else {}))
    return chart


@pytest.mark.parametrize(
    ("sort", "expected"),
    [("", "dcba"), ("_sort=date", "cadb"), ("_sort=-date", "adcb"), ("_sort=date,-_id", "cdab")],
)
def test_newest_comes_first_unless_sorted_and_missing_values_go_last(results, sort, expected):
    assert "".join(results.ids(f"Observation?{sort}&_count=1")) == expected


@pytest.mark.parametrize("query", ["_count=0", "_summary=count&_count=2"])
def test_a_count_has_a_total_and_no_pages(results, query):
    page = results.ask(f"Observation?{query}")

    assert (page.total, page.versions, page.next) == (4, [], None)


def test_a_huge_page_size_is_clamped(results):
    assert results.ask(f"Observation?_count={'9' * 5000}").applied == [("_count", "5000")]


def test_a_later_page_shows_the_chart_as_it_was_and_keeps_its_size(results):
    first = results.ask("Observation?_sort=_id&_count=2")
    results.put("Observation", "c")
    results.put("Observation", "e")

    second = results.ask(f"Observation?_cursor={first.next}&_count=1000")

    assert re.fullmatch(r"[\w-]+", first.next)
    assert [(each.id, each.version) for each in second.versions] == [("c", 1), ("d", 1)]
    assert (second.total, second.next) == (4, None)


@pytest.mark.parametrize(
    "url",
    [
        "Patient?_cursor={}",
        "Observation?_cursor={}&status=final",
        "Observation?_cursor={}AAAA",
        "Observation?_cursor=é{}",
        "Observation?_cursor=",
    ],
)
def test_a_cursor_that_was_changed_or_moved_is_refused(results, url):
    cursor = results.ask("Observation?_count=1").next

    with pytest.raises(Invalid, match="_cursor"):
        results.ask(url.format(cursor))


def test_a_cursor_from_another_run_is_refused(results, open_chart):
    cursor = results.ask("Observation?_count=1").next

    with pytest.raises(Invalid, match="_cursor"):
        open_chart().ask(f"Observation?_cursor={cursor}")


ELEMENTS = {"date": "effectiveDateTime", "issued": "issued", "status": "status"}
YEARS = st.sampled_from(["2024", "2025"])
CONTENT = st.fixed_dictionaries(
    {},
    optional={
        "effectiveDateTime": YEARS,
        "issued": YEARS,
        "status": st.sampled_from(["final", "amended"]),
    },
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    writes=st.lists(st.tuples(st.sampled_from("abcdefgh"), CONTENT), min_size=4, max_size=16),
    keys=st.dictionaries(st.sampled_from(list(ELEMENTS)), st.sampled_from(["", "-"]), min_size=1),
    size=st.integers(1, 3),
)
def test_pages_have_no_gap_or_repeat_despite_ties_and_writes(open_chart, writes, keys, size):
    chart, current, turns = open_chart(), dict(writes), count()
    for id, content in writes:
        chart.put("Observation", id, **content)
    expected = sorted(current)
    for name, sign in reversed(keys.items()):
        values = {id: current[id].get(ELEMENTS[name]) for id in expected}
        present = sorted(filter(values.get, expected), key=values.get, reverse=bool(sign))
        expected = present + [id for id in expected if not values[id]]

    def write():
        turn = next(turns)
        chart.put("Observation", "abcdefgh"[turn], status="cancelled", issued="2020")
        chart.put("Observation", f"new-{turn}")

    sort = ",".join(sign + name for name, sign in keys.items())
    assert chart.ids(f"Observation?_sort={sort}&_count={size}", write) == expected
