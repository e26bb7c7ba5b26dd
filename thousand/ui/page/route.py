"""A route: the name of a page in an address, the parameters that it reads, and its module."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from thousand.ui.page.base import PageMaker

HOME = "home"
KEY_HERE = "KEY_HERE"
"""In an address, the gap for the key of a rule set that is yet to be chosen."""


class Parameter(Enum):
    """The kind of a parameter's value, which says how it may be tidied."""

    EXACT = auto()
    """A key or an id, whose letter case matters."""
    WORD = auto()
    """A word from a fixed list, in any letter case."""
    NUMBER = auto()
    TYPED = auto()
    """Text that someone has typed, whose punctuation is kept."""


EXACT, WORD, NUMBER, TYPED = Parameter
ON_EVERY_PAGE = {"page": WORD, "lang": WORD, "rules": EXACT, "seed": NUMBER}


class Route(NamedTuple):
    """One value of `?page=`. A feature lists its own in its `routes.py`, which imports no page."""

    name: str
    title: str
    module: str
    """The module whose `page_for(query)` gives the page. It is imported when first opened."""
    parameters: Mapping[str, Parameter]
    """The parameters that it reads, besides those in `ON_EVERY_PAGE`."""
    in_header: bool = False
    needs_server: bool = False

    @property
    def known_parameters(self) -> set[str]:
        return {*ON_EVERY_PAGE, *self.parameters}

    def page_for(self, query: Mapping[str, str]) -> PageMaker:
        page: PageMaker = import_module(self.module).page_for(query)
        return page


Routes = Mapping[str, Route]
"""The routes by name."""
