"""What every tab of the dashboard is given."""

from __future__ import annotations

from urllib.parse import urlencode

from thousand.classroom.course import teachers_course
from thousand.classroom.desk import Desk
from thousand.teaching.notebooks import Course
from thousand.ui.component import Component
from thousand.ui.pages.page import Visitor


class Tab(Component):
    """`desk.room` is fresh before each event and each `pulse`."""

    def __init__(self, desk: Desk, visitor: Visitor, query: dict[str, str]) -> None:
        """`query` is the page's own, so what a tab writes there goes into the address."""
        self.desk, self.visitor, self.query = desk, visitor, query

    @property
    def course(self) -> Course:
        return teachers_course(self.desk.database, self.desk.classes.teacher)

    @property
    def screen(self) -> str:
        """As `Page.screen`."""
        return ""

    def address(self, tab: str, **more: object) -> str:
        return "?" + urlencode({"page": "teach", "class": self.desk.room.id, "tab": tab, **more})
