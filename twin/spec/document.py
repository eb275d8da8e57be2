"""YAML as plain data that remembers the file and line of every part, for error messages."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from twin.errors import InputError

Where: TypeAlias = tuple[str | int, ...]

MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_VALUES = 500_000  # after aliases are expanded


@dataclass
class Document:
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Where, str] = field(default_factory=dict)

    def under(self, *keys: str) -> "Document":
        data = self.data
        for key in reversed(keys):
            data = {key: data}
        lines: dict[Where, str] = {keys[:end]: self.lines[()] for end in range(1, len(keys))}
        lines |= {(*keys, *where): line for where, line in self.lines.items()}
        return Document(data, lines)

    def overlay(self, other: "Document", depth: int = MAX_DEPTH) -> None:
        """Merge mappings key by key, down to `depth` levels. Anything else replaces."""
        self.data = merge(self.data, other.data, depth)
        self.lines |= other.lines

    def explain(self, where: Iterable[str | int], problem: str) -> str:
        """Word a problem as `file:line: path: problem`, at the nearest part that was written."""
        known: Where = ()
        for key in where:
            if (*known, str(key)) in self.lines:
                known = (*known, str(key))
        path = ".".join(map(str, known))
        return ": ".join(filter(None, (self.lines[known], path, problem)))


def merge(base: Any, over: Any, depth: int = MAX_DEPTH) -> Any:
    if depth and isinstance(base, dict) and isinstance(over, dict):
        return base | {key: merge(base.get(key), new, depth - 1) for key, new in over.items()}
    return over


def read_document(path: Path) -> Document:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
        text = path.read_bytes()
        _refuse_deep_nesting(path, text)
        loader = yaml.CSafeLoader(text)
        root = loader.get_single_node()
        if not isinstance(root, yaml.MappingNode):
            raise InputError(f"{path}: expected lines of the form `key: value`")
        lines: dict[Where, str] = {(): f"{path}:1"}
        _note_lines(path, root, (), lines, [MAX_VALUES])
        return Document(loader.construct_document(root), lines)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}:{line}: not valid YAML: {error.problem}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from error


def _refuse_deep_nesting(path: Path, text: bytes) -> None:
    """Look before composing, which recurses in C."""
    depth = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise InputError(f"{path}: nested deeper than the limit of {MAX_DEPTH} levels")


def _note_lines(
    path: Path, node: yaml.Node, where: Where, lines: dict[Where, str], budget: list[int]
) -> None:
    if isinstance(node, yaml.MappingNode):
        children = [(str(key.value), key, value) for key, value in node.value]
    elif isinstance(node, yaml.SequenceNode):
        children = [(str(index), value, value) for index, value in enumerate(node.value)]
    else:
        return
    budget[0] -= len(children)
    if budget[0] < 0 or len(where) > MAX_DEPTH:
        raise InputError(f"{path}: its aliases expand past the limit of {MAX_VALUES:,} values")
    for name, marked, child in children:
        line = f"{path}:{marked.start_mark.line + 1}"
        if (*where, name) in lines:
            raise InputError(f'{line}: "{name}" is given twice; first at {lines[*where, name]}')
        lines[*where, name] = line
        _note_lines(path, child, (*where, name), lines, budget)
