"""The game record: the plain dicts and lists that a game is saved as."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from thousand.engine.deal import Deal
from thousand.engine.standing import Standing, opening
from thousand.parsing.files import NOT_AN_OBJECT, check_format
from thousand.parsing.validation import Many, Whole, validated
from thousand.rules import Rules
from thousand.rules.model import built_in, from_template, to_template
from thousand.text.phrases import Phrase, Problem

FORMAT = 1
MOST_DEALS = MOST_ENTRIES = 4000
LOWEST_TOTAL = -1_000_000

NOT_A_RECORD = Phrase("not-a-record", "this is not a game record, since it has no “deals”")
TOO_MANY_DEALS = Phrase("too-many-deals", "the game is too long; the limit in deals is {most}")
NAME_EACH = Phrase("name-each", "“players” must have one name for each of the {seats} seats")


class Setup(NamedTuple):
    """All of a record but its deals."""

    rules: Rules
    seed: int | None
    players: tuple[str, ...] | None
    standing: Standing


def set_up(
    rules: Rules,
    seed: int | None = None,
    players: Sequence[str] | None = None,
    dealer: int | None = None,
    totals: Sequence[int] | None = None,
) -> Setup:
    if players is not None and len(players) != rules.layout.seats:
        raise Problem(NAME_EACH(seats=rules.layout.seats))
    return Setup(rules, seed, tuple(players) if players else None, opening(rules, totals, dealer))


class DealEntry(BaseModel):
    """One deal as a record has it, with its cards and actions still as text."""

    model_config = ConfigDict(extra="forbid")

    hands: Many[str]
    talon: str = ""
    actions: Many[str] = []
    bad_cuts: Whole = 0


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int
    rules: Any
    players: Many[str] | None = None
    dealer: Whole | None = None
    totals: Many[Annotated[Whole, Field(ge=LOWEST_TOTAL)]] | None = None
    seed: Whole | None = None
    deals: list[Any]
    # The app reads these. They do not affect the replay.
    title: Any = None
    seats: Any = None
    claims: Any = None


def read(content: object) -> tuple[Setup, list[Any]]:
    """The set-up, and the deals still unchecked. Rules are a name or a template, never a path."""
    if isinstance(content, dict) and not content.keys() & {"deals", "rules"}:
        raise Problem(NOT_A_RECORD())
    check_format(content, FORMAT)
    if isinstance(content, dict) and isinstance(deals := content.get("deals"), list):
        check_length(len(deals))
    head = validated(_Record, content, MOST_ENTRIES)
    try:
        rules = built_in(head.rules) if isinstance(head.rules, str) else from_template(head.rules)
    except Problem as problem:
        raise problem.at("rules") from None
    return set_up(rules, head.seed, head.players, head.dealer, head.totals), head.deals


def check_length(deals: int) -> None:
    if deals > MOST_DEALS:
        raise Problem(TOO_MANY_DEALS(most=MOST_DEALS))


def read_deal(entry: object) -> DealEntry:
    if not isinstance(entry, dict):
        raise Problem(NOT_AN_OBJECT())
    return validated(DealEntry, entry)


def write(setup: Setup, deals: Iterable[Deal]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": to_template(setup.rules),
        **({"players": list(setup.players)} if setup.players else {}),
        "dealer": setup.standing.dealer,
        "totals": list(setup.standing.totals(setup.rules)),
        **({} if setup.seed is None else {"seed": setup.seed}),
        "deals": [write_deal(deal) for deal in deals],
    }


def write_deal(deal: Deal) -> dict[str, Any]:
    dealt = deal.dealt
    piles = dealt.talons(deal.rules) if deal.rules.layout.talons > 1 else [dealt.middle]
    return {
        "hands": [str(hand) for hand in dealt.hands],
        "talon": " / ".join(map(str, piles)),
        **({"bad_cuts": dealt.bad_cuts} if dealt.bad_cuts else {}),
        "actions": [str(move.action) for move in deal.moves],
    }
