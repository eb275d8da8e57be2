"""Rest-hook Subscriptions, in the R4 form and the topic-based Backport."""

from collections.abc import Callable, Collection
from typing import Self

from fastapi import FastAPI

from fhir_adapters.ehr import Ehr


class Subscriptions:
    def __init__(
        self, ehr: Ehr, allowed_hosts: Collection[str], tell: Callable[[str], None]
    ) -> None:
        pass

    def extension(self, app: FastAPI) -> None:
        pass

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        pass
