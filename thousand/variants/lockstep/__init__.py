"""One deal played under two sets of rules at once, as far as they agree."""

from thousand.variants.lockstep.causes import responsible_settings
from thousand.variants.lockstep.choosing import SEEDS_TRIED, find_diverging_deal, starting_totals
from thousand.variants.lockstep.tables import Lockstep, Start

__all__ = [
    "SEEDS_TRIED",
    "Lockstep",
    "Start",
    "find_diverging_deal",
    "responsible_settings",
    "starting_totals",
]
