"""What must be true of the sentences about cards. `g` is the good run, and `b` the bad one."""

from tests.support.claims.case import about, bears_out
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Cards, Suit
from thousand.engine.marriages import CARDS_OF

PAIRS = [CARDS_OF[suit] for suit in Suit]


def _misses(c, often, cards, value, test=lambda g, b: True):
    """Whether the seat's marriage is scored only after the better move, that often."""
    holds = c.hand.holds(cards) and value == c.worth(cards)
    return holds and c.often(
        often, lambda g, b: g.scores(cards) and not b.announces(cards) and test(g, b)
    )


def _first_of(run, cards):
    return min(cards, key=lambda card: run.number.get(card, -1))


def _shut_out(c, run, cards):
    """Whether the seat wins no trick from now until the marriage is broken."""
    end = run.number.get(_first_of(run, cards), 0)
    return all(trick.winner != c.seat for trick in run.tricks[c.now : end])


def _is_entry(c, run, card):
    later = [m.trick - 1 for m in run.deal.marriages if m.seat == c.seat]
    return card in c.hand and run.i_win(card) and run.number[card] in later


def _their_marriages(c, player, marriage, g, b):
    """The marriages so named that the player announces only after the worse move."""
    pairs = [CARDS_OF[marriage.values["suit"]]] if marriage.values else PAIRS
    seats = c.seats(player)
    return [p for p in pairs if b.announces(p, seats) and not g.announces(p, seats)]


def _lets(c, player, often, marriage, test=lambda g, b: True):
    return set(c.seats(player)) <= set(c.opponents) and c.often(
        often, lambda g, b: _their_marriages(c, player, marriage, g, b) and test(g, b)
    )


def _draws_half(c, test):
    [flaw] = c.says("lets-marry")
    return c.can(
        lambda g, b: any(
            g.follows(half) and g.holder[half] in c.opponents and test(g.number[half])
            for pair in _their_marriages(c, flaw.values["player"], flaw.values["marriage"], g, b)
            for half in pair
        )
    )


def _meets(run, card, fate):
    """Whether the seat's card comes to that end."""
    if not run.mine(card) or run.wins(card):
        return False
    trick = run.trick(card)
    return {
        "fate-trumped": run.trumped(card),
        "fate-falls-to": trick.winning_card == fate.values.get("higher") and trick.led is card.suit,
        "fate-thrown-away": card.suit not in (trick.led, trick.trump),
        "fate-no-trick": True,
    }[fate.id]


def _loses(c, card, often, fate, test=lambda g, b: True):
    """Whether the seat's card wins after the better move, and comes to that end after the worse."""
    return card in c.hand and c.often(
        often, lambda g, b: g.i_win(card) and _meets(b, card, fate) and test(g, b)
    )


def _later(c, run, card):
    """Whether the seat wins a trick with a card, other than the one being played."""
    return run.i_win(card) and not (c.view.trick and run.number[card] == c.now)


def _saved(c, test):
    """Whether the card that the reason says is lost can win so after the better move."""
    [flaw] = c.says("loses-card")
    card = flaw.values["card"]
    return c.can(lambda g, b: g.i_win(card) and not b.i_win(card) and test(g, card))


def _trumps_with(run, card, suit=None):
    led = run.trick(card).led if run.i_win(card) else card.suit
    return led is not card.suit and suit in (None, led)


def _drawn(c, run, card):
    """Whether an opponent follows to the lead of a card."""
    trick = run.trick(card)
    return run.leads(card) and any(run.holder[o] in c.opponents for o in trick.cards.of(card.suit))


def _higher_out(c, card):
    gone = [m.action.card for m in c.view.moves if m.action.verb in ("play", "marry")]
    return DECK.without(*c.hand, *gone).where(lambda other: c.outranks(other, card))


def _higher_are_gone(c, run, card):
    higher = _higher_out(c, card)
    return higher and all(run.number.get(other, len(DECK)) < run.number[card] for other in higher)


def _winner(c, run):
    return run.tricks[c.now].winner


def _extra(c, player, g, b, card=None):
    return any(
        b.won_by(seat) > g.won_by(seat) and (not card or (b.wins(card) and b.holder[card] == seat))
        for seat in c.seats(player)
        if seat in c.opponents
    )


def _friend(c, player):
    [seat] = c.seats(player)
    assert seat != c.seat and seat not in c.opponents
    return seat


def _worth(c, card, points):
    return points.values["n"] == Cards([card]).points(c.rules)


def _goes(c, card, player, often, points):
    seats = c.seats(player)
    elsewhere = not set(seats) & set(c.ours) and _worth(c, card, points)
    return elsewhere and c.often(often, lambda g, b: b.taker(card) in seats)


def _catches(c, instead, winner):
    card = c.says("rich-card-escapes")[0].values["card"]
    return winner in c.hand and c.can(
        lambda g, b: g.i_win(winner) and card in g.trick(winner).cards and b.taker(card) != c.seat
    )


def _banks(c, card, points):
    return _worth(c, card, points) and not c.rules.layout.aside_to_last_trick


def _dumped(run, seat, total):
    lines = run.score.lines
    side = run.deal.standing.side(seat)
    return any(
        (line.seat, line.reason.id, line.reason.values.get("total")) == (side, "dump-truck", total)
        for line in lines
    )


def _dumps_only_better(c, seat, total):
    return c.can(lambda g, b: _dumped(g, seat, total) and not _dumped(b, seat, total))


def _winners(run):
    return run.score.standing.winners


def _bolted(c, run):
    lines = run.score.lines
    return any(line.seat == c.side(c.seat) and "bolt" in line.reason.id for line in lines)


def _marries_later(c, card, often):
    loses = c.mean(Action("marry", card), lambda run: not run.wins(card))
    later = c.mean(c.better, lambda run: run.announces(CARDS_OF[card.suit]))
    return bears_out(often, loses) and later > 0.5 and Action("marry", card) not in c.tied


def _gap(c):
    return c.evidence.mean(c.better, 0) - c.evidence.mean(c.worse, 0)


def _points(c, action):
    return c.mean(action, lambda run: run.points(c.seat))


# fmt: off
CHECKS = {
    "breaks-marriage": lambda c, rival, cards, often, value:
        rival in cards and _misses(c, often, cards, value),
    "forgoes-marriage": lambda c, rival, value, cards:
        rival in cards and value == c.worth(cards) and Action("marry", rival) in c.view.actions
        and not c.can(lambda g, b: b.announces(cards)),
    "lead-lost-to": lambda c, rival, often, higher: higher == _higher_out(c, rival) and c.often(
        often, lambda g, b: b.leads(rival) and b.trick(rival).winning_card in higher),
    "lead-trumped": lambda c, rival, often:
        c.often(often, lambda g, b: b.leads(rival) and b.trumped(rival)),
    "master-keeps-lead": lambda c, best: not _higher_out(c, best)
        and c.share(lambda g, b: g.leads(best) and g.wins(best)) >= 0.9 - 1e-6,
    "loses-lead-for-marriage": lambda c, often, cards, value: not c.view.trick.cards
        and _misses(c, often, cards, value, lambda g, b: _shut_out(c, b, cards)),
    "ducks-lead-for-marriage": lambda c, rival, often, cards, value:
        not c.can(lambda g, b: b.wins(rival)) and _misses(c, often, cards, value),
    "keeps-lead": lambda c, best, often:
        c.often(often, lambda g, b: g.leads(best) and g.wins(best)),
    "gains-lead": lambda c, best: c.can(lambda g, b: g.wins(best)),
    "unguards-marriage": lambda c, rival, cards, often, value:
        rival.suit is cards[0].suit and rival not in cards and _misses(
            c, often, cards, value, lambda g, b: b.choices_for(_first_of(b, cards)) <= set(cards)),
    "spends-entry": lambda c, rival, often, cards, value:
        _misses(
            c, often, cards, value, lambda g, b: _is_entry(c, g, rival) and _later(c, g, rival)),
    "never-marries": lambda c, after, often, cards, value: _misses(c, often, cards, value),
    "too-late-to-marry": lambda c, after, often, cards, value:
        _misses(c, often, cards, value, lambda g, b: _shut_out(c, b, cards)),
    "entry-works": lambda c, instead, card: c.can(lambda g, b: _is_entry(c, g, card)),
    "may-pair": lambda c, rival, often, value: rival in c.hand and rival in CARDS_OF[rival.suit]
        and value == c.worth(CARDS_OF[rival.suit])
        and c.often(often, lambda g, b: g.scores(CARDS_OF[rival.suit])),
    "side-misses-marriage": lambda c, after, often: c.often(
        often, lambda g, b: any(g.scores(p, c.ours) and not b.announces(p, c.ours) for p in PAIRS)),
    "that-marriage": lambda c, suit: c.can(lambda g, b: b.announces(CARDS_OF[suit], c.opponents)),
    "some-marriage": lambda c: c.can(lambda g, b: any(b.announces(p, c.opponents) for p in PAIRS)),
    "gives-lead-to-marry": lambda c, after, player, often, marriage:
        _lets(c, player, often, marriage, lambda g, b: _winner(c, b) in c.seats(player)),
    "lets-marry": lambda c, after, player, often, marriage: _lets(c, player, often, marriage),
    "stops-marriage": lambda c, rival, player, often, marriage: rival in c.hand
        and _lets(c, player, often, marriage, lambda g, b: _later(c, g, rival)),
    "completes-marriage": lambda c, rival, often, player, value:
        rival in (pair := CARDS_OF[rival.suit]) and value == c.worth(pair)
        and Action("give", rival, *c.seats(player)) in c.plan(c.worse)
        and c.often(often, lambda g, b: b.scores(pair, c.seats(player))),
    "draws-out-half": lambda c, best: _draws_half(c, lambda trick: trick == c.now),
    "draws-out-half-later": lambda c, instead: _draws_half(c, lambda trick: True),
    "keeps-off-lead": lambda c, best:
        c.can(lambda g, b: _winner(c, g) != _winner(c, b) and _winner(c, b) in c.opponents),

    "loses-lead": lambda c, often, card, fate: card != c.worse.card
        and _loses(c, card, often, fate, lambda g, b: not b.wins(c.worse.card)),
    "winners-first": lambda c, often: c.worse.verb == "marry"
        and c.share(lambda g, b: g.wins(c.better.card)) > 0.8
        and bears_out(often, c.share(lambda g, b: not b.wins(c.worse.card))),
    "cash-first": lambda c: c.share(lambda g, b: g.wins(c.better.card)) > 0.5,
    "ducks-trick": lambda c, rival, often: not c.can(lambda g, b: b.wins(rival))
        and c.often(often, lambda g, b: g.won_by(c.seat) > b.won_by(c.seat)),
    "now-or-never": lambda c, best, often, fate: _loses(c, best, often, fate),
    "win-and-keep": lambda c, best, card:
        card in c.hand and c.can(lambda g, b: g.wins(best) and _later(c, g, card)),
    "wasted-winner": lambda c, rival: not c.view.trick.would_win(rival),
    "winner-too-soon": lambda c, rival, often, fate:
        _loses(c, rival, often, fate, lambda g, b: _later(c, g, rival)),
    "overkill": lambda c, rival, often: not c.outranks(c.better.card, rival)
        and c.often(often, lambda g, b: g.wins(c.better.card) and _later(c, g, rival)),
    "wins-now": lambda c, best, often: c.often(often, lambda g, b: _winner(c, g) == c.seat),
    "winner-can-wait": lambda c, rival, often: c.often(often, lambda g, b: _later(c, g, rival)),
    "guards-card": lambda c, rival, card, often, fate: c.outranks(card, rival) and rival in c.hand
        and fate.id == "fate-falls-to" and _loses(c, card, often, fate),
    "new-trump-hurts": lambda c, suit, card, often: card in c.hand and c.view.trump is not suit
        and c.game.play(c.worse).deal.trump is suit and c.often(
            often, lambda g, b: b.trumped(card) and b.trick(card).winning_card.suit is suit),
    "loses-card": lambda c, after, card, often, fate: _loses(c, card, often, fate),
    "draws-trumps": lambda c, best:
        c.can(lambda g, b: g.trick(best).trump is best.suit and _drawn(c, g, best)),
    "shortens-suit": lambda c, best, suit, card: best.suit is suit and card in c.hand
        and c.can(lambda g, b: _trumps_with(g, card, suit)),
    "no-ruff": lambda c, after, often: c.often(
        often, lambda g, b: any(_trumps_with(g, card) and not b.i_win(card) for card in c.hand)),
    "drives-out": lambda c, best, higher, card: c.outranks(higher, card) and higher not in c.hand
        and c.can(lambda g, b: g.trick(best).winning_card == higher and _later(c, g, card)),
    "draws-suit": lambda c, best, suit, card: best.suit is suit is card.suit
        and c.can(lambda g, b: _drawn(c, g, best) and _later(c, g, card)),
    "drawn-first": lambda c, suit, higher: higher.suit is suit
        and c.can(lambda g, b: g.trick(higher).winning_card in c.hand.of(suit)),
    "led-into": lambda c, instead, card, suit: card in c.hand and
        _saved(c, lambda g, card: card.suit is suit and g.follows(card) and _later(c, g, card)),
    "gets-to-lead": lambda c, instead, card:
        c.can(lambda g, b: g.leads(card) and _later(c, g, card)),
    "kept-wins": lambda c, rival, often: c.often(often, lambda g, b: g.i_win(rival)),
    "kept-master": lambda c, rival, often:
        not _higher_out(c, rival) and c.often(often, lambda g, b: g.i_win(rival)),
    "still-below": lambda c, best, higher: higher == _higher_out(c, best)
        and c.share(lambda g, b: b.wins(best)) < 0.25,
    "spare-master": lambda c, suit, best: best.suit is suit
        and any(not _higher_out(c, card) for card in c.hand.of(suit).without(best)),
    "kept-trump": lambda c, rival, often:
        c.often(often, lambda g, b: g.i_win(rival) and g.trick(rival).trump is rival.suit),
    "kept-for-trump": lambda c, rival, often, suit: rival.suit is suit is not c.view.trump
        and c.often(often, lambda g, b: g.i_win(rival) and g.trick(rival).trump is suit),
    "keeps-last-trump": lambda c, rival: c.hand.of(c.view.trump) == Cards([rival])
        and c.can(lambda g, b: _later(c, g, rival)),
    "keeps-master": lambda c, rival:
        not _higher_out(c, rival) and c.can(lambda g, b: _later(c, g, rival)),
    "kept-long": lambda c, rival, often, suit: rival.suit is suit
        and c.often(often, lambda g, b: g.i_win(rival) and _higher_are_gone(c, g, rival)),
    "master-not-led": lambda c, best: not _higher_out(c, best) and not _higher_out(c, c.worse.card)
        and c.share(lambda g, b: b.follows(best) or b.leads(best)) < 0.25,
    "needs-trick": lambda c: c.rules.marriages.needs_trick and not c.view.tricks,
    "spare-marriage": lambda c, suit: c.better.card in CARDS_OF[suit]
        and c.share(lambda g, b: b.announces(CARDS_OF[suit], [c.seat])) < 0.25,
    "seldom-wins": lambda c, best:
        not c.can(lambda g, b: not b.mine(best)) and c.share(lambda g, b: b.wins(best)) < 0.25,
    "strengthens-them": lambda c, rival, card, often, fate:
        _loses(c, card, often, fate, lambda g, b: b.holder[rival] in c.opponents),

    "lets-win-trick": lambda c, after, player, often: set(c.seats(player)) <= set(c.opponents)
        and c.often(often, lambda g, b: _winner(c, b) in c.seats(player)),
    "friend-wins": lambda c, best, player: c.can(lambda g, b: _winner(c, g) == _friend(c, player)),
    "friend-trumps": lambda c, best, player:
        c.can(lambda g, b: _winner(c, g) == _friend(c, player) and g.trumped(best)),
    "extra-trick": lambda c, after, player, often:
        c.often(often, lambda g, b: _extra(c, player, g, b)),
    "extra-trick-with": lambda c, after, player, often, card:
        c.often(often, lambda g, b: _extra(c, player, g, b, card)),
    "costs-trump": lambda c, best, player:
        c.can(lambda g, b: g.trumped(best) and _winner(c, g) in c.seats(player)),
    "friend-wins-later": lambda c, best, player:
        c.can(lambda g, b: g.won_by(_friend(c, player)) > b.won_by(_friend(c, player))),

    "feeds-points": lambda c, often, player, rival, points: _goes(c, rival, player, often, points),
    "cheaper-card": lambda c, best, points: _worth(c, best, points)
        and points.values["n"] < c.rules.cards.points.of[c.worse.card.rank],
    "free-card": lambda c, best: not c.rules.cards.points.of[best.rank],
    "safe-with-friend": lambda c, player:
        c.share(lambda g, b: _winner(c, g) == _friend(c, player)) > 0.5,
    "safe-now": lambda c, best: c.can(lambda g, b: g.wins(best)),
    "ends-up-lost": lambda c, after, card, often, player, points:
        card in c.hand and _goes(c, card, player, often, points),
    "hands-over-points": lambda c, rival, often, points: _worth(c, rival, points)
        and c.often(often, lambda g, b: g.taker(rival) == c.seat and b.taker(rival) not in c.ours),
    "rich-card-escapes": lambda c, after, card, often, player, points:
        _goes(c, card, player, often, points),
    "catches-card": _catches,
    "feeds-rival": lambda c, after, player, often: player.id == "role-defender"
        and not c.rules.scoring.pooled_defence
        and c.often(
            often, lambda g, b: b.points(_friend(c, player)) > g.points(_friend(c, player))),
    "scores-alone": lambda c: not (c.rules.scoring.pooled_defence or c.declares(c.seat)),
    "banks-points": lambda c, best, points: c.better.verb == "discard" and _banks(c, best, points),
    "banks-less": lambda c, rival, points:
        Action("discard", rival) in c.plan(c.worse) and _banks(c, rival, points),

    "no-one-cause": lambda c, n: n > 0 and about(n, max(_gap(c), 0)),
    "made-more-often": lambda c, more, less: c.declares(c.seat) and more > less
        and about(more, c.chance(c.better)) and about(less, c.chance(c.worse)),
    "fails-more-often": lambda c, more, less: not c.declares(c.seat) and more > less
        and about(more, 100 - c.chance(c.better)) and about(less, 100 - c.chance(c.worse)),
    "higher-contract": lambda c, more, less: more > less and c.chance(c.better) >= 49
        and (c.plan(c.better)[-1].value, c.plan(c.worse)[-1].value) == (more, less),
    "risks-bolt": lambda c: c.can(lambda g, b: _bolted(c, b) and not _bolted(c, g)),
    "marry-later": _marries_later,
    "small-gift-risk": lambda c, who, best, chance: c.better == Action("give", best, who) and about(
        chance, 100 * c.mean(c.better, lambda run: run.announces(CARDS_OF[best.suit], [who]))),
    "points-hurt": lambda c, rival, n:
        c.view.contract is None and about(n, _points(c, c.worse) - _points(c, c.better)),
    "no-tricks-wanted": lambda c: c.view.contract.named == "mizere",
    "all-tricks-wanted": lambda c: c.view.contract.named == "slam",

    "risks-truck": lambda c, rival, total: total > 0
        and c.can(lambda g, b: _dumped(b, c.seat, total) and not _dumped(g, c.seat, total)),
    "seeks-truck": lambda c, rival, total: total < 0 and _dumps_only_better(c, c.seat, total),
    "pushes-truck": lambda c, rival, who, total:
        total > 0 and who not in c.ours and _dumps_only_better(c, who, total),
    "can-win-game": lambda c, best:
        c.can(lambda g, b: c.seat in _winners(g) and c.seat not in _winners(b)),
    "can-stop-win": lambda c, best, who:
        who not in c.ours and c.can(lambda g, b: who in _winners(b) and who not in _winners(g)),
}
# fmt: on
