"""HAPI FHIR's JPA server for R4, on an H2 database."""

from pathlib import Path

from services import jvm
from services.server import LOOPBACK, Server


class Hapi(Server):
    """A FHIR server at `url` that enforces referential integrity and caches no searches."""

    def __init__(self, folder: Path | str, port: int | None = None) -> None:
        super().__init__("HAPI", folder, port)
        self.url = f"http://{LOOPBACK}:{self.port}/fhir"

    def _prepare(self) -> list[str]:
        heap = ["-Xms512m", "-Xmn256m", "-Xmx1g"]
        return jvm.command("hapi", heap, [str(self.port), str(self.folder / "hapi")])
