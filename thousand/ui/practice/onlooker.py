"""A deal as someone with no cards has seen it. This is all that a language model is told of it."""

from __future__ import annotations

from dataclasses import replace

from thousand.engine.cards import NO_CARDS
from thousand.engine.view import View
from thousand.seating import Seating
from thousand.text import words
from thousand.text.words import _
from thousand.ui.table.narration import story

NOBODY = -1
LATEST_SENTENCES = 8


def names_for_a_model(seating: Seating) -> list[str]:
    """The characters' names. People go by the number of their seat."""
    bots = map(seating.computer, range(len(seating.seats)))
    return [
        str(bot.profile.name) if bot else words.seat_name(seat) for seat, bot in enumerate(bots)
    ]


def account_of(view: View, names: list[str], made: bool | None) -> list[str]:
    """The totals before the deal, and then the latest things that everyone has seen."""
    moves = tuple(
        move if move.seen_by is None else move._replace(action=move.action._replace(card=None))
        for move in view.moves
    )
    talons = tuple(each if n in view.face_up else NO_CARDS for n, each in enumerate(view.talons))
    public = replace(view, seat=NOBODY, hand=NO_CARDS, actions=(), moves=moves, talons=talons)
    totals = zip(names, view.standing.totals(view.rules), strict=True)
    sentences = story(public, names)[-LATEST_SENTENCES:]
    if view.contract and made is not None:
        who = names[view.contract.declarer]
        sentences.append(
            _("{who} made the contract", who=who)
            if made
            else _("{who} failed the contract", who=who)
        )
    return [
        _("Totals: {totals}", totals=", ".join(f"{name} {total}" for name, total in totals)),
        *sentences,
    ]
