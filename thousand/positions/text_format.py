"""A position as one line of text: `hands: AH KH / - / 9S | moves: bid 100 | totals: 880 0 5`.

Each field is a name, a colon and a value, and bars part the fields. They may come in any order.
Whatever is left out is as it would be in `Position(...)`.
"""

from __future__ import annotations

import json
import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from thousand.engine.deal import Deal
from thousand.engine.dealing import Dealt
from thousand.engine.standing import ALREADY_OVER, PARTNER_TOTALS, Standing
from thousand.parsing.files import REPEATED, parse_json, quotable
from thousand.parsing.validation import AT_MOST, BAD_VALUE, validated
from thousand.positions.filling import filled_deal
from thousand.positions.setup import COUNT_EACH, COUNTERS, standing_of, with_accounts
from thousand.positions.shorthand import format_moves
from thousand.rules import Rules
from thousand.rules.model import built_in, changes_from, from_template
from thousand.rules.templates import DEFAULT, FORMAT, built_ins
from thousand.text.phrases import Phrase, Problem

NOT_A_FIELD = Phrase("not-a-field", "“{text}” must be a name, a colon and a value")
OFF_THE_BARREL = Phrase(
    "tries-off-barrel", "“tries_used” must have “-” for {total}, which is not on the barrel"
)

_NONE = "-"
"""An empty hand, or the tries of a total that is not on the barrel."""
_ALL_COUNTERS = (*COUNTERS, "crosses")
_BREAKS = re.compile("[|\x85\u2028\u2029]")
"""What JSON leaves as it is in a name, but would end the field or the line."""

_BY_SEAT = BeforeValidator(lambda text: text.replace(",", " ").split())
_Count = Annotated[int, Field(ge=0)]
_Counts = Annotated[list[_Count], _BY_SEAT]
_Tries = Annotated[_Count | None, BeforeValidator(lambda word: None if word == _NONE else word)]


class _Fields(BaseModel):
    model_config = ConfigDict(extra="forbid")

    hands: str = ""
    talon: str = ""
    moves: str = ""
    rules: str = DEFAULT
    dealer: int | None = None
    totals: Annotated[list[int], _BY_SEAT] = []
    tries_used: Annotated[list[_Tries], _BY_SEAT] = []
    bolts: _Counts = []
    no_wins: _Counts = []
    write_offs: _Counts = []
    falls: _Counts = []
    crosses: _Counts = []
    golden_left: _Count = 0
    golden_made: bool = False
    extended: _Count = 0
    bad_cuts: int = 0


def format_deal(deal: Deal) -> str:
    """The line for a deal. Of the standing, it has only what differs from a game's start."""
    rules, dealt = deal.rules, deal.dealt
    usual = _standing_fields(rules, standing_of(rules))
    standing = _standing_fields(rules, deal.standing)
    fields = {
        "hands": " / ".join(str(hand) or _NONE for hand in dealt.hands),
        "talon": str(dealt.middle),
        "moves": format_moves((move.action for move in deal.moves), rules.layout.players),
        "rules": _format_rules(rules),
        **{name: value for name, value in standing.items() if value != usual[name]},
        "bad_cuts": str(dealt.bad_cuts or ""),
    }
    return " | ".join(f"{name}: {value}" for name, value in fields.items() if value)


def parse_deal(text: str) -> tuple[Rules, Standing, Dealt, str]:
    """The rules, the standing, the cards and the moves in a line. The moves are still unread."""
    found: dict[str, str] = {}
    for field in filter(None, map(str.strip, text.split("|"))):
        name, colon, value = map(str.strip, field.partition(":"))
        if not colon:
            raise Problem(NOT_A_FIELD(text=quotable(field, 40)))
        if found.setdefault(name, value) != value:
            raise Problem(REPEATED(name=quotable(name)))
    fields = validated(_Fields, {quotable(name): value for name, value in found.items()})
    rules = _parse_rules(fields.rules)
    standing = _parse_standing(rules, fields)
    typed = ["" if hand.strip() == _NONE else hand for hand in fields.hands.split("/")]
    hands, talon = filled_deal(rules, standing, typed, fields.talon)
    return rules, standing, Dealt(tuple(hands), talon, fields.bad_cuts), fields.moves


def _format_rules(rules: Rules) -> str:
    """A built-in's name, then any changes to it as JSON. Another name is one of the changes."""
    base = rules.name if rules.name in built_ins() else DEFAULT
    named = {} if rules.name == base else {"name": rules.name}
    changes = named | changes_from(built_in(base), rules)
    text = f"{base} {json.dumps(changes, ensure_ascii=False)}" if changes else base
    return _BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _parse_rules(text: str) -> Rules:
    """The rules in a field. It never names a file, since a line may come from anyone."""
    name, brace, rest = text.partition("{")
    try:
        base = built_in(name.strip() or DEFAULT)
        if not brace:
            return base
        changes = parse_json((brace + rest).encode(errors="surrogatepass"))
        head = {"format": FORMAT, "name": changes.pop("name", base.name), "base": base.name}
        return from_template({**head, "set": changes})
    except Problem as problem:
        raise problem.at("rules") from None


def _standing_fields(rules: Rules, standing: Standing) -> dict[str, str]:
    accounts = [standing.of(seat) for seat in range(rules.layout.seats)]

    def by_seat(name: str) -> str:
        values = (getattr(account, name) for account in accounts)
        return " ".join(_NONE if value is None else str(value) for value in values)

    highest = max(abs(account.total) for account in accounts)
    is_high = highest >= (rules.barrel.at or rules.game.target)
    return {
        "dealer": str(standing.dealer),
        "totals": by_seat("total"),
        "tries_used": by_seat("tries_used") if is_high else "",
        **{name: by_seat(name) for name in _ALL_COUNTERS},
        "golden_left": str(standing.golden_left),
        "golden_made": json.dumps(standing.golden_made),
        "extended": str(standing.extended),
    }


def _parse_standing(rules: Rules, fields: _Fields) -> Standing:
    """The standing in a line. With `tries_used` for each seat, the totals are taken as they are."""
    given: dict[str, Any] = fields.model_dump(exclude_unset=True)
    totals, tries = given.get("totals", [0] * rules.layout.seats), fields.tries_used
    if len(tries) < 2:
        standing = standing_of(rules, totals, fields.dealer, sum(filter(None, tries)))
    elif len(totals) != rules.layout.seats:
        raise Problem(COUNT_EACH(name="totals", seats=rules.layout.seats))
    else:
        standing = standing_of(rules, dealer=fields.dealer)
        standing = with_accounts(rules, standing, total=totals, tries_used=tries)
        if standing.totals(rules) != tuple(totals):
            raise Problem(PARTNER_TOTALS())
    standing = with_accounts(rules, standing, **{n: given[n] for n in _ALL_COUNTERS if n in given})
    standing = standing._replace(**{n: given[n] for n in Standing._fields if n in given})
    _check_standing(rules, standing)
    return standing


def _check_standing(rules: Rules, standing: Standing) -> None:
    golden, left = rules.game.golden.deals if rules.game.golden else 0, standing.golden_left
    if left > golden:
        raise Problem(BAD_VALUE(name="golden_left", value=left, wanted=AT_MOST(le=golden)))
    for account in standing.accounts:
        if account.total >= standing.target(rules):
            raise Problem(ALREADY_OVER(total=account.total))
        if account.frozen and not (rules.barrel.at and abs(account.total) >= rules.barrel.at):
            raise Problem(OFF_THE_BARREL(total=account.total))
