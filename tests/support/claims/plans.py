"""What must be true of the declarer's plan, and of what is said to have changed it."""

from tests.support.claims.case import about, bears_out
from thousand.engine.cards import Cards


def _share(c, test):
    return c.mean(c.better, test)


def _in_first_run(c, run, card):
    """Whether the seat leads a card before it has lost a trick."""
    before = run.tricks[: run.number[card]]
    return run.leads(card) and all(trick.winner == c.seat for trick in before)


def _winners(c, cards):
    return c.hand.holds(cards) and all(
        _share(c, lambda run, card=card: _in_first_run(c, run, card) and run.wins(card)) >= 0.45
        for card in cards
    )


def _marriage(c, cards, value):
    announced = _share(c, lambda run: run.announces(cards))
    return c.hand.holds(cards) and value == c.worth(cards) and announced > 0.5


def _voids(c):
    plays = ((t, s, card) for t in c.view.tricks for s, card in zip(t.seats, t.cards, strict=True))
    return {(seat, trick.led) for trick, seat, card in plays if card.suit is not trick.led}


def _led(c):
    return {trick.cards[0]: trick.winner for trick in c.view.tricks if trick.seats[0] == c.seat}


# fmt: off
CHECKS = {
    "plan-first-win": lambda c, cards: c.better.card in cards and _winners(c, cards),
    "plan-then-win": _winners,
    "plan-first-marry": lambda c, cards, value:
        c.better.verb == "marry" and c.better.card in cards and _marriage(c, cards, value),
    "plan-then-marry": _marriage,
    "plan-marry-last": lambda c, cards, value, often: _marriage(c, cards, value) and bears_out(
        often, _share(c, lambda run: any(run.leads(k) and not run.wins(k) for k in cards))),
    "plan-first-lose": lambda c, cards:
        cards == Cards([c.better.card]) and _share(c, lambda run: not run.wins(cards[0])) > 0,
    "plan-marry-later": lambda c, cards: c.hand.holds(cards)
        and all(marriage.cards != cards for marriage in c.view.marriages)
        and _share(c, lambda run: run.announces(cards)) > 0,
    "plan-wins-later": lambda c, cards: c.hand.holds(cards)
        and all(_share(c, lambda run, card=card: run.i_win(card)) >= 0.25 for card in cards),
    "plan-outlook": lambda c, contract, chance:
        contract == c.view.contract.label and about(chance, c.chance(c.better)),
    "plan-left": lambda c, card: card in _led(c),
    "plan-beaten": lambda c, who, card: _led(c)[card] == who != c.seat,
    "plan-no-suit": lambda c, who, suit:
        (who, suit) in _voids(c) and not c.game.deal.hands[who].of(suit),
    "plan-fell": lambda c, cards: c.view.tricks[-1].cards.holds(cards),
}
# fmt: on
