"""`thousand review`: the coach's review of a game record."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from thousand.cli.options import AsJson
from thousand.cli.terminal import printable
from thousand.drawing.grade_marks import GRADE_MARKS
from thousand.drawing.review_picture import balance_line
from thousand.parsing.files import read_json
from thousand.text import scores, words
from thousand.text.phrases import Problem
from thousand.text.words import _

if TYPE_CHECKING:
    from thousand.coach.deal_review import Review

Seat = Annotated[
    int | None,
    typer.Option(
        metavar="N", help=_("The seat to review, from 0. By default, the first person's.")
    ),
]


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    seat: Seat = None,
    as_json: AsJson = False,
) -> None:
    from thousand.coach.deal_review import NONE_FINISHED, review_deal
    from thousand.practice import game_file

    try:
        game, seating, _title, claims = game_file.read(read_json(file))
        seat = seating.owner if seat is None else seat
        game.view(seat)
        if not game.finished:
            raise Problem(NONE_FINISHED())
    except Problem as problem:
        raise problem.at(file) from None
    names = seating.names()
    reviews = (review_deal(done, seat, claims.get(n)) for n, done in enumerate(game.finished, 1))
    if as_json:
        deals = [{"deal": n, **_as_json(each, names)} for n, each in enumerate(reviews, 1)]
        print(json.dumps({"seat": seat, "deals": deals}))
        return
    print(printable(_("Review: {who}", who=names[seat])))
    for index, each in enumerate(reviews):
        headline = scores.result(game, index, names).headline
        lines = ["", f"{_('Deal {number}', number=index + 1)}: {headline}", *_lines(each, names)]
        print("\n".join(map(printable, lines)), flush=True)


def _lines(review: Review, names: Sequence[str]) -> Iterator[str]:
    for each in review.decisions:
        symbol, grade = GRADE_MARKS[each.grade.label]
        move = words.say(each.grade.advice.name_of(each.action), names)
        cost = f", {words.signed(-round(each.cost))}" if each.is_fault else ""
        yield f"  {symbol:2} {move} ({words.translate(grade)}{cost})"
        if each.is_fault:
            yield f"     {words.say(each.grade.option.reason, names)}"
    yield "  " + balance_line([each.cost for each in review.decisions], review.start, review.result)


def _as_json(review: Review, names: Sequence[str]) -> dict[str, Any]:
    decisions = [
        {
            "move": each.move,
            "action": str(each.action),
            "best": str(each.grade.advice.best),
            "grade": each.grade.label,
            "cost": round(each.cost, 1),
            "reason": words.say(each.grade.option.reason, names),
        }
        for each in review.decisions
    ]
    sums = {name: round(getattr(review, name), 1) for name in ("start", "cost", "luck", "result")}
    return {**sums, "decisions": decisions}
