"""`thousand check`: whether the app would accept a file."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from thousand.cli.terminal import print_problem, printable
from thousand.parsing.files import read_bytes, read_json
from thousand.rules.model import from_template
from thousand.text.phrases import Problem
from thousand.text.words import _, ngettext, say


def check(files: Annotated[list[Path], typer.Argument(metavar="FILE...")]) -> None:
    failed = False
    for path in files:
        try:
            print(printable(f"{path}: {_check_file(path)}"))
        except Problem as problem:
            print_problem(problem.at(path))
            failed = True
    if failed:
        raise typer.Exit(1)


def _check_file(path: Path) -> str:
    """What kind of good file this is, in words. A bad one raises a `Problem`."""
    # Checking a lesson runs its code, so only a file that says it is a notebook counts as one.
    if path.suffix.lower() == ".ipynb":
        from thousand.teaching.notebooks import read_lesson

        lesson = read_lesson(path, check_keys=True)
        for omission in lesson.omissions:
            print(printable(f"{path}: {say(omission)}"))
        steps = len(lesson.steps)
        return ngettext(
            "a good lesson, with {n} exercise", "a good lesson, with {n} exercises", steps
        )
    if path.suffix.lower() == ".zip":
        from thousand.decks.pack import read_pack

        return _("a good deck, called “{name}”", name=read_pack(read_bytes(path)).name)
    content = read_json(path)
    if "based_on" in content:
        from thousand.characters import files

        return _("a good character, called “{name}”", name=files.read(content).name)
    if "lessons" in content:
        from thousand.storage.progress_file import COACHED, ProgressFile

        places = ProgressFile.parse(content).lessons
        done = sum(work.finished for name, work in places.items() if not name.startswith(COACHED))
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
