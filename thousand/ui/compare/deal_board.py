"""How a deal on two tables is laid out, from the reader's own view of each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.engine.actions import Action
from thousand.text import words
from thousand.text.words import _
from thousand.ui.compare import boards
from thousand.ui.compare.boards import Label, Panel
from thousand.ui.table.choices import Choices, label
from thousand.ui.table.felt import in_play
from thousand.ui.table.narration import story
from thousand.ui.table.scene import Fact, Scene
from thousand.variants.lockstep import Lockstep
from thousand.variants.tried_moves import YOU, TriedMove, attempt, seats_apart

_MOST_SENTENCES = 4


class DealBoard(NamedTuple):
    """Everything that is shown of a deal on two tables."""

    scene: Scene
    choices: Choices
    panels: list[Panel]
    latest: list[str]
    prompt: str
    move: str
    """The label of the move that the panels allow or refuse."""
    bridge: list[str]
    story: list[str]


def board_of(
    tables: Lockstep,
    before: Lockstep | None,
    move: Action | None,
    labels: Sequence[Label],
    causes: Sequence[str],
) -> DealBoard:
    """The board for two tables. `before` is how they stood at the reader's last press."""
    games, first = tables.games, tables.games[0]
    names, aim = boards.names_at(first), boards.aim_of(first)
    scene, choices = boards.common_scene(games, aim), Choices()
    if tables.is_open:
        marks = dict.fromkeys(tables.disputed, "disputed") | ({move: "chosen"} if move else {})
        choices = boards.offer_moves(scene, moves_offered(tables), marks, first)
        scene.facts += _points(tables)
    else:
        scene.still()
        for spot in scene.hand:
            spot.marks = []
    panels = [Panel(each) for each in labels]
    for at, panel in enumerate(panels):
        _fill_panel(panel, tables, at, move)
        for setting in causes:
            panel.state(setting, games[at].rules)
    stories = [story(game.view(YOU), names) for game in games]
    latest = boards.new_sentences(TriedMove(before.games[0], first)) if before else stories[0]
    return DealBoard(
        scene,
        choices,
        panels,
        [sentence for sentence in latest if sentence in stories[1]][-_MOST_SENTENCES:],
        boards.turn_prompt(first)
        if tables.is_open and (aim != boards.PLAY or not tables.parting)
        else "",
        label(move, names, first.rules) if move else "",
        [
            _(
                "{who}: {card}",
                who=names[each.move.seat],
                card=label(each.move.action, names, first.rules),
            )
            for each in tables.bridge
        ],
        [sentence for sentence in stories[0] if sentence in stories[1]],
    )


def moves_offered(tables: Lockstep) -> list[Action]:
    """What either table allows, and every card in a trick, so that each can say why not."""
    view, aim = tables.games[0].view(YOU), boards.aim_of(tables.games[0])
    cards = [aim._replace(card=card) for card in view.hand if in_play(view)]
    moves = [
        move
        for move in dict.fromkeys([*cards, *tables.shared, *tables.disputed])
        if move.verb not in ("give", "discard") or move._replace(card=None) == aim
    ]
    return sorted(moves, key=lambda move: move.value if isinstance(move.value, int) else 0)


def _points(tables: Lockstep) -> list[Fact]:
    one, two = (game.view(YOU) for game in tables.games)
    alike = one.tricks and one.points(YOU) == two.points(YOU)
    return [Fact(_("Your points"), words.number(one.points(YOU)))] if alike else []


def _fill_panel(panel: Panel, tables: Lockstep, at: int, move: Action | None) -> None:
    """Fill in the panel of table number `at`."""
    game, other = tables.games[at], tables.games[1 - at]
    seats = range(game.rules.layout.seats)
    if game.turn is None:
        boards.add_score(panel, game, seats_apart(*tables.steps) or seats, other)
        if tables.parting != "trick":
            return
    elif move:
        # What the move would lead to stays unseen: it might turn over the talon.
        boards.add_legality(panel, attempt(game, move))
        return
    if tables.parting == "trick":
        panel.sentences = story(game.view(YOU), boards.names_at(game))[-1:]
    boards.add_contrast(panel, game, other)
    if not tables.parting:
        panel.standings = boards.standings(game, seats) if any(game.totals) else []
