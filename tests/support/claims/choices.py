"""What must be true of the sentences that name moves and players, of ties and of forced moves."""

from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.cards import DECK, Cards
from thousand.engine.contracts import NAMES
from thousand.engine.marriages import CARDS_OF, marriages_in
from thousand.text.phrases import Reason


def action_in(name):
    """The action that a move's name stands for."""
    verb, values = name.id.removeprefix("move-"), name.values
    if verb in ("bid", "contract", "blind"):
        bid = values["bid"]
        return Action(verb, None, bid.id if isinstance(bid, Reason) else bid)
    if verb == "announce":
        return Action(verb, None, next(n for n in CARDS_OF if CARDS_OF[n] == values["cards"]))
    if verb == "take":
        return Action(verb, None, values["number"] - 1)
    return Action(verb, values["card"], int(values["other"]) if verb == "give" else None)


def _are(c, better, worse):
    return (c.better, c.worse) == (better, worse)


def _cards(one, other):
    return lambda c, best, rival: _are(c, Action(one, best), Action(other, rival))


def _numbers(verb):
    return lambda c, best, rival: _are(c, Action(verb, None, best), Action(verb, None, rival))


def _gift(card, seat):
    return Action("give", card, seat)


def _leading(c):
    return not c.view.trick.cards


def _tie(c, best, other):
    named = {action_in(best), action_in(other)}
    return len(named) == 2 and {c.better} < named <= set(c.tied)


def _tie_of_cards(c, cards):
    return {Action("play", card) for card in cards} == set(c.tied)


def _alike(c):
    means = dict(zip(c.view.actions, c.evidence.trials.mean(0).tolist(), strict=True))
    return max(means[a] for a in c.tied) - min(means[a] for a in c.tied) < 0.5


def _planned(c, action):
    return action in (*c.plan(c.better), *c.plan(c.worse))


def _named_cards(c):
    return [action.card for action in c.tied]


def _still_won(c, run):
    return sum(trick.winner == c.seat for trick in run.tricks[c.now :])


def _neighbours(c):
    cards, gone = _named_cards(c), [card for trick in c.view.tricks for card in trick.cards]
    between = DECK.without(*c.hand, *gone).where(
        lambda other: (
            any(c.outranks(card, other) for card in cards)
            and any(c.outranks(other, card) for card in cards)
        )
    )
    return len({card.suit for card in cards}) == 1 and not between


def _all(c, least, test):
    return all(c.mean(action, test) >= least - 1e-6 for action in c.tied)


def _same_tricks(c):
    tricks = [c.mean(action, lambda run: _still_won(c, run)) for action in c.tied]
    return max(tricks) - min(tricks) <= 0.2


# fmt: off
CHOICES = {
    "lead-not": lambda c, best, rival: _cards("play", "play")(c, best, rival) and _leading(c),
    "play-not": _cards("play", "play"),
    "marry-not-lead": _cards("marry", "play"),
    "lead-not-marry": _cards("play", "marry"),
    "marry-not": _cards("marry", "marry"),
    "discard-not": _cards("discard", "discard"),
    "marry-as-you-lead": lambda c, best: _cards("marry", "play")(c, best, best),
    "give-to-not": lambda c, best, who, other: _are(c, _gift(best, who), _gift(best, other)),
    "give-each-not": lambda c, best, who, rival, other:
        _are(c, _gift(best, who), _gift(rival, other)),
    "give-not": lambda c, best, who, rival: _are(c, _gift(best, who), _gift(rival, who)),
    "give-not-off": lambda c, best, who: _are(c, _gift(best, who), WRITE_OFF),
    "off-not-give": lambda c, rival: (c.better, c.worse[:2]) == (WRITE_OFF, ("give", rival)),
    "contract-not": _numbers("contract"),
    "bid-not": _numbers("bid"),
    "bid-not-pass": lambda c, best: _are(c, Action("bid", None, best), PASS),
    "pass-not-bid": lambda c, rival: _are(c, PASS, Action("bid", None, rival)),
    "better-than": lambda c, best, rival: _are(c, action_in(best), action_in(rival)),
}
"""The sentences that advise one move rather than another."""

TIES = {
    "same-worth": lambda c, best, other: _tie(c, best, other) and _alike(c),
    "same-cards": lambda c, cards: _tie_of_cards(c, cards) and _alike(c),
    "close-worth": _tie,
    "close-cards": _tie_of_cards,
    "tie-keep-it-cheap": lambda c, card: card == c.better.card and not any(
        c.view.trick.would_win(a.card) or Cards([a.card]).points(c.rules)
        < Cards([card]).points(c.rules) for a in c.view.actions),
}

CHECKS = {
    "also-cards": lambda c, cards: all(c.better._replace(card=card) in c.equals for card in cards),
    "also-marry": lambda c, card: Action("marry", card) in c.equals,
    "also-number": lambda c, number: c.better._replace(value=number) in c.equals,
    "also-move": lambda c, other: action_in(other) in c.equals,
    "if-you-lead": lambda c, card: _planned(c, Action("play", card)) and _leading(c),
    "if-you-play": lambda c, card: _planned(c, Action("play", card)),
    "if-you-marry": lambda c, card: _planned(c, Action("marry", card)),
    "if-you-give": lambda c, card, who: _planned(c, _gift(card, who)),
    "if-you-discard": lambda c, card: _planned(c, Action("discard", card)),
    "other-card-too": lambda c, rival, move:
        rival == c.worse.card and action_in(move) in c.plan(c.worse)[1:],

    "role-partner": lambda c, who: who != c.seat and who in c.ours,
    "role-defender": lambda c, who:
        who not in c.ours and not (c.declares(who) or c.declares(c.seat)),
    "role-opponent": lambda c: bool(c.opponents),

    "tie-neighbours": _neighbours,
    "tie-win-the-rest": lambda c:
        _all(c, 0.9, lambda run: _still_won(c, run) == len(run.tricks) - c.now),
    "tie-win-no-more": lambda c: _all(c, 0.9, lambda run: not _still_won(c, run)),
    "tie-none-wins": lambda c:
        all(_all(c, 0.9, lambda run, card=card: not run.wins(card)) for card in _named_cards(c)),
    "tie-made-anyway": lambda c: all(c.chance(action) >= 95 for action in c.tied),
    "tie-lost-anyway": lambda c: all(c.chance(action) <= 5 for action in c.tied),
    "tie-gives-least": lambda c, card: card == c.better.card and all(
        Cards([card]).points(c.rules) <= Cards([k]).points(c.rules) for k in _named_cards(c)),
    "tie-same-tricks": _same_tricks,
}

FORCED = {
    "last-card": lambda c: len(c.hand) == 1,
    "last-gift": lambda c: c.game.play(c.better).deal.phase.name != "exchange",
    "below-zero": lambda c: c.account.total < 0,
    "marriage-needed": lambda c, start: not marriages_in(c.hand, c.rules),
    "no-bid": lambda c: c.view.contract is None,
    "no-higher-bid": lambda c, bid: bid == c.view.contract.label,
    "no-higher-contract": lambda c, bid: bid == c.view.contract.bid,
    "nothing-to-announce": lambda c:
        set(marriages_in(c.hand, c.rules)) <= {marriage.name for marriage in c.view.marriages},
}
# fmt: on

LABELS = {phrase.id for phrase in NAMES.values()}
