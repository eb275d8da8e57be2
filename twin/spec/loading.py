"""Assembles a scenario from its file, the files beside it and those that it extends."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

import scenarios
from twin.errors import InputError, unknown
from twin.spec.base import Strict
from twin.spec.document import Document, merge, read_document
from twin.spec.references import broken_references
from twin.spec.scenario import Scenario

DEFAULT_SCENARIO = "community"
_SHIPPED = Path(scenarios.__file__).parent
_MOST_PROBLEMS = 10


def shipped_scenarios() -> list[str]:
    return [path.stem for path in _yaml_in(_SHIPPED)]


def load_scenario(source: str | Path = DEFAULT_SCENARIO, **overrides: Any) -> Scenario:
    """Read a shipped scenario by name, or a YAML file. `overrides` are merged in last."""
    files = _lineage(_find(str(source), Path()))
    document = Document()
    folders = list(dict.fromkeys([_SHIPPED.resolve(), *(path.parent.resolve() for path in files)]))
    for folder in folders:
        _add_content(document, folder)
        for path, layer in files.items():
            if path.parent.resolve() == folder:
                if isinstance(name := layer.data.get("hospital"), str):
                    del layer.data["hospital"]
                    _add_hospital(document, name, folders, layer)
                document.overlay(layer)
    document.overlay(Document(overrides, {(key,): "option" for key in overrides}))
    _extend_conditions(document)
    return _validate(document)


def _find(source: str, folder: Path) -> Path:
    if source in shipped_scenarios():
        return _SHIPPED / f"{source}.yaml"
    if Path(source).suffix or (folder / source).is_file():
        return folder / source
    raise InputError(unknown("scenario", source, shipped_scenarios()) + " Or give a YAML file.")


def _lineage(path: Path) -> dict[Path, Document]:
    """A scenario file and its ancestors, oldest first. All descend from the default."""
    root = _SHIPPED / f"{DEFAULT_SCENARIO}.yaml"
    files: dict[Path, Document] = {}
    while not any(path.resolve() == seen.resolve() for seen in files):
        files[path] = layer = read_document(path)
        layer.data.setdefault("name", path.stem)
        if path.resolve() == root.resolve():
            return dict(reversed(files.items()))
        try:
            path = _find(str(layer.data.pop("extends", DEFAULT_SCENARIO)), path.parent)
        except InputError as error:
            raise InputError(layer.explain(["extends"], str(error))) from error
    raise InputError(f"{path}: extends itself")


def _yaml_in(folder: Path) -> list[Path]:
    found = (p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yaml", ".yml"))
    return sorted(found)


def _add_content(document: Document, folder: Path) -> None:
    """Each entry in a content folder is added whole, or replaces the one of the same id."""
    for path in _yaml_in(folder / "conditions"):
        document.overlay(read_document(path).under("conditions", path.stem), depth=2)
    for subfolder, key in (("catalogue", "catalogue"), ("pathways", "care")):
        for path in _yaml_in(folder / subfolder):
            document.overlay(read_document(path).under(key), depth=3)


def _add_hospital(document: Document, name: str, folders: list[Path], asked: Document) -> None:
    hospitals = {path.stem: path for folder in folders for path in _yaml_in(folder / "hospitals")}
    if name not in hospitals:
        raise InputError(asked.explain(["hospital"], unknown("hospital", name, hospitals)))
    document.overlay(read_document(hospitals[name]).under("hospital"))


def _extend_conditions(document: Document) -> None:
    """This comes last, so that a change to a condition reaches those that extend it."""
    conditions = document.data["conditions"]

    def resolve(name: str, heirs: tuple[str, ...]) -> None:
        if isinstance(conditions[name], dict) and "extends" in conditions[name]:
            parent, where = str(conditions[name]["extends"]), ("conditions", name, "extends")
            if parent not in conditions:
                raise InputError(document.explain(where, unknown("condition", parent, conditions)))
            if parent in heirs:
                raise InputError(document.explain(where, "it extends itself"))
            resolve(parent, (*heirs, parent))
            own = {key: value for key, value in conditions[name].items() if key != "extends"}
            conditions[name] = merge(conditions[parent], {"reviewed_by": None} | own)

    for name in conditions if isinstance(conditions, dict) else ():
        resolve(name, (name,))


def _validate(document: Document) -> Scenario:
    try:
        scenario = Scenario.model_validate(document.data)
    except ValidationError as error:
        problems = [document.explain(e["loc"], _reword(e)) for e in _root_causes(error)]
    else:
        problems = [document.explain(where, text) for where, text in broken_references(scenario)]
        if not problems:
            return scenario
    raise InputError("\n".join(list(dict.fromkeys(problems))[:_MOST_PROBLEMS]))


def _root_causes(error: ValidationError) -> Iterator[ErrorDetails]:
    """Leave out "too short" where a list is short only because its items were refused."""
    errors = error.errors()
    parents = {e["loc"][:n] for e in errors for n in range(len(e["loc"]))}
    return (e for e in errors if not (e["type"] == "too_short" and e["loc"] in parents))


def _reword(error: Mapping[str, Any]) -> str:
    if error["type"] == "extra_forbidden":
        return unknown("key", key := str(error["loc"][-1]), _all_keys(Strict) - {key})
    if error["type"] == "missing":
        return f'"{error["loc"][-1]}" is missing'
    return str(error["msg"]).removeprefix("Value error, ")


def _all_keys(model: type[Strict]) -> set[str]:
    return set(model.model_fields).union(*map(_all_keys, model.__subclasses__()))
