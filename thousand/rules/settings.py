"""All the settings together, and the catalogue that describes each one."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast, get_args

from pydantic import Field

from thousand.rules.bidding import AuctionSettings, TalonSettings
from thousand.rules.dealing import CardSettings, DealSettings, TableSettings
from thousand.rules.fields import Group
from thousand.rules.layouts import LAYOUTS, Layout
from thousand.rules.offences import OffenceSettings
from thousand.rules.playing import MarriageSettings, TrickSettings
from thousand.rules.race import BarrelSettings, GameSettings
from thousand.rules.scoring import PenaltySettings, ScoringSettings
from thousand.text.phrases import N_

ADDED_LATER = (
    "auction.blind.defenders",
    "scoring.defenders_round_down",
    "barrel.plain_fall",
    "game.defence_stop",
    "game.golden.double_all",
    "offences.misdeal_passes",
)
"""The settings and parts that the first release lacked. Each is off in the base game."""


class Settings(Group):
    """The groups of settings, and the plain facts that follow from them."""

    cards: CardSettings = Field(title=N_("Cards"))
    table: TableSettings = Field(title=N_("Table"))
    deal: DealSettings = Field(title=N_("Deal"))
    auction: AuctionSettings = Field(title=N_("Auction"))
    talon: TalonSettings = Field(title=N_("Talon"))
    marriages: MarriageSettings = Field(title=N_("Marriages"))
    tricks: TrickSettings = Field(title=N_("Tricks"))
    scoring: ScoringSettings = Field(title=N_("Scoring"))
    penalties: PenaltySettings = Field(title=N_("Penalties"))
    barrel: BarrelSettings = Field(title=N_("Barrel"))
    game: GameSettings = Field(title=N_("Game"))
    offences: OffenceSettings = Field(title=N_("Offences at a real table"))

    @cached_property
    def layout(self) -> Layout:
        return LAYOUTS[self.table.layout]

    @cached_property
    def sides(self) -> int:
        """How many totals are kept. Seat `s` scores for side `s % sides`."""
        return 2 if self.table.partners else self.layout.seats

    @cached_property
    def most_points(self) -> int:
        """All the card points plus all the marriages."""
        aces = self.marriages.aces.points if self.marriages.aces else 0
        return self.cards.total + sum(self.marriages.values.of.values()) + aces

    @cached_property
    def ladder(self) -> tuple[int, ...]:
        """Every number that a bid or a contract can be, from the lowest up."""
        auction = self.auction
        top = max(self.most_points, auction.cap if isinstance(auction.cap, int) else 0)
        higher = range(auction.minimum + 1, top + 1)
        return (auction.minimum, *(n for n in higher if n % auction.step_at(n) == 0))

    @cached_property
    def held_from(self) -> int | None:
        """The total from which a player gains only as declarer, by the lock or the stop."""
        return min(filter(None, (self.game.lock, self.game.defence_stop)), default=None)

    def points_needed(self, contract: int) -> int:
        """The fewest unrounded points that make a contract."""
        unit = self.scoring.round_to
        return -(-contract // unit) * unit - unit // 2 if self.scoring.round_declarer else contract

    def settings(self) -> dict[str, Any]:
        """Every setting by its dotted name, with its value as a template file has it."""
        groups = self.model_dump(mode="json")
        return {name: groups[about.group][about.key] for name, about in CATALOGUE.items()}

    def settings_for_hashing(self) -> dict[str, Any]:
        """The settings without those of `ADDED_LATER` that are off.

        Stored games and drills are filed under such hashes, which a new setting must not change.
        """
        settings = self.settings()
        for name in ADDED_LATER:
            whole, _dot, part = name.rpartition(".")
            holder, key = (settings, name) if name in CATALOGUE else (settings[whole], part)
            if holder and not holder[key]:
                del holder[key]
        return settings


@dataclass(frozen=True)
class Setting:
    """What there is to say about one setting. Its texts are keys in the translation catalogue."""

    group: str
    key: str
    title: str
    explanation: str
    choices: dict[str, str]
    note: str
    kind: Any
    """Its type annotation."""

    @property
    def name(self) -> str:
        return f"{self.group}.{self.key}"

    @property
    def parts(self) -> dict[str, Any]:
        """For a setting with parts, such as `penalties.bolts`, the annotation of each."""
        for member in (self.kind, *get_args(self.kind)):
            if isinstance(member, type) and issubclass(member, Group):
                return {f.alias or key: f.annotation for key, f in member.model_fields.items()}
        return {}


def _catalogue() -> dict[str, Setting]:
    found = []
    for group, holder in Settings.model_fields.items():
        for key, field in cast(type[Group], holder.annotation).model_fields.items():
            extra = cast(dict[str, Any], field.json_schema_extra)
            texts = (field.title or "", field.description or "", extra["choices"], extra["note"])
            found.append(Setting(group, key, *texts, field.annotation))
    return {about.name: about for about in found}


CATALOGUE = _catalogue()
GROUP_TITLES = {group: field.title or "" for group, field in Settings.model_fields.items()}
