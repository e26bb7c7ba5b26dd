"""The exercise of playing the last tricks, with all hands open, against the best replies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from thousand.engine import flow
from thousand.engine.actions import Action, IllegalAction
from thousand.engine.cards import DECK, NO_CARDS, Cards, Suit
from thousand.engine.contracts import forced_bid
from thousand.engine.dealing import check_distinct
from thousand.engine.game import Game
from thousand.engine.notation import parse_cards
from thousand.engine.phases.play import lead
from thousand.engine.tricks import Trick
from thousand.positions.setup import game_of_deal, standing_of
from thousand.rules import Rules
from thousand.solver import plain
from thousand.teaching import moves, task
from thousand.teaching.task import LEARNER, Hint, PlayedTrick, Task, Verdict
from thousand.text.phrases import Counted, Phrase, Problem, Reason, Who

MOST_CARDS = 15
"""The most cards in an ending. The plain search answers at once up to here."""

UNEVEN = Phrase(
    "uneven-ending", "there must be {players} hands, each with a card for every trick that is left"
)
TOO_LONG = Phrase("long-ending", "an ending can have at most {most} cards")
OUT_OF_REACH = Phrase("out-of-reach", "with the best play the declarer takes {points}")
FALLS_SHORT = Counted(
    "ending-short",
    "After that, the best replies hold you to {n} point in all, and you need {need}.",
    "After that, the best replies hold you to {n} points in all, and you need {need}.",
)
LETS_THROUGH = Counted(
    "ending-lets-through",
    "After that, {who} can take {n} point in all, and needs only {need}.",
    "After that, {who} can take {n} points in all, and needs only {need}.",
)
TAKES_NOTHING = Phrase("ending-nothing", "After that, the best replies leave you with no points.")
HOLDS_TO_NOTHING = Phrase("ending-holds-to-nothing", "That way {who} takes no points at all.")
ON_TRACK = Phrase("on-track", "Good. Play on.")
CAN_TAKE = Counted(
    "ending-can-take",
    "That way you take at least {n} point in all.",
    "That way you take at least {n} points in all.",
)
CAN_HOLD = Counted(
    "ending-can-hold",
    "That way {who} takes at most {n} point in all.",
    "That way {who} takes at most {n} points in all.",
)
ASK_PLAN = Phrase("ask-plan", "Look at all the hands. Who wins this trick, and who leads next?")
THINK_AHEAD = Phrase(
    "think-ahead", "Try each card in your head. The others obey the same rules as you do."
)


def _starting_game(
    rules: Rules, hands: list[Cards], trick: Cards, trump: Suit | None, declarer: int, won: bool
) -> Game:
    """The game at the start of an ending.

    Earlier tricks are stood in for by one card each, so that marriages may be announced.
    """
    deal = flow.empty(rules, standing_of(rules))
    leader = deal.order[-len(trick)]
    for seat, card in zip(deal.from_seat(leader), trick, strict=False):
        hands[seat] = hands[seat].plus([card])
    if len(hands) != len(deal.order) or len({len(hand) for hand in hands}) != 1 or not hands[0]:
        raise Problem(UNEVEN(players=len(deal.order)))
    if sum(map(len, hands)) > MOST_CARDS:
        raise Problem(TOO_LONG(most=MOST_CARDS))
    gone = reversed(DECK.without(*(card for hand in hands for card in hand)).high_to_low(rules))
    earlier = [
        Trick(deal.from_seat(seat), None, rules.cards.strength, Cards([card]))
        for seat, card in zip(deal.order, gone, strict=False)
        if won or seat != LEARNER
    ]
    deal = deal._replace(
        hands=(*hands, *[NO_CARDS] * (rules.layout.seats - len(hands))),
        contract=forced_bid(declarer, rules.auction.minimum),
        trump=trump,
        tricks=tuple(earlier),
    )
    game = game_of_deal(lead(deal, leader))
    for card in trick:
        game = game.play(Action("play", card))
    return game


class Ending(Task):
    """Play `hands` out. The first is the learner's, who plays next, after any cards in `trick`.

    The `declarer`'s side has `need` more points to take, marriages included. The learner makes
    sure of them, or as a defender prevents it. Without `need`, only the best play will do.
    `won=False` means that the learner has not won a trick yet.
    """

    skill = "endings"

    def __init__(
        self,
        *hands: str,
        trick: str = "",
        trump: str | None = None,
        declarer: int = LEARNER,
        need: int | None = None,
        won: bool = True,
        if_played: Mapping[str, str] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(**common)
        held, led = [parse_cards(hand).plus() for hand in hands], parse_cards(trick)
        check_distinct(*held, led)
        if len(held) != self.rules.layout.players or len(led) >= len(held):
            raise Problem(UNEVEN(players=self.rules.layout.players))
        self.start = _starting_game(self.rules, held, led, task.suit_named(trump), declarer, won)
        assert self.start.deal is not None
        self._before, self._earlier = (
            plain.points_taken(self.start.deal),
            len(self.start.deal.tricks),
        )
        self.declarer, side = declarer, self.start.standing.side
        self.declaring = side(declarer) == side(LEARNER)
        self.game_after = lru_cache(maxsize=None)(self._game_after)
        self._values: dict[tuple[Action, ...], int] = {}
        self._memo: plain.Memo = {}
        best = self.value(self.start)
        self.need = best + (not self.declaring) if need is None else need
        if not self._meets_goal(best):
            raise Problem(OUT_OF_REACH(points=best))
        wrong = [answer for answer in self.offered(()) if answer not in self.right_answers(())]
        self.replies = moves.replies_by_answer("if_played", if_played, wrong)

    def taken(self, game: Game) -> int:
        """The points that the declarer's side has taken in this ending so far."""
        assert game.deal is not None
        return plain.points_taken(game.deal) - self._before

    def value(self, game: Game) -> int:
        """What the declarer's side takes in this ending, if nobody errs from here on."""
        assert game.deal is not None
        key = tuple(move.action for move in game.deal.moves)
        if key not in self._values:
            self._values[key] = plain.best_points(game.deal, self._memo) - self._before
        return self._values[key]

    def _meets_goal(self, points: int) -> bool:
        return (points >= self.need) == self.declaring

    def _moves_best_first(self, game: Game) -> list[Action]:
        """The legal moves, best first. Among equals a marriage leads, then the cheapest card."""
        side, worth = game.standing.side, self.rules.cards.points.of
        sign = -1 if side(game.turn or 0) == side(self.declarer) else 1

        def cost(action: Action) -> tuple[int, bool, int]:
            points = worth[action.card.rank] if action.card else 0
            return sign * self.value(game.play(action)), action.verb == "play", points

        return sorted(game.legal_actions(), key=cost)

    def _played_on(self, game: Game, *, until: int | None) -> Game:
        """The game after the best moves, up to the turn of seat `until` or to the end."""
        while game.turn is not None and game.turn != until:
            game = game.play(self._moves_best_first(game)[0])
        return game

    def _game_after(self, so_far: tuple[str, ...]) -> Game:
        if not so_far:
            return self.start
        game = self.game_after(so_far[:-1]).play(moves.action_for(so_far[-1]))
        return self._played_on(game, until=LEARNER)

    def tricks(self, game: Game) -> tuple[PlayedTrick, ...]:
        """The tricks that have been played in this ending."""
        assert game.deal is not None
        return moves.played_tricks(game.deal.tricks, game.deal.marriages)[self._earlier :]

    def offered(self, so_far: Sequence[str]) -> list[str]:
        """The answers that can be given now, forbidden cards included."""
        view = self.game_after(tuple(so_far)).view(LEARNER)
        return [*view.hand, *(str(action) for action in view.actions if action.verb != "play")]

    def right_answers(self, so_far: Sequence[str]) -> list[str]:
        """The moves that keep the goal sure, the best first."""
        game = self.game_after(tuple(so_far))
        good = (
            a for a in self._moves_best_first(game) if self._meets_goal(self.value(game.play(a)))
        )
        return [moves.answer_for(action) for action in good]

    def read(self, typed: str) -> str:
        return moves.answer_for(moves.action_for(typed))

    def _explain_outlook(self, game: Game) -> Reason:
        points = self.value(game)
        phrase: Phrase
        if not points and self._meets_goal(points) != self.declaring:
            phrase = TAKES_NOTHING if self.declaring else HOLDS_TO_NOTHING
        elif self._meets_goal(points):
            phrase = CAN_TAKE if self.declaring else CAN_HOLD
        else:
            phrase = FALLS_SHORT if self.declaring else LETS_THROUGH
        return phrase(n=points, need=self.need, who=Who(self.declarer))

    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        if answer not in self.offered(so_far):
            raise Problem(moves.NOT_OFFERED())
        reply = () if so_far or answer not in self.replies else (self.replies[answer],)
        try:
            game = self.game_after(tuple(so_far)).play(moves.action_for(answer))
        except IllegalAction as refusal:
            return Verdict(False, (*reply, refusal.reason))
        if not self._meets_goal(self.value(game)):
            line = self.tricks(self._played_on(game, until=None))
            return Verdict(False, (*reply, self._explain_outlook(game)), line=line)
        if self.game_after((*so_far, answer)).turn is not None:
            return Verdict(True, (ON_TRACK(),), remains=True)
        return Verdict(True, (self.why or self._explain_outlook(game),))

    def solution(self) -> list[str]:
        line: list[str] = []
        while self.game_after(tuple(line)).turn is not None:
            line.append(self.right_answers(line)[0])
        return line

    def computed_hints(self, so_far: Sequence[str]) -> tuple[Hint, Hint, Hint, Hint]:
        due, game = self.right_answers(so_far), self.game_after(tuple(so_far))
        legal = map(moves.answer_for, self._moves_best_first(game))
        rivals = [answer for answer in legal if answer not in due]
        why = self._explain_outlook(game.play(moves.action_for(due[0])))
        return (
            Hint(ASK_PLAN()),
            Hint(THINK_AHEAD()),
            *moves.last_two_hints(due[0], rivals, why, self.rules),
        )

    def hints(self, so_far: Sequence[str] = ()) -> tuple[Hint, ...]:
        """The hints for the next move. An author's own are used only for the first."""
        return self.computed_hints(so_far) if so_far else super().hints()
