"""How a sandbox deal is played: who moves for the other seats, and whether the hands are open."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from thousand.seating import CHARACTERS, DEFAULT_LEVEL, LEVELS, Computer, Level, Seating

NO_BOTS = "none"


@dataclass
class SandboxOptions:
    """The bots' level, and whether all the hands are open."""

    bots: Level | None = DEFAULT_LEVEL
    """The bots' level. With none, the visitor moves for every seat."""
    open: bool = False

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> SandboxOptions:
        options = cls(open=query.get("open") == "1")
        options.choose_bots(query.get("bots", ""))
        return options

    def choose_bots(self, name: str) -> None:
        level = next((each for each in LEVELS if each == name), self.bots)
        self.bots = None if name == NO_BOTS else level

    def query(self) -> dict[str, str]:
        bots = {} if self.bots == DEFAULT_LEVEL else {"bots": self.bots or NO_BOTS}
        return {**bots, **({"open": "1"} if self.open else {})}

    def seating(self, seats: int, seat: int) -> Seating:
        """Who sits where. With no bots, each seat keeps its own name as the table turns."""
        if self.bots:
            return Seating.alone(seats, self.bots, seat)
        return Seating.of(Computer(bot=DEFAULT_LEVEL, character=c) for c in CHARACTERS[:seats])
