"""One game after another between the same players, and the tally of games won."""

from __future__ import annotations

from dataclasses import replace

from thousand.scorekeeping.model import ScoreSheet
from thousand.scorekeeping.tally import Tally


def games_won(tally: Tally) -> tuple[int, ...]:
    """Each side's wins, with this game if it is over. A shared win counts for each winner."""
    sheet = tally.sheet
    earlier = sheet.earlier_wins or (0,) * sheet.rules.sides
    return tuple(wins + (side in tally.winners) for side, wins in enumerate(earlier))


def rematch(tally: Tally) -> ScoreSheet:
    """An empty sheet with the same names and rules, on which the next player deals first."""
    sheet = tally.sheet
    dealer = (sheet.start.dealer + 1) % len(sheet.players)
    fresh = ScoreSheet.new(sheet.rules, sheet.players, dealer)
    return replace(fresh, earlier_wins=games_won(tally))
