"""Random positions in play, and other layouts of them."""

from contextlib import suppress
from random import Random

from tests.support.random_rules import random_rules
from thousand import Game, Rules
from thousand.engine import flow
from thousand.engine.cards import Cards
from thousand.engine.deal import Deal
from thousand.solver import scope
from thousand.text.phrases import Problem

COVERED = {
    "marriages.drowned": False,
    "marriages.aces": None,
    "auction.mizere": None,
    "auction.slam": None,
}
_GIVING_UP = ("write-off", "concede", "redeal", "buyback")


def covered_rules(rng: Random) -> Rules:
    while True:
        rules = random_rules(rng)
        if rules.marriages.announce != "from-hand":
            # Without the named bids, some rules leave nobody a way to win.
            with suppress(Problem):
                return rules.changed(COVERED)


def first_lead(rules: Rules, rng: Random) -> Game:
    """A random deal with a declarer, after a random auction and exchange."""
    while True:
        game = Game.new(rules, rng.getrandbits(32), dealer=rng.randrange(rules.layout.seats))
        while game.turn is not None and not scope.in_play(game.deal):
            actions = game.legal_actions()
            game = game.play(rng.choice([a for a in actions if a.verb not in _GIVING_UP]))
        if game.turn is not None and game.deal.contract:
            return game


def ending(rules: Rules, rng: Random, cards: int) -> Game:
    """Random play until so many cards are left. It spares marriages, so that endings have some."""
    game = first_lead(rules, rng)
    while scope.cards_left(game.deal) > cards:
        actions = game.legal_actions()
        weights = [
            0.2 if action.verb == "play" and action.card.rank in ("K", "Q") else 1
            for action in actions
        ]
        game = game.play(rng.choices(actions, weights)[0])
    return game


def thinned(deal: Deal, rng: Random, each: int) -> Deal:
    """A deal at a lead, with hands cut to so many cards: a short game with its stock still full."""

    def kept(hand):
        by_luck = sorted(hand, key=lambda card: rng.random() - 0.4 * (card.rank in ("K", "Q")))
        return Cards(by_luck[:each]).plus()

    return deal._replace(hands=tuple(map(kept, deal.hands)))


def reshuffled(deal: Deal, rng: Random) -> Deal:
    """The same position with all the unplayed cards but the mover's dealt again."""
    piles = [*deal.hands, deal.stock, deal.aside]
    hidden = [index for index in range(len(piles)) if index != deal.phase.turn]
    cards = [card for index in hidden for card in piles[index]]
    rng.shuffle(cards)
    for index in hidden:
        piles[index] = Cards(cards.pop() for _ in piles[index])
    *hands, stock, aside = piles
    return deal._replace(
        hands=tuple(hand.plus() for hand in hands),
        stock=stock,
        aside=aside,
        discards=Cards(aside[: len(deal.discards)]),
    )


def replayed(deal: Deal, actions) -> Deal:
    for action in actions:
        assert action in flow.legal_actions(deal)
        deal = flow.act(deal, action)
    return deal
