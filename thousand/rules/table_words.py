"""A table's own words: where the declarer gives up with a bomba, no text says “write off”."""

from __future__ import annotations

from dataclasses import replace

from thousand.rules.settings import Settings
from thousand.text.phrases import N_, Phrase

WITH_BOMBA = {
    # The move, and the table's account of it.
    "Write off": N_("Throw a bomba"),
    "Write-off": N_("Bomba"),
    "You write the deal off.": N_("You throw a bomba."),
    "{who} writes the deal off.": N_("{who} throws a bomba."),
    "You may not write off while you are on the barrel.": N_(
        "You may not throw a bomba while you are on the barrel."
    ),
    # The score.
    "You wrote the deal off": N_("You threw a bomba"),
    "{who} wrote the deal off": N_("{who} threw a bomba"),
    "Declarer at {bid}, and wrote off": N_("Declarer at {bid}, and threw a bomba"),
    "Paid for the declarer's write-off": N_("Paid for the declarer's bomba"),
    "Write-offs": N_("Bombas"),
    "Write-offs: {count} of {every}": N_("Bombas: {count} of {every}"),
    "Write-offs toward a penalty: {count} of {every}": N_(
        "Bombas toward a penalty: {count} of {every}"
    ),
    # The coach.
    "Give {best} to {who}; do not write off.": N_("Give {best} to {who}; do not throw a bomba."),
    "Write off; do not give {rival} and play.": N_("Throw a bomba; do not give {rival} and play."),
    "Writing off lands you on {total}, which becomes 0.": N_(
        "A bomba lands you on {total}, which becomes 0."
    ),
    "Writing off pays each defender {paid}; in play they take about {taken}.": N_(
        "A bomba pays each defender {paid}; in play they take about {taken}."
    ),
    "Writing off loses {points} for certain.": N_("This bomba loses {points} for certain."),
    "Writing off loses {points} for certain, and pays each defender {paid}.": N_(
        "This bomba loses {points} for certain, and pays each defender {paid}."
    ),
    "Writing off too soon": N_("Throwing a bomba too soon"),
    "Before you give up, count what the hand could take, and check what a write-off costs.": N_(
        "Before you give up, count what the hand could take, and check what a bomba costs."
    ),
    "Playing on when a write-off is cheaper": N_("Playing on when a bomba is cheaper"),
    "If you are likely to fail, set the price of a write-off against that of playing.": N_(
        "If you are likely to fail, set the price of a bomba against that of playing."
    ),
    # The settings.
    "Shares are rounded like card points. A dealer who sits out is no opponent, and gets none.": N_(
        "A dealer who sits out is paid too."
    ),
    "Write-off on the barrel": N_("Bomba on the barrel"),
    "A declarer who is on the barrel may write off.": N_(
        "A declarer who is on the barrel may throw a bomba."
    ),
    "A declarer who is on the barrel may not write off.": N_(
        "A declarer who is on the barrel may not throw a bomba."
    ),
    "Too many write-offs": N_("Too many bombas"),
    "Enough write-offs by one player bring a penalty.": N_(
        "Enough bombas by one player bring a penalty."
    ),
    "There is no extra penalty for writing off often.": N_(
        "There is no extra penalty for throwing many bombas."
    ),
    "A failed contract or a write-off costs double in them.": N_(
        "A failed contract costs double in them."
    ),
}
"""Each English text about the write-off, and what takes its place where there is a bomba."""


def worded(text: str, rules: Settings) -> str:
    """A text from the catalogue in the words of these rules, still to be translated."""
    return WITH_BOMBA.get(text, text) if rules.talon.write_off == "bomba" else text


def worded_phrase(phrase: Phrase, rules: Settings) -> Phrase:
    """A phrase in the words of these rules. It keeps its id."""
    text = worded(phrase.text, rules)
    return phrase if text == phrase.text else replace(phrase, text=text)
