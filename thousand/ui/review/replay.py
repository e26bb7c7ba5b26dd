"""A finished deal played again, move by move, with every hand face up."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from thousand.engine.game import Game, rewound
from thousand.engine.view import View
from thousand.seating import Seating
from thousand.text import scores
from thousand.ui.kit.markup import render
from thousand.ui.review.grades import badge
from thousand.ui.review.step_screen import StepScreen, open_scene, why_worse
from thousand.ui.table.choices import changes_in_words
from thousand.ui.table.narration import story
from thousand.ui.table.open_hands import open_view
from thousand.ui.table.sandbox_links import address

if TYPE_CHECKING:
    from thousand.coach.deal_review import Review


class DealReplay(StepScreen):
    """The screen that replays every move of a deal.

    It needs no coach. Once it is given the `review`, it shows the grades of the seat's moves.
    """

    def __init__(self, game: Game, seat: int, seating: Seating) -> None:
        self._game, self._seat, self._seating = game, seat, seating
        self._last = len(game.finished[-1].deal.moves)
        self.review: Review | None = None

    def _new_sentences(self, view: View, names: Sequence[str]) -> list[str]:
        """What the latest move has added to the story."""
        sentences = story(view, names)
        if not self._at:
            return sentences
        before = story(_open_view(rewound(self._game, self._at - 1), self._seat), names)
        same = sum(old == new for old, new in zip(before, sentences, strict=False))
        return sentences[same:]

    def render(self) -> Markup:
        game, names, seat = rewound(self._game, self._at), self._seating.names(), self._seat
        view = _open_view(game, seat)
        decisions = self.review.decisions if self.review else ()
        decision = next((each for each in decisions if each.move == self._at - 1), None)
        result = scores.result(self._game, len(self._game.finished) - 1, names, seat)
        changes = zip(view.standing.totals(view.rules), self._game.totals, strict=True)
        return render(
            "review/replay",
            scene=open_scene(view, game.deal, self._seating),
            at=self._at,
            last=self._last,
            sentences=" ".join(self._new_sentences(view, names)),
            badge=decision and badge(decision.grade.label),
            better=why_worse(decision, names),
            result=result,
            outcome=changes_in_words([new - old for old, new in changes], names),
            sandbox=address(game, seat),
        )


def _open_view(game: Game, seat: int) -> View:
    assert game.deal is not None
    return open_view(game.deal, seat)
