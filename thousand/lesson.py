"""What a lesson notebook imports. An exercise at the end of a cell shows as a card table."""

import sys as _sys

from thousand.positions import Position
from thousand.positions.auctions import after_auction
from thousand.teaching.authoring import (
    drill,
    lines,
    marked,
    only_if,
    other_tables,
    sentences,
    show,
    use_rules,
    usual,
)
from thousand.teaching.count_points import Count, CountMarriages, CountOut
from thousand.teaching.decide import Decide
from thousand.teaching.ending import Ending
from thousand.teaching.figures import (
    Bars,
    Compare,
    Race,
    RuleSets,
    RulesInWords,
    Show,
    talon_chance,
)
from thousand.teaching.give import Give
from thousand.teaching.pick_cards import Order, PickSuit, PickWinner
from thousand.teaching.pick_in_hand import PickLegal, PickMarriages, PickMasters
from thousand.teaching.play_a_card import Exercise
from thousand.teaching.question import WhichTrump, WhoDeclares, WhoHolds
from thousand.teaching.results import Result
from thousand.teaching.score_line import ScoreLine
from thousand.teaching.table import Table

__all__ = [
    "Bars",
    "Compare",
    "Count",
    "CountMarriages",
    "CountOut",
    "Decide",
    "Ending",
    "Exercise",
    "Give",
    "Order",
    "PickLegal",
    "PickMarriages",
    "PickMasters",
    "PickSuit",
    "PickWinner",
    "Position",
    "Race",
    "Result",
    "RuleSets",
    "RulesInWords",
    "ScoreLine",
    "Show",
    "Table",
    "WhichTrump",
    "WhoDeclares",
    "WhoHolds",
    "_",
    "after_auction",
    "drill",
    "lines",
    "only_if",
    "other_tables",
    "sentences",
    "show",
    "talon_chance",
    "use_rules",
    "usual",
]

_ = marked

# The app reads lessons too, on hosts that have no Jupyter.
if _sys.modules.get("IPython"):
    from thousand.ui.notebook import display_exercises as _display_exercises

    _display_exercises()
