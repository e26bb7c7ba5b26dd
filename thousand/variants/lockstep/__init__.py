"""One deal played under two sets of rules at once, as far as they agree."""

from thousand.variants.lockstep.causes import responsible
from thousand.variants.lockstep.choosing import SEEDS_TRIED, parting_deal, starts
from thousand.variants.lockstep.tables import Lockstep, Start

__all__ = ["SEEDS_TRIED", "Lockstep", "Start", "parting_deal", "responsible", "starts"]
