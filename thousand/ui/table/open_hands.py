"""Turning every hand on a table face up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from thousand.engine.deal import Deal
from thousand.engine.outcome import hauls
from thousand.engine.view import View, view_of
from thousand.ui.table.scene import Pile, Scene, Spot, as_held


def show_all_hands(scene: Scene, deal: Deal, viewer: int, names: Sequence[str]) -> None:
    """Turn every hand and talon in a scene face up.

    The other hands lie clockwise from the viewer, as their plates do. A stock stays shut.
    """

    def held(seat: int) -> list[Spot]:
        return [Spot(card) for card in as_held(deal.hands[seat], deal.rules)]

    others = [(viewer + n) % len(names) for n in range(1, len(names))]
    scene.shown = [Pile(names[seat], held(seat)) for seat in others if seat in deal.order]
    if viewer in deal.unlooked:
        scene.hand = held(viewer)
    for plate in scene.plates:
        plate.backs = 0
    if scene.trick is not None:
        scene.piles = []
    talons = deal.dealt.talons(deal.rules) if deal.chosen is None else [deal.talon]
    for pile, talon in zip([scene.left] if scene.left else scene.piles, talons, strict=False):
        if not any(spot.card for spot in pile.spots):
            pile.spots = [Spot(card) for card in talon]


def open_view(deal: Deal, seat: int) -> View:
    """The seat's view with nothing hidden in its hand, the talons, the moves or the points."""
    talons = tuple(deal.dealt.talons(deal.rules))
    seen = replace(view_of(deal, seat, ()), hand=deal.hands[seat])
    return replace(seen, talons=talons, moves=deal.moves, hauls=hauls(deal))
