from random import Random

import pytest

from tests.support.game_tables import LATE, RUSSIAN, full_of_faults, played_badly, resumed
from tests.support.random_rules import random_rules
from tests.support.screen import visit
from thousand import Game, policy
from thousand.coach import deal_review as reviews
from thousand.coach import showing
from thousand.practice import SEAT
from thousand.text import words
from thousand.ui.table.choices import label
from thousand.ui.table.scene import seat_names

MESSAGE = "[data-role=message]"
NAMES = seat_names(3)


@pytest.fixture
def opened(tmp_path):
    game = full_of_faults()
    games, screen = resumed(tmp_path, game)
    before = games.load(games.latest())
    screen.press("[data-do=review]")
    yield screen, reviews.review_deal(game.finished[-1], SEAT)
    assert not screen.has("[data-role=error]")
    assert games.load(games.latest()) == before


def make(screen, action):
    aim = f"[data-do=aim][data-value='{action._replace(card=None)}']"
    if screen.has(aim):
        screen.press(aim)
    screen.act(action)


def test_the_summary_grades_each_decision_and_its_chart_adds_up(opened):
    screen, review = opened
    assert screen.values("[data-grade]", "data-grade") == [d.grade.label for d in review.decisions]
    figures = [dd.get_text() for dd in screen.page.select("[data-role=luck-and-choices] dd")]
    *parts, result = (int(figure.replace("−", "-")) for figure in figures)
    assert sum(parts) == result == round(review.result)
    (alternative,) = screen.values("svg[data-role=chart][role=img]", "aria-label")
    assert all(figure in alternative for figure in figures)
    screen.press("[data-do=leave_review]")
    assert screen.has("[data-role=deal-result]")


def test_stepping_through_shows_each_move_and_the_better_one(opened):
    screen, review = opened
    decisions = {decision.move: decision for decision in review.decisions}
    screen.press(".tk-door[data-do=walk]")
    for index, move in enumerate(full_of_faults().deal.moves):
        if move.seat != SEAT:
            continue
        decision = decisions.get(index)
        assert label(move.action, NAMES, RUSSIAN) in screen.text(MESSAGE)
        grade = decision.grade.label if decision else "forced"
        assert screen.values("[data-grade]", "data-grade") == [grade]
        assert screen.has("[data-role=better]") == (grade in reviews.FAULTS)
        if grade in reviews.FAULTS:
            said = words.say(decision.grade.option.reason, NAMES)
            assert screen.text("[data-role=better]") == said
            assert screen.text(MESSAGE).count(said) == 1
        assert screen.has("[data-do=show_me]") == (grade in reviews.FAULTS)
        assert not screen.has("[data-action]")
        screen.press("[data-do=next]")
    assert screen.has("[data-do=next][aria-disabled=true]")


def test_a_fault_is_shown_beside_the_better_move(opened):
    screen, review = opened
    decision = review.costliest[0]
    screen.press(f"[data-role=decision][data-value='{decision.move}']")
    before = screen.html
    screen.press("[data-do=show_me]")
    shown = showing.side_by_side(decision.view, decision.grade.advice.best, decision.action)
    assert "not the real deal" in screen.text("dialog")
    laid_out = set(screen.values("[data-role=layout] .tk-card", "data-key"))
    assert laid_out >= {card for hand in shown.worse.positions[0].hands for card in hand}
    assert label(decision.action, NAMES, RUSSIAN) in screen.text("dialog th + th")
    screen.press("dialog [data-value=close]")
    assert screen.html == before


@pytest.mark.parametrize("totals", [None, LATE])
def test_the_summary_says_what_its_figures_measure(tmp_path, totals):
    _games, screen = resumed(tmp_path, played_badly(Game.new(RUSSIAN, seed=0, totals=totals)))
    screen.press("[data-do=review]")
    assert ("they are not scores" in screen.text("[data-role=scale]")) == (totals is not None)


def test_the_three_costliest_are_tried_again_and_the_saved_game_is_untouched(opened):
    screen, review = opened
    screen.press("[data-do=retry]")
    assert len(review.costliest) == 3
    for decision in review.costliest:
        assert set(screen.values("[data-card]", "data-card")) == set(decision.view.hand)
        make(screen, decision.action)
        said = f"{words.say(decision.grade.option.reason, NAMES)} Try another."
        assert screen.text(f"{MESSAGE} p").endswith(said) and not screen.has("[data-solved]")
        screen.press("[data-do=show_me]")
        assert label(decision.action, NAMES, RUSSIAN) in screen.text("dialog th + th")
        screen.press("dialog [data-value=close]")
        make(screen, decision.grade.advice.best)
        assert screen.has("[data-solved]")
        screen.press(".tk-answers button")
    assert screen.has("[data-role=review]")


def test_only_a_finished_deal_can_be_reviewed_and_the_score_sheet_offers_it(tmp_path):
    _games, screen = resumed(tmp_path, full_of_faults())
    screen.act("continue")
    for value in ("2", "0", "-1", "x"):
        screen.send({"do": "review", "value": value})
        assert not screen.has("[data-role=review], [data-role=error]")
    screen.press("[data-do=sheet]")
    screen.press("dialog [data-do=review]")
    assert screen.text("h1") == "Review of deal 1"
    screen.press("[data-do=leave_review]")
    assert screen.has("[data-role=hand]") and not screen.has("dialog")


def test_a_review_that_fails_can_be_asked_for_again(tmp_path, monkeypatch):
    _games, screen = resumed(tmp_path, full_of_faults())
    with monkeypatch.context() as broken:
        broken.setattr(reviews, "review_deal", lambda *_: 1 / 0)
        screen.press("[data-do=review]")
        assert screen.has("[data-role=error]") and not screen.has("[data-poll]")
    screen.press("[data-do=summary]")
    assert screen.has("[data-role=chart]")


def test_a_deal_with_no_decision_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(reviews, "review_deal", lambda *_: reviews.Review((), 0))
    game = Game.new(RUSSIAN, seed=1)
    while game.turn is not None:
        game = game.play(game.legal_actions()[0])
    _games, screen = resumed(tmp_path, game)
    screen.press("[data-do=review]")
    assert "nothing to decide" in screen.text()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 3))
def test_a_deal_under_any_rules_can_be_reviewed(tmp_path, seed):
    rng = Random(seed)
    game = Game.new(random_rules(rng), seed=seed)
    while game.turn is not None:
        view = game.view(game.turn)
        game = game.play(rng.choice(view.actions) if view.seat == SEAT else policy.suggest(view))
    _games, screen = resumed(tmp_path, game)
    screen.press("[data-do=review]")
    for stop in screen.values("[data-role=decision]", "data-value"):
        screen.send({"do": "walk", "value": stop})
        if screen.has("[data-do=show_me]"):
            screen.press("[data-do=show_me]")
            assert screen.has("dialog") and not screen.has("[data-value=again]")
        assert not screen.has("[data-role=error]")
    assert not screen.has("[data-role=error]")


def test_a_review_opened_from_the_table_has_an_address_of_its_own(tmp_path, opened):
    screen, _review = opened
    (address,) = screen.values("[data-address]", "data-address")
    assert address == "page=practice&game=1&deal=1" and screen.has("[data-on-close=leave_review]")
    again = visit(tmp_path, address)
    again.settle()
    assert again.values("[data-grade]", "data-grade") == screen.values("[data-grade]", "data-grade")
    again.press("[data-do=leave_review]")
    assert (
        again.has("[data-role=deal-result]")
        and "deal=" not in again.values("[data-address]", "data-address")[0]
    )
