"""Two tables as one picture: what they have in common once, and a small panel for each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from thousand.engine.actions import Action
from thousand.engine.cards import Card, Cards
from thousand.engine.game import Game
from thousand.engine.view import View
from thousand.rules import Rules
from thousand.text import scores, words
from thousand.text.words import _
from thousand.ui.course.exercises.board import trick_in_a_row
from thousand.ui.table.choices import Choices, label
from thousand.ui.table.felt import aims_in, in_play, scene_of
from thousand.ui.table.narration import story
from thousand.ui.table.prompts import prompt
from thousand.ui.table.scene import Choice, Fact, Pile, Scene, Spot, as_held, seat_names, trump_fact
from thousand.variants.observation import observe
from thousand.variants.provenance import caveat
from thousand.variants.rule_set import RuleSet
from thousand.variants.tried_moves import YOU, TriedMove, pending_decision
from thousand.variants.wording import stated

PLAY = Action("play")


class Label(NamedTuple):
    """A table's name, and the place of its rules in the comparison, which is its colour."""

    name: str
    colour: int
    rule_set: RuleSet | None = None
    """The rule set, given where the table should say which of its rules no source settles."""


@dataclass
class Panel:
    """What is shown for one of the two tables alone."""

    label: Label
    allowed: bool | None = None
    headline: str = ""
    sentences: list[str] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    piles: list[Pile] = field(default_factory=list)
    entries: list[scores.ScoreEntry] = field(default_factory=list)
    standings: list[scores.SideScore] = field(default_factory=list)
    rules: list[tuple[str, str]] = field(default_factory=list)
    """The rules at work, in words, each with its caveat if it needs one."""

    def state(self, setting: str, rules: Rules) -> None:
        """Add a setting's rule to those that the panel states."""
        rule_set, says = self.label.rule_set, stated(setting, rules)
        note = caveat(rule_set, setting) if rule_set and rule_set.rules == rules else ""
        self.rules.append((says, note))


def names_at(game: Game) -> list[str]:
    return seat_names(game.rules.layout.seats)


def _scene(game: Game, with_card: Action = PLAY) -> Scene:
    if game.turn is None:
        return Scene()
    view, names = game.view(YOU), names_at(game)
    scene = scene_of(view, names, with_card, {})
    if in_play(view):
        open_hand = scene.piles
        scene.piles = [*_trick(view), *open_hand]
    else:
        scene.facts = [fact for fact in scene.facts if fact.label != _("Trump") or view.trump]
        if view.phase == "auction":
            scene.facts.append(Fact(_("Dealer"), names[view.standing.dealer]))
        scene.piles = [pile for pile in scene.piles if any(spot.card for spot in pile.spots)]
    for spot in scene.hand if in_play(view) else ():
        spot.tag = ""
    scene.trick = scene.left = scene.right = None
    return scene


def _trick(view: View, *, finished: bool = False) -> list[Pile]:
    trick = view.tricks[-1] if finished else view.trick
    if trick is None or not trick.cards:
        return []
    return trick_in_a_row(trick, view.rules.layout.seats, show_winner=True).piles


def common_scene(games: Sequence[Game], with_card: Action = PLAY) -> Scene:
    """What the reader sees alike on both tables."""
    one, two = (_scene(game, with_card) for game in games)
    same_hand = _cards(one.hand) == _cards(two.hand) or _held(games[0]) == _held(games[1])
    seen = [_cards(pile.spots) for pile in two.piles]
    return Scene(
        facts=[fact for fact in one.facts if fact in two.facts],
        piles=[pile for pile in one.piles if _cards(pile.spots) in seen],
        hand=one.hand if same_hand and two.hand else [],
    )


def _cards(spots: Sequence[Spot]) -> list[Card | None]:
    return [spot.card for spot in spots]


def _held(game: Game) -> Cards:
    return game.view(YOU).hand


def offer_moves(
    scene: Scene, moves: Sequence[Action], marks: dict[Action, str], game: Game
) -> Choices:
    """Make the cards of these moves pressable, and return buttons for the others.

    A move that a table forbids looks like the rest, and explains itself when pressed.
    """
    by_notation, choices = {str(move): move for move in moves}, Choices()
    for spot in scene.spots():
        move = by_notation.pop(spot.action, None)
        spot.action, spot.allowed = spot.action if move else "", True
        spot.marks = [mark for mark in spot.marks if mark != "dim"]
        spot.marks += [marks[move]] if move in marks else []
    for move in by_notation.values():
        choice = Choice(
            label(move, names_at(game), game.rules), str(move), mark=marks.get(move, "")
        )
        numbered = isinstance(move.value, int) and move.verb in ("bid", "contract", "blind")
        (choices.numbers if numbered else choices.others).append(choice)
    return choices


def standings(game: Game, seats: Sequence[int]) -> list[scores.SideScore]:
    sides = scores.sides(game.standing, game.rules, names_at(game))
    return [sides[side] for side in dict.fromkeys(map(game.standing.side, seats))]


def new_sentences(step: TriedMove) -> list[str]:
    """The sentences that a step adds to the story of the deal."""
    names = names_at(step.after)
    sentences = story(step.after.view(YOU), names)
    before = story(step.before.view(YOU), names) if step.before.turn is not None else []
    return sentences[len(before) :]


def add_legality(panel: Panel, step: TriedMove) -> None:
    """Add whether the table allows a move and, if it does not, why."""
    panel.allowed = step.refusal is None
    if step.refusal:
        panel.sentences = [words.say(step.refusal, names_at(step.before))]


def add_score(panel: Panel, game: Game, seats: Sequence[int], other: Game) -> None:
    """Add the score lines of these seats, in a deal that has ended."""
    names = names_at(game)
    result = scores.result(game, len(game.finished) - 1, names, YOU)
    sides = dict.fromkeys(map(game.standing.side, seats))
    panel.headline = scores.verdict(game, names, YOU) or result.headline
    panel.entries = [result.entries[side] for side in sides if result.entries[side].lines]
    if not panel.entries and game.finished[-1].score.lines:
        panel.standings = standings(game, seats)
    dealer = game.standing.dealer
    if not panel.entries and (other.turn is not None or other.standing.dealer != dealer):
        panel.sentences = [next_dealer_text(dealer, names)]


def next_dealer_text(dealer: int, names: Sequence[str]) -> str:
    return _("Next dealer: {who}", who=names[dealer])


def own_facts(game: Game, other: Game) -> list[Fact]:
    """The facts that are on this table and not on the other."""
    seen = _scene(other).facts
    return [fact for fact in _scene(game).facts if fact not in seen]


def add_contrast(panel: Panel, game: Game, other: Game) -> None:
    """Add what the reader sees on this table and not on the other, in a deal that goes on."""
    view, names = game.view(YOU), names_at(game)
    mine, theirs = observe(game, YOU), observe(other, YOU)
    panel.facts = own_facts(game, other)
    if mine.trump != theirs.trump and not panel.facts:
        panel.facts = [trump_fact(mine.trump)]
    trick_parts = mine.trick_winner != theirs.trick_winner and view.tricks
    if trick_parts:
        panel.piles += _trick(view, finished=True)
    if mine.hand != theirs.hand:
        held = as_held(view.hand, view.rules) or [None] * view.hand_sizes[YOU]
        panel.piles.append(Pile(_("Your hand"), [Spot(card) for card in held], mark="two-fan"))
    if view.rules.layout != other.rules.layout or mine.talon != theirs.talon:
        panel.piles += _middle(view, names)
    if view.rules.layout != other.rules.layout:
        panel.facts = [
            Fact(names[seat], words.ngettext("{n} card", "{n} cards", size))
            for seat, size in enumerate(view.hand_sizes)
        ]
    elif pending_decision(game) != pending_decision(other) and not trick_parts:
        tapping = game.turn == YOU and view.phase in ("talon", "exchange", "play")
        panel.sentences.append(_("You are next to act.") if tapping else turn_prompt(game))
    if mine.totals != theirs.totals and len(mine.totals) == len(theirs.totals):
        pairs = enumerate(zip(mine.totals, theirs.totals, strict=True))
        panel.standings = standings(game, [seat for seat, (a, b) in pairs if a != b])


def _middle(view: View, names: Sequence[str]) -> list[Pile]:
    if view.stock_size:
        return scene_of(view, names, PLAY, {}).piles
    backs = [None] * view.rules.layout.talon
    return [Pile(_("Talon"), [Spot(card) for card in talon or backs]) for talon in view.talons]


def aim_of(game: Game) -> Action:
    """What tapping a card means now, lacking only the card."""
    return aims_in(game.view(YOU))[0]


def turn_prompt(game: Game) -> str:
    """The reader's prompt, or who is next to act."""
    names = names_at(game)
    if game.turn is not None and game.turn != YOU:
        return _("{who} is next to act.", who=names[game.turn])
    return prompt(game.view(YOU), names, aim_of(game))
