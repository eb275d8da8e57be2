import io
from contextlib import redirect_stderr, redirect_stdout

import pytest
from typer import Typer

from twin.errors import InputError
from workbench.calibration.command import calibrate, log


def _twin(*arguments, status=0):
    app = Typer()
    app.command()(calibrate)
    app.command()(log)
    said, ended = io.StringIO(), 0
    with redirect_stdout(said), redirect_stderr(said):
        try:
            app(list(map(str, arguments)), standalone_mode=False)
        except InputError as error:
            print(error)
            ended = 2
    assert ended == status, said.getvalue()
    return said.getvalue()


@pytest.fixture(scope="session")
def twin():
    """Runs `twin calibrate` or `twin log`, checks its exit status and gives what it said."""
    return _twin
