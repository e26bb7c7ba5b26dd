"""`thousand replay`: the score sheet of a game record."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from thousand.cli.options import AsJson
from thousand.cli.score_lines import deal_lines, totals_lines
from thousand.cli.terminal import printable
from thousand.engine.game import Game
from thousand.parsing.files import read_json
from thousand.text import scores, words
from thousand.text.phrases import Problem
from thousand.text.words import _


def replay(file: Annotated[Path, typer.Argument(metavar="FILE")], as_json: AsJson = False) -> None:
    try:
        game = Game.from_record(read_json(file))
    except Problem as problem:
        raise problem.at(file) from None
    if as_json:
        print(json.dumps({"totals": game.totals, "winners": game.winners}))
    else:
        print("\n".join(map(printable, _report(game))))


def _report(game: Game) -> Iterator[str]:
    given = game.setup.players or ()
    names = [words.seat_name(seat, given) for seat in range(game.rules.layout.seats)]
    for index in range(len(game.finished)):
        yield from deal_lines(scores.result(game, index, names))
    if game.turn is not None:
        yield _("Deal {number} is not finished.", number=len(game.finished) + 1)
    yield from totals_lines(names, game.totals, game.winners)
