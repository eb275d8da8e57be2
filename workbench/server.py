"""Serves a run over HTTP, with the operator's routes beside the public ones."""

import asyncio
import contextlib
import ipaddress
import secrets
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Sequence

import uvicorn
from fastapi import FastAPI, Request, Response

from connectors.rest import create_app
from fhir_adapters.outcomes import Unauthorized
from fhir_adapters.repository import dump
from twin.errors import InputError
from workbench.run import Run

TOKEN_VARIABLE = "TWIN_OPERATOR_TOKEN"

Extension = Callable[[FastAPI], None]


def listen(port: int, host: str = "127.0.0.1", beyond_loopback: bool = False) -> socket.socket:
    """Take the port before any work is done. Port 0 takes any that is free."""
    try:
        address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise InputError("--host: expected an IP address, such as 127.0.0.1 or 0.0.0.0.") from None
    if not (address.is_loopback or beyond_loopback):
        raise InputError(
            f"--host {host} lets anyone who can reach this machine read the chart and write"
            " orders, with no password. To accept that, add --allow-unauthenticated."
        )
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server((str(address), port), family=family)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}:{port}: {error.strerror}.") from error
    # Connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def url_of(listener: socket.socket) -> str:
    """The address by which this machine reaches it."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are the caller's, who has a run to score before the process may end."""
        yield


@contextlib.asynccontextmanager
async def serving(
    run: Run, listener: socket.socket, token: str, extensions: Sequence[Extension] = ()
) -> AsyncIterator[None]:
    async def finish(request: Request) -> Response:
        offered = request.headers.get("authorization", "")
        if not secrets.compare_digest(offered.encode(), f"Bearer {token}".encode()):
            raise Unauthorized(f"This is the operator's route. Send {TOKEN_VARIABLE} as a bearer.")
        run.close_window()
        return Response(dump(run.finish()), media_type="application/json")

    app = create_app(run.ehr, extensions)
    app.add_api_route("/twin/finish", finish, methods=["POST"])
    config = uvicorn.Config(
        app, log_level="error", access_log=False, lifespan="off", timeout_graceful_shutdown=2
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await task
