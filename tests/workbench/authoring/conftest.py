import pytest
from typer import Typer
from typer.testing import CliRunner

from twin.errors import InputError
from workbench.authoring.command import check, schemas
from workbench.cli import run


def _twin(*arguments, status=0):
    app = Typer()
    for command in (check, schemas, run):
        app.command()(command)
    done = CliRunner().invoke(app, list(map(str, arguments)))
    refused = isinstance(done.exception, InputError)
    said = done.output + (str(done.exception) if refused else "")
    assert (2 if refused else done.exit_code) == status, (said, done.exception)
    return said


@pytest.fixture
def twin():
    return _twin


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes files in the working directory."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return name

    return write
