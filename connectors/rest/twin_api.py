"""Serves the twin's own routes under `/twin`, and the OpenAPI document that describes them."""

from collections.abc import AsyncIterator, Callable
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, Literal, Self

from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.openapi.utils import get_openapi
from pydantic import BaseModel, ConfigDict, Field

from connectors.rest.replies import JsonReply
from connectors.rest.requests import UNKNOWN, read_model, require_clock
from connectors.rest.routing import reported
from fhir_adapters.access import Grant
from fhir_adapters.clock import Clock
from fhir_adapters.ehr import Ehr
from fhir_adapters.traffic import Call
from twin.spec.scenario import AiUnit, Role

_REFUSAL = {
    "description": "A refusal, as an OperationOutcome",
    "content": {"application/fhir+json": {}},
}


class Body(BaseModel):
    """A route's JSON body, which it takes with `Depends(Model.read)`.

    FastAPI itself would read a body of any size, before it had checked who sent it.
    """

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)

    @classmethod
    async def read(cls, request: Request) -> Self:
        return await read_model(request, cls)

    @classmethod
    def openapi(cls) -> dict[str, Any]:
        """Describe the body, for the route's `openapi_extra`."""
        content = {"application/json": {"schema": cls.model_json_schema()}}
        return {"requestBody": {"required": True, "content": content}}


class Advance(Body):
    """Says how far to move a stepped clock. `until` stops it early, when there is news."""

    minutes: float = Field(ge=0)
    until: Literal["attention"] | None = None


class Window(BaseModel):
    """The span of simulated time in which clients may write."""

    start: str
    end: str


class Status(BaseModel):
    """Says where the run stands. Times are ISO 8601, in the hospital's zone."""

    now: str
    finished: bool
    role: Role
    units: list[AiUnit] = Field(description="Where an attending is in charge, and hooks are called")
    clock: Literal["stepped", "paced"]
    window: Window
    events: int = Field(description="How many entries the change log has")
    feeds: dict[str, dict[str, Any]] = Field(description="Each has `backlog` and `down`")


def twin_router(tag: str, **options: Any) -> APIRouter:
    """Begin a group of routes under `/twin`. Give it to `add_router` once it is complete."""
    return APIRouter(
        prefix="/twin",
        tags=[tag],
        default_response_class=JsonReply,
        responses={"default": _REFUSAL},
        generate_unique_id_function=lambda route: route.name,
        **options,
    )


def add_router(app: FastAPI, router: APIRouter) -> None:
    app.include_router(router)
    app.state.twin_routes += router.routes


def any_client(ehr: Ehr) -> Callable[[Request], AsyncIterator[Grant]]:
    """Return a dependency that admits any client, and reports the call as its traffic."""

    async def client(request: Request) -> AsyncIterator[Grant]:
        with reported(ehr, request, Call(UNKNOWN, request.scope["route"].name)) as grant:
            yield grant

    return client


def add_twin_api(app: FastAPI, ehr: Ehr, clock: Clock) -> None:
    """Add the routes by which a client reads and moves the clock."""
    router, client = twin_router("client"), any_client(ehr)

    # It is not in an `Annotated`, which Python would cache, and so keep the whole run for ever.
    admitted = Depends(client)

    async def may_move_clock(grant: Grant = admitted) -> None:
        require_clock(grant)

    @router.get("/status", dependencies=[admitted])
    async def status() -> Status:
        """Read the simulated time and each feed's backlog. With `--auth smart`, send a token."""
        return Status(**ehr.status())

    @router.post(
        "/advance", dependencies=[Depends(may_move_clock)], openapi_extra=Advance.openapi()
    )
    async def advance(step: Annotated[Advance, Depends(Advance.read)]) -> Status:
        """Move a stepped clock. With `--auth smart`, send a token with a user or system scope."""
        await clock.advance(step.minutes, until_attention=step.until == "attention")
        return Status(**ehr.status())

    @cache
    def document() -> dict[str, Any]:
        routes = app.state.twin_routes
        return get_openapi(title="Hospital Twin", version=version("hospital-twin"), routes=routes)

    @router.get("/openapi.json")
    async def openapi() -> dict[str, Any]:
        """Read this document, which is the same for every run. FHIR's is `/fhir/metadata`."""
        return document()

    add_router(app, router)
