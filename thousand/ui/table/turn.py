"""One position as the learner meets it, with the hints, refusals and grades shown for it."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from thousand.background import JobFailed
from thousand.engine.actions import Action, IllegalAction, parse_action
from thousand.engine.cards import Cards
from thousand.engine.game import Game
from thousand.practice.adviser import Adviser
from thousand.practice.claim import sure_leads
from thousand.seating import Seating
from thousand.text import words
from thousand.text.words import _
from thousand.ui.table.choices import Choices, choices_for
from thousand.ui.table.coaching.hint import StepwiseHint
from thousand.ui.table.coaching.plan import DeclarersPlan
from thousand.ui.table.coaching.show_me import ShowMe
from thousand.ui.table.curtain import ONLOOKER, public_view
from thousand.ui.table.felt import aims_in, scene_of, with_avatars
from thousand.ui.table.narration import story
from thousand.ui.table.prompts import prompt
from thousand.ui.table.scene import Note, Scene

if TYPE_CHECKING:
    from thousand.coach.advice import Grade


class TurnBoard(NamedTuple):
    """A turn, ready to be drawn."""

    scene: Scene
    prompt: str
    choices: Choices
    aims: list[tuple[str, str, bool]]
    story: list[tuple[str, str]]


class TurnState:
    """The state of the screen in one position: the hint, the tried move and any refusal.

    A new position gets a new turn, so nothing that the coach said can outlive its position.
    """

    def __init__(self, game: Game, seat: int, seating: Seating, *, public: bool = False) -> None:
        """A `public` turn knows no more than an onlooker does."""
        self.game, self.seating, self.public = game, seating, public
        self.view = public_view(game, seat) if public else game.view(seat)
        self.adviser = Adviser(self.view)
        self.hint = StepwiseHint(self.adviser)
        self.plan = DeclarersPlan(game, self.adviser)
        self.show_me = ShowMe(self.view, seating.names)
        self.aim = ""
        """Who gets the next card, or that it is discarded."""
        self.presses = 0
        self.refusal: IllegalAction | None = None
        self.tried: Action | None = None
        """A move that is shown to the coach before it counts."""
        self.grade: Grade | None = None
        self.asking = False
        """Whether the tried move waits for the person to confirm it."""

    @property
    def names(self) -> list[str]:
        return self.seating.names()

    @property
    def _has_no_you(self) -> bool:
        return self.public or len(self.seating.people) > 1

    @cached_property
    def claim(self) -> Cards:
        """The leads with which the seat could claim the remaining tricks, if it can."""
        return sure_leads(self.view)

    @property
    def checking(self) -> bool:
        """Whether the tried move is waiting for the coach's grade."""
        return self.tried is not None and self.grade is None and not self.asking

    @property
    def waiting(self) -> bool:
        return self.checking or self.hint.waiting or self.plan.waiting

    def take_back(self) -> None:
        """Forget the tried move, its grade and any refusal."""
        self.refusal = self.tried = self.grade = None
        self.asking = False
        self.presses += 1

    def legal(self, notation: str) -> Action | None:
        """The action, if the rules allow it. If not, the refusal is kept to be shown."""
        self.take_back()
        try:
            action = parse_action(notation)
            self.game.play(action)
        except IllegalAction as refusal:
            self.refusal = refusal
            return None
        return action

    def ask_for_hint(self) -> None:
        self.take_back()
        if self.view.actions:
            self.hint.request_step()

    def catch_up(self) -> None:
        """Collect the grade, the hint or the plan, if the coach has finished it."""
        try:
            self.plan.catch_up()
            if self.tried and self.checking:
                self.grade = self.adviser.grade(self.tried)
            elif self.hint.catch_up():
                parting = (a._replace(card=None) for a in self.hint.marked if a.card)
                self.aim = str(next(parting, self.aim))
        except JobFailed:
            self.take_back()
            self.hint.cancel_request()
            raise

    def refusal_note(self) -> Note | None:
        if self.refusal:
            return Note("wrong", "", [words.say(self.refusal.reason, self.names)])
        return None

    def board(self, tried_mark: str = "chosen") -> TurnBoard:
        view, names = self.view, self.names
        marks = {self.tried: tried_mark} if self.tried else dict.fromkeys(self.hint.marked, "hint")
        aims = aims_in(view)
        with_card = next((aim for aim in aims if str(aim) == self.aim), aims[0])
        if not self.tried and not self.hint.is_complete:
            # A candidate's card is marked even while another player is chosen to get it.
            parted = [a.card for a in marks if a._replace(card=None) in aims]
            marks |= {with_card._replace(card=card): "hint" for card in parted}
        scene = with_avatars(scene_of(view, names, with_card, marks), self.seating)
        for plate in scene.plates:
            plate.total = self.game.totals[plate.seat]
        if self.checking:
            for spot in scene.spots():
                spot.allowed = False
            for pile in scene.piles:
                pile.action = ""
        # For an onlooker, or among several people, nobody in the story is “you”.
        story_view = replace(view, seat=ONLOOKER) if self._has_no_you else view
        return TurnBoard(
            scene,
            prompt(view, names, with_card),
            choices_for(self.game, view, names, marks),
            [(str(aim), _aim_label(aim, names), aim == with_card) for aim in aims],
            _with_keys(story(story_view, names)),
        )


def _aim_label(aim: Action, names: list[str]) -> str:
    return _("To {who}", who=names[aim.number]) if aim.verb == "give" else _("Discard")


def _with_keys(sentences: list[str]) -> list[tuple[str, str]]:
    """Each sentence with a key that stays the same as the story grows."""
    seen: Counter[str] = Counter()
    keyed = []
    for sentence in sentences:
        seen[sentence] += 1
        keyed.append((f"{seen[sentence]} {sentence}", sentence))
    return keyed
