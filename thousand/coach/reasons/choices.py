"""The sentences that name two moves: this one rather than that, or either."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.cards import Cards
from thousand.engine.contracts import NAMES
from thousand.engine.marriages import CARDS_OF
from thousand.engine.phases.announcing import name_in
from thousand.engine.view import View
from thousand.rules import Rules
from thousand.rules.table_words import worded_phrase
from thousand.text.phrases import Phrase, Reason, Who

MOVE_NAMES = {
    "pass": Phrase("move-pass", "Pass"),
    "bid": Phrase("move-bid", "Bid {bid}"),
    "contract": Phrase("move-contract", "Play for {bid}"),
    "write-off": Phrase("move-write-off", "Write off"),
    "play": Phrase("move-play", "Play {card}"),
    "marry": Phrase("move-marry", "Marry with {card}"),
    "blind": Phrase("move-blind", "Bid {bid} blind"),
    "look": Phrase("move-look", "Look at my cards"),
    "redeal": Phrase("move-redeal", "Ask for a redeal"),
    "keep": Phrase("move-keep", "Play on"),
    "concede": Phrase("move-concede", "Give up"),
    "take": Phrase("move-take", "Take talon {number}"),
    "rebuy": Phrase("move-rebuy", "Take it over"),
    "buyback": Phrase("move-buyback", "Buy a redeal"),
    "give": Phrase("move-give", "Give {card} to {other}"),
    "discard": Phrase("move-discard", "Discard {card}"),
    "contra": Phrase("move-contra", "Contra"),
    "redouble": Phrase("move-redouble", "Redouble"),
    "announce": Phrase("move-announce", "Announce {cards}"),
}
"""The name of each move, as the table's buttons have it."""

LEAD = Phrase("lead-not", "Lead {best}, not {rival}.")
ANNOUNCE = Phrase("marry-as-you-lead", "Announce the marriage as you lead {best}.")
GIVE_OTHER = Phrase("give-to-not", "Give {best} to {who}, not to {other}.")
GIVE_TWO = Phrase("give-each-not", "Give {best} to {who}, not {rival} to {other}.")
_RATHER = {
    ("play", "play"): Phrase("play-not", "Play {best}, not {rival}."),
    ("marry", "play"): Phrase("marry-not-lead", "Announce with {best}; do not just lead {rival}."),
    ("play", "marry"): Phrase("lead-not-marry", "Lead {best}; do not announce with {rival} now."),
    ("marry", "marry"): Phrase("marry-not", "Announce with {best}, not with {rival}."),
    ("give", "give"): Phrase("give-not", "Give {best} to {who}, not {rival}."),
    ("discard", "discard"): Phrase("discard-not", "Discard {best}, not {rival}."),
    ("give", "write-off"): Phrase("give-not-off", "Give {best} to {who}; do not write off."),
    ("write-off", "give"): Phrase("off-not-give", "Write off; do not give {rival} and play."),
    ("contract", "contract"): Phrase("contract-not", "Play for {best}, not {rival}."),
    ("bid", "bid"): Phrase("bid-not", "Bid {best}, not {rival}."),
    ("bid", "pass"): Phrase("bid-not-pass", "Bid {best}; do not pass."),
    ("pass", "bid"): Phrase("pass-not-bid", "Just pass; do not bid {rival}."),
}
IF_YOU_LEAD = Phrase("if-you-lead", "If you lead {card}")
_IF_YOU = {
    "play": Phrase("if-you-play", "If you play {card}"),
    "marry": Phrase("if-you-marry", "If you announce with {card}"),
    "give": Phrase("if-you-give", "If you give {card} to {who}"),
    "discard": Phrase("if-you-discard", "If you discard {card}"),
}
BETTER = Phrase("better-than", "“{best}” is better than “{rival}”.")

SAME = Phrase("same-worth", "It does not matter: “{best}” and “{other}” come out the same.")
SAME_CARDS = Phrase("same-cards", "It does not matter: {cards:and} come out the same.")
CLOSE = Phrase("close-worth", "It hardly matters: “{best}” and “{other}” are too close to call.")
CLOSE_CARDS = Phrase("close-cards", "It hardly matters: {cards:and} are too close to call.")
ALSO_CARDS = Phrase("also-cards", "{cards:or} would do as well.")
ALSO_MARRY = Phrase("also-marry", "Announcing with {card} would do as well.")
ALSO_NUMBER = Phrase("also-number", "{number} is about as good.")
ALSO_MOVE = Phrase("also-move", "“{other}” is a close second.")
MOST_ALSO, NEAR_NUMBER = 3, 10


def name_of(action: Action, rules: Rules) -> Reason:
    """A move's name, in the words of these rules."""
    verb = action.verb
    return worded_phrase(MOVE_NAMES[verb], rules)(
        card=action.card,
        bid=_number(action),
        other=Who(action.number) if verb == "give" else "",
        number=action.number + 1 if verb == "take" else 0,
        cards=CARDS_OF[name_in(action)] if verb == "announce" else "",
    )


def _number(action: Action) -> object:
    return NAMES[action.value]() if action.value in NAMES else action.value


def rather(view: View, better: Action, worse: Action) -> Reason:
    """The advice to make one move and not the other."""
    phrase = _RATHER.get((better.verb, worse.verb))
    if phrase is None or isinstance(better.value, str) or isinstance(worse.value, str):
        return BETTER(best=name_of(better, view.rules), rival=name_of(worse, view.rules))
    values = {"best": better.card or better.value, "rival": worse.card or worse.value}
    if better.verb == "give":
        values["who"] = Who(better.number)
    if better.verb == worse.verb == "give" and better.value != worse.value:
        phrase = GIVE_OTHER if better.card == worse.card else GIVE_TWO
        values["other"] = Who(worse.number)
    if (better.verb, better.card) == ("marry", worse.card):
        phrase = ANNOUNCE
    if better.verb == worse.verb == "play" and view.trick and not view.trick.cards:
        phrase = LEAD
    return worded_phrase(phrase, view.rules)(**values)


def if_you(view: View, action: Action) -> Reason:
    """The clause that opens a sentence about what follows from an action with a card."""
    leads = action.verb == "play" and view.trick and not view.trick.cards
    who = Who(action.number) if action.verb == "give" else ""
    return (IF_YOU_LEAD if leads else _IF_YOU[action.verb])(card=action.card, who=who)


def either(actions: Sequence[Action], rules: Rules, *, exact: bool) -> Reason:
    """That the choice among these moves does not matter. `exact` ties show no difference at all."""
    cards = Cards([action.card for action in actions if action.card and action.verb == "play"])
    if len(cards) == len(actions):
        return (SAME_CARDS if exact else CLOSE_CARDS)(cards=cards)
    return (SAME if exact else CLOSE)(
        best=name_of(actions[0], rules), other=name_of(actions[1], rules)
    )


def also(best: Action, equals: Sequence[Action], rules: Rules) -> Reason | None:
    """That other moves are as good as the best, naming the first few."""
    alike = [a for a in equals if a.card and a.verb == best.verb and a.value == best.value]
    marries = next((action for action in equals if action.verb == "marry"), None)
    if marries:
        return ALSO_MARRY(card=marries.card)
    if alike:
        return ALSO_CARDS(cards=Cards([a.card for a in alike[:MOST_ALSO] if a.card]))
    if not equals:
        return None
    first = next((action for action in equals if action in (PASS, WRITE_OFF)), equals[0])
    if first.verb == best.verb and isinstance(first.value, int) and not first.card:
        if isinstance(best.value, str):
            return None
        is_near = best.verb != "take" and abs(first.value - best.number) <= NEAR_NUMBER
        return ALSO_NUMBER(number=first.value) if is_near else None
    return ALSO_MOVE(other=name_of(first, rules))
