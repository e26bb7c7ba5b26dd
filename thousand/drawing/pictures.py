"""Self-contained SVG pictures of cards, tricks, views and games, for notebooks."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from thousand.drawing import faces
from thousand.engine.cards import Card, Cards
from thousand.engine.game import Game
from thousand.engine.tricks import Trick
from thousand.engine.view import View
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _

_SCALE = 0.62
_STRIDE, _MARGIN, _CAPTION, _BARS = 106, 20, 34, 260


class Bar(NamedTuple):
    """A bar before a caption. Its ends are shares of the room that bars have."""

    start: float
    end: float
    is_bright: bool


class Row(NamedTuple):
    """A caption over some cards, of which the one at the index `winner` is ringed."""

    caption: str
    cards: Sequence[Card | None] = ()
    winner: int | None = None
    bar: Bar | None = None


def picture(thing: object) -> str:
    """The SVG of a card, some cards, a trick, a view or a game."""
    match thing:
        case Card():
            return rows_picture([Row("", [thing])], felt=False)
        case Cards():
            return rows_picture([Row("", thing)], felt=False)
        case Trick():
            return rows_picture([_trick_row(thing, ())])
        case View():
            hands: list[Sequence[Card | None]] = [[None] * size for size in thing.hand_sizes]
            hands[thing.seat] = thing.hand or hands[thing.seat]
            size = thing.rules.layout.talon
            return rows_picture(
                _table_rows(thing, hands, [t or [None] * size for t in thing.talons], ())
            )
        case Game():
            return rows_picture(_game_rows(thing))
    raise TypeError(type(thing).__name__)


def _game_rows(game: Game) -> list[Row]:
    """The rows of a game's picture. A game knows every card, so all the hands are open."""
    names, deal = game.setup.players or (), game.deal
    totals = (f"{words.seat_name(s, names)} {words.number(t)}" for s, t in enumerate(game.totals))
    rows = [Row(_("Totals: {totals}", totals=" · ".join(totals)))]
    if deal and deal.phase:
        rows += _table_rows(game.view(0), deal.hands, deal.dealt.talons(game.rules), names)
    return rows


def _table_rows(
    view: View,
    hands: Sequence[Sequence[Card | None]],
    talons: Sequence[Sequence[Card | None]],
    names: Sequence[str],
) -> list[Row]:
    rows = []
    if contract := view.contract:
        who = words.seat_name(contract.declarer, names)
        text = N_("Contract: {bid}, by {who}") if view.trick else N_("Bid: {bid}, by {who}")
        rows.append(Row(_(text, bid=contract.label, who=who)))
    if view.trump:
        rows.append(Row(_("Trump: {suit}", suit=view.trump)))
    for seat in view.order:
        who = words.seat_name(seat, names)
        rows.append(Row(_("{who}, to act", who=who) if seat == view.turn else who, hands[seat]))
    if view.chosen is None:
        rows += [Row(_("Talon"), talon) for talon in talons]
    if view.trick and view.trick.cards:
        rows.append(_trick_row(view.trick, names))
    return rows


def _trick_row(trick: Trick, names: Sequence[str]) -> Row:
    if not trick.cards:
        return Row(_("{who} is to lead", who=words.seat_name(trick.turn, names)))
    who = words.seat_name(trick.winner, names)
    caption = _("{who} wins the trick", who=who) if trick.complete else _("Trick so far")
    return Row(caption, trick.cards, trick.best)


def rows_picture(rows: list[Row], *, felt: bool = True) -> str:
    """The SVG of some rows, one under another."""
    margin = _MARGIN if felt else 2
    parts, spoken, y, width = [], [], margin, 0
    for row in rows:
        indent = _BARS + _MARGIN if row.bar else 0
        if bar := row.bar:
            parts.append(
                f'<rect x="{margin + bar.start * _BARS:.0f}" y="{y + 4}" height="22" rx="4" '
                f'width="{max((bar.end - bar.start) * _BARS, 3):.0f}" '
                f'fill="{"#f2c14e" if bar.is_bright else "#7fa692"}"/>'
            )
        if row.caption:
            parts.append(
                f'<text x="{margin + indent}" y="{y + 22}" font-family="sans-serif" font-size="22" '
                f'fill="#f6efdc">{escape(row.caption)}</text>'
            )
            y += _CAPTION
        for index, card in enumerate(row.cards):
            art = faces.face(card.rank, card.suit) if card else faces.back()
            if index == row.winner:
                art += '<rect width="100" height="140" rx="8" fill="none" stroke="#f2c14e" '
                art += 'stroke-width="6"/>'
            parts.append(f'<g transform="translate({margin + index * _STRIDE} {y})">{art}</g>')
        y += faces.HEIGHT + 10 if row.cards else 0
        width = max(width, len(row.cards) * _STRIDE - 6, indent + len(row.caption) * 13)
        spoken += [row.caption, *(words.card_name(card) for card in row.cards if card)]
    width, height, body = width + 2 * margin, y + margin, "".join(parts)
    cloth = f'<rect width="{width}" height="{height}" rx="18" fill="#17513a"/>' if felt else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        f'width="{width * _SCALE:.0f}" height="{height * _SCALE:.0f}" '
        f'aria-label="{escape(", ".join(filter(None, spoken)))}">'
        f"{faces.defs(body)}{cloth}{body}</svg>"
    )
