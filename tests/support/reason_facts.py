"""What must be true of the real position for each kind of fact that the coach states."""

from functools import cached_property

from thousand.engine.actions import PASS
from thousand.engine.cards import DECK, Cards
from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.marriages import CARDS_OF, marriages_in, value_of
from thousand.engine.outcome import Haul, Outcome, hauls
from thousand.engine.scoring import settle
from thousand.engine.scoring.contract import counted
from thousand.engine.scoring.sheet import rounded
from thousand.text.phrases import Reason


def seat_of(player):
    return player.values["who"] if isinstance(player, Reason) else player


class Truth:
    """The real position at a decision, and what follows from one action."""

    def __init__(self, game, action):
        self.game, self.action, self.deal, self.rules = game, action, game.deal, game.rules
        self.seat, self.side, self.card = game.turn, game.standing.side, action.card
        self.hands, self.contract = self.deal.hands, self.deal.contract
        self.hand, self.account = self.hands[self.seat], game.standing.of(self.seat)
        self.opponents = [s for s in self.deal.order if self.side(s) != self.side(self.seat)]
        self.theirs = Cards([card for s in self.opponents for card in self.hands[s]])
        self.after = game.play(action)
        self.kept = self.hand.without(self.card)
        self.named = self.contract and self.contract.named
        self.number = len(self.deal.tricks)

    def strength(self, card):
        return self.rules.cards.strength[card.rank]

    def points(self, card):
        return self.rules.cards.points.of[card.rank]

    def above(self, card, among=None):
        among = self.theirs if among is None else among
        return [c for c in among.of(card.suit) if self.strength(c) > self.strength(card)]

    def worth(self, cards):
        name = next(name for name, those in CARDS_OF.items() if those == cards)
        return value_of(name, self.rules, golden=self.deal.golden)

    @cached_property
    def trick(self):
        """With the card in it."""
        deal = self.after.deal
        return deal.tricks[-1] if len(deal.tricks) > self.number else deal.trick

    @cached_property
    def later(self):
        return self.trick.seats[len(self.trick.cards) :]

    @cached_property
    def endings(self):
        """The game after each legal way of finishing the trick."""

        def finished(game):
            if len(game.deal.tricks) > self.number:
                return [game]
            return [end for a in game.legal_actions() for end in finished(game.play(a))]

        return finished(self.after)

    @cached_property
    def winners(self):
        return {game.deal.tricks[self.number].winner for game in self.endings}

    @cached_property
    def beaters(self):
        """Each opponent who could win the trick, with a card that would do it."""
        tricks = [game.deal.tricks[self.number] for game in self.endings]
        return {(t.winner, t.winning_card) for t in tricks if t.winner in self.opponents}

    def unseen(self, cards):
        tricks = [t for t in (*self.deal.tricks, self.deal.trick) if t]
        return not set(cards) & {*self.hand, *(card for t in tricks for card in t.cards)}

    def beating(self, cards):
        return self.trick.winning_card == self.card and all(map(self.trick.would_win, cards))

    def may_beat(self, seats, cards):
        """They are unseen and would win, and no such card that the seats hold is left out."""
        held = [c for s in seats for c in self.hands[s].of(self.trick.led)]
        complete = all(c in cards for c in held if self.trick.would_win(c))
        return self.unseen(cards) and self.beating(cards) and complete

    def later_opponents(self):
        return [seat for seat in self.later if seat in self.opponents]

    def is_void(self, seat, suit):
        return seat in self.later and suit is self.trick.led and not self.hands[seat].of(suit)

    def losing(self, best=None):
        return self.seat not in self.winners and best in (None, self.trick.winning_card)

    def announces(self, cards):
        return self.after.deal.marriages[len(self.deal.marriages) :][0].cards == cards

    def scores(self, cards, value, *, drowns):
        mine = self.side(self.contract.declarer) == self.side(self.seat)
        counts = not self.named or (self.named == "open-hand" and mine)
        right = self.worth(cards) == value and self.rules.marriages.drowned == drowns
        return self.announces(cards) and counts and right

    def scores_nothing(self, cards):
        defends = self.side(self.contract.declarer) != self.side(self.seat)
        return self.announces(cards) and (self.named == "slam" or (self.named and defends))

    def trump_stays(self):
        return self.after.deal.trump is self.deal.trump

    def whole_until_now(self, cards):
        done = [marriage.cards for marriage in self.after.deal.marriages]
        return self.hand.holds(cards) and cards not in done and not self.kept.holds(cards)

    def may_announce(self, game, cards):
        offers = [game.play(a) for a in game.legal_actions() if a.verb in ("marry", "announce")]
        return game.turn == self.seat and any(g.deal.marriages[-1].cards == cards for g in offers)

    def announces_next(self, cards):
        return all(self.may_announce(game, cards) for game in self.endings)

    def crosses(self, contract):
        def has(deal):
            haul = hauls(deal)[self.side(self.contract.declarer)]
            return counted(haul, self.rules, golden=deal.golden)

        reached = all(has(game.deal) >= contract for game in self.endings)
        return contract == self.contract.value and has(self.deal) < contract and reached

    @cached_property
    def talon(self):
        """The one that this seat has seen and would add to its hand."""
        if self.action.verb == "take":
            return self.deal.dealt.talons(self.rules)[self.action.number]
        before = self.deal.phase.name in ("auction", "concession", "rebuy", "redeal")
        if not before or not self.rules.layout.raises:
            return Cards()
        if self.deal.chosen is not None:
            return self.deal.talon
        shown = self.deal.face_up == (0,)
        return self.deal.dealt.talons(self.rules)[0] if shown else Cards()

    @cached_property
    def cards(self):
        return self.hand.plus(self.talon)

    @cached_property
    def marriages(self):
        return [self.worth(CARDS_OF[name]) for name in marriages_in(self.cards, self.rules)]

    def tops(self):
        return sum(not self.above(card, DECK.without(*self.cards)) for card in self.cards)

    def promised(self):
        if self.action.verb == "keep":
            return self.contract.bid
        return self.after.deal.contract.value

    def counts(self, value, contract):
        return value == sum(self.marriages) and contract == self.promised()

    def short_with_everything(self, contract):
        haul = Haul(self.rules.cards.total, 8, last_trick=True)
        return counted(haul, self.rules, golden=False) + sum(self.marriages) < contract

    def is_need(self, need, total, *, rounds):
        """The figure decides the contract, whatever card points are taken."""
        return total == self.rules.cards.total and all(
            (counted(Haul(n), self.rules, golden=False) + sum(self.marriages) >= self.promised())
            == ((rounded(n, self.rules) if rounds else n) >= need)
            for n in range(total + 1)
        )

    def settled(self, declarer, contract, points):
        """This seat's account after a deal in which it takes so many points, and others none."""
        taken = [Haul(0, 1)] * self.rules.sides
        taken[self.side(self.seat)] = Haul(points, 1)
        outcome = Outcome(Ending.PLAYED, Contract(declarer, contract, contract), tuple(taken))
        score = settle(self.rules, self.game.standing, outcome)
        lines = [line for line in score.lines if line.seat == self.side(self.seat)]
        return score.standing.of(self.seat).total, [line.reason.id for line in lines]

    def making(self, contract):
        return self.settled(self.seat, contract, contract + 10)

    def defending(self):
        return self.settled(self.opponents[0], 100, self.target())

    def is_gap(self, gap):
        return self.account.on_barrel and self.account.total + gap == self.target()

    def target(self):
        return self.game.standing.target(self.rules)

    def lines(self):
        lines = self.after.finished[-1].score.lines
        return {ln.reason.id: ln.points for ln in lines if ln.seat == self.side(self.seat)}

    def fined(self):
        return any(ln.reason.id == "third-bad-cut" for ln in self.after.finished[-1].score.lines)

    def moves_total(self, before, after):
        totals = self.game.totals[self.seat], self.after.totals[self.seat]
        return self.fined() or totals == (before, after)

    def gains(self):
        return [self.after.totals[seat] - self.game.totals[seat] for seat in self.opponents]

    def bidding_over(self):
        return self.after.deal.phase is None or self.after.deal.phase.name != "auction"

    def high_bid(self, player, bid):
        high = self.after.deal.contract
        return self.action == PASS and (high.declarer, high.label) == (seat_of(player), bid)

    def stakes(self, named, value):
        high = self.after.deal.contract
        return (high.named, high.value) == (named, value)

    def receives(self, player):
        return self.card in self.after.deal.hands[seat_of(player)]

    def banked(self):
        own = self.side(self.seat)
        return hauls(self.after.deal)[own].card_points - hauls(self.deal)[own].card_points


def blind_stakes(t):
    blind = t.rules.auction.blind
    return (blind.win, blind.loss) if blind else (2, 2)


def completes(t, who, mate, value):
    pair = Cards([t.card]).plus([mate])
    return t.receives(who) and mate not in t.hand and t.worth(pair) == value


def bared(t, kept, suit, higher):
    alone = t.kept.of(suit) == (kept,) and t.card.suit is suit and not t.deal.stock
    return (
        alone
        and t.unseen([higher])
        and t.above(kept, Cards([higher]))
        and (set(t.above(kept)) <= {higher})
    )


def won(t, n):
    return not t.later and t.winners == {t.seat} and t.trick.cards.points(t.rules) == n


def leads_trump(t):
    following = [(g.deal.tricks[t.number], t.trick.trump) for g in t.endings]
    return t.trick.cards == (t.card,) and all(
        card.suit is trump or not t.hands[seat].of(trump)
        for trick, trump in following
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    )


def defends(t, seat):
    return t.side(seat) != t.side(t.contract.declarer)


# fmt: off
FACTS = {
    "both-facts": lambda t, first, second: first != second,
    "role-partner": lambda t, who: t.side(who) == t.side(t.seat),
    "role-declarer": lambda t, who: who == t.contract.declarer,
    "role-defender": lambda t, who: defends(t, who) and defends(t, t.seat),

    "marry": lambda t, cards, value, suit:
        t.scores(cards, value, drowns=False) and t.after.deal.trump is suit,
    "marry-dry-trump": lambda t, cards, value, suit:
        t.scores(cards, value, drowns=True) and t.after.deal.trump is suit,
    "marry-plain": lambda t, cards, value: t.scores(cards, value, drowns=False) and t.trump_stays(),
    "marry-dry": lambda t, cards, value: t.scores(cards, value, drowns=True) and t.trump_stays(),
    "marry-for-trump": lambda t, cards, suit:
        t.scores_nothing(cards) and t.after.deal.trump is suit,
    "marry-idle": lambda t, cards: t.scores_nothing(cards) and t.trump_stays(),
    "left-unannounced": lambda t, cards:
        t.action == PASS and t.rules.marriages.announce == "before-play" and t.hand.holds(cards),
    "ace-names-trump": lambda t: t.card.rank == "A" and t.after.deal.trump is t.card.suit,

    "wins-trick": lambda t, card: not t.later and t.winners == {t.seat},
    "take-last": lambda t, card, n: won(t, n),
    "trumps-trick": lambda t, card, n: won(t, n) and card.suit is t.trick.trump,
    "take-sure": lambda t, card: t.beating([]) and not t.beaters,
    "unbeatable": lambda t, card: not t.beaters,
    "top-no-trump": lambda t, card, suit: not t.above(card) and t.trick.trump is None,
    "top-unruffed": lambda t, card, suit: not t.above(card) and not t.beaters,
    "draws-trumps": lambda t, card: not t.beaters and leads_trump(t),
    "last-trumps": lambda t, card: not t.theirs.of(t.trick.trump) and not t.beaters,
    "holds-higher": lambda t, player, card, cards:
        seat_of(player) in t.later and t.hands[seat_of(player)].holds(cards) and t.beating(cards)
        and bool(t.winners - {t.seat}),
    "higher-out": lambda t, card, cards:
        t.beating(cards) and bool(t.winners - {t.seat})
        and all(any(c in t.hands[s] for s in t.later_opponents()) for c in cards),
    "may-hold-higher": lambda t, player, card, cards:
        seat_of(player) in t.later and t.may_beat(t.later_opponents(), cards),
    "higher-unseen": lambda t, card, cards: t.may_beat(t.later_opponents(), cards),
    "can-trump": lambda t, player, suit, card:
        t.is_void(seat_of(player), suit) and t.beating([])
        and any(map(t.trick.would_win, t.hands[seat_of(player)].of(t.trick.trump))),
    "may-trump": lambda t, player, suit, card:
        t.is_void(seat_of(player), suit) and t.trick.trump and t.beating([]),
    "only-a-trump": lambda t, card, suit, cards:
        t.unseen(cards) and t.beating(cards) and cards.of(t.trick.trump) == cards
        and all(t.is_void(seat, suit) and c in cards for seat, c in t.beaters),
    "free-to-trump": lambda t, card:
        t.deal.stock and all(c.suit is t.trick.trump is not card.suit for _, c in t.beaters),
    "goes-to": lambda t, player, card, n: t.winners == {seat_of(player)} and t.points(card) == n,
    "goes-free": lambda t, player, card: t.winners == {seat_of(player)} and not t.points(card),
    "past-declarer": lambda t, who, card, n:
        who == t.contract.declarer and all(defends(t, seat) for seat in t.winners)
        and t.points(card) == n,
    "goes-on": lambda t, card, best, n: t.losing(best) and t.points(card) == n,
    "loses-free": lambda t, card, best: t.losing(best) and not t.points(card),
    "loses-trick": lambda t, card, best: t.losing(best),

    "points-hurt": lambda t: t.contract is None,
    "no-tricks-wanted": lambda t: t.named == "mizere",
    "all-tricks-wanted": lambda t: t.named == "slam",
    "splits-marriage": lambda t, cards, value: t.whole_until_now(cards) and t.worth(cards) == value,
    "forgoes-marriage": lambda t, cards, value:
        t.whole_until_now(cards) and t.worth(cards) == value and t.may_announce(t.game, cards),
    "earns-marriage": lambda t, cards:
        t.announces_next(cards) and t.rules.marriages.needs_trick
        and all(trick.winner != t.seat for trick in t.deal.tricks),
    "lead-for-marriage": lambda t, cards: t.announces_next(cards),
    "makes-contract": lambda t, contract: t.crosses(contract) and not defends(t, t.seat),
    "lets-contract-make": lambda t, contract: t.crosses(contract) and defends(t, t.seat),
    "promotes": lambda t, higher, kept, suit:
        kept in t.kept.of(suit) and t.unseen([higher]) and set(t.above(kept)) <= {higher},
    "voids-suit": lambda t, suit:
        t.hand.of(suit) == (t.card,) and t.kept.of(t.after.deal.trump) and not t.deal.stock,
    "pulls-trumps": leads_trump,
    "at-stake": lambda t, n: t.beating([]) and t.points(t.card) == n,
    "nothing-at-stake": lambda t: not t.points(t.card),
    "keeps-top": lambda t, kept, suit: kept in t.kept.of(suit) and not t.above(kept),
    "gives-up-top": lambda t, suit:
        t.card.suit is suit and not t.above(t.card) and (not t.deal.trick or t.losing()),
    "bares": bared,

    "hand-holds": lambda t, marriages, tops: not t.talon,
    "holds-with-talon": lambda t, marriages, tops: t.talon,
    "marriages-held": lambda t, n, value: (n, value) == (len(t.marriages), sum(t.marriages)),
    "no-marriage-held": lambda t: not t.marriages,
    "tops-held": lambda t, n: t.tops() == n,
    "no-tops-held": lambda t: not t.tops(),
    "needs-cards": lambda t, contract, points: t.counts(0, contract),
    "needs-more": lambda t, value, contract, points: t.counts(value, contract),
    "covered": lambda t, value, contract: t.counts(value, contract) and value >= contract,
    "beyond-cards": lambda t, contract: t.counts(0, contract) and t.short_with_everything(contract),
    "beyond-marriages": lambda t, value, contract:
        t.counts(value, contract) and t.short_with_everything(contract),
    "of-the-points": lambda t, need, total: t.is_need(need, total, rounds=False),
    "of-the-points-rounded": lambda t, need, total: t.is_need(need, total, rounds=True),
    "less-last-trick": lambda t, points, bonus:
        bonus == min(t.rules.scoring.last_trick, points.values["need"]),

    "barrel-points": lambda t, gap:
        t.is_gap(gap) and (t.action != PASS or "barrel-won" in t.defending()[1]),
    "barrel-contract": lambda t, gap:
        t.is_gap(gap) and "barrel-won" in t.making(gap)[1]
        and "barrel-won" not in t.making(gap - 1)[1] and "barrel-won" not in t.defending()[1],
    "only-as-declarer": lambda t, total: t.account.total == total and t.defending()[0] <= total,
    "reaches-target": lambda t, contract, target:
        contract == t.promised() and t.making(contract)[0] >= target == t.target(),
    "reaches-barrel": lambda t, contract, at:
        contract == t.promised() and "barrel" in t.making(contract)[1]
        and at == t.rules.barrel.at + t.game.standing.extended,
    "hits-truck": lambda t, contract, total:
        t.account.total + contract == total and "dump-truck" in t.making(contract)[1],
    "giving-up-costs": lambda t, before, after, others: t.moves_total(before, after),
    "giving-up-free": lambda t, before, others: t.moves_total(before, before),
    "buying-costs": lambda t, before, after: t.moves_total(before, after),
    "each-gains": lambda t, points: t.fined() or set(t.gains()) == {points},
    "some-gain": lambda t, points: t.fined() or max(t.gains()) == points,
    "nobody-gains": lambda t: t.fined() or max(t.gains()) <= 0,
    "write-off-penalty": lambda t, points: t.lines()["write-offs"] == -points,
    "uses-a-try": lambda t: "barrel-try" in t.lines(),
    "before-fines": lambda t: t.rules.deal.bottom_card == "cut",

    "looking": lambda t: all(action.verb != "blind" for action in t.after.legal_actions()),
    "bids-blind": lambda t, bid, win, loss:
        t.seat in t.deal.unlooked and t.after.deal.contract.blind and t.promised() == bid
        and blind_stakes(t) == (win, loss),
    "stakes-mizere": lambda t, value: t.stakes("mizere", value),
    "stakes-slam": lambda t, value: t.stakes("slam", value),
    "stakes-open-hand": lambda t, value, minimum:
        t.stakes("open-hand", value) and minimum == t.rules.auction.minimum,
    "top-number": lambda t, bid: t.promised() == bid == t.rules.auction.cap,
    "pass-ends": lambda t, player, bid: t.high_bid(player, bid) and t.bidding_over(),
    "pass-leaves": lambda t, player, bid: t.high_bid(player, bid),
    "pass-forces": lambda t, player, bid:
        t.high_bid(player, bid) and t.after.deal.contract.forced and t.bidding_over(),
    "pass-throws-in": lambda t: t.after.deal.ending in (Ending.REDEAL, Ending.PASSED_ON),
    "pass-to-raspasy": lambda t: t.after.deal.trick and t.after.deal.contract is None,
    "pass-early": lambda t: t.after.deal.contract is None and not t.bidding_over(),

    "throws-in": lambda t: t.after.deal.ending is Ending.REDEAL and t.after.totals == t.game.totals,
    "keeps-cards": lambda t: t.action.verb == "keep" and t.after.deal.ending is not Ending.REDEAL,
    "talon-face-down": lambda t: t.action.number not in t.deal.face_up,
    "talon-face-up": lambda t, cards: set(cards) == set(t.talon),
    "stays-declarer": lambda t, who, bid: t.high_bid(who, bid),
    "doubles": lambda t, who, times:
        (t.contract.declarer, t.after.deal.contract.contra) == (who, times),
    "redoubles": lambda t, times:
        (t.contract.declarer, t.after.deal.contract.contra) == (t.seat, times),
    "stake-stays": lambda t: t.after.deal.contract == t.contract,

    "gets-card": lambda t, player, card, n: t.receives(player) and t.points(card) == n,
    "gets-blank": lambda t, player, card: t.receives(player) and not t.points(card),
    "banks-points": lambda t, card, n: t.banked() == n,
    "to-last-trick": lambda t, card, n:
        t.rules.layout.aside_to_last_trick and card in t.after.deal.aside and t.points(card) == n,
    "sets-aside": lambda t, card: card in t.after.deal.aside and not t.points(card),
    "may-complete": completes,
    "leaves-void": lambda t, suit: t.hand.of(suit) and not t.kept.of(suit),
    "leaves-none": lambda t, suit: t.hand.of(suit) and not t.kept.of(suit),
    "leaves-suit": lambda t, suit, cards: t.kept.of(suit) == cards,
    "keeps-marriage": lambda t, cards:
        set(cards) == {c for name in marriages_in(t.kept, t.rules) for c in CARDS_OF[name]},
}

FORCED_FACTS = {
    "last-card": lambda t: len(t.hand) == 1,
    "last-gift": lambda t: t.after.deal.phase.name != "exchange",
    "below-zero": lambda t: t.account.total < 0,
    "marriage-needed": lambda t, start: not marriages_in(t.hand, t.rules),
    "no-bid": lambda t: t.contract is None,
    "no-higher-bid": lambda t, bid: bid == t.contract.label,
    "no-higher-contract": lambda t, bid: bid == t.contract.bid,
    "nothing-to-announce": lambda t: (
        set(marriages_in(t.hand, t.rules)) <= {marriage.name for marriage in t.deal.marriages}
    ),
}


# fmt: on
