"""One reason with the decision that it is about, and the questions that its checks ask."""

from collections.abc import Callable
from string import Formatter
from typing import NamedTuple

from thousand import Game
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import FREQUENCIES
from thousand.engine.actions import Action
from thousand.engine.marriages import CARDS_OF, value_of
from thousand.text.phrases import Reason

SLACK = 1e-6


def shown(reason):
    """The values that a reason's text really shows."""
    names = [name for _, name, _, _ in Formatter().parse(reason.phrase.text) if name]
    return {name: reason.values[name] for name in names}


def claims_in(reason):
    """A reason and each reason that it shows, in reading order."""
    yield reason
    for value in shown(reason).values():
        if isinstance(value, Reason):
            yield from claims_in(value)


class Decision(NamedTuple):
    """A decision, with its evidence and a function that gives the runs after an action."""

    game: Game
    evidence: Evidence
    runs: Callable


class Case:
    """What a reason is about: a better and a worse action, and those that tie with the better."""

    def __init__(self, decision, reason, better, worse, equals=()):
        self.reason, self.better, self.worse, self.equals = reason, better, worse, equals
        self.game, self.evidence, self.runs = decision
        self.view = view = self.evidence.view
        self.rules, self.seat, self.hand, self.now = (
            view.rules,
            view.seat,
            view.hand,
            len(view.tricks),
        )
        self.side, self.account = view.standing.side, view.standing.of(view.seat)
        self.weights = self.evidence.trials.weights.tolist()
        self.ours = [seat for seat in view.order if self.side(seat) == self.side(self.seat)]
        self.tied = (better, *equals)

    def says(self, *ids):
        return [claim for claim in claims_in(self.reason) if claim.id in ids]

    def plan(self, action):
        return [action, *self.evidence.sequel(action)]

    def mean(self, action, measure):
        return sum(w * measure(run) for w, run in zip(self.weights, self.runs(action), strict=True))

    def share(self, test):
        """The share of the layouts on which a test of the better and the worse run holds."""
        runs = zip(self.weights, self.runs(self.better), self.runs(self.worse), strict=True)
        return sum(weight for weight, good, bad in runs if test(good, bad))

    def can(self, test):
        return self.share(test) > 0

    def often(self, word, test):
        return bears_out(word, self.share(test))

    def worth(self, cards):
        name = next(name for name, those in CARDS_OF.items() if those == cards)
        return value_of(name, self.rules, golden=self.view.golden)

    def outranks(self, card, other):
        strength = self.rules.cards.strength
        return card.suit is other.suit and strength[card.rank] > strength[other.rank]

    def declares(self, seat):
        return self.side(seat) == self.side(self.view.contract.declarer)

    @property
    def opponents(self):
        """The seats on the other side of the contract."""
        return [seat for seat in self.view.order if self.declares(seat) != self.declares(self.seat)]

    def seats(self, player):
        """The seats that a name for a player may stand for."""
        if isinstance(player, Reason):
            return [player.values["who"]] if player.values else self.opponents
        return [player]

    def chance(self, action):
        """The chance in per cent that is shown for an action, unrounded."""
        return 100 * (self.evidence.chances[action] or 0)

    def naming(self, number):
        """The action with which the seat would play for a number."""
        if self.view.phase in ("auction", "contract"):
            return Action("bid" if self.view.phase == "auction" else "contract", None, number)
        named = Action("contract", None, number)
        return next(each for each in (self.better, self.worse) if named in self.plan(each))


def bears_out(word, share):
    return share > 0 and share >= FREQUENCIES[word.phrase] - SLACK


def about(said, figure):
    """Whether a whole number stands for a figure. A chance that is nearly sure is rounded away."""
    return abs(said - figure) <= 1
