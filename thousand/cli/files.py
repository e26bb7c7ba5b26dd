"""Commands that read the user's files."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

from thousand import scores, words
from thousand.cli.terminal import complain, printable
from thousand.engine.game import Game
from thousand.files import read_json
from thousand.phrases import Problem
from thousand.rules.model import from_template
from thousand.words import _, ngettext

AsJson = Annotated[bool, typer.Option("--json", help=_("Print JSON."))]


def check(files: Annotated[list[Path], typer.Argument(metavar="FILE...")]) -> None:
    failed = False
    for path in files:
        try:
            print(printable(f"{path}: {_checked(path)}"))
        except Problem as problem:
            complain(problem.at(path))
            failed = True
    if failed:
        raise typer.Exit(1)


def _checked(path: Path) -> str:
    # Checking a lesson runs its code, so only a file that says it is a notebook counts as one.
    if path.suffix.lower() == ".ipynb":
        from thousand.teaching.notebooks import read_lesson

        steps = len(read_lesson(path, check_keys=True).steps)
        return ngettext(
            "a good lesson, with {n} exercise", "a good lesson, with {n} exercises", steps
        )
    content = read_json(path)
    if "lessons" in content:
        from thousand.storage.progress_file import ProgressFile

        done = sum(work.finished for work in ProgressFile.parse(content).lessons.values())
        return ngettext(
            "a good progress file, with {n} finished lesson",
            "a good progress file, with {n} finished lessons",
            done,
        )
    if content.keys() & {"deals", "rules"}:
        from thousand.practice import game_file

        # A record with no deals is dealt its first, which may be over at once.
        deals = min(len(game_file.read(content).game.finished), len(content["deals"]))
        return ngettext(
            "a good record, with {n} finished deal", "a good record, with {n} finished deals", deals
        )
    return _("a good template, called “{name}”", name=from_template(content).name)


def replay(file: Annotated[Path, typer.Argument(metavar="FILE")], as_json: AsJson = False) -> None:
    try:
        game = Game.from_record(read_json(file))
    except Problem as problem:
        raise problem.at(file) from None
    if as_json:
        print(json.dumps({"totals": game.totals, "winners": game.winners}))
    else:
        print("\n".join(_score_sheet(game)))


def _score_sheet(game: Game) -> list[str]:
    given = game.setup.players or ()
    names = [printable(words.seat_name(seat, given)) for seat in range(game.rules.layout.seats)]
    rows = []
    for index in range(len(game.finished)):
        result = scores.result(game, index, names)
        rows.append(f"{_('Deal {number}', number=result.number)}: {result.headline}")
        for entry in result.entries:
            rows.append(f"  {entry.name}: {_('total {total}', total=entry.total)}")
            rows += [f"    {points:+5}  {reason}" for points, reason in entry.lines]
        rows.append("")
    if game.turn is not None:
        rows.append(_("Deal {number} is not finished.", number=len(game.finished) + 1))
    totals = ", ".join(f"{name} {total}" for name, total in zip(names, game.totals, strict=True))
    rows.append(_("Totals: {totals}", totals=totals))
    return [*rows, scores.verdict(game, names)] if game.winners else rows
