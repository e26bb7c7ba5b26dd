"""Stepping through a finished deal on the table, from one of the learner's moves to the next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from thousand.engine.actions import Action
from thousand.engine.game import Game, rewound
from thousand.engine.view import View
from thousand.seating import Seating
from thousand.text import words
from thousand.text.words import _
from thousand.ui.kit.markup import render
from thousand.ui.review.grades import badge, stage_in_words
from thousand.ui.review.step_screen import StepScreen, why_worse
from thousand.ui.table.choices import label
from thousand.ui.table.coaching.show_me import ShowMe
from thousand.ui.table.coaching.warning import comparison, cost_of
from thousand.ui.table.felt import scene_of, with_avatars
from thousand.ui.table.narration import story
from thousand.ui.table.sandbox_links import address
from thousand.ui.table.scene import Scene

if TYPE_CHECKING:
    from thousand.coach.deal_review import Decision, Review


class StepThrough(StepScreen):
    """The screen that stops at each of the learner's moves, with its grade.

    It shows what the learner could see at the time, since that is what is graded.
    """

    def __init__(self, game: Game, review: Review, start: str, seat: int, seating: Seating) -> None:
        self._seat, self._seating = seat, seating
        self._game, self._moves = game, game.finished[-1].deal.moves
        self._decisions = {decision.move: decision for decision in review.decisions}
        self._stops = [n for n, move in enumerate(self._moves) if move.seat == seat]
        self._at = next((at for at, stop in enumerate(self._stops) if str(stop) == start), 0)
        self._last = len(self._stops) - 1
        self._show_me = {
            move: ShowMe(decision.view, seating.names, links_to_sandbox=True)
            for move, decision in self._decisions.items()
        }

    def inner(self) -> ShowMe | None:
        return self._show_me.get(self._stops[self._at])

    def render(self) -> Markup:
        stop = self._stops[self._at]
        game, made = rewound(self._game, stop), self._moves[stop].action
        view = game.view(self._seat)
        names = self._seating.names()
        decision = self._decisions.get(stop)
        better = decision.grade.advice.options[0].action if decision and decision.is_fault else None
        scene = _scene(view, names, made, better)
        show_me = self.inner()
        return render(
            "review/step_through",
            scene=with_avatars(scene, self._seating),
            latest=story(view, names)[-1],
            when=stage_in_words(view),
            stop=stop,
            at=self._at + 1,
            stops=len(self._stops),
            made=label(made, names, view.rules),
            badge=badge(decision.grade.label if decision else "forced"),
            why=_why(decision, names),
            sandbox=address(game, self._seat),
            better=why_worse(decision, names),
            comparison=comparison(decision.grade if decision else None),
            show_me=show_me.render() if show_me else "",
        )


def _why(decision: Decision | None, names: Sequence[str]) -> str:
    if decision is None:
        return _("The rules left you no choice.")
    if decision.is_fault:
        return cost_of(decision.view, decision.grade)
    return words.say(decision.grade.option.reason, names)


def _scene(view: View, names: Sequence[str], made: Action, better: Action | None) -> Scene:
    with_card = made._replace(card=None) if made.verb in ("give", "discard") else Action("play")
    scene = scene_of(view, names, with_card, {}).still()
    for spot in scene.spots():
        spot.tag = ""
        if spot.card and spot.card == made.card:
            spot.marks, spot.tag = ["chosen"], _("yours")
        elif spot.card and better and spot.card == better.card:
            spot.marks, spot.tag = ["hint"], _("better")
    return scene
