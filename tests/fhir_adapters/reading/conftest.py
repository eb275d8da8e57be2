import pytest

from tests.fhir_adapters.reading.charts import ward


@pytest.fixture
def chart():
    return ward()


@pytest.fixture
def anyone(chart):
    return chart.reader()


@pytest.fixture
def ann(chart):
    return chart.reader("ann/*.cruds")
