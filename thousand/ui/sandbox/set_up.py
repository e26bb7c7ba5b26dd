"""Setting a deal up: the rules, any cards, the dealer and the totals."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from thousand.engine.cards import DECK, Card, Cards, Suit
from thousand.engine.game import Game
from thousand.engine.notation import parse_cards
from thousand.practice.sandbox import hand_requests, totals
from thousand.practice.sandbox.draft import HAND, SPARE, STOCK, TALON, DealDraft
from thousand.text import scores, words
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.text.words import _
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.forms import index_in
from thousand.ui.kit.markup import render
from thousand.ui.sandbox.options import SandboxOptions
from thousand.ui.table.scene import as_held
from thousand.variants.controls import WANT_NUMBER
from thousand.variants.rule_set import RuleSet
from thousand.variants.rule_set_library import RuleSetLibrary

SEED, TOTAL = "seed", "total"

BAD_SEED = Phrase("typed-seed", "The seed must be a whole number, of 30 digits at most.")


class RefusedInput(NamedTuple):
    """Text that a field refused, and why. Both stay on the page until it is mended."""

    typed: str
    reason: Reason


def _whole_number(text: str) -> int | None:
    text = text.strip().replace("−", "-")
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,30}", text) else None


class SetUp(Component):
    """The form that sets a deal up.

    It gives each deal that is asked for to `ready`, with the seat to see it from.
    """

    def __init__(
        self,
        library: RuleSetLibrary,
        rule_set: RuleSet,
        ready: Callable[[Game, int], None],
        draft: DealDraft | None = None,
    ) -> None:
        self._library, self._ready = library, ready
        self.rule_set, self.draft = rule_set, draft or DealDraft.blank(rule_set.rules)
        self._rng = Random()
        self._seed: int | None = None
        self._place = ""
        self._refused: dict[str, RefusedInput] = {}
        self._remark: tuple[str, Reason] | None = None
        """Why the latest tap did nothing, and the part of the page that it was in."""
        self._presses = 0
        self._scroll_to_fault = False
        """Whether a deal was just asked for in vain, so that the page scrolls to the fault."""

    def handle(self, event: Event) -> None:
        self._remark, self._presses, self._scroll_to_fault = None, self._presses + 1, False
        super().handle(event)

    @property
    def place(self) -> str:
        """The place that tapped and typed cards go to."""
        return self._place if self._place in self.draft.places else next(iter(self.draft.places))

    def on_rules(self, event: Event) -> None:
        chosen = (
            self.rule_set if event.value == self.rule_set.key else self._library.find(event.value)
        )
        if chosen != self.rule_set:
            self.rule_set, self.draft = chosen, self.draft.under(chosen.rules)
            self._clear_refusals(TOTAL)

    def on_place(self, event: Event) -> None:
        self._place = event.value

    def on_card(self, event: Event) -> None:
        if event.value not in DECK:
            return
        try:
            self.draft = self.draft.toggled(self.place, Card(event.value))
            self._refused.pop(self.place, None)
        except Problem as problem:
            self._remark = "deck", problem.reason

    def on_clear(self, event: Event) -> None:
        self.draft = replace(self.draft, chosen={})
        self._clear_refusals(HAND, TALON, SPARE, STOCK)

    def on_dealer(self, event: Event) -> None:
        if (seat := index_in(event.value, self.draft.rules.layout.seats)) is not None:
            self.draft = self.draft.with_dealer(seat)

    def on_preset(self, event: Event) -> None:
        draft = self.draft
        if preset := totals.presets(draft.rules).get(event.value):
            standing = totals.with_preset(draft.rules, draft.standing, draft.seat, preset)
            self.draft = replace(draft, standing=standing)
            self._clear_refusals(TOTAL)

    def _clear_refusals(self, *kinds: str) -> None:
        self._refused = {k: v for k, v in self._refused.items() if not k.startswith(kinds)}

    @property
    def _fields(self) -> list[str]:
        sides = (f"{TOTAL}{side}" for side in range(self.draft.rules.sides))
        return [*self.draft.places, *sides, SEED]

    def on_typed(self, event: Event) -> None:
        """Take the text typed in a field, whose name comes as the event's moment."""
        if event.moment in self._fields:
            self._try_field(event.moment, event.value)

    def _try_field(self, field: str, text: str) -> None:
        self._refused.pop(field, None)
        try:
            self._apply_field(field, text)
        except Problem as problem:
            self._refused[field] = RefusedInput(text, problem.reason)

    def _apply_field(self, field: str, text: str) -> None:
        draft, number = self.draft, _whole_number(text.strip() or "0")
        if field == SEED:
            if number is None:
                raise Problem(BAD_SEED())
            self._seed = number if text.strip() else None
        elif field.startswith(TOTAL):
            allowed, side = totals.allowed_totals(draft.rules), int(field.removeprefix(TOTAL))
            if number is None or number not in allowed:
                raise Problem(WANT_NUMBER(least=allowed[0], most=allowed[-1]))
            standing = totals.with_total(draft.rules, draft.standing, side, number)
            self.draft = replace(draft, standing=standing)
        else:
            self.draft = draft.with_cards(field, parse_cards(text))

    def _check_fields(self) -> bool:
        """Try each refused field again, and return whether all are now accepted.

        A field may have been refused only for what another held.
        """
        for field in self._fields:
            if field in self._refused:
                self._try_field(field, self._refused[field].typed)
        faulty = [field for field in self._fields if field in self._refused]
        self._place = next((each for each in faulty if each in self.draft.places), self._place)
        self._scroll_to_fault = bool(faulty)
        return not faulty

    def on_deal(self, event: Event) -> None:
        if not self._check_fields():
            return
        draft, seed = self.draft, self._seed
        game = draft.dealt_at_random(self._rng) if seed is None else draft.dealt(seed)
        self._ready(game, draft.seat)

    def on_wish(self, event: Event) -> None:
        request = hand_requests.HAND_REQUESTS.get(event.value)
        if request is None or not self._check_fields():
            return
        if reason := hand_requests.why_not(request, self.draft):
            self._remark = "wishes", reason
            return
        rng = self._rng if self._seed is None else Random(self._seed)
        self._ready(
            hand_requests.fill_hand(request, self.draft, rng).dealt_at_random(rng), self.draft.seat
        )

    def render(self, extra: Markup | None = None, options: SandboxOptions | None = None) -> Markup:
        """The form, with the host's `extra` just under the rules. `options` name the seats."""
        draft, rules = self.draft, self.draft.rules
        names = (options or SandboxOptions()).seating(rules.layout.seats, draft.seat).names()
        presets = {
            name: (each.title, totals.with_preset(rules, draft.standing, draft.seat, each))
            for name, each in totals.presets(rules).items()
        }
        return render(
            "sandbox/set_up",
            sets=self._library.all(),
            rule_set=self.rule_set,
            extra=extra or "",
            draft=draft,
            names=names,
            place=self.place,
            titles={place: _title(place, draft, names) for place in draft.places},
            cards_in={place: _cards_as_shown(place, draft) for place in draft.places},
            typed=" ".join(map(words.card_label, draft.at(self.place))),
            example=" ".join(map(words.card_label, parse_cards("AH 10H KS"))),
            deck=[card for suit in Suit for card in DECK.of(suit).high_to_low(rules)],
            hand_requests={
                name: (each.title, not hand_requests.why_not(each, draft))
                for name, each in hand_requests.HAND_REQUESTS.items()
            },
            presets=presets,
            sides=scores.sides(draft.standing, rules, names),
            seed="" if self._seed is None else self._seed,
            refused={
                k: (v.typed, words.say(v.reason, names))
                for k, v in self._refused.items()
                if k in self._fields
            },
            remarks={self._remark[0]: words.say(self._remark[1])} if self._remark else {},
            presses=self._presses,
            scroll_to_fault=self._scroll_to_fault,
        )


def _cards_as_shown(place: str, draft: DealDraft) -> Cards:
    """A place's cards in the order shown. A stock's order matters, so it stays as it was given."""
    return draft.at(place) if place == STOCK else as_held(draft.at(place), draft.rules)


def _title(place: str, draft: DealDraft, names: list[str]) -> str:
    if place.startswith(HAND):
        return names[int(place.removeprefix(HAND))]
    if place.startswith(TALON) and draft.rules.layout.talons > 1:
        return _("Talon {number}", number=int(place.removeprefix(TALON)) + 1)
    return {SPARE: _("Spare card"), STOCK: _("Stock")}.get(place, _("Talon"))
