"""Each player's contracts and marriages, and each side's totals, as the engine scored them."""

from __future__ import annotations

from collections import Counter

from thousand.engine.deal import Ending
from thousand.engine.game import Game
from thousand.engine.outcome import outcome_of
from thousand.engine.standing import Standing
from thousand.text.phrases import N_

ROWS = {
    "made": N_("Contracts made"),
    "failed": N_("Contracts failed"),
    "written-off": N_("Write-offs"),
    "conceded": N_("Forced bids given up"),
    "marriages": N_("Marriages"),
}


def tally(game: Game) -> dict[str, list[int]]:
    """For each of `ROWS` that these rules allow, a count for each seat."""
    counts: Counter[tuple[str, int]] = Counter()
    for deal, score in game.finished:
        outcome = outcome_of(deal)
        if outcome.contract and score.made is not None:
            counts["made" if score.made else "failed", outcome.contract.declarer] += 1
        elif outcome.contract and outcome.ending in (Ending.WRITTEN_OFF, Ending.CONCEDED):
            counts[outcome.ending.value, outcome.contract.declarer] += 1
        for seat, name, _trick in deal.marriages:
            counts["marriages", seat] += name in outcome.hauls[deal.standing.side(seat)].marriages
    rules = game.rules
    absent = {"written-off": rules.talon.write_off, "conceded": rules.auction.concession}
    seats = range(rules.layout.seats)
    return {row: [counts[row, seat] for seat in seats] for row in ROWS if absent.get(row) != "off"}


def standings(game: Game) -> list[Standing]:
    """The standing at the start, and after every finished deal."""
    return [game.setup.standing, *(done.score.standing for done in game.finished)]


def totals_by_deal(game: Game) -> list[list[int]]:
    """Each side's total after every deal, beginning with its starting total."""
    after = standings(game)
    return [[each.accounts[side].total for each in after] for side in range(game.rules.sides)]
