"""What the codes in links are made of: a version digit, then compressed JSON in base64.

Links are a released format. To change what a part means, raise `VERSION` and go on reading the old.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from thousand.engine.cards import DECK, Cards
from thousand.engine.standing import Account, Standing
from thousand.parsing import link_text
from thousand.parsing.files import check_json_content
from thousand.rules import Rules
from thousand.rules.model import built_in, changes_from, from_template
from thousand.rules.templates import DEFAULT, built_ins
from thousand.text.phrases import Phrase, Problem

VERSION = 1
_MOST_POINTS = 10_000_000
_LETTERS = "abcdefghijklmnopqrstuvwx"
"""The letter for each card of a fresh deck."""
_ACCOUNT_SIZE = 7
"""How many numbers an account has."""

DAMAGED = Phrase(
    "damaged-position", "The position in this link is damaged. It may have been cut short."
)
NEWER = Phrase(
    "newer-position",
    "This link was made by a newer version of Thousand. Update it to open the link.",
)

_Model = TypeVar("_Model", bound=BaseModel)


def pack(content: BaseModel) -> str:
    """The code for a model. Its fields go in order, without their names."""
    text = json.dumps(list(content.model_dump().values()), separators=(",", ":"))
    return f"{VERSION}{link_text.compressed(text)}"


def unpack(model: type[_Model], code: str) -> _Model:
    """The model in a code that `pack` made."""
    found = re.fullmatch(r"([1-9])([A-Za-z0-9_-]+)", code.strip())
    if found is None:
        raise Problem(DAMAGED())
    if int(found[1]) > VERSION:
        raise Problem(NEWER())
    try:
        if data := link_text.expanded(found[2]):
            check_json_content(values := json.loads(data))
            fields = zip(model.model_fields, values, strict=True)
            return model.model_validate(dict(fields), strict=True)
    except (ValueError, ValidationError, TypeError, RecursionError):
        pass
    raise Problem(DAMAGED())


def write_cards(cards: Cards) -> str:
    return "".join(_LETTERS[card.place] for card in cards)


def read_cards(letters: str) -> Cards:
    if not set(letters) <= set(_LETTERS):
        raise Problem(DAMAGED())
    return Cards(DECK[_LETTERS.index(letter)] for letter in letters)


def write_rules(rules: Rules) -> str | dict[str, Any]:
    """The rules as a built-in's name, or as a template of differences from the base game."""
    if rules.name in built_ins() and rules == built_in(rules.name):
        return rules.name
    return {"format": 1, "name": rules.name, "set": changes_from(built_in(DEFAULT), rules)}


def read_rules(written: str | dict[str, Any]) -> Rules:
    return built_in(written) if isinstance(written, str) else from_template(written)


def write_standing(standing: Standing) -> list[int]:
    """The standing as numbers: four for the table, then seven for each account."""
    numbers = [standing.dealer, standing.golden_left, int(standing.golden_made), standing.extended]
    for each in standing.accounts:
        numbers += [each.total, 0 if each.tries_used is None else each.tries_used + 1]
        numbers += [each.falls, each.bolts, each.no_wins, each.write_offs, each.crosses]
    return numbers


def read_standing(numbers: Sequence[int], rules: Rules) -> Standing:
    """The standing that `write_standing` wrote. One that no game could reach is refused."""
    if len(numbers) != 4 + _ACCOUNT_SIZE * rules.sides or max(map(abs, numbers)) > _MOST_POINTS:
        raise Problem(DAMAGED())
    dealer, golden_left, golden_made, extended = numbers[:4]
    accounts = [
        _read_account(numbers[at : at + _ACCOUNT_SIZE])
        for at in range(4, len(numbers), _ACCOUNT_SIZE)
    ]
    standing = Standing(tuple(accounts), dealer, (), golden_left, bool(golden_made), extended)
    golden = rules.game.golden.deals if rules.game.golden else 0
    if (
        dealer not in range(rules.layout.seats)
        or golden_left not in range(golden + 1)
        or extended < 0
        or not all(_is_possible(each, rules, standing) for each in accounts)
    ):
        raise Problem(DAMAGED())
    return standing


def _read_account(numbers: Sequence[int]) -> Account:
    total, tries, *counters = numbers
    if min(tries, *counters) < 0:
        raise Problem(DAMAGED())
    return Account(total, tries - 1 if tries else None, *counters)


def _is_possible(account: Account, rules: Rules, standing: Standing) -> bool:
    barrel, used = rules.barrel, account.tries_used
    if used is not None and (not barrel.at or (barrel.tries and used >= barrel.tries)):
        return False
    return account.total < standing.target(rules)
