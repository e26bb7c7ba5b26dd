"""The declarer's plan: offered at the first lead, and there to be read again during the deal."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.engine.game import Game, rewound
from thousand.practice.adviser import Adviser
from thousand.text import words
from thousand.text.phrases import Reason


class DeclarersPlan:
    """The plan as one turn has it. It names the first lead, so it shows only on request."""

    def __init__(self, game: Game, adviser: Adviser) -> None:
        self._game, self._adviser = game, adviser
        view = adviser.view
        cards = (n for n, move in enumerate(view.moves) if move.action.verb in ("play", "marry"))
        self._first_lead = next(cards, None)
        """How many moves came before the first lead, once it is made."""
        self._first_adviser: Adviser | None = None
        self._plan: Reason | None = None
        self._change: Reason | None = None
        self.waiting = False

    @property
    def exists(self) -> bool:
        """Whether the seat plays for points as the declarer, and has or had the first lead."""
        view, first = self._adviser.view, self._first_lead
        if view.phase != "play" or not view.contract:
            return False
        leader = view.turn if first is None else view.moves[first].seat
        for_points = view.contract.named in (None, "open-hand")
        return for_points and view.contract.declarer == leader == view.seat

    @property
    def is_due(self) -> bool:
        """Whether this is that first lead."""
        return self.exists and self._first_lead is None

    def request(self) -> None:
        if not self.exists:
            return
        self.waiting = True
        if self._first_lead is None:
            self._first_adviser = self._adviser
        elif self._first_adviser is None:
            then = rewound(self._game, self._first_lead)
            self._first_adviser = Adviser(then.view(self._adviser.view.seat))

    def catch_up(self) -> None:
        if not self.waiting or not self._first_adviser:
            return
        # If the coach fails, the page is to stop waiting.
        self.waiting = False
        first = self._first_adviser.advice()
        may_have_changed = self._first_lead is not None and self._adviser.view.actions
        now = self._adviser.advice() if may_have_changed else None
        if first is None or (may_have_changed and now is None):
            self.waiting = True
        else:
            self._plan, self._change = first.plan, now.plan if now else None

    def in_words(self, names: Sequence[str]) -> str:
        """The plan as it was at the first lead. It is empty until it has been asked for."""
        return words.say(self._plan, names) if self._plan else ""

    def change_in_words(self, names: Sequence[str]) -> str:
        """What has changed the plan by this lead, if anything has."""
        return words.say(self._change, names) if self._change else ""
