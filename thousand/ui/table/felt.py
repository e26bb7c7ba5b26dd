"""A seat's view, laid out on the table."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.engine.actions import Action
from thousand.engine.cards import NO_CARDS, Card, Cards
from thousand.engine.deal import Ending
from thousand.engine.marriages import value_of
from thousand.engine.tricks import Trick
from thousand.engine.view import View
from thousand.seating import Seating
from thousand.text import words
from thousand.text.words import _, ngettext
from thousand.ui.table.narration import call_of
from thousand.ui.table.scene import (
    Fact,
    Marks,
    Pile,
    Plate,
    Scene,
    Spot,
    as_held,
    place_of,
    trick_spots,
    trump_fact,
)


def scene_of(view: View, names: Sequence[str], with_card: Action, marks: Marks) -> Scene:
    """The scene that shows a seat's view of a deal.

    `with_card` is the action that tapping a card makes, lacking only the card.
    """
    scene = Scene(
        plates=[_plate(view, seat, names) for seat in range(len(names))],
        facts=_facts(view, names),
        hand=_hand(view, with_card, marks),
    )
    if in_play(view):
        _lay_tricks(scene, view, names)
    else:
        _lay_talons(scene, view, with_card, marks)
    return scene


def aims_in(view: View) -> list[Action]:
    """What tapping a card could mean now, each lacking only the card."""
    parting = (a._replace(card=None) for a in view.actions if a.verb in ("give", "discard"))
    return list(dict.fromkeys(parting)) or [Action("play")]


def with_avatars(scene: Scene, seating: Seating) -> Scene:
    """The same scene, with each bot's avatar put on its plate."""
    for plate in scene.plates:
        computer = seating.computer(plate.seat)
        plate.avatar = computer.profile.face if computer else ""
    return scene


def in_play(view: View) -> bool:
    """Whether the tricks are being played, or have been played out."""
    return view.phase == "play" or view.ending is Ending.PLAYED


def _plate(view: View, seat: int, names: Sequence[str]) -> Plate:
    account, haul = view.standing.of(seat), view.hauls[view.standing.side(seat)]
    plate = Plate(
        seat,
        names[seat],
        place_of(seat, view.seat, len(names)),
        active=seat == view.turn,
        total=account.total,
        backs=view.hand_sizes[seat] if seat != view.seat else 0,
        badges=_badges(view, seat),
        says="" if in_play(view) else call_of(view, seat),
    )
    if in_play(view) and (seat in view.order or view.rules.table.partners):
        points = ngettext("{n} point", "{n} points", view.points(seat))
        tricks = ngettext("{n} trick", "{n} tricks", haul.tricks)
        plate.taken = " · ".join(part.replace(" ", "\u00a0") for part in (points, tricks))
    return plate


def _badges(view: View, seat: int) -> list[str]:
    standing, contract = view.standing, view.contract
    settled = view.phase not in ("redeal", "auction")
    applies = {
        _("Declarer"): contract and settled and contract.declarer == seat,
        _("Dealer"): seat == standing.dealer and (not in_play(view) or seat not in view.order),
        _("Sits out"): seat not in view.order,
        _("Partner"): seat != view.seat and standing.side(seat) == standing.side(view.seat),
        _("On the barrel"): standing.of(seat).frozen,
    }
    badges = [badge for badge, is_shown in applies.items() if is_shown]
    for marriage in view.marriages:
        if marriage.seat == seat and marriage.name in view.hauls[standing.side(seat)].marriages:
            cards = marriage.cards
            sign = cards[0].suit.symbol if len(cards) == 2 else _("Aces")
            badges.append(f"{sign} {value_of(marriage.name, view.rules, golden=view.golden)}")
    return badges


def _facts(view: View, names: Sequence[str]) -> list[Fact]:
    facts = [Fact(_("Deal"), _("golden"))] if view.golden else []
    contract, named = view.contract, in_play(view) or view.phase in ("contra", "announcing")
    if contract:
        value = _("{bid} · {who}", bid=contract.label, who=names[contract.declarer])
        if contract.blind:
            value = _("{contract} · blind", contract=value)
        if contract.contra > 1:
            value += f" · ×{contract.contra}"
        facts.append(Fact(_("Contract") if named else _("Bid"), value))
    else:
        facts.append(Fact(_("Contract"), _("raspasy")) if named else Fact(_("Bid"), _("none")))
    now = view.trick.trump if view.trick else view.trump
    facts.append(trump_fact(now))
    if view.trump != now:
        facts.append(trump_fact(view.trump, _("Next trump")))
    return facts


def _card_button(card: Card, view: View, with_card: Action, marks: Marks) -> Spot:
    action = with_card._replace(card=card)
    spot = Spot(card, str(action), allowed=action in view.actions, comes_from="middle")
    if not spot.allowed and view.turn == view.seat and view.phase in ("play", "exchange"):
        spot.marks.append("dim")
    if action in marks:
        spot.marks.append(marks[action])
    return spot


def _hand(view: View, with_card: Action, marks: Marks) -> list[Spot]:
    if not view.hand:
        return [Spot(None) for _card in range(view.hand_sizes[view.seat])]
    spots = [_card_button(c, view, with_card, marks) for c in as_held(view.hand, view.rules)]
    fresh = _just_received(view)
    for spot in spots:
        if spot.card in fresh:
            spot.tag = _("new")
    return spots


def _just_received(view: View) -> Cards:
    """The cards to tag as new: the talon for the declarer, and gifts for a defender."""
    if view.tricks or view.ending:
        return NO_CARDS
    if view.contract and view.contract.declarer == view.seat:
        return view.talon if view.phase == "exchange" else NO_CARDS
    gifts = (move.action for move in view.moves if move.action.verb == "give")
    return Cards(gift.card for gift in gifts if gift.card and gift.value == view.seat)


def _pile(caption: str, cards: Cards, size: int) -> Pile:
    return Pile(caption, [Spot(card) for card in cards or [None] * size])


def _stock(view: View) -> Pile | None:
    if not view.stock_size:
        return None
    return Pile(_("Stock: {count}", count=view.stock_size), [Spot(None), Spot(view.stock_card)])


def _lay_talons(scene: Scene, view: View, with_card: Action, marks: Marks) -> None:
    layout = view.rules.layout
    if stock := _stock(view):
        scene.piles = [stock]
    elif view.chosen is None:
        for index, talon in enumerate(view.talons):
            several = _("Talon {number}", number=index + 1)
            pile = _pile(several if layout.talons > 1 else _("Talon"), talon, layout.talon)
            if (take := Action("take", None, index)) in view.actions:
                pile.action, pile.mark = str(take), marks.get(take, "")
            scene.piles.append(pile)
    elif view.phase == "exchange" and view.actions and layout.spare:
        left = view.talon.where(lambda card: with_card._replace(card=card) in view.actions)
        scene.piles = [Pile(_("Talon"), [_card_button(c, view, with_card, marks) for c in left])]
    elif view.contract and view.contract.declarer == view.seat and _is_talon_taken(view):
        scene.left = _pile(_("Talon"), view.talon, layout.talon)
    else:
        scene.piles = [_pile(_("Talon"), view.talon, layout.talon)]


def _is_talon_taken(view: View) -> bool:
    """Whether the deal is between the taking of the talon and the first lead."""
    return view.phase in ("exchange", "contract", "contra", "announcing")


def _lay_tricks(scene: Scene, view: View, names: Sequence[str]) -> None:
    """Put the tricks, the talon or the stock, and any open hand on the scene.

    A finished trick stays in the middle until the next is led, so that it can be read.
    """
    tricks: list[Trick] = [*view.tricks, *([view.trick] if view.trick and view.trick.cards else [])]
    scene.trick = trick_spots(tricks[-1], view.seat, names) if tricks else []
    if len(tricks) > 1:
        spots = trick_spots(tricks[-2], view.seat, names)
        scene.right = Pile(_("Last trick: {who}", who=names[tricks[-2].winner]), spots)
    if view.chosen is not None:
        scene.left = _pile(_("Talon"), view.talon, view.rules.layout.talon)
    scene.left = _stock(view) or scene.left
    if view.open_hand and view.contract and view.contract.declarer != view.seat:
        caption = _("Open hand: {who}", who=words.seat_name(view.contract.declarer, names))
        scene.piles = [_pile(caption, as_held(view.open_hand, view.rules), 0)]
