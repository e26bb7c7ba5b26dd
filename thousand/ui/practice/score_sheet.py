"""A game's score sheet. It shows a few deals at a time, so a long game does not slow it."""

from __future__ import annotations

from markupsafe import Markup

from thousand.practice.game import GameInProgress
from thousand.text import scores
from thousand.text.words import _, rules_title
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render

DEALS_SHOWN = 8


class ScoreSheetDialog:
    """The dialog with the totals and the result of each finished deal."""

    def __init__(self, practice: GameInProgress) -> None:
        self._practice = practice
        self.last: int | None = None
        """The number of the latest deal shown, while it is open."""
        self._turned = False

    def show(self, event: Event) -> None:
        done = len(self._practice.game.finished)
        self._turned = event.value.isdecimal()
        if self._turned:
            self.last = min(int(event.value[:6]), done)
        else:
            self.last = done if event.value == "open" else None

    def render(self, offers_review: bool) -> Markup:
        if self.last is None:
            return Markup()
        practice = self._practice
        game, names = practice.game, practice.seating.names()
        viewer = practice.viewer
        last = min(self.last, len(game.finished))
        earlier = max(last - DEALS_SHOWN, 0)
        return render(
            "practice/score_sheet",
            deals=[
                (
                    scores.result(game, number - 1, names, viewer),
                    review_buttons(practice, number) if offers_review else [],
                )
                for number in range(last, earlier, -1)
            ],
            earlier=earlier,
            turned=self._turned,
            later=last + DEALS_SHOWN if last < len(game.finished) else 0,
            shared=practice.is_shared,
            sides=scores.sides(game.standing, game.rules, names),
            target=game.standing.target(game.rules),
            rules_title=rules_title(game.rules.name),
        )


def review_buttons(practice: GameInProgress, number: int) -> list[tuple[str, str]]:
    """The value and the label of each button that opens a review of a finished deal."""
    if not practice.is_shared:
        return [(str(number), _("Review"))]
    names, played = practice.seating.names(), practice.game.finished[number - 1].deal.order
    return [
        (f"{number} {seat}", _("Review: {who}", who=names[seat]))
        for seat in practice.seating.people
        if seat in played
    ]
