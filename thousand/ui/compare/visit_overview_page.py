"""“I know these rules, they play those”: picking both, and the steps to get ready."""

from __future__ import annotations

from urllib.parse import urlencode

from markupsafe import Markup

from thousand.text.words import _
from thousand.ui.compare.visit_page import VisitPage
from thousand.ui.kit.markup import render
from thousand.ui.page.route import KEY_HERE


class VisitOverviewPage(VisitPage):
    """The first page of a visit, with the two pickers and links to the other views."""

    @property
    def title(self) -> str:
        return _("I know these rules, they play those")

    def picker_address(self, place: int) -> str:
        """This page's address, with a gap for the key of one of the two."""
        keys = [KEY_HERE if at == place else each.key for at, each in enumerate(self.sets)]
        return self.address("visit", rules=",".join(keys))

    def questions_address(self, place: int) -> str:
        """The address of the questions that correct one of the two, and then lead back here."""
        query = {"page": "rules", "ask": self.sets[place].key, "then": self.picker_address(place)}
        return "?" + urlencode(query)

    def render(self) -> Markup:
        return render(
            "compare/visit",
            page=self,
            library=self.visitor.library.all(),
            bar=self.bar.render(),
            count=len(self.settings()),
            scorekeeper="?" + urlencode({"page": "scorekeeper", "rules": self.theirs.key}),
        )
