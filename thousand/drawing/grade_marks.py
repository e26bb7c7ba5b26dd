"""The symbol and the name of each grade, for the app and for a notebook's pictures."""

from thousand.text.phrases import N_

GRADE_MARKS = {
    "forced": ("=", N_("Only move")),
    "best": ("★", N_("Best")),
    "fine": ("✓", N_("Fine")),
    "doubtful": ("?!", N_("Doubtful")),
    "mistake": ("?", N_("Mistake")),
    "blunder": ("??", N_("Blunder")),
}
