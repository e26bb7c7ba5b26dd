"""What the generators share: a kind of drill, its wording, and cards to build it from."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from thousand.engine.actions import PASS, Action
from thousand.engine.cards import DECK, Cards
from thousand.engine.game import Game
from thousand.engine.view import View
from thousand.policy import suggest
from thousand.positions.setup import game_of_deal, standing_of, undealt_game
from thousand.rules import Rules
from thousand.teaching.task import LEARNER, Task
from thousand.text.phrases import Phrase, Reason

MOST_TRICKS_SHOWN = 7
"""The most earlier tricks that a drill shows. More would not fit across a phone."""

NO_STOCK = Phrase("drill-no-stock", "The stock is used up. {ask}")


class DrillKind(NamedTuple):
    """A generator of one kind of exercise, with how often to try it and the rules that it suits."""

    make: Callable[[Rules, Random], Task | None]
    """One try at an exercise. It gives `None` if the cards drawn are not worth asking about."""
    tries: int = 200
    fits: Callable[[Rules], object] = lambda rules: True
    """Whether this kind makes sense under some rules."""


def with_stock_note(ask: Reason, rules: Rules) -> Reason:
    """The question, after a note that the stock is used up if these rules have one.

    No duty holds while a stock lasts, so a drill on the play is set after that.
    """
    return NO_STOCK(ask=ask) if rules.layout.stock else ask


def for_an_ordinary_deal(rules: Rules) -> Rules:
    """The rules without golden deals or blind bids, neither of which a drill is set in."""
    if rules.game.golden or rules.auction.blind:
        # Not `changed`, which refuses rules that could be won only by a blind bid.
        game = rules.game.model_copy(update={"golden": None})
        auction = rules.auction.model_copy(update={"blind": None})
        return rules.model_copy(update={"game": game, "auction": auction})
    return rules


def draw_cards(rng: Random, count: int, among: Cards = DECK) -> Cards:
    return Cards(rng.sample(among, count))


def random_deal(rules: Rules, rng: Random, dealer: int | None = None, **standing: Any) -> Game:
    """A shuffled deal in which the learner holds cards."""
    if dealer is None:
        dealer = rng.randrange(rules.layout.dealer_sits_out, rules.layout.seats)
    before = standing_of(rules, dealer=dealer, **standing)
    return undealt_game(rules, before, rng.getrandbits(32)).next_deal()


def move_without_giving_up(view: View) -> Action:
    """A steady player's move, except that it never throws the deal in or gives it up.

    Under some rules few deals would be played otherwise.
    """
    action = suggest(view)
    passes = sum(move.action == PASS for move in view.moves)
    throws_in = action == PASS and not view.contract and passes == len(view.order) - 1
    if throws_in or action.verb in ("write-off", "concede", "buyback", "redeal"):
        others = [a for a in view.actions if a.card or a.verb in ("bid", "keep")]
        worth = view.rules.cards.points.of
        return min(others, key=lambda a: worth[a.card.rank] if a.card else 0, default=action)
    return action


def deal_positions(
    game: Game, choose: Callable[[View], Action] = move_without_giving_up
) -> Iterator[Game]:
    """Each position of a deal, for as long as it is being played for points."""
    while game.turn is not None:
        view = game.view(game.turn)
        if (view.contract and view.contract.named) or (view.phase == "play" and not view.contract):
            return
        yield game
        game = game.play(choose(view))


def learner_turns(
    game: Game, phase: str, choose: Callable[[View], Action] = move_without_giving_up
) -> Iterator[Game]:
    """The learner's turns in one phase of a deal."""
    for moment in deal_positions(game, choose):
        now = moment.view(LEARNER).phase
        if now == phase and moment.turn == LEARNER:
            yield moment
        elif now == "play" != phase:
            return


def with_deal_changes(game: Game, **changes: Any) -> Game:
    """The same cards and moves with other `rules` or another `standing`, to compare with."""
    assert game.deal is not None
    return game_of_deal(game.deal._replace(**changes))


def join_actions(actions: list[Action]) -> str:
    """Actions in notation, with commas between them."""
    return ", ".join(map(str, actions))
