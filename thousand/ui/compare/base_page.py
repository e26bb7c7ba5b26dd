"""What every view of the comparison is given: the rule sets in its address."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import urlencode

from thousand.rules import Rules
from thousand.teaching.figures import FEWEST_COMPARED, HOW_MANY, MOST_COMPARED
from thousand.text.phrases import Problem
from thousand.text.words import _
from thousand.ui.page.base import Page, Visitor

AS_PLAYED = ("russian-common", "polish-kurnik", "ukrainian-lviv")
RULEBOOK = ("russian", "polish", "ukrainian")


class ComparisonPage(Page):
    """A view of the two to four rule sets in the address.

    A view of two takes the first two: the rules that one knows, then those that they play.
    """

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        keys = [key for key in query.get("rules", "").split(",") if key.strip()] or list(AS_PLAYED)
        if len(keys) < FEWEST_COMPARED:
            keys += [key for key in AS_PLAYED if key != keys[0].strip().lower()][:2]
        if len(keys) > MOST_COMPARED:
            raise Problem(HOW_MANY(fewest=FEWEST_COMPARED, most=MOST_COMPARED))
        self.sets = [visitor.library.find(key) for key in keys]

    def address(self, view: str = "", **more: str) -> str:
        """The address of a view of the same rule sets, unless `rules` names others."""
        rules = ",".join(each.key for each in self.sets)
        query = {"page": "compare", "rules": rules, "view": view, **more}
        return "?" + urlencode({name: value for name, value in query.items() if value}, safe=",~")

    @property
    def title(self) -> str:
        return _("Compare")

    @property
    def rules_in_force(self) -> Rules:
        return self.sets[0].rules

    @property
    def screen(self) -> str:
        return type(self).__module__.rpartition(".")[2]
