"""A teacher who makes exercises, with no server."""

from tests.support.classes import Workshop
from thousand.positions import Position
from thousand.ui.table.sandbox_links import address

OPENING = Position("AH 10H KH QH AS 10S AC", dealer=2)
"""The learner is first to speak, with a hand that must not pass."""
GIFTS = Position("AH 10H KH QH AS 10S AC", talon="9D JD 9C", dealer=2, moves="bid 100, pass, pass")


def link_to(position, seat=0):
    return "http://127.0.0.1:8866/" + address(position.game, seat)


def at_the_key(workshop, position=OPENING):
    screen = workshop.teacher("exercises")
    screen.press("[data-do=new]")
    screen.press("form[data-do=link]", link_to(position))
    screen.press("[data-role=ask-here]")
    return screen


def ticked(screen):
    return screen.values("[role=checkbox][aria-checked=true]", "data-value")


def tick_only(screen, *answers):
    for answer in ticked(screen):
        screen.press(f"[data-do=untick][data-value='{answer}']")
    for answer in answers:
        screen.press(f"[data-do=tick][data-value='{answer}']")


def screens(folder):
    workshop = Workshop(folder)
    screen = workshop.teacher("exercises")
    screen.press("[data-do=new]")
    yield "own-set-up", screen
    screen.press("form[data-do=link]", link_to(OPENING))
    yield "own-table", screen
    screen.press("[data-role=ask-here]")
    tick_only(screen, "pass")
    yield "own-key", screen
    screen.press("[data-do=save]")
    yield "own-list", screen
