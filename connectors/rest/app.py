"""Assembles the web application, and serves the clock."""

from collections.abc import Callable, Sequence
from typing import Literal

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from connectors.rest.errors import answer_errors_with_outcomes
from connectors.rest.interactions import Interactions
from connectors.rest.replies import json_reply
from connectors.rest.requests import anonymous, read_model
from fhir_adapters.ehr import Ehr


class _Advance(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    minutes: float = Field(ge=0, allow_inf_nan=False)
    until: Literal["attention"] | None = None


def create_app(ehr: Ehr, extensions: Sequence[Callable[[FastAPI], None]] = ()) -> FastAPI:
    """The application. A route added with `add_api_route` may raise a Refusal like any other.

    Every handler must be `async def`, so that only the event loop's thread touches `ehr`.
    One that changes anything should take its body with `read_model`, which keeps web pages out.

    Each extension adds its routes, which come before FHIR's own. It may also replace
    `app.state.authenticate`, and append to `app.state.capabilities` a function that is given the
    CapabilityStatement to add to, and the base URL.
    """
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    answer_errors_with_outcomes(app)
    app.state.authenticate = anonymous
    app.state.capabilities = []
    for extend in extensions:
        extend(app)
    Interactions(ehr).add_to(app)

    @app.get("/twin/status")
    async def status() -> Response:
        return json_reply(ehr.status())

    @app.post("/twin/advance")
    async def advance(request: Request) -> Response:
        step = await read_model(request, _Advance)
        ehr.advance(step.minutes, until_attention=step.until == "attention")
        return json_reply(ehr.status())

    return app
