"""Working out what each side took, and refusing what could not have happened."""

from __future__ import annotations

from thousand.engine.marriages import CARDS_OF
from thousand.engine.outcome import Haul
from thousand.engine.phases.announcing import NONE_TODAY
from thousand.rules.settings import CATALOGUE
from thousand.scorekeeping.model import Take
from thousand.scorekeeping.required_fields import RequiredFields
from thousand.text.phrases import Phrase, Problem, Who

NOT_PLAYED = Phrase("entry-not-played", "This deal was not played out, so nobody took anything.")
SITS_OUT = Phrase("entry-sits-out", "{who} deals this time, and sits out.")
NO_POINTS = Phrase("entry-no-points", "The card points for {who} are missing.")
NEGATIVE = Phrase("entry-negative", "Card points cannot be below zero.")
WRONG_SUM = Phrase("entry-sum", "The card points add up to {sum}, but must add up to {total}.")
OUT_OF_RANGE = Phrase(
    "entry-range",
    "The card points add up to {sum}. With the cards in play, that must be from {least} to {most}.",
)
WHO_TOOK_NONE = Phrase("entry-tricks", "Say who took a trick and who took none.")
NO_TRICKS = Phrase("entry-no-tricks", "Someone must have taken a trick.")
POINTS_NO_TRICK = Phrase("entry-points-no-trick", "{who} cannot have card points without a trick.")
TWICE = Phrase("entry-twice", "The marriage {cards} is claimed twice.")
NEEDS_TRICK = Phrase("entry-needs-trick", "{who} cannot have that marriage without a trick.")
LAST_TRICK = Phrase("entry-last-trick", "Exactly one player wins the last trick. Say who.")
LAST_NO_TRICK = Phrase("entry-last-no-trick", "{who} cannot win the last trick without a trick.")
SWITCHED_OFF = Phrase("entry-switched-off", "These rules do not allow it here. See “{setting}”.")


def not_in_the_rules(setting: str) -> Problem:
    return Problem(SWITCHED_OFF(setting=Phrase(setting, CATALOGUE[setting].title)()))


def card_points(required: RequiredFields) -> dict[int, int | None]:
    """Each playing side's card points, or `None` where they are not known.

    One figure can be left out wherever all the cards are in play.
    """
    points: dict[int, int | None] = {}
    for side in required.sides:
        take = required.row.take(side)
        points[side] = 0 if take.points is None and take.trick is False else take.points
    blank = [side for side, figure in points.items() if figure is None]
    least, most = required.points_in_play
    rest = most - sum(filter(None, points.values()))
    if least == most and (len(blank) == 1 or rest <= 0):
        points.update(dict.fromkeys(blank, max(rest, 0)))
    return points


def hauls_of(required: RequiredFields) -> tuple[Haul, ...]:
    """What each side took, checked. It is empty for a deal that was not played out."""
    takes = [required.row.take(side) for side in range(required.rules.sides)]
    for side, take in enumerate(takes):
        if take.points or take.trick or _has_claims(take):
            if not required.tricks:
                raise Problem(NOT_PLAYED())
            if side not in required.sides:
                raise Problem(SITS_OUT(who=Who(side)))
    if not required.tricks:
        return ()
    points = _checked_points(required) if required.points else _points_if_given(required)
    hauls = tuple(_haul(take, points.get(side, 0)) for side, take in enumerate(takes))
    _check_tricks(required, hauls)
    _check_marriages(required, hauls)
    return hauls


def _has_claims(take: Take) -> bool:
    return bool(take.marriages or take.drowned or take.captured or take.last_trick)


def _haul(take: Take, points: int) -> Haul:
    trick = points > 0 if take.trick is None else take.trick
    return Haul(points, int(trick), take.marriages, take.drowned, take.captured, take.last_trick)


def _checked_points(required: RequiredFields) -> dict[int, int]:
    points = {}
    for side, figure in card_points(required).items():
        if figure is None:
            raise Problem(NO_POINTS(who=_who(required, side)))
        if figure < 0:
            raise Problem(NEGATIVE())
        points[side] = figure
    (least, most), together = required.points_in_play, sum(points.values())
    if not least <= together <= most:
        phrase = WRONG_SUM if least == most else OUT_OF_RANGE
        raise Problem(phrase(sum=together, total=most, least=least, most=most))
    return points


def _points_if_given(required: RequiredFields) -> dict[int, int]:
    """The card points of a deal in which only tricks matter, if they are needed.

    They are one way of saying who took some.
    """
    unknown = [side for side in required.sides if required.row.take(side).trick is None]
    if not unknown:
        return {}
    if any(card_points(required)[side] is None for side in unknown):
        raise Problem(WHO_TOOK_NONE())
    return {side: figure or 0 for side, figure in card_points(required).items()}


def _who(required: RequiredFields, side: int) -> Who:
    return Who(next(seat for seat in required.seats if required.before.side(seat) == side))


def _declares(required: RequiredFields, side: int) -> bool:
    declarer = required.row.declarer
    return declarer is not None and required.before.side(declarer) == side


def _check_tricks(required: RequiredFields, hauls: tuple[Haul, ...]) -> None:
    layout = required.rules.layout
    kept_cards = 0 if layout.aside_to_last_trick else layout.discards
    discarded = kept_cards * max(required.rules.cards.points.of.values())
    for side, haul in enumerate(hauls):
        if not haul.tricks and haul.card_points > discarded * _declares(required, side):
            raise Problem(POINTS_NO_TRICK(who=_who(required, side)))
        if not haul.tricks and haul.last_trick:
            raise Problem(LAST_NO_TRICK(who=_who(required, side)))
    if not any(haul.tricks for haul in hauls):
        raise Problem(NO_TRICKS())
    if required.last_trick and sum(haul.last_trick for haul in hauls) != 1:
        raise Problem(LAST_TRICK())


def _check_marriages(required: RequiredFields, hauls: tuple[Haul, ...]) -> None:
    settings = required.rules.marriages
    announced = [name for haul in hauls for name in (*haul.marriages, *haul.drowned)]
    captured = [name for haul in hauls for name in haul.captured]
    if announced and (not required.declarer or required.row.contract == "mizere"):
        raise Problem(NONE_TODAY())
    if "aces" in announced and not settings.aces:
        raise not_in_the_rules("marriages.aces")
    if any(haul.drowned for haul in hauls) and not settings.drowned:
        raise not_in_the_rules("marriages.drowned")
    if captured and (not settings.capture_bonus or "aces" in captured):
        raise not_in_the_rules("marriages.capture_bonus")
    for claims in (announced, captured):
        if twice := [name for name in claims if claims.count(name) > 1]:
            raise Problem(TWICE(cards=CARDS_OF[twice[0]]))
    for side, haul in enumerate(hauls):
        # Without a trick, only the declarer ever has the lead, and only once.
        leads = not settings.needs_trick and _declares(required, side)
        too_many = len(haul.marriages + haul.drowned) > leads and settings.announce != "before-play"
        if not haul.tricks and (too_many or haul.captured):
            raise Problem(NEEDS_TRICK(who=_who(required, side)))
