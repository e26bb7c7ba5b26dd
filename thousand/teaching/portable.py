"""Pickling a lesson's pieces so that any process can load them, a browser's included.

An exercise is stored as the call that made it. A class or a function of the notebook's own is
stored as its source, since bytecode is only good for one version of Python.
"""

from __future__ import annotations

import ast
import io
import pickle
from collections.abc import Mapping
from contextvars import copy_context
from importlib import import_module
from types import FunctionType, ModuleType
from typing import Any

from thousand.positions.setup import default_rules
from thousand.rules import Rules
from thousand.rules.model import from_template, to_template
from thousand.teaching.arguments import KeepsArguments
from thousand.text.phrases import FilledText

_SET_LATER = ("ask", "why", "skill", "turns_on", "remarks")
"""What a drill may be given once it has been made."""

Definitions = Mapping[str, ast.stmt]


def dumps(value: object, definitions: Definitions, names: Mapping[str, Any]) -> bytes:
    """`definitions` are the notebook's classes and functions, and `names` its global names."""
    file = io.BytesIO()
    _Pickler(file, definitions, names).dump(value)
    return file.getvalue()


class _Pickler(pickle.Pickler):
    def __init__(
        self, file: io.BytesIO, definitions: Definitions, names: Mapping[str, Any]
    ) -> None:
        super().__init__(file)
        self._definitions, self._names = definitions, names

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, KeepsArguments):
            later = {name: vars(value)[name] for name in _SET_LATER if name in vars(value)}
            rules = getattr(value, "rules", None)
            return _made_again, (type(value), value.arguments, value.keywords, rules), later
        if isinstance(value, Rules):
            return from_template, (to_template(value),)
        if isinstance(value, FilledText):
            return _filled_text, (value.parts, value.separator)
        if isinstance(value, ModuleType):
            return import_module, (value.__name__,)
        if type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0:
            return type(value.item()), (value.item(),)
        if type(value).__name__ == "Series" and hasattr(value, "to_dict"):
            return dict, (value.to_dict(),)
        if isinstance(value, type | FunctionType) and value.__name__ in self._definitions:
            return (
                self._by_source(value.__name__)
                if value.__module__ == "__main__"
                else NotImplemented
            )
        return NotImplemented

    def _by_source(self, name: str) -> Any:
        statement = self._definitions[name]
        found = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        own = {node.id for node in found if isinstance(node.ctx, ast.Store)} | {name}
        own |= {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
        used = {
            node.id: self._names[node.id] for node in found if node.id in self._names.keys() - own
        }
        return _defined_again, (ast.unparse(statement), name, used)


def _made_again(kind: type, arguments: Any, keywords: Any, rules: Rules | None) -> object:
    context = copy_context()
    if rules:
        context.run(default_rules.set, rules)
    return context.run(kind, *arguments, **keywords)


def _filled_text(parts: Any, separator: str) -> FilledText:
    return FilledText(*parts, separator=separator)


def _defined_again(source: str, name: str, used: dict[str, Any]) -> object:
    names = {**used, "__name__": "__lesson__"}
    exec(source, names)
    return names[name]
