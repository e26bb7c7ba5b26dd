"""What has happened in a deal, in words, as one seat saw it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from thousand.engine.actions import Action, Move
from thousand.engine.contracts import NAMES
from thousand.engine.marriages import CARDS_OF, value_of
from thousand.engine.phases.announcing import name_in
from thousand.engine.tricks import Trick
from thousand.engine.view import View
from thousand.rules import Rules
from thousand.rules.table_words import worded
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _, ngettext

# For each verb: the viewer's own move, then anyone else's.
_MOVE_SENTENCES = {
    "pass": (N_("You pass."), N_("{who} passes.")),
    "bid": (N_("You bid {bid}."), N_("{who} bids {bid}.")),
    "blind": (N_("You bid {bid} blind."), N_("{who} bids {bid} blind.")),
    "look": (N_("You look at your cards."), N_("{who} looks at the cards.")),
    "redeal": (N_("You ask for a redeal."), N_("{who} asks for a redeal.")),
    "keep": (N_("You play on."), N_("{who} chooses to play on.")),
    "concede": (N_("You give up the forced bid."), N_("{who} gives up the forced bid.")),
    "take": (N_("You choose a talon."), N_("{who} chooses a talon.")),
    "rebuy": (N_("You take the talon over."), N_("{who} takes the talon over.")),
    "write-off": (N_("You write the deal off."), N_("{who} writes the deal off.")),
    "buyback": (N_("You pay for a redeal."), N_("{who} pays for a redeal.")),
    "give": (N_("You give {card} to {other}."), N_("{who} gives {card} to {other}.")),
    "discard": (N_("You discard {card}."), N_("{who} discards {card}.")),
    "contract": (N_("Your contract is {bid}."), N_("{who} sets the contract at {bid}.")),
    "contra": (N_("You call contra."), N_("{who} calls contra.")),
    "redouble": (N_("You redouble."), N_("{who} redoubles.")),
    "play": (N_("You play {card}."), N_("{who} plays {card}.")),
    "marry": (
        N_("You lead {card} and announce the marriage, for {points}."),
        N_("{who} leads {card} and announces the marriage, for {points}."),
    ),
    "announce": (
        N_("You announce {cards}, for {points}."),
        N_("{who} announces {cards}, for {points}."),
    ),
}
_CALLS = {
    "pass": N_("Pass"),
    "bid": "{bid}",
    "blind": N_("{bid} blind"),
    "keep": N_("Play on"),
    "redeal": N_("Redeal"),
    "rebuy": N_("I take it"),
    "contra": N_("Contra"),
    "redouble": N_("Redouble"),
    "concede": N_("I give up"),
    "write-off": N_("Write-off"),
}
_AFTER_TALON = {"write-off", "buyback", "give", "discard", "contra", "announce", "play", "marry"}
_AFTER_BIDDING = {"concede", "take", *_AFTER_TALON}


def bid_in_words(value: int | str | None) -> str:
    return words.say(NAMES[value]()) if value in NAMES else str(value)


def call_in_words(call: Action, rules: Rules) -> str:
    return _(worded(_CALLS[call.verb], rules), bid=bid_in_words(call.value))


def calls_made(view: View, names: Sequence[str]) -> list[tuple[str, str]]:
    """The auction so far: who spoke, and what they said.

    It opens with the bid that forehand holds in silence, unless all that followed were passes: an
    exercise may be asking who then declares.
    """
    spoken = [move for move in view.moves if move.action.verb in ("bid", "blind", "pass")]
    calls = [(move.seat, move.action) for move in spoken]
    is_contested = view.phase == "auction" or any(move.action.verb != "pass" for move in spoken)
    if view.rules.auction.forced == "forehand" and is_contested and not view.golden:
        forehand = view.standing.bidding_order(view.rules)[0]
        calls.insert(0, (forehand, Action("bid", None, view.rules.auction.minimum)))
    return [(names[seat], call_in_words(action, view.rules)) for seat, action in calls]


def call_of(view: View, seat: int) -> str:
    """The seat's latest call, for its speech bubble."""
    own = [move.action for move in view.moves if move.seat == seat]
    if not own or own[-1].verb not in _CALLS or seat == view.turn:
        return ""
    return call_in_words(own[-1], view.rules)


def story(view: View, names: Sequence[str]) -> list[str]:
    """The deal so far. The page announces each sentence when it first appears."""
    sentences = [_dealer_sentence(view, names)]
    verbs = [move.action.verb for move in view.moves]
    bidding = _count_until(verbs, _AFTER_BIDDING)
    before_talon = _count_until(verbs, _AFTER_TALON)
    tricks, played = iter(view.tricks), 0
    for index in range(len(verbs) + 1):
        if index == bidding:
            sentences += _declarer_sentences(view, names)
        if index == before_talon and view.talon:
            sentences.append(_("The talon is {cards:and}.", cards=view.talon))
        for move in view.moves[index : index + 1]:
            sentences.append(move_sentence(view, move, names))
            played += move.action.verb in ("play", "marry")
            if move.action.verb == "play" and played % len(view.order) == 0:
                sentences.append(trick_sentence(view, next(tricks), names))
    return sentences


def _count_until(verbs: list[str], later: set[str]) -> int:
    """How many of `verbs` come before the first that is in `later`."""
    return next((index for index, verb in enumerate(verbs) if verb in later), len(verbs))


def _dealer_sentence(view: View, names: Sequence[str]) -> str:
    dealer = view.standing.dealer
    return _("You deal.") if dealer == view.seat else _("{who} deals.", who=names[dealer])


def _declarer_sentences(view: View, names: Sequence[str]) -> Iterator[str]:
    contract = view.contract
    if contract is None or view.phase == "auction":
        return
    if contract.forced:
        yours, theirs = N_("You are forced to play {bid}."), N_("{who} is forced to play {bid}.")
    else:
        yours, theirs = N_("You are the declarer at {bid}."), N_("{who} is the declarer at {bid}.")
    bid = bid_in_words(contract.named or contract.bid)
    yield _(
        yours if contract.declarer == view.seat else theirs, who=names[contract.declarer], bid=bid
    )


def move_sentence(view: View, move: Move, names: Sequence[str]) -> str:
    action = move.action
    values: dict[str, object] = {"who": names[move.seat], "card": action.card or _("a card")}
    text = _MOVE_SENTENCES[action.verb][move.seat != view.seat]
    if action.verb == "give":
        values["other"] = names[action.number]
        text = N_("{who} gives you {card}.") if action.value == view.seat else text
    elif action.verb in ("marry", "announce"):
        name = name_in(action)
        values |= {
            "cards": CARDS_OF[name],
            "points": value_of(name, view.rules, golden=view.golden),
        }
    return _(worded(text, view.rules), bid=bid_in_words(action.value), **values)


def trick_sentence(view: View, trick: Trick, names: Sequence[str]) -> str:
    points = trick.cards.points(view.rules)
    if trick.winner == view.seat:
        return ngettext("You win the trick: {n} point.", "You win the trick: {n} points.", points)
    return ngettext(
        "{who} wins the trick: {n} point.",
        "{who} wins the trick: {n} points.",
        points,
        who=names[trick.winner],
    )
