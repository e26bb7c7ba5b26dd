"""An example: one scenario, to be looked at under several values of one setting."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from thousand.engine.game import Game
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.variants.observation import Aspect, observe
from thousand.variants.scenarios import Scenario


@dataclass(frozen=True, eq=False)
class Example:
    """A scenario in which the values of one setting give different games."""

    setting: str
    """The dotted name of a setting, or of one of its parts."""
    values: tuple[Any, ...]
    """The values to compare, as a template has them. Some may differ only in another example."""
    caption: str
    """A description that is true under each value. Seats 0 to 3 are You, Boris, Clara, Daria."""
    scenario: Scenario
    about: tuple[Aspect, ...] = ("totals",)
    """The aspects of the game in which the difference shows."""
    needs: Mapping[str, Any] = field(default_factory=dict)
    """The other changes to the base game."""

    def rules(self, value: Any) -> Rules:
        return built_in(DEFAULT).changed({**self.needs, self.setting: value})

    def game(self, value: Any) -> Game:
        """The position under one value, ready to be shown or played on."""
        return self.scenario.position(self.rules(value)).game

    def shown(self, value: Any) -> dict[Aspect, Any]:
        """What seat 0 observes under one value, of the things that the example is about."""
        seen = observe(self.game(value))
        return {aspect: getattr(seen, aspect) for aspect in self.about}
