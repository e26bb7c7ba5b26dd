"""The layouts of the coach's trials, played again by the engine."""

from functools import cached_property

from thousand.coach.playouts import played_out
from thousand.engine import flow
from thousand.engine.actions import PASS, Action
from thousand.engine.marriages import ACES, CARDS_OF, value_of
from thousand.engine.outcome import hauls, outcome_of
from thousand.engine.scoring import settle


class Run:
    """A finished deal, as the seat that was to act at its `start` asks about it."""

    def __init__(self, deal, start):
        self.deal, self.start, self.seat, self.tricks = deal, start, start.phase.turn, deal.tricks
        self.number = {card: n for n, trick in enumerate(deal.tricks) for card in trick.cards}
        self.holder = {c: s for t in deal.tricks for s, c in zip(t.seats, t.cards, strict=True)}

    def trick(self, card):
        return self.tricks[self.number[card]]

    def mine(self, card):
        return self.holder.get(card) == self.seat

    def wins(self, card):
        return card in self.number and self.trick(card).winning_card == card

    def i_win(self, card):
        return self.mine(card) and self.wins(card)

    def leads(self, card):
        return card in self.number and self.trick(card).cards[0] == card

    def follows(self, card):
        """Whether it is played to another's lead of its own suit."""
        return card in self.number and self.trick(card).led is card.suit and not self.leads(card)

    def trumped(self, card):
        trick = self.trick(card)
        return trick.led is card.suit and trick.winning_card.suit is not card.suit

    def taker(self, card):
        """Who gets its points."""
        if card in self.number:
            return self.trick(card).winner
        if self.deal.rules.layout.aside_to_last_trick:
            return self.tricks[-1].winner
        return self.deal.contract.declarer if card in self.deal.discards else None

    def won_by(self, *seats):
        return sum(trick.winner in seats for trick in self.tricks)

    def marriage(self, cards):
        return next((each for each in self.deal.marriages if each.cards == cards), None)

    def announces(self, cards, seats=None):
        marriage = self.marriage(cards)
        return marriage is not None and marriage.seat in (seats or [self.seat])

    def scores(self, cards, seats=None):
        drowned = [CARDS_OF[name] for haul in hauls(self.deal) for name in haul.drowned]
        return self.announces(cards, seats) and cards not in drowned

    def points(self, seat):
        haul = hauls(self.deal)[self.deal.standing.side(seat)]
        return haul.card_points + haul.bonuses(self.deal.rules, golden=self.deal.golden)

    @cached_property
    def score(self):
        # A bad cut is fined whatever is played, and no seat's view has it.
        outcome = outcome_of(self.deal)._replace(bad_cuts=0)
        return settle(self.deal.rules, self.deal.standing, outcome)

    def choices_for(self, card):
        """The cards that the seat could play when it played this one."""
        deal = self.start
        for move in self.deal.moves[len(deal.moves) :]:
            if move.action.card == card and move.action.verb in ("play", "marry"):
                break
            deal = flow.act(deal, move.action)
        return {action.card for action in flow.legal_actions(deal)}


def passive(legal):
    """The action before play that changes least."""
    quiet = (action for action in legal if action.verb in ("pass", "keep", "look"))
    return next(quiet, legal[0])


def replayed(evidence, action):
    """The run after an action, on each layout of its trials."""
    trials, view = evidence.trials, evidence.view
    deals = [trials.layouts.deal(row) for row in trials.sample.rows.tolist()]
    if trials.method == "playouts":
        return [Run(played_out(deal, [action]), deal) for deal in deals]
    lines, players = evidence.lines(action), len(view.order)
    first = [] if view.phase == "play" else [action, *evidence.sequel(action)]
    return [
        Run(_followed(deal, first, lines.actions(row, players), lines.holders[row]), deal)
        for row, deal in enumerate(deals)
    ]


def _followed(deal, first, cards, holders):
    """The deal after the `first` actions and then these cards, every one of which must be legal."""
    first = list(first)
    while deal.phase.name != "play":
        legal = flow.legal_actions(deal)
        action = first.pop(0) if first and first[0] in legal else _leading_to(deal, legal, holders)
        deal = flow.act(deal, action)
    for action in cards[sum(len(trick.cards) for trick in (*deal.tricks, deal.trick)) :]:
        steps = [action]
        if action.verb == "marry" and deal.rules.marriages.announce == "from-hand":
            steps = [Action("announce", None, action.card.suit.value), action._replace(verb="play")]
        for step in steps:
            assert step in flow.legal_actions(deal), f"{step} in {deal.moves}"
            deal = flow.act(deal, step)
    assert deal.phase is None
    return deal


def _leading_to(deal, legal, holders):
    """The action before play that brings each card to the seat that plays it."""
    if deal.phase.name == "exchange":
        return next(
            action
            for action in legal
            if action.card
            and holders[action.card.place] == (action.number if action.verb == "give" else -1)
        )
    if suits := [a for a in legal if a.verb == "announce" and a.value != ACES]:
        # The richest marriage is made trump.
        pick = max if deal.rules.marriages.one_trump else min
        return pick(suits, key=lambda action: value_of(action.value, deal.rules))
    return PASS if PASS in legal else passive(legal)
