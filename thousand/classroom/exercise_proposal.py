"""From a moment on the table to the coach's proposal for an exercise's key."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from thousand import coach
from thousand.classroom.exercises import OwnExercise, answer_text
from thousand.coach.advice import Advice, Option
from thousand.engine.actions import Action
from thousand.engine.game import Game
from thousand.engine.phases.exchange import BUYBACK, Exchange
from thousand.positions import Position, link_code
from thousand.teaching import coach_answers, moves
from thousand.teaching.task import LEARNER
from thousand.text.phrases import Phrase, Problem

NOBODY_TO_ACT = Phrase("nobody-to-act", "This deal is over. Go back to a move that is still open.")
HALF_GIVEN = Phrase(
    "half-given", "The two cards are asked for together. Undo the first one, then try again."
)
OTHER_EXCHANGE = Phrase(
    "other-exchange",
    "An exercise on the gifts needs rules with two cards to part with, and no bought redeal.",
)

_PAIR = "pair"
"""The verb of an option that stands for both cards. Its value is the answer."""


def turn_to_learner(game: Game) -> Game:
    """The same deal, with the table turned so that the learner is the one to act."""
    deal, seat = game.deal, game.turn
    if deal is None or seat is None:
        raise Problem(NOBODY_TO_ACT())
    if isinstance(phase := deal.phase, Exchange):
        if len(phase.owed) + phase.discards != 2 and not phase.begun:
            raise Problem(OTHER_EXCHANGE())
        if phase.begun or BUYBACK in game.legal_actions():
            raise Problem(HALF_GIVEN() if phase.begun else OTHER_EXCHANGE())
    return Position.of(game).seen_from(seat).game


def answer_of(action: Action) -> str:
    return str(action.value) if action.verb == _PAIR else moves.answer_for(action)


class Proposal(NamedTuple):
    """A position, and the key that the coach proposes for it."""

    game: Game
    advice: Advice
    """The coach's advice, with one option for each whole answer."""
    sound: tuple[str, ...]
    """The proposed key: every answer that the coach finds no fault with."""

    @property
    def options(self) -> dict[str, Option]:
        return {answer_of(option.action): option for option in self.advice.options}

    def exercise(
        self, key: Collection[str], question: str = "", explanation: str = ""
    ) -> OwnExercise:
        chosen = {answer: option for answer, option in self.options.items() if answer in key}
        return OwnExercise(
            position=link_code.encode(Position.of(self.game), LEARNER),
            key=tuple(sorted(chosen, key=lambda answer: answer not in self.sound)),
            sound=self.sound,
            costs=tuple((a, round(o.loss)) for a, o in chosen.items() if a not in self.sound),
            question=question,
            explanation=explanation,
        )


def proposal_for(game: Game) -> Proposal:
    """The coach's proposal for the key of an exercise. It is slow, and loads numpy."""
    advice = coach.advise(game.view(LEARNER))
    found: dict[str, tuple[Option, bool]] = {}
    for option, is_sound in sorted(
        _whole_answers(game, advice), key=lambda it: (not it[1], it[0].loss)
    ):
        found.setdefault(answer_of(option.action), (option, is_sound))
    options = sorted((option for option, _sound in found.values()), key=lambda each: each.loss)
    sound = tuple(answer for answer, (_option, is_sound) in found.items() if is_sound)
    return Proposal(game, advice._replace(options=tuple(options)), sound)


def _whole_answers(game: Game, advice: Advice) -> Iterator[tuple[Option, bool]]:
    """Each whole answer, and whether it is sound.

    Two cards lose what both of the moves lose, and have the reason of the one that loses more.
    """
    view, tried = game.view(LEARNER), set()
    sound = coach_answers.sound_moves(view)
    for first in advice.options:
        card = first.action.card
        if view.phase != "exchange" or card is None:
            yield first, first.action in sound
        elif card not in tried or first.action in sound:
            tried.add(card)
            then = game.play(first.action).view(LEARNER)
            for second in coach.advise(then).options:
                both = second._replace(
                    action=Action(_PAIR, value=answer_text([card, str(second.action.card)])),
                    value=first.value - second.loss,
                    loss=first.loss + second.loss,
                    loss_margin=first.loss_margin + second.loss_margin,
                    reason=(second if second.loss > first.loss else first).reason,
                )
                yield (
                    both,
                    first.action in sound and second.action in coach_answers.sound_moves(then),
                )
