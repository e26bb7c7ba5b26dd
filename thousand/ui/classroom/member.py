"""The page of someone who is in a class."""

from __future__ import annotations

from collections.abc import Mapping

from thousand.rules import Rules
from thousand.ui.pages.page import Page, Visitor


class MembersPage(Page):
    """It is built anew from its address whenever the teacher changes anything in the class."""

    shows_class = True

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        member, room = visitor.entrance.member, visitor.entrance.room
        assert member is not None
        assert room is not None
        self.member, self.room = member, room

    @property
    def title(self) -> str:
        return self.room.title

    @property
    def rules_in_force(self) -> Rules:
        return self.room.rule_set.rules
