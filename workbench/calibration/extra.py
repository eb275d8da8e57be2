"""The libraries that only calibration needs are an optional install."""

from importlib.util import find_spec

from twin.errors import InputError


def require(module: str, purpose: str) -> None:
    if find_spec(module) is None:
        raise InputError(f'{purpose} needs {module}. Install it: pip install ".[calibrate]"')
