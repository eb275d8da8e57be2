import pytest

from twin_agents.doctor import Visit


@pytest.mark.parametrize(("value", "unit"), [(37.8, "Cel"), (100.0, "[degF]"), (310.95, "K")])
def test_a_temperature_is_read_in_the_unit_that_it_was_charted_in(value, unit):
    visit, code = Visit(), {"coding": [{"code": "temperature"}]}
    amount = {"value": value, "code": unit}

    visit.read({"resourceType": "Observation", "code": code, "valueQuantity": amount})

    assert visit.seen == {"temperature": 37.8}
