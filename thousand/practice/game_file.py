"""A saved game as a file: a game record that also says who sat where."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from thousand.engine.game import Game
from thousand.engine.record import MOST_ENTRIES
from thousand.parsing.names import LONGEST_NAME, tidy
from thousand.parsing.validation import Many, Whole, any_case, explain, validated
from thousand.seating import Computer, Guest, Person, Seating
from thousand.storage.games import Claims, SavedGame
from thousand.text.phrases import Phrase, Problem

LONGEST_TITLE = 80

SEAT_EACH = Phrase("seat-each", "“seats” must have one entry for each of the {seats} seats")
IN_SEAT = Phrase("in-seat", "“seats”, entry {number}")
NO_CLAIM = Phrase("no-claim", "“claims”: deal {number} has no claim after move {moves}")
NO_PERSON = Phrase("no-person", "“seats” must have at least one person")


class ImportedGame(NamedTuple):
    """What a game file holds."""

    game: Game
    seating: Seating
    title: str
    claims: Claims


class _Extras(BaseModel):
    title: str | None = Field(default=None, max_length=LONGEST_TITLE)
    seats: Many[dict[str, Any]] | None = None
    claims: Many[tuple[Whole, Whole]] | None = None


def to_json(saved: SavedGame) -> str:
    """The saved game as JSON, with one line for each deal."""
    content = saved.game.to_record()
    deals = ",\n".join(f"  {_json(deal)}" for deal in content.pop("deals"))
    content |= {"players": saved.seating.names(), **saved.seating.model_dump(mode="json")}
    content |= {"title": saved.title} if saved.title else {}
    content |= {"claims": sorted(saved.claims.items())} if saved.claims else {}
    head = "".join(f' "{name}": {_json(value)},\n' for name, value in content.items())
    return f'{{\n{head} "deals": [\n{deals}\n ]\n}}\n'


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def read(content: dict[str, Any]) -> ImportedGame:
    """The game in any game record. One with no deals is dealt its first."""
    game = Game.from_record(content)
    # Without the deals, whose size the record has just checked.
    extras = validated(_Extras, content | {"deals": []}, MOST_ENTRIES)
    seating = _seating(extras.seats, game)
    title = (extras.title or "").strip()
    claims = dict(extras.claims or ())
    for number, moves in claims.items():
        if not _can_be_claimed(game, number, moves):
            raise Problem(NO_CLAIM(number=number, moves=moves))
    return ImportedGame(game if game.deal else game.next_deal(), seating, title, claims)


def _can_be_claimed(game: Game, number: int, moves: int) -> bool:
    """Whether that deal is finished, and from that move on only cards were played."""
    if not 0 < number <= len(game.finished) or moves < 0:
        return False
    rest = game.finished[number - 1].deal.moves[moves:]
    return bool(rest) and all(move.action.verb == "play" for move in rest)


def _seating(seats: list[dict[str, Any]] | None, game: Game) -> Seating:
    """Who sits where. Without `seats`, those whom the record names are people."""
    count, players = game.rules.layout.seats, game.setup.players
    if seats is None and players:
        return Seating.of(Person(name=tidy(name)[:LONGEST_NAME]) for name in players)
    if seats is None:
        return Seating.alone(count)
    if len(seats) != count:
        raise Problem(SEAT_EACH(seats=count))
    seating = Seating.of(_seat(entry, number) for number, entry in enumerate(seats, 1))
    if not seating.people:
        raise Problem(NO_PERSON())
    return seating


def _seat(entry: dict[str, Any], number: int) -> Person | Computer | Guest:
    try:
        if "bot" in entry:
            return Computer.model_validate({key: any_case(word) for key, word in entry.items()})
        return (Guest if "guest" in entry else Person).model_validate(entry)
    except ValidationError as error:
        raise explain(error).at(IN_SEAT(number=number)) from None
