"""Reads a YAML policy file. Every value is kept as text, so that `no` and `2026-02-30` reach the model."""

from functools import partial
from pathlib import Path
from typing import Any

import yaml

from .policy import Document, Location

QUOTE = "YAML reads a leading ! as a tag; put the expression in single quotes"


def read(path: Path, text: str) -> list[Document]:
    text = text.replace("\xa0", " ")  # As pasted from a web page.
    try:
        # Left alone, `test: ! tiny` would lose its ! and mean the opposite.
        for token in yaml.scan(text, yaml.CBaseLoader):
            if isinstance(token, yaml.TagToken):
                raise _mistake(token, QUOTE)
        roots = list(yaml.compose_all(text, yaml.CBaseLoader))
        return [Document(_value(root), partial(_locate, path, root)) for root in roots if root.value]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        problem = QUOTE if "tag" in (error.context or "") else error.problem
        hint = ". Indent with spaces, not tabs" if mark and text[mark.index :].startswith("\t") else ""
        raise ValueError(f"line {mark.line + 1 if mark else 1}: {problem}{hint}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise ValueError(f"line {line}: {error.reason}") from None
    except RecursionError:
        raise ValueError("an alias refers to itself, or the file is nested too deeply") from None


def _value(node: yaml.Node) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return [_value(item) for item in node.value]
    merged: dict[str, Any] = {}
    own: dict[str, Any] = {}
    for key, item in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise _mistake(key, "a key must be plain text")
        if key.value in own:
            raise _mistake(key, f"duplicate key {key.value!r}")
        value = _value(item)
        if key.value == "<<" and isinstance(value, dict):
            merged |= value
        else:
            own[key.value] = value
    return {key: value for key, value in (merged | own).items() if value not in ("", "~", "null")}


def _mistake(at: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=at.start_mark)


def _locate(path: Path, node: yaml.Node, location: Location) -> str:
    """The line of the innermost part of the location that the file has."""
    line = node.start_mark.line
    for step in location:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            key = node = node.value[step]
        elif isinstance(node, yaml.MappingNode) and (
            pair := next((pair for pair in node.value if pair[0].value == step), None)
        ):
            key, node = pair
        else:
            break
        line = key.start_mark.line
    return f"{path}, line {line + 1}: {'.'.join(map(str, location)) or 'the file'}"
