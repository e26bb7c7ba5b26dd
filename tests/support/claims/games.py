"""Games whose decisions between them call for every kind of reason."""

from tests.policy.hands import holding
from tests.support.random_rules import random_rules, random_totals
from tests.support.tables import GIFTS, WON_AUCTION, dealt, play, position
from thousand import Game, Rules
from thousand.engine import record
from thousand.engine.cards import DECK, Suit
from thousand.engine.marriages import CARDS_OF
from thousand.rules.templates import built_ins

FOUR_ACES = ("AH AD AC AS KH QH 9C", "10H 10C KC QC JH 9S JD", "9H 10D KD QD 10S KS JC")
MARRIED = ("AH 10H KH QH KS QS AS", "AC 10C KC QC JH 9S JD", "AD 10D KD QD 10S 9H JC")
ONE_ENTRY = ("AH 10H KH QH AD 9C 9D", "AC 10C KC JH KD QD 10S", "KS 10D JD JC QC 9H 9S")
AT_ONCE = {"marriages.needs_trick": False}


def shuffled(rng, deals_each, random_tables):
    """Games under each built-in and under random rules, most of them with telling totals."""
    tables = [Rules.load(name) for name in built_ins()] * deals_each
    for rules in (*tables, *(random_rules(rng) for _table in range(random_tables))):
        totals = random_totals(rng, rules) if rng.random() < 0.6 else None
        yield Game.new(rules, rng.getrandbits(32), totals=totals)


def endings(rng, count):
    """Endings of four tricks in which someone holds a marriage, with totals near the dump truck."""
    for _ending in range(count):
        table, players = rng.choice((("four-player-a", 4), (AT_ONCE, 3)))
        pair = CARDS_OF[rng.choice(list(Suit))]
        cards = [*pair, *rng.sample(DECK.without(*pair), 4 * players - 2)]
        hands = [" ".join(cards[4 * n : 4 * n + 4]) for n in range(players)]
        rng.shuffle(hands)
        game = position(table, hands, trump=rng.choice("HDCS"), declarer=rng.randrange(players))
        yield with_totals(game, rng.sample((-570, 540, 535), 3)) if players == 3 else game


def with_totals(game, totals):
    setup = record.set_up(game.rules, totals=totals)
    return Game(setup, (), game.deal._replace(standing=setup.standing), game.legal_actions())


def contract_with(hand):
    """The naming of a contract with these eight cards."""
    *cards, last = hand.split()
    actions = "pass, pass, give JC 1, give JD 2"
    return holding(" ".join(cards), "russian-common", actions, talon=f"{last} JC JD")


def rare():
    """Decisions that a shuffle seldom gives."""
    yield from _rare_counts()
    yield from _rare_totals()
    yield from _rare_rules()


def _rare_counts():
    yield contract_with("AH 10H AD 10D AC 10C AS 10S")
    yield contract_with("KH QH AD 10D AC 10C AS 9S")
    yield contract_with("AH 10H KH QH 9H 9D 9C 9S")
    yield contract_with("KH QH KD QD AS 9S 9C 9D")
    yield contract_with("KH QH 10D KD 10S KS 10C KC")
    yield dealt("russian", WON_AUCTION, hands=ONE_ENTRY)
    yield from [contract_with("AH 10H KH QH JH AS AD AC").play("contract 100")] * 3
    yield dealt("two-player-b", "bid 100, pass, give JS 1", hands=ONE_ENTRY[:2])
    yield play(Game.new(Rules.load("four-player-a"), 1), "bid 100, pass")
    yield play(Game.new(Rules.load("two-player-a"), 1), "bid 100, pass")


def _rare_totals():
    exchanged = f"{WON_AUCTION}, {GIFTS}"
    for total in (435, 655, -455, 880):
        yield dealt("russian", WON_AUCTION, totals=(total, 0, 0))
        yield dealt("russian", exchanged, totals=(total, 0, 0))
    yield dealt("russian", exchanged, totals=(600, 0, 0))
    yield dealt("russian", totals=(-455, 0, 0))
    yield dealt({"barrel.at": None}, totals=(900, 990, 0))
    yield after_a_bomba()
    yield play(after_a_bomba(), "pass, pass")


def _rare_rules():
    aces = {"marriages.aces": {"points": 200, "sets_trump": True}, **AT_ONCE}
    exchanged = f"{WON_AUCTION}, {GIFTS}, contract 100"
    for manner in ("by-leading", "from-hand"):
        table = aces | {"marriages.announce": manner}
        yield dealt(table, exchanged, hands=FOUR_ACES, talon="9D QS JS")
    yield dealt({"marriages.announce": "before-play", **AT_ONCE}, WON_AUCTION)
    named = {"auction.slam": 240, "auction.mizere": 120, "auction.open_hand": 200}
    yield dealt(named)
    yield dealt(named, f"bid slam, pass, pass, {GIFTS}", hands=MARRIED, talon="9C 9D JS")
    yield dealt(named, f"bid mizere, pass, pass, {GIFTS}")
    yield dealt({"auction.forced": "none", "deal.all_pass": "raspasy"}, "pass, pass, pass")
    yield dealt({"talon.rebuy": 240}, WON_AUCTION)
    yield holding("9H 9D 9C 9S AH JD JC", {"deal.four_nines": "optional"})
    yield dealt("polish-kurnik", "pass, pass")
    yield dealt({"talon.buyback": 50}, WON_AUCTION)
    yield dealt({"auction.contra": {"times": 2, "redouble": 2}}, f"{exchanged}, contra")
    flipped = {"table.layout": "two-talons", "talon.flip_after_first_round": True}
    yield play(Game.new(Rules.load().changed(flipped), 1), "bid 100, bid 105, pass")


def forced():
    """Decisions with one action, for a reason that a shuffle seldom gives."""
    hand = "AH 10H AD AS JC 9C 9D"
    yield holding(hand, {"auction.minimum": 130, "auction.cap": "marriages"})
    yield holding(hand, {"auction.marriage_needed_from": 100})
    yield holding(hand, {"auction.negative_barred": True}, totals=(-50, 0, 0))


def after_a_bomba():
    """A deal in which every seat has used its free bomba."""
    game = Game.new(Rules.load("polish-kurnik"), 1)
    for _seat in range(3):
        game = play(game, "pass, pass, write-off").next_deal()
    return game


def decisions(games, rng, sensible):
    """The game before each action. Some games have no wild moves, and some have many."""
    for game in games:
        slips = rng.choice((0, 0.2, 0.6))
        while game.turn is not None:
            yield game
            wild = [a for a in game.legal_actions() if a.verb not in ("write-off", "redeal")]
            slipped = rng.random() < slips
            game = game.play(rng.choice(wild) if slipped else sensible(game))
