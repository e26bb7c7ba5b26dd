"""The ideas that the course teaches. Each exercise trains one, and each has a drill."""

from __future__ import annotations

from typing import NamedTuple

from thousand.rules import Rules
from thousand.text.phrases import N_

FIRST_SKILL_LESSON = "09"
"""The lessons whose names come before this teach the rules."""


class Skill(NamedTuple):
    """One idea that the course teaches."""

    title: str
    lesson: str
    """The lesson to go back to."""


SKILLS = {
    "rank": Skill(N_("Which card is higher"), "01-the-cards"),
    "points": Skill(N_("Card points"), "01-the-cards"),
    "bids": Skill(N_("The auction"), "02-bidding"),
    "talon": Skill(N_("The talon and the raise"), "03-the-talon"),
    "marriages": Skill(N_("Marriages"), "04-marriages"),
    "winner": Skill(N_("Who wins the trick"), "05-tricks"),
    "duties": Skill(N_("Follow, beat, trump"), "05-tricks"),
    "scoring": Skill(N_("Scoring a deal"), "06-scoring"),
    "barrel": Skill(N_("Penalties and the barrel"), "06-scoring"),
    "variations": Skill(N_("Other tables' rules"), "07-variations"),
    "endings": Skill(N_("The last tricks"), "08-first-deal"),
    "hand-value": Skill(N_("How high to bid"), "09-hand-value"),
    "gifts": Skill(N_("What to give away"), "10-gifts"),
    "counting": Skill(N_("Counting cards"), "11-counting"),
    "defence": Skill(N_("Defending"), "12-defending"),
    "barrel-tactics": Skill(N_("Barrel tactics"), "13-barrel"),
}
"""The skills by name. The names are stored with a learner's progress, so none may change."""


def skill_title(name: str, rules: Rules) -> str:
    """A skill's title in the words of these rules, as a key in the translation catalogue."""
    has_barrel, penalties = rules.barrel.at, rules.penalties
    if name == "duties" and (rules.tricks.beat == "no" or rules.tricks.trump == "no"):
        return N_("Which cards you may play")
    if name == "barrel" and not (has_barrel and (penalties.bolts or penalties.no_wins)):
        return N_("The race to the finish")
    if name == "barrel-tactics" and not has_barrel:
        return N_("Tactics near the finish")
    return SKILLS[name].title
