"""The buttons for a seat's actions, each with its consequence, and the question they answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from thousand.coach.reasons.choices import name_of
from thousand.engine.actions import Action
from thousand.engine.game import Game
from thousand.engine.marriages import value_of
from thousand.engine.phases.announcing import name_in
from thousand.engine.view import View
from thousand.rules import Rules
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _
from thousand.ui.table.scene import Choice, Marks

_ON_THE_TABLE = ("play", "give", "discard", "take")
ENDS_THE_DEAL = ("write-off", "concede", "buyback")
_NAMED_BIDS = {
    "mizere": N_("Take no trick, with no trump: ±{value}"),
    "slam": N_("Take every trick: ±{value}"),
    "open-hand": N_("Make {minimum} with your cards face up: ±{value}"),
}


@dataclass
class Choices:
    """The buttons under the table, in two groups."""

    numbers: list[Choice] = field(default_factory=list)
    """Bids or contracts, which share one consequence, stated in the prompt."""
    others: list[Choice] = field(default_factory=list)


def label(action: Action, names: Sequence[str], rules: Rules) -> str:
    """An action's name on a button, in the reader's language."""
    return words.say(name_of(action, rules), names)


def choices_for(game: Game, view: View, names: Sequence[str], marks: Marks) -> Choices:
    """The buttons for those legal actions that are not made by tapping a card or a talon."""
    choices = Choices()
    for action in view.actions:
        if action.verb in _ON_THE_TABLE:
            continue
        choice = Choice(label(action, names, view.rules), str(action), mark=marks.get(action, ""))
        if isinstance(action.value, int):
            choices.numbers.append(choice)
        else:
            choice.consequence = _consequence(game, view, action, names)
            choices.others.append(choice)
    return choices


def _consequence(game: Game, view: View, action: Action, names: Sequence[str]) -> str:
    """What an action would lead to. Where it can, this tries the action on the engine."""
    rules, verb = view.rules, action.verb
    if verb in ENDS_THE_DEAL:
        return changes_by(game, action, names)
    if verb in ("marry", "announce"):
        points = value_of(name_in(action), rules, golden=view.golden)
        trump = game.play(action).view(view.seat).trump
        if trump == view.trump:
            return words.signed(points)
        return _("+{points}, and {suit} become trump", points=points, suit=trump)
    if verb in ("contra", "redouble"):
        contract = game.play(action).view(view.seat).contract
        return _("The contract counts × {times}", times=contract and contract.contra)
    if verb == "bid":
        name = str(action.value)
        return _(_NAMED_BIDS[name], value=rules.auction.named[name], minimum=rules.auction.minimum)
    if verb == "rebuy":
        return _("You become the declarer at {bid}", bid=rules.talon.rebuy)
    if verb == "redeal":
        return _("New cards, and no score")
    if verb == "look":
        return _("Then bid at the usual stakes")
    if verb == "keep":
        return _("Keep these cards") if view.phase == "redeal" else _("Keep the bid")
    return _consequence_of_passing(view)


def _consequence_of_passing(view: View) -> str:
    if view.phase == "announcing":
        return _("Announce nothing more")
    if view.phase != "auction":
        return _("Leave things as they are")
    spoken = any(
        m.seat == view.seat and m.action.verb in ("pass", "bid", "blind") for m in view.moves
    )
    held = view.rules.auction.forced == "forehand" and view.seat == view.order[0]
    if view.rules.auction.re_entry and not spoken and not held:
        return _("You may come back once")
    return _("Leave the auction")


def changes_by(game: Game, action: Action, names: Sequence[str]) -> str:
    """How an action would change the totals, in words."""
    pairs = zip(game.totals, game.play(action).totals, strict=True)
    return changes_in_words([new - old for old, new in pairs], names)


def changes_in_words(changes: Sequence[int], names: Sequence[str]) -> str:
    pairs = zip(names, changes, strict=True)
    parts = [f"{name}\u00a0{words.signed(change)}" for name, change in pairs if change]
    return " · ".join(parts) or _("No total changes")
