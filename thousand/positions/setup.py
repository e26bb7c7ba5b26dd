"""What a position starts from: the rules, the standing, and a game that has them."""

from __future__ import annotations

from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any

from thousand.engine import flow
from thousand.engine.deal import Deal
from thousand.engine.game import Game, Scored
from thousand.engine.outcome import outcome_of
from thousand.engine.record import Setup
from thousand.engine.scoring import settle
from thousand.engine.standing import Standing, opening
from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.text import words
from thousand.text.phrases import Phrase, Problem

COUNTERS = ("bolts", "no_wins", "write_offs", "falls")

UNKNOWN_COUNTER = Phrase("unknown-counter", "“{name}” is not an argument of this exercise")
COUNT_EACH = Phrase("count-each", "“{name}” must have one number for each of the {seats} seats")

default_rules: ContextVar[Rules | str] = ContextVar("default_rules", default=DEFAULT)
"""The rules of a position or an exercise that names none. A lesson may set them."""
_kernels_rules: Rules | str = DEFAULT


class _Unnamed(str):
    __slots__ = ()


UNNAMED: str = _Unnamed(DEFAULT)
"""The default of every `rules` argument. It reads as `russian`, and stands for `default_rules`."""


def as_rules(given: Rules | str = UNNAMED) -> Rules:
    """The rules that were given as they are, by a built-in's name or by a template's path."""
    given = default_rules.get(_kernels_rules) if given is UNNAMED else given
    return given if isinstance(given, Rules) else Rules.load(given)


def use_rules_by_default(rules: Rules) -> None:
    """Set `default_rules`. In a notebook that holds for the whole kernel."""
    global _kernels_rules
    default_rules.set(rules)
    if words.is_a_notebooks_own_code():
        _kernels_rules = rules


def standing_of(
    rules: Rules,
    totals: Sequence[int] | None = None,
    dealer: int | None = None,
    tries_used: int = 0,
    **counters: Sequence[int],
) -> Standing:
    """The standing with these totals and counters, each of which has a number for each seat.

    A total that reaches the barrel stops there, and `tries_used` belongs to whoever is on it.
    """
    standing = opening(rules, totals, dealer)
    for name in counters:
        if name not in COUNTERS:
            raise Problem(UNKNOWN_COUNTER(name=name))
    tries = [tries_used if standing.of(s).frozen else None for s in range(rules.layout.seats)]
    return with_accounts(rules, standing, tries_used=tries, **counters)


def with_accounts(rules: Rules, standing: Standing, **by_seat: Sequence[Any]) -> Standing:
    """The standing with some fields of its accounts replaced, each by a value for each seat."""
    for name, values in by_seat.items():
        if len(values) != rules.layout.seats:
            raise Problem(COUNT_EACH(name=name, seats=rules.layout.seats))
    accounts = (
        account._replace(**{name: values[side] for name, values in by_seat.items()})
        for side, account in enumerate(standing.accounts)
    )
    return standing._replace(accounts=tuple(accounts))


def undealt_game(rules: Rules, standing: Standing, seed: int | None = None) -> Game:
    """A game that starts from any standing, counters and all, with no cards dealt yet."""
    return Game(Setup(rules, seed, None, standing))


def game_of_deal(deal: Deal) -> Game:
    """A game of one deal that was imagined or altered, taken as it stands and not replayed."""
    rules, standing = deal.rules, deal.standing
    finished = (Scored(deal, settle(rules, standing, outcome_of(deal))),) if deal.ending else ()
    return Game(Setup(rules, None, None, standing), finished, deal, flow.legal_actions(deal))
