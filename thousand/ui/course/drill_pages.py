"""The endless drill of one skill, and the review of those that were missed."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.parsing.validation import suggesting
from thousand.teaching.drills import why_not
from thousand.teaching.drills.rounds import MOST_IN_A_REVIEW, Round, queued_skills
from thousand.teaching.skills import SKILLS, skill_title
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import _
from thousand.ui.course.round_page import RoundPage
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor

REVIEW = "review"

NO_SUCH_DRILL = Phrase("no-such-drill", "There is no drill called “{name}”.")


class DrillPage(RoundPage):
    """An endless drill of one skill, under the rules in the address."""

    endless = True

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        self._skill, chosen = query["drill"], visitor.rules_named(query.get("rules"))
        if self._skill not in SKILLS:
            unknown = NO_SUCH_DRILL(name=self._skill[:80])
            raise Problem(suggesting(unknown, self._skill, [*SKILLS, REVIEW]))
        if reason := why_not(self._skill, chosen.rules):
            raise Problem(reason)
        super().__init__(visitor, query, f"{self._skill} {chosen.identity}", chosen.rules)

    def first_round(self) -> Round:
        return Round.of([self._skill])

    @property
    def title(self) -> str:
        return _("Drill")


class DrillReviewPage(RoundPage):
    """A round of the skills that the learner has missed, on new cards."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        chosen = visitor.rules_named(query.get("rules"))
        super().__init__(visitor, query, f"{REVIEW} {chosen.identity}", chosen.rules)

    def _queued_skills(self) -> list[str]:
        """The skills in the review queue that these rules have a drill for."""
        return [s for s in queued_skills(self.visitor.progress) if not why_not(s, self.rules)]

    def first_round(self) -> Round | None:
        queued = self._queued_skills()[:MOST_IN_A_REVIEW]
        return Round.of(queued) if queued else None

    def on_more(self, event: Event) -> None:
        if self.round is None and (queued := self._queued_skills()):
            self.begin(queued[:MOST_IN_A_REVIEW])

    @property
    def title(self) -> str:
        return _("Another look")

    def ending(self) -> Markup:
        return render(
            "course/drill_review_end",
            queued=[skill_title(skill, self.rules) for skill in self._queued_skills()],
        )
