"""The command that measures one bot against another."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from thousand.cli.options import AsJson
from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.text.words import _


def arena(
    a: str,
    b: str,
    rules: Annotated[str, typer.Option(help=_("A built-in's name, or a template file."))] = DEFAULT,
    deals: Annotated[int, typer.Option(min=2, help=_("How many shuffles to play."))] = 1000,
    as_json: AsJson = False,
) -> None:
    from thousand.bots.arena import play_match

    chosen = Rules.load(rules)
    result = play_match(a, b, chosen, deals)
    figures = {"gain": round(result.gain, 2), "margin": round(result.margin, 2), "deals": deals}
    match = {"a": a, "b": b, "rules": chosen.name, **figures}
    if as_json:
        print(json.dumps(match))
    else:
        text = _(
            "{a} against {b} under {rules}: {gain:+.1f} ± {margin:.1f} points a deal "
            "(95% interval; shuffles: {deals}, each played from every seat)",
            **match,
        )
        print(text)
