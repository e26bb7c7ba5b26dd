"""From a lesson, a drill or a review into the sandbox."""

import subprocess
import sys
from random import Random
from urllib.parse import parse_qsl

import pytest

from tests.support.drilling import opened, solve
from tests.support.game_tables import full_of_faults
from tests.support.screen import Screen, visit
from thousand import Game, Rules, bots, coach
from thousand.engine.game import rewound
from thousand.positions.link_code import decode
from thousand.practice.sandbox import completion, sketch
from thousand.rules.templates import built_ins
from thousand.seating import Seating
from thousand.storage.games import SavedGame
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.course import shipped_course
from thousand.teaching.decide import PositionTask
from thousand.teaching.ending import Ending
from thousand.teaching.pick_in_hand import PickLegal
from thousand.teaching.play_a_card import Exercise
from thousand.ui.course.exercises.panel import ExercisePanel
from thousand.ui.review.deal_review import DealReview
from thousand.ui.table.exercise_links import address_for

LINK = "[data-role=sandbox-link]"


def tasks():
    course = shipped_course()
    return [step.task for name in course.openings for step in course.lesson(name).steps]


def asked(address):
    return dict(parse_qsl(address[1:]))


def linked_game(screen, link=LINK):
    return decode(asked(screen.values(link, "href")[0])["at"])[0].game


def check_is_at(game, part):
    deal = game.deal
    assert [set(hand) for hand in deal.hands[: len(part.hands)]] == list(map(set, part.hands))
    trick = deal.tricks[-1] if len(part.trick) == len(deal.order) else deal.trick
    assert (trick.cards, trick.trump, trick.seats[0]) == (part.trick, part.trump, part.leader)
    assert part.declarer in (None, deal.contract.declarer)


@pytest.mark.slow
def test_every_exercise_of_the_course_leads_to_its_position_or_its_cards():
    reached = []
    for task in tasks():
        query = asked(address_for(task))
        if isinstance(task, PositionTask):
            assert decode(query["at"])[0].deal == task.game.deal
            continue
        part = sketch.decode(query["sketch"])
        game = completion.complete_sketch(part)
        reached += [bool(game)] * bool(part.left)
        if game is None:
            deal = completion.with_the_hand(part).deal
            assert deal.standing == part.standing
            assert all(deal.hands[0].holds(hand[:7]) for hand in part.hands[:1])
            continue
        check_is_at(game, part)
        if isinstance(task, Ending):
            assert set(game.legal_actions()) == set(task.start.legal_actions())
        elif isinstance(task, Exercise | PickLegal):
            legal = task.legal if isinstance(task, Exercise) else task.wanted
            assert {action.card for action in game.legal_actions()} == set(legal)
    # A few show a trump whose marriage nobody could have announced.
    assert sum(reached) > 0.9 * len(reached)


@pytest.mark.parametrize("name", [n for n in built_ins() if not Rules.load(n).layout.stock])
def test_the_endings_of_real_deals_are_completed_in_every_layout(name):
    rules, bot, rng = Rules.load(name), bots.create("random", 1), Random(name)
    for _ending in range(3):
        game = Game.new(rules, rng.getrandbits(30))
        while not (game.deal.trick and len(game.deal.hands[game.turn]) == 3):
            ended = (
                game.turn is None or game.play(move := bot.choose(game.view(game.turn))).deal.ending
            )
            game = Game.new(rules, rng.getrandbits(30)) if ended else game.play(move)
        deal = game.deal
        hands, declarer = deal.hands[: len(deal.order)], deal.contract.declarer
        part = sketch.Sketch(
            rules, deal.standing, hands, 3, game.turn, trump=deal.trump, declarer=declarer
        )
        check_is_at(completion.complete_sketch(part), part)


@pytest.mark.parametrize("query", ["lesson=05-tricks", "drill=bids"])
def test_the_link_comes_only_with_the_answer(tmp_path, query):
    screen = opened(tmp_path, query)
    assert "page=sandbox" not in str(screen.page.select_one("main"))
    solve(screen)
    screen.send({"do": "go", "value": screen.values(LINK, "href")[0]})
    assert screen.has("[data-role=sandbox] [data-role=hand]")
    assert screen.values(".tk-app", "data-address")[0].startswith("page=sandbox&at=1")


def test_the_table_says_what_was_made_up(tmp_path):
    screen = visit(tmp_path, address_for(next(t for t in tasks() if isinstance(t, Ending))))
    assert "made up to fit" in screen.text("[data-role=made-up]")
    assert screen.has("[data-role=open-hands]")
    no_marriage = PickLegal(hand="KS 9S JH", trick="10D QS", trump="♠", ask="?")
    screen = visit(tmp_path, address_for(no_marriage))
    assert "No whole deal was found" in screen.text("[data-role=made-up]")
    assert {"KS", "9S", "JH"} < set(screen.values("[data-card]", "data-card"))


def test_a_notebook_has_no_link():
    task = tasks()[0]
    screen = Screen(ExercisePanel(Attempt(task).after(ANSWER, task.solution()[0])))
    assert screen.has("[data-solved]") and not screen.has(LINK)


def test_making_a_link_loads_no_numpy():
    code = "import sys, thousand.ui.table.exercise_links; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_each_screen_of_a_review_links_to_what_it_shows():
    game = full_of_faults()
    screen = Screen(DealReview(SavedGame(1, 0, game, Seating.alone(3)), 1, 0))
    screen.settle()
    screen.press("[data-role=decision][data-grade=blunder], button:has([data-grade=blunder])")
    stop = next(d.move for d in coach.review(game).decisions if d.grade.label == "blunder")
    assert linked_game(screen).deal == rewound(game, stop).deal

    screen.press("[data-do=show_me]")
    deal = linked_game(screen, f"dialog {LINK}").deal
    hands = screen.page.select("[data-role=layout] dd")[:3]
    shown = [{card["data-key"] for card in hand.select(".tk-card")} for hand in hands]
    assert shown == [set(hand) for hand in deal.hands]
    assert len(deal.moves) == stop

    screen.send({"do": "retry"})
    assert set(linked_game(screen).view(0).hand) == set(screen.values("[data-card]", "data-card"))
