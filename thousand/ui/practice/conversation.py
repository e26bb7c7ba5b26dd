"""The talk at one practice game: who says what and when, with a model's help or without it."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from thousand.engine.game import deal_number
from thousand.engine.view import View
from thousand.parsing.names import folded, tidy
from thousand.practice.game import GameInProgress
from thousand.seating import Computer, Seating
from thousand.storage.talk import MOST_LINES, Said, TalkLog
from thousand.text.phrases import Problem
from thousand.ui.characters.generating import Generator, request_for
from thousand.ui.page.base import Visitor
from thousand.ui.practice.onlooker import account_of, names_for_a_model
from thousand.ui.practice.table_talk import REMARK_MOVES, Occasion, occasions, talks
from thousand.ui.table.scene import Scene

CALLS_IN_A_DEAL = 8
LONGEST_MESSAGE = 200
LINES_SENT = 4
_NO_LINE = "reacting"
"""The occasion of a remark on someone else's move, for which nothing is written."""
_ALWAYS_GENERATED = ("marrying", "made", "failed")
_ANSWERED_BY_OTHERS = ("bidding", *_ALWAYS_GENERATED)


class Conversation:
    """One game's talk. It only reads the game, and nothing ever waits for it."""

    def __init__(self, practice: GameInProgress, visitor: Visitor) -> None:
        self._practice, self._settings = practice, visitor.settings
        self._log = TalkLog(visitor.games.database, practice.id)
        self.generator = Generator(visitor)
        self.seating = practice.seating
        """The game's seating, with who is silent now."""
        self.lines = self._log.latest()
        self._calls: dict[int, tuple[Said, Future[str]]] = {}
        """The call under way for each seat, with the written line that stands in if it fails."""
        self._seen_at = ""
        self._showing: tuple[Said, int] | None = None
        """The latest bubble, and how many moves had been made when it appeared."""
        self.follow()

    @property
    def _deal(self) -> int:
        return deal_number(self._practice.game)

    @property
    def _made(self) -> bool | None:
        game = self._practice.game
        return game.finished[-1].score.made if game.turn is None and game.finished else None

    @property
    def talkers(self) -> list[int]:
        seats = range(len(self.seating.seats)) if self._settings["talk"] == "on" else ()
        return [seat for seat in seats if talks(self.seating, seat)]

    @property
    def is_waiting(self) -> bool:
        return bool(self._calls)

    def probe(self) -> Callable[[], bool] | None:
        calls = [call for _said, call in self._calls.values()]
        return (lambda: any(call.done() for call in calls)) if calls else None

    def collect(self) -> bool:
        """Take in the calls that have ended, and return whether there were any."""
        ended = [seat for seat, (_said, call) in self._calls.items() if call.done()]
        for seat in ended:
            said, call = self._calls.pop(seat)
            line = self.generator.line_from(call)
            is_wanted = seat in self.talkers and self.generator.is_on
            self._add(said._replace(text=line) if is_wanted else said._replace(occasion=_NO_LINE))
        return bool(ended)

    def follow(self) -> None:
        """Remark on the latest move, if it is new and worth a word."""
        self.collect()
        if self._seen_at == self._practice.moment or not self.talkers:
            return
        self._seen_at, view = self._practice.moment, self._practice.view
        known = (*self.lines, *(said for said, _call in self._calls.values()))
        if any(said[:2] == (self._deal, len(view.moves)) and said.occasion for said in known):
            return
        latest = (each for each in occasions(view, self._made) if each.moves == len(view.moves))
        for occasion in sorted(latest, reverse=True):
            if self._remark_on(occasion, view):
                return

    def _remark_on(self, occasion: Occasion, view: View) -> bool:
        is_due, is_own = occasion.is_remarked_on(view), occasion.seat in self.talkers
        said = Said(self._deal, occasion.moves, occasion.seat, occasion.line)
        if not is_own:
            if occasion.line not in _ANSWERED_BY_OTHERS:
                return False
            seat = self.talkers[(self._deal + occasion.moves) % len(self.talkers)]
            said = said._replace(seat=seat, occasion=_NO_LINE)
        if (is_due or occasion.line in _ALWAYS_GENERATED) and self._ask(said):
            return True
        if is_due and is_own:
            self._add(said)
        return is_due and is_own

    def _ask(self, said: Said, message: str = "") -> bool:
        """Ask the model for a seat's line, and return whether a call was made."""
        computer = self.seating.computer(said.seat)
        asked = sum(each.was_asked for each in self.lines if each.deal == said.deal)
        is_free = said.seat not in self._calls and asked + len(self._calls) < CALLS_IN_A_DEAL
        if not (computer and is_free and self.generator.is_on):
            return False
        names = names_for_a_model(self.seating)
        *story, news = account_of(self._practice.view, names, self._made)
        # Small models repeat the lines that they are shown, so only an answer is shown any.
        latest = self.history()[-LINES_SENT:] if message else []
        talk = [f"{names[each.seat]}: “{text}”" for each, text in latest]
        if message:
            story, news = [*story, news], talk.pop()
        call = self.generator.start(request_for(computer.profile, story, talk, news))
        if call:
            self._calls[said.seat] = said._replace(was_asked=True), call
        return call is not None

    def say(self, typed: str) -> None:
        """Add a person's words. The character whom they name answers, or else the last to speak."""
        text, moves = tidy(typed)[:LONGEST_MESSAGE], len(self._practice.view.moves)
        if not text or not self.talkers:
            return
        self._add(Said(self._deal, moves, self._practice.seat, "", text))
        names = self.seating.names()
        named = [seat for seat in self.talkers if folded(names[seat]) in folded(text)]
        recent = [
            said.seat for said, _text in reversed(self.history()) if said.seat in self.talkers
        ]
        answer = Said(self._deal, moves, (*named, *recent, *self.talkers)[0], "answering")
        if not self._ask(answer, text):
            self._add(answer)

    def silence(self, seat: int, *, silent: bool) -> None:
        self.seating = Seating.of(
            each.model_copy(update={"silent": silent})
            if n == seat and isinstance(each, Computer)
            else each
            for n, each in enumerate(self.seating.seats)
        )
        self._log.keep_silences(self.seating)

    def _add(self, said: Said) -> None:
        self.lines = [*self.lines[1 - MOST_LINES :], said]
        if self._text_of(said) and said.occasion:
            self._showing = said, len(self._practice.view.moves)
        # A line that cannot be stored must not hold the game up.
        with suppress(Problem):
            self._log.add(said)

    def _text_of(self, said: Said) -> str:
        computer = self.seating.computer(said.seat)
        if said.text or computer is None or said.occasion == _NO_LINE:
            return said.text
        return computer.profile.line(said.occasion)

    def history(self) -> list[tuple[Said, str]]:
        return [(said, text) for said in self.lines if (text := self._text_of(said))]

    def add_bubble(self, scene: Scene) -> None:
        if self._showing is None:
            return
        said, moves = self._showing
        is_fresh = (
            0 <= len(self._practice.view.moves) - moves < REMARK_MOVES * (1 + bool(said.text))
        )
        if is_fresh and said.deal == self._deal and said.seat in self.talkers:
            plate = scene.plates[said.seat]
            plate.remark, plate.is_generated = self._text_of(said), bool(said.text)
