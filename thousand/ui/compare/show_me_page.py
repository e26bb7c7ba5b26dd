"""“Show me”: one difference, played under both rules."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.rules.changes import unknown_setting
from thousand.rules.settings import CATALOGUE
from thousand.text import words
from thousand.text.phrases import Problem
from thousand.text.words import _
from thousand.ui.compare.example import ExampleBoards
from thousand.ui.compare.pair_view import Pair, PairView
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.variants.differences import differences
from thousand.variants.measuring import ordered
from thousand.variants.wording import stated


class ShowMePage(PairView):
    """The example of one setting, with a link to that of the next difference."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        self.setting = query.get("setting", "").strip().lower()
        if self.setting and self.setting not in CATALOGUE:
            raise Problem(unknown_setting(self.setting))
        super().__init__(visitor, query)
        rules = [each.rules for each in self.sets]
        self._order = [each.setting for each in ordered(differences(*rules), rules)]
        if not self.setting and self._order:
            self.setting = self.query["setting"] = self._order[0]
            self.choose_pair()
        self._boards: ExampleBoards | None = None
        if self.pairs:
            self._boards = ExampleBoards(self.setting, self.first, self.second, self.labels)
            self._boards.play(query.get("move", ""))

    def offers(self, pair: Pair) -> bool:
        return any(each.setting == self.setting for each in self.differences[pair])

    @property
    def title(self) -> str:
        return words.translate(CATALOGUE[self.setting].title) if self.setting else _("Compare")

    @property
    def screen(self) -> str:
        return f"show {self.setting} {self.pair}"

    def inner(self) -> Component | None:
        return self._boards

    def handle(self, event: Event) -> None:
        super().handle(event)
        if self._boards and self._boards.move:
            self.query["move"] = str(self._boards.move)

    def render(self) -> Markup:
        at = self._order.index(self.setting) + 1 if self.setting in self._order else 0
        following = self._order[at] if at < len(self._order) else ""
        return render(
            "compare/show_me",
            page=self,
            boards=self._boards,
            rules=[(each.title, stated(self.setting, each.rules)) for each in self.sets]
            if self.setting
            else [],
            at=at,
            count=len(self._order),
            following=following,
            following_title=following and words.translate(CATALOGUE[following].title),
        )
