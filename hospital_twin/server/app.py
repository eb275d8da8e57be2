"""Serves a run over HTTP, with the board and the operator's routes beside the public ones."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import fastapi.dependencies.models
import uvicorn
from fastapi import FastAPI
from starlette.types import ASGIApp

from connectors.rest import create_app
from hospital_twin.runs.run import Run
from hospital_twin.server.board.report import Report
from hospital_twin.server.board.routes import add_board
from hospital_twin.server.http_protocol import DecliningUpgrades
from hospital_twin.server.operator_api import add_operator_api, is_operator
from hospital_twin.server.order_sets import add_order_sets
from twin.errors import InputError

Extension = Callable[[FastAPI], None]


class Tls(NamedTuple):
    certificate: Path
    key: Path | None  # unless it is in the certificate's file


def listen(port: int, host: str = "127.0.0.1") -> socket.socket:
    """Return a listening socket. Port 0 takes any that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}:{port}: {error.strerror}.") from error
    # Connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def address_of(listener: socket.socket) -> str:
    """Return the host and port by which this machine reaches a socket."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


class _Server(uvicorn.Server):
    closing: asyncio.Event

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Stop. Whoever waits for `closing` goes on once no further request can be taken."""
        self.closing.set()
        await super().shutdown(sockets)

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals to the caller, who has a run to score before the process may end."""
        yield


def serving(
    run: Run,
    listener: socket.socket,
    token: str,
    extensions: Sequence[Extension] = (),
    tls: Tls | None = None,
) -> contextlib.AbstractAsyncContextManager[None]:
    report = Report(run)
    operator = partial(add_operator_api, run=run, report=report, token=token)
    board = partial(add_board, run=run, report=report, is_operator=partial(is_operator, token))
    order_sets = partial(add_order_sets, run=run)
    app = create_app(run.ehr, run.clock, [operator, board, order_sets, *extensions])
    app.state.closing = asyncio.Event()
    return hosting(app, listener, tls, app.state.closing)


@contextlib.asynccontextmanager
async def hosting(
    app: ASGIApp,
    listener: socket.socket,
    tls: Tls | None = None,
    closing: asyncio.Event | None = None,
) -> AsyncIterator[None]:
    config = uvicorn.Config(
        app,
        http=DecliningUpgrades,
        ws="none",
        log_level="error",
        access_log=False,
        lifespan="off",
        timeout_graceful_shutdown=2,
        ssl_certfile=tls.certificate if tls else None,
        ssl_keyfile=tls.key if tls else None,
    )
    server = _Server(config)
    server.closing = closing or asyncio.Event()
    task = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await task
        _forget_routes()


def _forget_routes() -> None:
    """Empty FastAPI's caches of routes, which would keep every run that a trial has served."""
    for each in vars(fastapi.dependencies.models).values():
        if hasattr(each, "cache_clear"):
            each.cache_clear()
