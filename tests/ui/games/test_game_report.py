"""The report on a saved game, and the replay of its deals."""

from random import Random

import pytest
from bs4 import BeautifulSoup

from tests.support.game_tables import RUSSIAN, full_of_faults
from tests.support.random_rules import random_rules
from tests.support.reports import (
    SHARED,
    costing,
    deal_grades,
    follow,
    games_in,
    grader_held,
    played,
    report,
    slip,
    with_grades,
)
from tests.support.screen import Screen, visit
from tests.support.tables import GIFTS, HANDS, TALON, WON_AUCTION, dealt, play
from tests.test_visible_strings import pseudo_locale, strays  # noqa: F401
from thousand import Game, Rules
from thousand.coach import deal_review
from thousand.coach.grading import FAULTS
from thousand.engine.game import rewound
from thousand.positions.link_code import decode
from thousand.practice import grading
from thousand.practice.habits import HABITS
from thousand.seating import Seating
from thousand.text import scores
from thousand.ui.games.statistics import tally
from thousand.ui.review.replay import DealReplay
from thousand.ui.table.race_chart import race_chart

MESSAGE = "[data-role=message]"


@pytest.fixture
def games(tmp_path):
    return games_in(tmp_path)


@pytest.fixture(scope="module")
def three_deals():
    """Seat 0 makes a contract with a marriage, seat 1 writes off, and seat 2 fails with two."""
    game = played(dealt(actions=f"{WON_AUCTION}, {GIFTS}, contract 120"))
    game = play(game.next_deal(HANDS, TALON), f"{WON_AUCTION}, write-off")
    game = play(game.next_deal(HANDS, TALON), f"{WON_AUCTION}, give JS 0, give JC 1")
    return played(game.play(game.legal_actions()[-1]), 3)


def texts(screen, selector):
    return [each.get_text().strip() for each in screen.page.select(selector)]


def address(screen):
    return screen.values("[data-address]", "data-address")[0]


def test_it_counts_contracts_and_marriages_and_lists_each_deal(games, tmp_path, three_deals):
    saved = with_grades(games, three_deals.next_deal())
    screen = report(tmp_path, saved)
    rows = {
        row: texts(screen, f"[data-row={row}] td")
        for row in screen.values("[data-row]", "data-row")
    }
    assert rows.pop("total") == [str(total).replace("-", "−") for total in three_deals.totals]
    assert {row: "".join(cells) for row, cells in rows.items()} == {
        "made": "100", "failed": "001", "written-off": "010", "marriages": "102",
    }  # fmt: skip
    assert texts(screen, ".tk-report-headline") == [
        "You made your contract", "Boris wrote the deal off", "Clara failed the contract",
    ]  # fmt: skip
    assert "You 0, 120, " in screen.text("[data-role=chart]")
    assert screen.values("[data-role=continue]", "href") == [f"?page=practice&game={saved.id}"]
    assert screen.has("[data-role=report] a[href='?page=games']")


def test_a_forced_bid_given_up_is_no_failed_contract():
    game = dealt(
        {"auction.concession": [0.5, 0.5], "auction.forced": "dealer"}, "pass, pass, concede"
    )
    counts = tally(game)
    assert (counts["conceded"], counts["failed"]) == ([0, 0, 1], [0, 0, 0])


def test_a_game_just_begun_and_a_game_won(games, tmp_path):
    screen = report(tmp_path, games.add(dealt()))
    assert screen.has("[data-role=empty]") and screen.has("[data-role=continue]")
    won = played(dealt(actions=f"{WON_AUCTION}, {GIFTS}, contract 130", totals=[880, 0, 0]))
    screen = report(tmp_path, with_grades(games, won))
    assert screen.text("h1") == "You win the game!" and not screen.has("[data-role=continue]")


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("&deal=2", "no finished deal “2”"),
        ("&deal=x", "no finished deal “x”"),
        ("&seat=1", "No person sits in seat “1”"),
        ("0", "no such saved game"),
    ],
)
def test_a_bad_address_names_its_fault(games, tmp_path, more, cause):
    saved = with_grades(games, played(dealt()).next_deal())
    assert cause in report(tmp_path, saved, more).text("[data-role=error]")


def test_the_rest_is_shown_while_the_coach_works(games, tmp_path):
    saved = games.add(full_of_faults())
    with grader_held():
        screen = visit(tmp_path, f"page=games&game={saved.id}")
        assert "0 of 1" in screen.text("[data-role=progress][data-poll]")
        assert screen.has("[data-role=tally]") and screen.has("[data-deal='1']")
        assert texts(screen, "[data-role=rate]") == ["–", "–"]
        assert not screen.has("[data-role=habits]")
    screen.settle()
    decisions = deal_review.review_deal(saved.game.finished[0], 0).decisions
    in_play = [each.cost * each.is_fault for each in decisions if each.view.phase == "play"]
    rate = float(screen.text("[data-stage=play] [data-role=rate]"))
    assert rate == pytest.approx(sum(in_play) / len(in_play), abs=0.051) and rate > 0
    assert screen.has("[data-role=lesson]") and not screen.has("[data-role=progress]")


def test_grading_that_fails_says_so_and_can_be_tried_again(games, tmp_path, monkeypatch):
    saved = games.add(played(dealt()))
    monkeypatch.setattr(grading, "grades_of", lambda *_: 1 / 0)
    screen = report(tmp_path, saved)
    assert "could not think" in screen.text("[data-role=error]") and screen.has("[data-role=tally]")
    monkeypatch.setattr(grading, "grades_of", lambda *_: deal_grades(costing(4)))
    screen.press("[data-do=grade]")
    assert texts(screen, "[data-role=rate]") == ["4", "–"]


def test_the_two_habits_that_cost_most_in_sum_are_named(games, tmp_path, three_deals):
    saved = with_grades(
        games,
        three_deals,
        [slip(25, "passing"), slip(14, "unguarding", stage="play"), costing(50)],
        [costing(0), slip(16, "unguarding", stage="play"), slip(13, "contract-low")],
    )
    screen = report(tmp_path, saved)
    assert texts(screen, "[data-role=rate]") == ["22", "15"]
    assert texts(screen, "[data-habit] h3") == ["Leaving a high card unguarded", "Passing too soon"]
    assert texts(screen, "[data-role=cost]") == [
        "2 times. Points lost: 30 of 118 in all.",
        "1 time. Points lost: 25 of 118 in all.",
    ]
    assert texts(screen, "[data-habit] p") == [HABITS[n].advice for n in ("unguarding", "passing")]
    assert texts(screen, "[data-role=example] > span") == ["Deal 2: Pass", "Deal 1: Pass"]
    assert not screen.has("[data-role=no-habit], [data-role=no-other]")
    assert screen.values("[data-role=drill]", "href") == [
        "?page=course&drill=defence&rules=russian", "?page=course&drill=hand-value&rules=russian",
    ]  # fmt: skip
    follow(screen, "[data-role=lesson]")
    assert screen.text("h1") == "Defending"
    follow(screen := report(tmp_path, saved), "[data-role=example]")
    assert screen.text("h1") == "Review of deal 2"


def test_one_habit_or_none_is_said_to_be_so(games, tmp_path, three_deals):
    grades = [slip(12, "passing"), slip(11.9, "contract-low")]
    screen = report(tmp_path, with_grades(games, three_deals, grades))
    assert screen.values("[data-habit]", "data-habit") == ["passing"]
    assert screen.text("[data-role=habits] h2") == "The costliest habit"
    assert "no other habit that cost 12 points" in screen.text("[data-role=no-other]")
    grades = [slip(5, "passing"), costing(60), slip(40, "of-a-later-version")]
    screen = report(tmp_path, with_grades(games, three_deals, grades))
    assert "no habit that cost 12 points" in screen.text("[data-role=no-habit]")
    assert not screen.has("[data-habit]")


@pytest.mark.parametrize(
    ("table", "habit", "drill"),
    [
        ("polish-kurnik", "passing-with-bomba", "hand-value&rules=polish-kurnik"),
        ({"tricks.beat": "no"}, "passing", "hand-value"),
    ],
)
def test_a_drill_keeps_to_the_games_rules_if_built_in(games, tmp_path, table, habit, drill):
    screen = report(tmp_path, with_grades(games, played(dealt(table)), [slip(20, habit)]))
    assert screen.values("[data-role=drill]", "href") == [f"?page=course&drill={drill}"]


def test_the_trend_is_of_the_owners_earlier_games(games, tmp_path, three_deals):
    with_grades(games_in(tmp_path, "f" * 32), three_deals, [costing(99)])
    first = with_grades(games, three_deals, *[[costing(30)]] * 3)
    games.add(three_deals)
    with_grades(
        games, three_deals, *[[costing(20, seat=1), costing(90, seat=2)]] * 3, seating=SHARED
    )
    this = with_grades(games, three_deals, *[[costing(0)]] * 3)
    with_grades(games, three_deals, [costing(77)])
    screen = report(tmp_path, this)
    assert texts(screen, "[data-role=trend] li") == ["30", "20", "0"]
    assert screen.text("[data-role=trend] figcaption").endswith("of 25.")
    assert not report(tmp_path, first).has("[data-role=trend]")


def test_people_who_share_a_device_each_see_their_own(games, tmp_path, three_deals):
    with_grades(games, three_deals, [costing(1)])
    grades = [slip(20, "passing", seat=1), slip(40, "giving-half", seat=2)]
    screen = report(tmp_path, with_grades(games, three_deals, grades, seating=SHARED))
    assert texts(screen, "[data-do=seat]") == ["№ 1", "<2>"]
    assert texts(screen, "[data-role=rate]")[0] == "20"
    assert screen.has("[data-role=trend]") and screen.has("[data-role=drill]")
    screen.press("[data-do=seat][data-value='2']")
    for shown in (screen, visit(tmp_path, address(screen))):
        assert texts(shown, "[data-role=rate]")[0] == "40"
        assert shown.values("[data-habit]", "data-habit") == ["giving-half"]
        assert not shown.has("[data-role=trend]") and not shown.has("[data-role=drill]")
    follow(screen, "[data-deal='2']")
    assert screen.text("[data-role=whose]") == "Decisions: <2>"


def test_a_deal_stays_in_the_address_and_leads_to_its_neighbours(games, tmp_path, three_deals):
    saved = with_grades(games, three_deals)
    screen = report(tmp_path, saved)
    follow(screen, "[data-deal='2']")
    assert address(screen) == f"page=games&game={saved.id}&deal=2"
    assert screen.text("h1") == "Review of deal 2"
    assert screen.values("[data-deal]", "data-deal") == ["1", "3"]
    screen.press("[data-do=leave_review]")
    assert screen.has("[data-role=report]") and address(screen) == f"page=games&game={saved.id}"


def test_a_replay_shows_every_move_with_the_grades_of_ones_own(games, tmp_path):
    game = full_of_faults()
    labels = {d.move: d.grade.label for d in deal_review.review_deal(game.finished[0], 0).decisions}
    screen = report(tmp_path, games.add(game), "&deal=1")
    screen.press("[data-do=replay]")
    for index, move in enumerate(game.deal.moves):
        screen.press("[data-do=next]")
        assert screen.text(f"{MESSAGE} p").count(("You", "Boris", "Clara")[move.seat])
        assert screen.values("[data-grade]", "data-grade") == (
            [labels[index]] if index in labels else []
        )
        assert screen.has("[data-role=better]") == (labels.get(index) in FAULTS)
        deal = rewound(game, index + 1).deal
        shown = screen.values("[data-role=open-hands] [data-fly]", "data-fly")
        assert sorted(shown) == sorted([*deal.hands[1], *deal.hands[2]])
        (link,) = screen.values("[data-role=sandbox]", "href")
        assert decode(link.partition("at=")[2])[0].deal.moves == deal.moves
    assert screen.has("[data-role=ending]") and screen.has("[data-do=next][aria-disabled=true]")


def test_someone_who_sat_out_can_replay_the_deal(games, tmp_path):
    game = played(Game.new(Rules.load("polish-kurnik-four"), seed=1, dealer=0))
    screen = report(tmp_path, games.add(game), "&deal=1")
    assert "nothing to decide" in screen.text()
    screen.press("[data-do=replay]")
    assert len(screen.page.select("[data-role=open-hands] [data-fly]")) == 21
    screen.press("[data-do=end]")
    assert scores.result(game, 0, Seating.alone(4).names()).headline in screen.text(MESSAGE)


@pytest.mark.parametrize("seed", range(4))
def test_a_replay_tells_each_move_under_any_rules(seed):
    lot = Random(seed)
    game = played(Game.new(random_rules(lot), seed), choose=lambda view: lot.choice(view.actions))
    seats = game.rules.layout.seats
    screen = Screen(
        DealReplay(game, seed % seats, seating := Seating.alone(seats, seat=seed % seats))
    )
    for move in game.deal.moves:
        screen.press("[data-do=next]")
        told = screen.text(f"{MESSAGE} p")
        assert seating.names()[move.seat] in told and "a card" not in told


@pytest.mark.parametrize(
    ("deals", "step", "ticks", "levels", "dots"),
    [
        (3, 60, ["1", "2", "3"], ["200", "0"], 12),
        (100, -80, ["20", "40", "60", "80", "100"], ["0", "−8000"], 3),
        (20, 50, [str(n) for n in range(2, 21, 2)], ["1000", "0", "880"], 63),
    ],
)
def test_the_chart_fits_its_scales_to_the_game(deals, step, ticks, levels, dots):
    totals = [[step * n for n in range(deals + 1)]] * 3
    chart = BeautifulSoup(race_chart("", RUSSIAN, totals, "ABC", fitted=True), "html.parser")
    assert [each.text for each in chart.select("svg > text")] == ticks
    assert [each.text for each in chart.select("g > text")] == levels
    assert len(chart.select("circle")) == dots


@pytest.mark.slow
def test_every_word_is_translated(games, tmp_path, strays, three_deals):  # noqa: F811
    def screens():
        yield report(tmp_path, games.add(dealt()))
        yield report(tmp_path, with_grades(games, three_deals, [costing(3)]))
        grades = [slip(20.5, "passing", seat=1)]
        yield (screen := report(tmp_path, with_grades(games, three_deals, grades, seating=SHARED)))
        follow(screen, "[data-deal='2']")
        yield screen
        saved = games.add(full_of_faults())
        with grader_held():
            yield visit(tmp_path, f"page=games&game={saved.id}")
        yield report(tmp_path, saved, "&deal=7")
        screen = report(tmp_path, saved, "&deal=1")
        screen.press("[data-do=replay]")
        while not screen.has("[data-role=better]"):
            screen.press("[data-do=next]")
        yield screen
        screen.press("[data-do=end]")
        yield screen

    assert strays(screens(), ["“deal”"]) == []
