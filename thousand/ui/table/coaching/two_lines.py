"""The two lines of Show me as a layout and rows of words and cards, ready to be drawn."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from thousand.engine.deal import Deal
from thousand.positions.setup import game_of_deal
from thousand.text import scores, words
from thousand.text.words import _
from thousand.ui.table.choices import changes_in_words, label
from thousand.ui.table.narration import move_sentence, story, trick_sentence
from thousand.ui.table.open_hands import open_view
from thousand.ui.table.scene import Pile, Spot, as_held, trick_spots

if TYPE_CHECKING:
    from thousand.coach.showing import PlayedLine, SideBySide


class TrickCell(NamedTuple):
    """One trick of one line."""

    lead: str
    """Who leads, and any marriage that they announce."""
    cards: list[Spot]
    won: str
    trump: str


class TrickRow(NamedTuple):
    """The same trick in both lines. A line that ended without play has `None`."""

    number: int
    cells: tuple[TrickCell | None, ...]


class LineResult(NamedTuple):
    """How one line ends, and what that does to the totals and the game."""

    headline: str
    changes: str
    verdict: str


class TwoLines(NamedTuple):
    """Everything that Show me says. Each pair has the better move's line first."""

    reason: str
    layout: list[Pile]
    moves: list[str]
    before_play: list[list[str]]
    tricks: list[TrickRow]
    """The tricks up to the one where the lines part."""
    later_tricks: list[TrickRow]
    parts_at: int | None
    """The number of that trick, or `None` if the difference shows only in the results."""
    results: list[LineResult]


def two_lines(shown: SideBySide, seat: int, names: Sequence[str]) -> TwoLines:
    lines, start = (shown.better, shown.worse), shown.better.positions[0]
    columns = [_tricks(line, seat, names) for line in lines]
    rows = [TrickRow(*row) for row in enumerate(zip_longest(*columns), len(start.tricks) + 1)]
    parts_at = _parting_trick(shown)
    count = len(rows) if parts_at is None else parts_at - len(start.tricks)
    return TwoLines(
        words.say(shown.reason, names),
        _layout(start, seat, names),
        [label(line.positions[1].moves[-1].action, names, start.rules) for line in lines],
        [_before_play(line, seat, names) for line in lines],
        rows[:count],
        rows[count:],
        parts_at,
        [_result(line, seat, names) for line in lines],
    )


def _parting_trick(shown: SideBySide) -> int | None:
    """The trick to mark. The deal's last is no parting if the same seat wins it in both lines."""
    one, other = (line.positions[-1].tricks for line in (shown.better, shown.worse))
    if not len(shown.better.positions[0].tricks) < shown.tricks <= min(len(one), len(other)):
        return None
    return None if shown.tricks == len(one) and one[-1].winner == other[-1].winner else shown.tricks


def _layout(deal: Deal, seat: int, names: Sequence[str]) -> list[Pile]:
    seats = deal.from_seat(seat) if seat in deal.order else deal.order
    piles = [(names[each], as_held(deal.hands[each], deal.rules)) for each in seats]
    if deal.chosen is None and deal.trick is None:
        piles += [(_("Talon"), talon) for talon in deal.dealt.talons(deal.rules)]
    piles.append((_("Stock"), deal.stock))
    return [Pile(caption, [Spot(card) for card in cards]) for caption, cards in piles if cards]


def _before_play(line: PlayedLine, seat: int, names: Sequence[str]) -> list[str]:
    """What is said and done from the decision to the first lead."""
    last = next((deal for deal in line.positions if deal.trick), line.positions[-1])
    told, whole = (story(open_view(deal, seat), names) for deal in (line.positions[0], last))
    same = sum(old == new for old, new in zip(told, whole, strict=False))
    return whole[same:]


def _tricks(line: PlayedLine, seat: int, names: Sequence[str]) -> list[TrickCell]:
    """A line's tricks, from the one in which the decision is made."""
    view = open_view(line.positions[-1], seat)
    leads = [m for m in view.moves if m.action.verb in ("play", "marry")][:: len(view.order)]
    cells = []
    for trick, lead in zip(view.tricks, leads, strict=True):
        if lead.action.verb == "marry":
            led = move_sentence(view, lead, names)
        else:
            led = _("You lead.") if lead.seat == seat else _("{who} leads.", who=names[lead.seat])
        trump = _("Trump: {suit}", suit=trick.trump) if trick.trump else ""
        won = trick_sentence(view, trick, names)
        cells.append(TrickCell(led, trick_spots(trick, seat, names), won, trump))
    return cells[len(line.positions[0].tricks) :]


def _result(line: PlayedLine, seat: int, names: Sequence[str]) -> LineResult:
    game = game_of_deal(line.positions[-1])
    return LineResult(
        scores.result(game, 0, names, seat).headline,
        changes_in_words(line.changes, names),
        scores.verdict(game, names, seat),
    )
