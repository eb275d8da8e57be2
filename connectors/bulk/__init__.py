"""Bulk Data `$export`, and the Groups that hold the current census."""

from collections.abc import Callable

from fastapi import FastAPI

from fhir_adapters.ehr import Ehr


def extension(ehr: Ehr) -> Callable[[FastAPI], None]:
    return lambda app: None
