"""Who is asking, and what they may do. Wires work out a grant; the EHR holds every path to it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from fhir_adapters.outcomes import Forbidden

Permission = Literal["c", "r", "u", "d", "s"]  # create, read, update, delete and search
Params: TypeAlias = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Scope:
    text: str  # as it was granted
    type: str  # or "*"
    permissions: frozenset[Permission]
    patient: str | None = None  # it reaches only this patient's compartment, and what is no one's
    query: Params = ()  # it reaches only what this search matches


@dataclass(frozen=True, slots=True)
class Grant:
    client: str
    scopes: tuple[Scope, ...] = (Scope("", "*", frozenset(("c", "r", "u", "d", "s"))),)

    def covering(self, permission: Permission, type: str) -> list[Scope]:
        """A resource may be touched if any one of these reaches it."""
        return [s for s in self.scopes if permission in s.permissions and s.type in ("*", type)]

    def require(self, permission: Permission, type: str) -> list[Scope]:
        if scopes := self.covering(permission, type):
            return scopes
        raise Forbidden(f'No scope that was granted allows "{permission}" on {type}.')
