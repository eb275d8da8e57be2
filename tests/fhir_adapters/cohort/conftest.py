import pytest

from fhir_adapters.cohort import build_cohort, read_cohort
from twin.spec.loading import load_scenario


@pytest.fixture(scope="session")
def catalogue():
    return load_scenario().catalogue


@pytest.fixture(scope="session")
def read(catalogue):
    return lambda path, progress=None: read_cohort(path, catalogue, catalogue.measures, progress)


@pytest.fixture(scope="session")
def build(catalogue):
    return lambda *resources: build_cohort(resources, catalogue, catalogue.measures)
