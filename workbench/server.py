"""Serves a run over HTTP, with the operator's routes beside the public ones."""

import asyncio
import contextlib
import secrets
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import uvicorn
from fastapi import FastAPI, Request, Response

from connectors.rest import create_app, json_reply
from fhir_adapters.outcomes import Unauthorized
from twin.errors import InputError
from workbench.run import Run

TOKEN_VARIABLE = "TWIN_OPERATOR_TOKEN"

Extension = Callable[[FastAPI], None]


class Tls(NamedTuple):
    certificate: Path
    key: Path | None  # unless it is in the certificate's file


def listen(port: int, host: str = "127.0.0.1") -> socket.socket:
    """Port 0 takes any that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}:{port}: {error.strerror}.") from error
    # Connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def address_of(listener: socket.socket) -> str:
    """The host and port by which this machine reaches it."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def url_of(listener: socket.socket) -> str:
    return f"http://{address_of(listener)}"


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are the caller's, who has a run to score before the process may end."""
        yield


@contextlib.asynccontextmanager
async def serving(
    run: Run,
    listener: socket.socket,
    token: str,
    extensions: Sequence[Extension] = (),
    tls: Tls | None = None,
) -> AsyncIterator[None]:
    config = uvicorn.Config(
        create_app(run.ehr, [_operators_routes(run, token), *extensions]),
        log_level="error",
        access_log=False,
        lifespan="off",
        timeout_graceful_shutdown=2,
        ssl_certfile=tls.certificate if tls else None,
        ssl_keyfile=tls.key if tls else None,
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await task


def _operators_routes(run: Run, token: str) -> Extension:
    def check(request: Request) -> None:
        offered = request.headers.get("authorization", "")
        if not secrets.compare_digest(offered.encode(), f"Bearer {token}".encode()):
            raise Unauthorized(f"This is the operator's route. Send {TOKEN_VARIABLE} as a bearer.")

    async def finish(request: Request) -> Response:
        check(request)
        run.close_window()
        return json_reply(run.finish())

    async def interop(request: Request) -> Response:
        check(request)
        return json_reply(run.interop.summary())

    def add_to(app: FastAPI) -> None:
        app.add_api_route("/twin/finish", finish, methods=["POST"])
        app.add_api_route("/twin/interop", interop, methods=["GET"])

    return add_to
