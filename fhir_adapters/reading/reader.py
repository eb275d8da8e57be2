"""All that one client can read."""

from collections.abc import Collection, Sequence
from datetime import datetime

from fhir_adapters.access import Grant, Permission
from fhir_adapters.outcomes import NotSupported, Resource
from fhir_adapters.repository import SEARCHABLE, Page, Repository, Version

Params = Sequence[tuple[str, str]]
SERVED = tuple(sorted([*SEARCHABLE, "Binary"]))  # a Binary is read by id, and never searched


class Reader:
    def __init__(self, repository: Repository, grant: Grant) -> None:
        self._repository = repository
        self._grant = grant

    @property
    def snapshot(self) -> int:
        return self._repository.snapshot

    def read(self, type: str, id: str, version: int | None = None) -> Version:
        self._grant.require("r", type)
        return self._repository.read(type, id, version)

    def search(self, type: str, params: Params, lenient: bool = False) -> Page:
        self._grant.require("s", type)
        return self._repository.search(type, params, lenient)

    def history(self, type: str | None, id: str | None, params: Params) -> Page:
        raise NotSupported("History is not offered.")

    def everything(self, patient_id: str, params: Params) -> Page:
        raise NotSupported("$everything is not offered.")

    def lastn(self, params: Params) -> Page:
        raise NotSupported("$lastn is not offered.")

    def subset(self, version: Version, params: Params) -> Version:
        return version

    def reaches(self, permission: Permission, resource: Resource) -> bool:
        return bool(self._grant.covering(permission, resource["resourceType"]))

    def check(self, type: str, params: Params) -> None:
        self.search(type, params)

    def matches(self, type: str, params: Params, resource: Resource) -> bool:
        return bool(self.search(type, [*params, ("_id", resource["id"])]).total)

    def export(
        self,
        type: str,
        snapshot: int,
        *,
        since: datetime | None = None,
        patients: Collection[str] | None = None,
        filters: Sequence[Params] = (),
        after: str = "",
        limit: int,
    ) -> list[Version]:
        raise NotSupported("Export is not offered.")
