"""Why one answer to a short question is better: a redeal, a talon, a contra, a special bid.

What the answer stakes is set beside what the playouts make of each.
"""

from __future__ import annotations

from thousand.coach.reasons import topics
from thousand.coach.reasons.cards import no_one_cause
from thousand.coach.reasons.choices import name_of, rather
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import Explanation, percent, within_limit
from thousand.coach.reasons.topics import HintTopic
from thousand.coach.worth import LEAD, VALUE, WIN
from thousand.engine.actions import Action
from thousand.engine.cards import NO_CARDS
from thousand.engine.marriages import CARDS_OF, marriages_in, value_of
from thousand.engine.phases.announcing import name_in
from thousand.engine.view import View
from thousand.policy.hand_points import masters_in
from thousand.rules.bidding import Blind
from thousand.text.phrases import Counted, Phrase, Reason

HOLDS = Phrase("hand-holds", "You have {masters} and {marriages}.")
HOLDS_WITH_TALON = Phrase("holds-with-talon", "With {cards} you have {masters} and {marriages}.")
MARRIAGES = Counted("marriages-held", "{n} marriage", "{n} marriages")
NO_MARRIAGE = Phrase("no-marriage-held", "no marriage")
MASTERS = Counted("masters-held", "{n} master", "{n} masters")
NO_MASTER = Phrase("no-master-held", "no master")

BLIND = Phrase(
    "bids-blind",
    "A blind {bid} multiplies a win by {win} and a loss by {loss}, on cards you have not seen.",
)
NAMED = {
    "mizere": Phrase("stakes-mizere", "Mizère stakes {value} on taking no trick."),
    "slam": Phrase("stakes-slam", "A slam stakes {value} on taking every trick."),
    "open-hand": Phrase(
        "stakes-open-hand",
        "An open hand stakes {value} on making {minimum} with your cards face up.",
    ),
}
THROWS_IN = Phrase("throws-in", "A redeal changes no score, and everyone gets new cards.")
MULTIPLIES = Phrase("multiplies-stake", "“{move}” multiplies whatever the declarer wins or loses.")
WORTH = Phrase("marriage-worth", "{cards:and} are worth {value}.")
MADE = Phrase(
    "contract-made-so-often", "After “{move}”, the contract is made {chance}% of the time."
)
COSTS = Counted(
    "costs-on-average",
    "On average “{rival}” leaves you {n} point worse off against the others.",
    "On average “{rival}” leaves you {n} points worse off against the others.",
)
WINS_LESS = Phrase("wins-less-often", "“{rival}” lowers your chance of winning the game.")

_TOPICS = {
    "blind": topics.BLIND,
    "redeal": topics.REDEAL,
    "take": topics.TALON,
    "contra": topics.STAKE,
    "redouble": topics.STAKE,
    "announce": topics.KEEP_MARRIAGE,
    "concede": topics.GIVING_UP,
    "buyback": topics.GIVING_UP,
    "write-off": topics.GIVING_UP,
    "rebuy": topics.COUNT,
}


def explain_offer(
    evidence: Evidence, better: Action, worse: Action, also: Reason | None
) -> Explanation:
    view = evidence.view
    unusual = next((a for a in (better, worse) if a.verb in _TOPICS or a.value in NAMED), better)
    topic: HintTopic = (
        topics.NAMED if unusual.value in NAMED else _TOPICS.get(unusual.verb, topics.MIXED)
    )
    shows_hand = view.hand and unusual.verb != "announce" and unusual.value not in NAMED
    parts = [
        (2, _stake(view, unusual)),
        (3, _holds(view, better) if shows_hand else None),
        (1, _made(evidence, unusual, worse if unusual == better else better)),
        (0, _cost(evidence, better, worse)),
    ]
    reason = within_limit((0, rather(view, better, worse)), *parts, (4, also))
    shown = evidence.typical(evidence.worth(better, VALUE) - evidence.worth(worse, VALUE))
    return Explanation(reason, within_limit(*parts), topic, shown)


def _made(evidence: Evidence, unusual: Action, other: Action) -> Reason | None:
    """How often the contract is made after the unusual answer or, if that ends play, the other."""
    # After these, the contract that is played may be anyone's, or is beside the point.
    if unusual.verb in ("redeal", "take", "announce", "blind"):
        return None
    played = other if evidence.chances[unusual] is None else unusual
    if evidence.chances[played] is None:
        return None
    return MADE(move=name_of(played, evidence.view.rules), chance=percent(evidence.chance(played)))


def _cost(evidence: Evidence, better: Action, worse: Action) -> Reason:
    """What the worse answer costs: points or, if it gains those, the chance of winning."""
    points, chance = (evidence.mean(better, p) - evidence.mean(worse, p) for p in (LEAD, WIN))
    rival = name_of(worse, evidence.view.rules)
    if points >= 1:
        return COSTS(rival=rival, n=round(points))
    return WINS_LESS(rival=rival) if chance > 0 else no_one_cause(evidence, better, worse)


def _stake(view: View, action: Action) -> Reason | None:
    auction = view.rules.auction
    if action.value in NAMED and isinstance(action.value, str):
        return NAMED[action.value](value=auction.named[action.value], minimum=auction.minimum)
    if action.verb == "blind":
        blind = auction.blind or Blind()
        return BLIND(bid=action.value, win=blind.win, loss=blind.loss)
    if action.verb == "announce" and view.contract and not view.contract.named:
        name = name_in(action)
        return WORTH(cards=CARDS_OF[name], value=value_of(name, view.rules, golden=view.golden))
    if action.verb in ("contra", "redouble"):
        return MULTIPLIES(move=name_of(action, view.rules))
    return THROWS_IN() if action.verb == "redeal" else None


def _holds(view: View, action: Action) -> Reason:
    """The masters and marriages of the hand, with a face-up talon that the action would bring."""
    talon = view.talons[action.number] if action.verb == "take" else NO_CARDS
    if view.phase == "rebuy" and view.rules.layout.raises:
        talon = view.talon
    cards = view.hand.plus(talon)
    masters, marriages = len(masters_in(cards, view.rules)), len(marriages_in(cards, view.rules))
    return (HOLDS_WITH_TALON if talon else HOLDS)(
        cards=talon,
        masters=MASTERS(n=masters) if masters else NO_MASTER(),
        marriages=MARRIAGES(n=marriages) if marriages else NO_MARRIAGE(),
    )
