"""What every tab of the dashboard is given."""

from __future__ import annotations

from urllib.parse import urlencode

from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.course import class_course
from thousand.teaching.course import Course
from thousand.ui.kit.component import Component
from thousand.ui.page.base import Visitor


class Tab(Component):
    """One tab of the dashboard. `class_editor.snapshot` is fresh before each event and `pulse`."""

    def __init__(self, class_editor: ClassEditor, visitor: Visitor, query: dict[str, str]) -> None:
        """`query` is the page's own, so what a tab writes there goes into the address."""
        self.class_editor, self.visitor, self.query = class_editor, visitor, query

    @property
    def course(self) -> Course:
        return class_course(self.class_editor.database, self.class_editor.snapshot)

    @property
    def screen(self) -> str:
        """The tab's part of `Page.screen`."""
        return ""

    def address(self, tab: str, **more: object) -> str:
        """The link to a tab of this class's dashboard."""
        return "?" + urlencode(
            {"page": "teach", "class": self.class_editor.snapshot.id, "tab": tab, **more}
        )
