"""For a setting and two sets of rules, a small position in which the difference can be played."""

from thousand.variants.demonstrations.finding import demonstration
from thousand.variants.demonstrations.offences import offence_rules
from thousand.variants.demonstrations.staging import GO_ON, Demonstration

__all__ = ["GO_ON", "Demonstration", "demonstration", "offence_rules"]
