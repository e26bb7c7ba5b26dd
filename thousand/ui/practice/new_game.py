"""The choice of rules and players for a new game."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.practice import Practice
from thousand.seating import CHARACTERS, LEVELS
from thousand.text.phrases import N_, Problem, Reason
from thousand.text.words import say
from thousand.ui.characters.library import CharacterLibrary
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.forms import MOST_TYPED, field_of, index_in
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.practice.seat_choices import PERSON, SeatChoices
from thousand.ui.settings.panel import SWITCHES
from thousand.variants.rule_set import LINKED, RuleSet

LAST_RULES = "last-rules"

_LEVELS = {
    "easy": (N_("Easy"), N_("They make a beginner's mistakes.")),
    "normal": (N_("Normal"), N_("They follow sound rules of thumb.")),
    "hard": (N_("Hard"), N_("They play what the coach would, and see only their own cards.")),
}


class NewGame(Component):
    """The form that chooses the rules and the players, and starts the game."""

    def __init__(self, visitor: Visitor, chosen: RuleSet | None = None, typed: str = "") -> None:
        """With no rules and no typed line-up, it offers those of the last new game."""
        self._visitor, self.chosen = visitor, chosen or _last_rules(visitor)
        self._usual = SeatChoices.last(visitor.preferences)
        self._line_up = SeatChoices.unpacked(typed) or self._usual.model_copy(deep=True)
        self._profiles = CharacterLibrary(visitor).all()
        for line_up in (self._usual, self._line_up):
            line_up.replace_unknown(self._profiles)
        self._picked, self._tries, self._spreads = False, 0, 0
        self._refusal: Reason | None = None
        self.can_resume = False
        self.load_failure: Reason | None = None
        """Why there is no table to show."""

    @property
    def query(self) -> Mapping[str, str]:
        changed = {"players": self._line_up.packed()} if self._line_up != self._usual else {}
        return {"new": "1", "rules": self.chosen.key, **changed}

    def on_rules(self, event: Event) -> None:
        self.chosen = self._visitor.library.find(event.value)
        self._picked, self._refusal = True, None

    def on_sit(self, event: Event) -> None:
        """Change one seat. The value is its number, then who sits there, a level or `silent`."""
        number, _space, choice = event.value.partition(" ")
        if (seat := index_in(number, len(CHARACTERS))) is None:
            return
        chair, self._refusal = self._line_up.chairs[seat], None
        chair.level = next((each for each in LEVELS if each == choice), chair.level)
        chair.silent ^= choice == "silent"
        if choice in self._profiles and choice != chair.who:
            chair.level = self._profiles[choice].level
        if choice == PERSON or choice in self._profiles:
            self._line_up.seat(seat, choice)

    def on_field(self, event: Event) -> None:
        number, text = field_of(event)
        if (seat := index_in(number, len(CHARACTERS))) is not None:
            self._line_up.chairs[seat].name, self._refusal = text, None

    def on_names(self, event: Event) -> None:
        self._spread_names()

    def _spread_names(self) -> None:
        """Share out a list of names in one field among the seats."""
        self._spreads += self._line_up.spread_names(self.chosen.rules.layout.seats)

    def on_prefer(self, event: Event) -> None:
        name, _space, value = event.value.partition(" ")
        self._visitor.settings.choose(name, value)

    def start(self, key: str) -> Practice | None:
        """Start a game under the rule set `key`. Return `None` if the line-up is refused."""
        visitor = self._visitor
        self.chosen = chosen = visitor.library.find(key)
        self._spread_names()
        try:
            seating = self._line_up.seating(chosen.rules.layout.seats, self._profiles)
        except Problem as problem:
            self._refusal, self._tries = problem.reason, self._tries + 1
            return None
        self._line_up.remember(visitor.preferences)
        if not chosen.key.startswith(LINKED):
            visitor.preferences.choose(LAST_RULES, chosen.key)
        return Practice.start(visitor.games, chosen.rules, None, seating, chosen.identity)

    def render(self) -> Markup:
        seats = self.chosen.rules.layout.seats
        return render(
            "practice/new_game",
            chosen=self.chosen,
            picked=self._picked,
            sets=self._visitor.library.all(),
            chairs=self._line_up.chairs[:seats],
            seating=self._line_up.preview(seats, self._profiles),
            characters=self._profiles,
            levels=_LEVELS,
            most_typed=MOST_TYPED,
            settings=self._visitor.settings,
            switches=SWITCHES,
            can_resume=self.can_resume,
            load_failure=say(self.load_failure) if self.load_failure else "",
            refusal=say(self._refusal) if self._refusal else "",
            tries=self._tries,
            spreads=self._spreads,
        )


def _last_rules(visitor: Visitor) -> RuleSet:
    """The rules of the last new game, or for a first one those that the visitor is learning."""
    try:
        return visitor.rules_named(visitor.preferences.chosen(LAST_RULES))
    except Problem:
        return visitor.learning.rule_set()
