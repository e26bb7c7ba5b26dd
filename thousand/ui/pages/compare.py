"""The comparison: which of its views an address names."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module

from thousand.phrases import Problem
from thousand.ui.links import NO_SUCH_PAGE, alike
from thousand.ui.pages.page import Page

VIEWS = ("table", "show", "deal", "charts", "visit", "lesson", "drill", "agreement")


def page_for(query: Mapping[str, str]) -> type[Page]:
    name = query.get("view", VIEWS[0])
    if name not in VIEWS:
        raise Problem(NO_SUCH_PAGE(name=name[:80], near=alike(name, VIEWS)))
    view: type[Page] = import_module(f"thousand.ui.compare.{name}").View
    return view
