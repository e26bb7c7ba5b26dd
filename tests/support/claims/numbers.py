"""What must be true of the sentences about bids, contracts, giving up and short questions.

How the others would bid is a model's guess, which no replay can check. Sentences about that are
set against the model's own figures.
"""

from tests.support.claims.case import about, bears_out, claims_in, shown
from tests.support.claims.choices import action_in
from thousand.coach.worth import LEAD, OWN, WIN
from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.cards import DECK, Cards, Suit
from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.marriages import CARDS_OF, marriages_in
from thousand.engine.outcome import Haul, Outcome, outcome_of
from thousand.engine.scoring import settle

ITEMS = ("count-masters", "count-marriage", "count-marriages", "count-low-cards")
COUNTS = ("count-is", "count-is-one", "count-short", "count-nothing", "count-no-master")


def _masters(c, hand):
    return hand.where(lambda card: not any(c.outranks(o, card) for o in DECK.without(*hand)))


def _playing(c):
    """The action whose play a count is about."""
    return next(a for a in (c.better, c.worse) if a not in (PASS, WRITE_OFF))


def _hands(c):
    """The hands that may be counted: as it is, and as it would be after the exchange."""
    return c.hand, c.hand.without(*(each.card for each in c.plan(_playing(c))))


def _per_trick(c):
    tricks = len(c.runs(_playing(c))[0].tricks)
    return c.rules.cards.total / tricks


def _for_masters(c, hand):
    """An average trick for each of a suit's two highest masters, and 5 for any below them."""
    masters, full = _masters(c, hand), round(_per_trick(c))
    above = [sum(c.outranks(other, card) for other in masters) for card in masters]
    return sum(full if count < 2 else min(5, full) for count in above)


def _marriage_values(c, hand):
    return sorted((c.worth(CARDS_OF[name]) for name in marriages_in(hand, c.rules)), reverse=True)


def _total(c):
    """What the count that is shown comes to."""
    short = c.says("count-short")
    return short[0].values["total"] if short else sum(i.values["points"] for i in c.says(*ITEMS))


def _adds_up(c, items, total):
    return total == sum(each.values["points"] for each in claims_in(items) if each.id in ITEMS)


def _short_by(c, points):
    """Whether the count and these points make the number whose chance is given."""
    made = c.says("made-so-often", "made-only-so-often", "made-both", "made-three", "out-of-reach")
    given = shown(made[0])
    number = c.worse.number if c.better == PASS and "higher" in given else given["number"]
    return points > 0 and _total(c) + points == number and number in given.values()


def _chances(c, *pairs):
    return all(about(chance, c.chance(c.naming(number))) for number, chance in pairs)


def _announced(c, suit):
    return c.mean(_playing(c), lambda run: run.announces(CARDS_OF[suit]))


def _announces(c, often, suit):
    return c.hand.holds(CARDS_OF[suit]) and bears_out(often, _announced(c, suit))


def _brings(c, card):
    return c.mean(c.better, lambda run: run.i_win(card) and run.trick(card).cards.points(c.rules))


def _contract(c, number):
    held = c.view.contract
    mine = held and held.declarer == c.seat
    return held._replace(value=number) if mine else Contract(c.seat, number, number)


def _settled(c, number, made, defence=0):
    """The score if the seat declares and makes a number exactly, or takes no points."""
    hauls = [Haul(defence, 1)] * c.rules.sides
    for points in range(number - c.rules.scoring.round_to, number + 10) if made else [0]:
        hauls[c.side(c.seat)] = Haul(points, 1)
        outcome = Outcome(Ending.PLAYED, _contract(c, number), tuple(hauls))
        score = settle(c.rules, c.view.standing, outcome)
        if score.made == made:
            return score
    raise AssertionError(number)


def _written_off(c):
    if c.view.phase == "exchange":
        return settle(c.rules, c.view.standing, outcome_of(c.game.play(WRITE_OFF).deal))
    outcome = Outcome(Ending.WRITTEN_OFF, _contract(c, _playing(c).number))
    return settle(c.rules, c.view.standing, outcome)


def _change(c, score, seat):
    """What a score does to a total. A bad cut is fined whatever the seat does."""
    cuts = sum(x.points for x in score.lines if x.seat == c.side(seat) and "cut" in x.reason.id)
    return score.standing.of(seat).total - c.view.standing.of(seat).total - cuts


def _rivals(c):
    return [seat for seat in c.view.order if seat not in c.ours]


def _pays(c, paid):
    return all(_change(c, _written_off(c), seat) == paid for seat in _rivals(c))


def _defenders_take(c):
    return c.mean(_playing(c), lambda run: sum(map(run.points, _rivals(c)))) / len(_rivals(c))


def _is_free(c):
    score = _written_off(c)
    return any(x.reason.id == "first-bomba" for x in score.lines) and not _change(c, score, c.seat)


def _lands(c, score, total):
    lines = [line.reason for line in score.lines if line.seat == c.side(c.seat)]
    return any(line.id == "dump-truck" and line.values["total"] == total for line in lines)


def _wins(c, contract, *defences):
    return all(c.seat in _settled(c, contract, True, each).standing.winners for each in defences)


def _gap(c):
    return c.view.standing.target(c.rules) - c.account.total if c.account.on_barrel else None


def _after_failing(c):
    return _settled(c, c.rules.ladder[0], False).standing.of(c.seat)


def _gains_nothing_in_defence(c):
    hauls, bid = (Haul(60, 1),) * c.rules.sides, c.rules.ladder[0]
    outcome = Outcome(Ending.PLAYED, Contract(_rivals(c)[0], bid, bid), hauls)
    return _change(c, settle(c.rules, c.view.standing, outcome), c.seat) <= 0


def _lead(c):
    totals = c.view.standing.totals(c.rules)
    return c.account.total - max(t for s, t in enumerate(totals) if c.side(s) != c.side(c.seat))


def _gain(c, part):
    return c.evidence.mean(c.better, part) - c.evidence.mean(c.worse, part)


def _nobody_outbids(c):
    game = c.game.play(c.better)
    while game.turn is not None and game.deal.phase.name == "auction":
        if any(action.verb in ("bid", "blind") for action in game.legal_actions()):
            return False
        game = game.play(game.legal_actions()[0])
    return not c.rules.talon.rebuy


def _outlook(c, action):
    return c.evidence.outlook(action)


def _lowest(c):
    return next(action for action in c.view.actions if action.verb == "bid")


def _holds(c, masters, marriages, cards=()):
    hand = c.hand.plus(cards)
    counted = len(_masters(c, hand)), len(marriages_in(hand, c.rules))
    return counted == (masters.values.get("n", 0), marriages.values.get("n", 0))


def _offered(c, verb, value=None):
    return Action(verb, None, value) in (c.better, c.worse)


def _stakes(name):
    def check(c, value, minimum=None):
        contract = c.game.play(Action("bid", None, name)).deal.contract
        return contract.value == value and minimum in (None, c.rules.auction.minimum)

    return check


def _blind(c, bid, win, loss):
    blind = c.rules.auction.blind
    return _offered(c, "blind", bid) and (win, loss) == (
        (blind.win, blind.loss) if blind else (2, 2)
    )


# fmt: off
CHECKS = {
    "count-is": _adds_up,
    "count-is-one": lambda c, items: items.id in ITEMS,
    "count-short": lambda c, total: 0 <= total <= 2 * c.rules.most_points and not c.says(*ITEMS),
    "count-nothing": lambda c: not _masters(c, c.hand) and not marriages_in(c.hand, c.rules),
    "count-no-master": lambda c: not _masters(c, c.hand) and marriages_in(c.hand, c.rules)
        and c.rules.marriages.needs_trick,
    "count-masters": lambda c, points, n: any(
        n == len(_masters(c, hand)) and points == _for_masters(c, hand) for hand in _hands(c)),
    "count-marriage": lambda c, points, suit:
        c.hand.holds(CARDS_OF[suit]) and points == c.worth(CARDS_OF[suit]),
    "count-marriages": lambda c, points, n: 0 < n <= len(values := _marriage_values(c, c.hand))
        and sum(values[-n:]) <= points <= sum(values[:n]),
    "count-low-cards": lambda c, points, n: points == 5 * n and any(
        n == sum(len(h.of(k.suit)) >= 4 and len(_masters(c, h).of(k.suit)) > 1
                 for k in h.without(*_masters(c, h))) for h in _hands(c)),
    "marriage-unsure": lambda c, suit: c.hand.holds(CARDS_OF[suit]) and _announced(c, suit) < 1,
    "marriage-left-out": lambda c, suit: c.hand.holds(CARDS_OF[suit]) and _announced(c, suit) < 0.6,
    "poor-masters": lambda c, cards: _masters(c, c.hand).holds(cards)
        and all(_brings(c, card) < _per_trick(c) for card in cards),
    "also-wins": lambda c, cards, often: c.hand.holds(cards) and all(
        bears_out(often, c.mean(_playing(c), lambda run, card=card: run.i_win(card)))
        for card in cards),
    "also-announced": _announces,
    "talon-completes": lambda c, often: not marriages_in(c.hand, c.rules) and c.rules.layout.raises
        and bears_out(
            often, c.mean(c.better, lambda r: any(r.announces(CARDS_OF[s]) for s in Suit))),

    "talon-must-bring": lambda c, points: c.rules.layout.raises and _short_by(c, points),
    "talon-would-bring": lambda c, points: c.rules.layout.raises and _short_by(c, points),
    "rest-must-bring": _short_by,
    "count-too-low": lambda c: c.chance(c.better) >= 50 and _total(c) < c.better.number,
    "only-a-marriage-outbids": lambda c, number: c.rules.auction.cap == "marriages"
        and c.rules.cards.total <= number == c.better.number,
    "defends-poorly": lambda c, points: abs(points - c.evidence.mean(PASS, OWN)) <= 2.5,
    "made-so-often": lambda c, number, chance: _chances(c, (number, chance)),
    "made-only-so-often": lambda c, number, chance: chance <= 60 and _chances(c, (number, chance)),
    "made-both": lambda c, chance, number, less, higher:
        higher > number and less < chance and _chances(c, (number, chance), (higher, less)),
    "made-three": lambda c, chance, number, between, step, less, higher: number < step < higher
        and _chances(c, (number, chance), (step, between), (higher, less)),
    "out-of-reach": lambda c, chance, number, higher:
        _chances(c, (number, chance)) and not c.chance(c.naming(higher)),
    "scores-what-is-named": lambda c:
        not c.rules.scoring.actual_points and c.better.number > c.worse.number,
    "no-higher-number": lambda c: c.better == c.game.legal_actions()[-1],
    "raise-later": lambda c: c.rules.layout.raises and c.better.number < c.worse.number,
    "shuts-out": lambda c, number: number == c.better.number and _nobody_outbids(c),
    "jump-shuts-out": lambda c: c.better != _lowest(c)
        and _outlook(c, c.better).declares > _outlook(c, _lowest(c)).declares,
    "rival-makes": lambda c, often:
        (c.better != PASS or c.says("same-worth", "close-worth"))
        and bears_out(often, _outlook(c, PASS).rival_makes),
    "rival-fails": lambda c, often:
        c.better == PASS and bears_out(often, 1 - _outlook(c, PASS).rival_makes),
    "pushes-rival": lambda c, often:
        bears_out(often, 1 - _outlook(c, c.worse if c.better == PASS else c.better).declares),
    "partner-holds-bid": lambda c: c.view.contract.declarer in set(c.ours) - {c.seat},
    "defends-well": lambda c, points:
        points > 0 and abs(points - c.evidence.mean(PASS, OWN)) <= 2.5,
    "risk-outweighs": lambda c, points:
        points == c.worse.number - c.better.number > 0 and c.chance(c.worse) < c.chance(c.better),
    "lose-little": lambda c: c.chance(c.better) < 50 and c.better.number < c.worse.number,
    "bomba-is-free": _is_free,
    "save-bomba": lambda c: _is_free(c) and c.worse == WRITE_OFF,
    "bomba-pays": lambda c, paid: _pays(c, paid) and not _change(c, _written_off(c), c.seat),
    "write-off-free-but-pays": lambda c, paid:
        _pays(c, paid) and not _change(c, _written_off(c), c.seat),
    "write-off-pays-less": lambda c, paid, taken: _pays(c, paid) and paid < taken
        and abs(taken - _defenders_take(c)) <= 2.5 + 1e-6,
    "loses-and-pays": lambda c, points, paid:
        _change(c, _written_off(c), c.seat) == -points < 0 and _pays(c, paid),
    "defenders-take-less": lambda c, taken: taken < c.says("loses-and-pays")[0].values["paid"]
        and abs(taken - _defenders_take(c)) <= 2.5 + 1e-6,
    "bids-to-block": lambda c: c.better.verb == "bid" and c.says("stops-rival"),
    "sure-loss": lambda c, points: _change(c, _written_off(c), c.seat) == -points < 0,

    "fails-on-purpose": lambda c, contract, total:
        total < 0 and _lands(c, _settled(c, contract, False), total),
    "failing-hits-truck": lambda c, contract, total: _lands(c, _settled(c, contract, False), total),
    "making-hits-truck": lambda c, contract, total:
        _lands(c, _settled(c, contract, True), total) and not c.rules.scoring.actual_points,
    "write-off-hits-truck": lambda c, total:
        _lands(c, _written_off(c), total) and (total < 0) == (c.better == WRITE_OFF),
    "contract-wins-game": lambda c, contract: _wins(c, contract, 0, 30, 60),
    "contract-may-win-game": lambda c, contract: _wins(c, contract, 0),
    "contract-is-enough": lambda c, contract:
        _wins(c, contract, 0, 30, 60) and c.better.number == contract < c.worse.number,
    "barrel-needs": lambda c, gap: gap == _gap(c),
    "barrel-free-try": lambda c, gap:
        gap == _gap(c) and _after_failing(c).on_barrel and c.better not in (PASS, WRITE_OFF),
    "barrel-waits": lambda c, gap: gap == _gap(c) and not _after_failing(c).on_barrel,
    "only-as-declarer": lambda c, total: total == c.account.total and _gains_nothing_in_defence(c),
    "reaches-barrel": lambda c, contract, at: not c.account.on_barrel
        and _settled(c, contract, True).standing.of(c.seat)[:2] == (at, 0),
    "knocks-off-barrel": lambda c, contract, who: c.view.standing.of(who).on_barrel
        and who not in c.ours and not _settled(c, contract, True).standing.of(who).on_barrel,
    "stops-rival": lambda c, who, rival, chance: who not in c.ours
        and action_in(rival) in (c.worse, PASS)
        and c.view.standing.of(who).total == c.account.total - _lead(c)
        and about(chance, 100 * c.evidence.share(c.evidence.worth(action_in(rival), WIN) < 1e-5)),
    "free-bomba-ahead": _is_free,
    "cheap-bomba-ahead": lambda c: c.rules.talon.write_off == "bomba"
        and _change(c, _written_off(c), c.seat)
        > _change(c, _settled(c, _playing(c).number, False), c.seat),
    "play-safe-ahead": lambda c: _lead(c) > 0 and _gain(c, WIN) > 0 > _gain(c, LEAD),
    "gamble-behind": lambda c: _lead(c) < 0 and _gain(c, WIN) > 0 > _gain(c, LEAD),

    "hand-holds": _holds,
    "holds-with-talon": lambda c, cards, masters, marriages:
        Cards(cards) in c.view.talons and _holds(c, masters, marriages, cards),
    "bids-blind": _blind,
    "stakes-mizere": _stakes("mizere"),
    "stakes-slam": _stakes("slam"),
    "stakes-open-hand": _stakes("open-hand"),
    "throws-in": lambda c: c.game.play("redeal").standing.accounts == c.view.standing.accounts,
    "multiplies-stake": lambda c, move:
        c.game.play(action_in(move)).deal.contract.contra > c.view.contract.contra,
    "marriage-worth": lambda c, cards, value: c.hand.holds(cards) and value == c.worth(cards),
    "contract-made-so-often": lambda c, move, chance:
        action_in(move) in (c.better, c.worse) and about(chance, c.chance(action_in(move))),
    "costs-on-average": lambda c, rival, n:
        action_in(rival) == c.worse and n > 0 and about(n, _gain(c, LEAD)),
    "wins-less-often": lambda c, rival: action_in(rival) == c.worse and _gain(c, WIN) > 0,
}
# fmt: on
