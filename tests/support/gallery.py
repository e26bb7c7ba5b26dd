"""The screens that `tests/browser/test_every_page.py` looks at.

To add one, put its address in `ADDRESSES`, followed by whatever has to be pressed there. If it
takes more than that, add a `@tour`: a generator that drives the app, and yields a name and the
screen wherever it should be looked at.
"""

import base64

import pytest

from tests.support import authoring, class_screens, coached, room, table_screens
from tests.support.chat_server import chat_server, saying
from tests.support.drilling import miss, solve, take_lesson
from tests.support.editing import editing, follow
from tests.support.game_tables import (
    LATE,
    RUSSIAN,
    at_the_first_lead,
    full_of_faults,
    open_to_a_blunder,
    resumed,
)
from tests.support.pictures import deck, upload
from tests.support.reports import SHARED, costing, games_in, played, report, slip, with_grades
from tests.support.screen import visit
from thousand import Game

PAIR = "page=compare&rules=polish-kurnik,ukrainian-lviv"

ADDRESSES = {
    "home": [""],
    "menu": ["", "header [data-do=pages]"],
    "settings": ["page=settings", "[data-value='skin four-colour']"],
    "settings-dialog": ["", "header [data-do=preferences]"],
    "error": ["page=course&lesson=404"],
    "new-game": ["page=practice&new=1"],
    "characters": ["page=characters"],
    "sandbox": ["page=sandbox"],
    "sandbox-table": ["page=sandbox&seed=1", "[data-do=open_hands]"],
    "course": ["page=course"],
    "coached-opening": ["page=course&game=finish&rules=polish-kurnik"],
    "drill": ["page=course&drill=duties", "[data-do=hint]"],
    "glossary": ["page=glossary&q=bid"],
    "term": ["page=glossary&term=marriage"],
    "term-at-table": ["page=glossary&rules=polish-kurnik&term=rounding"],
    "term-not-played": ["page=glossary&rules=polish-kurnik&term=barrel"],
    "help": ["", "header [data-do=glossary]"],
    "rules": ["page=rules"],
    "rules-question": ["page=rules&ask=russian"],
    "compare": [PAIR],
    "compare-show": [f"{PAIR}&view=show&setting=tricks.beat", "[data-action='play 9S']"],
    "compare-deal": [f"{PAIR}&view=deal"],
    "compare-charts": [f"{PAIR}&view=charts"],
    "visit": [f"{PAIR}&view=visit"],
    "visit-lesson": [f"{PAIR}&view=lesson"],
    "agreement": [f"{PAIR}&view=agreement"],
}
WORKSHOP = {
    "before_a_class": class_screens.before,
    "during_a_class": class_screens.during,
    "same_deals": class_screens.same_deals,
    "own_exercises": authoring.screens,
    "a_question": room.screens,
    "tables_among_friends": table_screens.among_friends,
    "tables_in_a_class": table_screens.in_a_class,
}
TOURS = dict(WORKSHOP)


def tour(generator):
    TOURS[generator.__name__] = generator
    return generator


def screens(name, folder):
    """Of an address or a tour."""
    if name in TOURS:
        yield from TOURS[name](folder)
        return
    address, *presses = ADDRESSES[name]
    screen = visit(folder, address)
    screen.settle()
    for control in presses:
        screen.press(control)
    yield name, screen


@tour
def lessons(folder):
    screen = take_lesson(folder, "04-marriages", 6)
    miss(screen)
    yield "lesson-missed", screen
    screen = take_lesson(folder, "06-scoring", 10)
    solve(screen)
    yield "lesson-race", screen
    yield "lesson-bars", take_lesson(folder, "03-the-talon", 11)
    yield "lesson-end", take_lesson(folder, "03-the-talon")


@tour
def a_game(folder):
    game, blunder = open_to_a_blunder("play")
    screen = resumed(folder, game)[1]
    screen.act(blunder)
    yield "table", screen
    for tab in ("know", "options"):
        screen.press(f"[data-do=coach][data-value={tab}]")
        yield f"coach-{tab}", screen


@tour
def a_coached_game(folder):
    screen = visit(folder, "page=course&game=contract")
    coached.start(screen)
    yield "coached-auction", screen
    for _move in range(4):
        coached.move(screen)
    yield "coached-lead", screen
    coached.finish(screen)
    yield "coached-closing", screen


@tour
def a_plan(folder):
    screen = resumed(folder, at_the_first_lead())[1]
    yield "plan-offer", screen
    screen.whole_hint()
    yield "hint-with-plan", screen
    screen.press("[data-do=show_me]")
    yield "show-me", screen
    for control in ("dialog [data-value=close]", "[data-do=coach]", "dialog [data-do=show_plan]"):
        screen.press(control)
    yield "coach-plan", screen


@tour
def a_late_bid(folder):
    game, blunder = open_to_a_blunder("auction", LATE)
    screen = resumed(folder, game)[1]
    screen.act(blunder)
    screen.press("[data-do=show_me]")
    yield "show-me-bid", screen
    for control in ("dialog [data-value=close]", "[data-do=coach]", "[data-value=options]"):
        screen.press(control)
    yield "coach-options-late", screen


@tour
def a_review(folder):
    screen = resumed(folder, full_of_faults())[1]
    yield "deal-result", screen
    screen.press("[data-do=review]")
    yield "review", screen
    screen.press("[data-role=decision]:has([data-grade=blunder])")
    yield "replay", screen
    screen.press("[data-do=summary]")
    screen.press("[data-do=retry]")
    screen.whole_hint()
    yield "retry", screen


@tour
def saved_games(folder):
    games, new = games_in(folder), Game.new(RUSSIAN, seed=1)
    grades = [slip(20, "bidding-high"), costing(0)], [slip(14, "allowing-marriage", stage="play")]
    saved = with_grades(games, played(new, deals=4), *grades)
    yield "report", report(folder, saved)
    shared = games.add(new, SHARED)
    screen = visit(folder, f"page=practice&game={shared.id}")
    screen.let_bots_move()
    assert screen.has(".tk-pr-curtain")
    yield "curtain", screen
    screen.press("[data-do=menu]")
    yield "table-menu", screen
    yield "games", visit(folder, "page=games")


@tour
def own_rules(folder):
    screen = editing(folder, changes={"auction.contra": {}})
    yield "editor", screen
    follow(screen, "[data-group=auction]")
    yield "editor-group", screen
    screen.press("[data-do=example]")
    yield "editor-example", screen


@tour
def keeping_score(folder):
    screen = visit(folder, "page=scorekeeper")
    yield "keeper-new", screen
    for seat, name in enumerate(("Ola", "Jan", "Ewa")):
        screen.send({"do": "field", "value": f"name {seat}={name}"})
    for control in ("[data-do=begin]", "[data-do=add]", "[data-do=declarer]"):
        screen.press(control)
    for field in ("1=33", "2=17"):
        screen.send({"do": "field", "value": field})
    yield "keeper-entry", screen
    screen.press("[data-do=save]")
    screen.press("[data-do=share]")
    yield "keeper-sheet", screen
    screen.press("[data-do=quick]")
    for side, score in enumerate((40, 110, 0)):
        screen.send({"do": "field", "value": f"{side}={score}"})
    screen.press("[data-do=minus][data-value='1']")
    yield "keeper-quick", screen
    screen = visit(folder, "page=scorekeeper&rules=russian-common")
    screen.press("[data-do=totals]")
    unclear = base64.b64encode(b"Ola,Jan,Ewa\n120,30,20\n140,140,30").decode()
    screen.send({"do": "import", "value": "game.csv", "file": unclear})
    yield "keeper-from-paper", screen


@tour
def company(folder):
    with pytest.MonkeyPatch.context() as patch, chat_server(patch) as service:
        service.answer = saying(
            "A hundred? My soup has more courage than that, and it is still cold!"
        )
        screen = visit(folder, "page=characters&character=boris")
        screen.press("[data-do=copy]")
        screen.send({"do": "set", "moment": "voice", "value": "Speaks only in rhyme."})
        yield "character", screen
        screen = visit(folder, "page=practice&seed=4")
        yield "talk-notice", screen
        screen.send({"do": "say", "value": "Clara, are you bluffing?"})
        while screen.session.component.probe():
            screen.send({"do": "ping"})
        yield "talk-bubble", screen
        screen.press("[data-do=talk]")
        yield "talk-history", screen
    screen = visit(folder, "page=decks")
    upload(screen, "import", "deck.zip", deck())
    screen.send({"do": "part", "value": "deck-1"})
    yield "own-decks", screen
