"""Finding the settings that made two tables diverge, by replaying the deal with some exchanged."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.engine.actions import Action
from thousand.engine.game import Game
from thousand.rules.model import changes_from
from thousand.text.phrases import Problem
from thousand.variants.differences import differences
from thousand.variants.lockstep.tables import Lockstep, deal_result, trick_winners
from thousand.variants.tried_moves import attempt, pending_decision, with_settings_from


def responsible_settings(tables: Lockstep, move: Action | None = None) -> list[str]:
    """The settings that turn the first table's result into the second's.

    It is one setting if one is enough, or else several of which none is needless. Where the tables
    diverge in what is legal, `move` is the move in question.
    """
    first, second = (game.rules for game in tables.games)
    wanted = _compared_state(tables, tables.opening[1], tables.games[1], move)

    def enough(settings: Sequence[str]) -> bool:
        rules = with_settings_from(first, second, settings)
        try:
            opening = rules and tables.start.dealt(rules, first)
            return bool(
                opening
                and _compared_state(tables, opening, _replay(tables, opening), move) == wanted
            )
        except Problem:
            return False

    listed = [difference.setting for difference in differences(first, second)]
    if alone := next((setting for setting in listed if enough([setting])), None):
        return [alone]
    # Settings that lie dormant on one table come along, since another may wake them.
    needed = list(changes_from(first, second))
    for setting in needed * 2:
        if setting in needed and enough(rest := [name for name in needed if name != setting]):
            needed = rest
    return [setting for setting in needed if setting in listed] or needed


def _replay(tables: Lockstep, game: Game) -> Game:
    """The game after the logged moves.

    A move that only one table needed is made if these rules ask for it too.
    """
    for (seat, action, _seen_by), table in tables.log:
        if table is None or (game.turn == seat and action in game.legal_actions()):
            game = game.play(action)
    return game


def _compared_state(tables: Lockstep, opening: Game, game: Game, move: Action | None) -> object:
    """The part of the game in which the tables diverge, as a value to compare."""
    match tables.parting:
        case "legal" if move:
            refusal = attempt(game, move).refusal
            return pending_decision(game), refusal and refusal.id
        case "trick":
            return trick_winners(game)
        case "score":
            return game.turn, deal_result(opening, game)
    same_question = pending_decision(tables.games[0]) == pending_decision(tables.games[1])
    return pending_decision(game), same_question and set(game.legal_actions())
