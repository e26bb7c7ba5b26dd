"""The page of someone who is in a class."""

from __future__ import annotations

from collections.abc import Mapping

from thousand.rules import Rules
from thousand.ui.page.base import Page, Visitor


class MembersPage(Page):
    """The base of the pages that need a member and their class.

    It is built anew from its address whenever the teacher changes anything in the class.
    """

    shows_class = True

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        member, snapshot = visitor.class_session.member, visitor.class_session.snapshot
        assert member is not None
        assert snapshot is not None
        self.member, self.snapshot = member, snapshot

    @property
    def title(self) -> str:
        return self.snapshot.title

    @property
    def rules_in_force(self) -> Rules:
        return self.snapshot.rule_set.rules
