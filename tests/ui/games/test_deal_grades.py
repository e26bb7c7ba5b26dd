"""Grading a finished deal in the background: what is stored, and what joins the drill queue."""

import pytest
from sqlalchemy import update

from tests.support.drilling import opened, progress_of, task_on
from tests.support.game_tables import RUSSIAN, full_of_faults
from tests.support.reports import (
    costing,
    deal_grades,
    finish_grading,
    games_in,
    grader_held,
    grades_in,
    played,
    report,
    slip,
    with_grades,
)
from tests.support.servers import eventually
from tests.support.tables import GIFTS, WON_AUCTION, dealt, position
from thousand import Game, coach
from thousand.background import BackgroundJob
from thousand.coach import advising, deal_review
from thousand.coach.grading import FAULTS
from thousand.engine.actions import parse_action
from thousand.engine.game import rewound
from thousand.practice import grading, losses
from thousand.practice.decision_skills import skill_of
from thousand.practice.losses import Loss
from thousand.rules.model import built_in
from thousand.rules.templates import built_ins
from thousand.seating import Person, Seating
from thousand.storage import schema
from thousand.teaching.skills import SKILLS


def graded(games, saved):
    grading.grade_in_background(games, saved)
    finish_grading()
    return grades_in(games).of_game(saved.id)


@pytest.fixture
def games(tmp_path):
    return games_in(tmp_path)


def test_the_summary_is_the_review_with_only_faults_costing(games):
    game = full_of_faults()
    decisions = deal_review.review_deal(game.finished[-1], 0).decisions
    (stored,) = graded(games, games.add(game)).values()
    lead = next(n for n, m in enumerate(game.deal.moves) if m.action.verb in ("play", "marry"))
    assert {each.stage for each in stored} == {"bidding", "play"}
    for each, decision in zip(stored, decisions, strict=True):
        assert each[:4] == (0, decision.move, str(decision.action), str(decision.grade.advice.best))
        assert each.cost == (decision.grade.option.loss if each.label in FAULTS else 0)
        assert (each.label, each.stage == "play") == (decision.grade.label, each.move >= lead)
        assert each.skill in SKILLS


def test_a_loss_within_the_noise_costs_nothing():
    def close_call(view):
        options = coach.advise(view).options
        return next((o for o in options if 0 < o.loss <= o.loss_margin), options[0]).action

    (done,) = played(Game.new(RUSSIAN, seed=3), choose=close_call).finished
    assert sum(deal_review.review_deal(done, seat).cost for seat in range(3)) > 0
    assert not any(each.cost for each in grading.grades_of(done, (0, 1, 2)).decisions)


def test_following_the_hint_loses_nothing_and_needs_no_new_advice(games, tmp_path):
    game = played(dealt(), choose=lambda view: coach.advise(view).best)
    saved = games.load(games.add(game).id)
    before = advising.cached_advice.cache_info()
    (stored,) = graded(games, saved).values()
    after = advising.cached_advice.cache_info()
    assert after.misses == before.misses and after.hits - before.hits >= len(stored) > 3
    screen = report(tmp_path, saved)
    assert [rate.get_text() for rate in screen.page.select("[data-role=rate]")] == ["0", "0"]
    assert screen.text("[data-role=no-habit]") == "The coach found no fault in this game."
    assert not screen.has("[data-role=lesson]") and not progress_of(tmp_path).queue.skills()


def test_mistakes_join_the_queue_once_and_come_up_in_the_review_drill(games, tmp_path):
    saved, queue = games.add(full_of_faults()), progress_of(tmp_path).queue
    (stored,) = graded(games, saved).values()
    skills = {each.skill for each in stored if each.label in ("mistake", "blunder")}
    assert skills and set(queue.skills()) == skills
    assert task_on(opened(tmp_path, "drill=review")).skill == queue.skills()[0]
    for skill in skills:
        queue.clear(skill)
    graded(games, saved)
    assert queue.skills() == []


def test_only_the_owners_mistakes_are_drilled_even_if_a_report_graded_first(games, tmp_path):
    grades = [costing(30, "gifts"), costing(5, "counting"), costing(30, "defence", seat=1)]
    seating = Seating.of([Person()] * 3)
    graded(games, with_grades(games, played(dealt()), grades, seating=seating))
    assert progress_of(tmp_path).queue.skills() == ["gifts"]


def test_a_report_on_an_imported_game_grades_it_but_queues_nothing(games, tmp_path):
    saved = games.add(full_of_faults())
    assert report(tmp_path, saved).has("[data-grade=blunder]")
    assert list(grades_in(games).of_game(saved.id)) == [1]
    assert progress_of(tmp_path).queue.skills() == []


@pytest.mark.parametrize("meanwhile", ["undo", "delete"])
def test_a_deal_that_changes_meanwhile_gets_no_grades(games, tmp_path, caplog, meanwhile):
    saved = games.add(full_of_faults())
    with grader_held():
        grading.grade_in_background(games, saved)
        work = grading.start_grading(games, saved, 1)
        if meanwhile == "undo":
            games.save(saved, played(rewound(saved.game, 0)))
        else:
            games.delete(saved.id)
    assert work.result() and not caplog.records
    assert grades_in(games).of_game(saved.id) == {}
    assert progress_of(tmp_path).queue.skills() == []


def test_deals_waiting_to_be_graded_hold_up_no_other_thought(games):
    saved = games.add(full_of_faults())
    with grader_held():
        for _deal in range(5):
            grading.grade_in_background(games, saved)
        assert eventually(BackgroundJob(lambda: "a hint").result) == "a hint"
        assert grades_in(games).of_game(saved.id) == {}


def test_grades_belong_to_their_learner(games, tmp_path):
    saved = with_grades(games, played(dealt()), [costing(20)])
    other = grades_in(games_in(tmp_path, "f" * 32))
    assert other.of_game(saved.id) == {} and other.find(saved.id, 1, saved.game.deal) is None


def test_grades_without_habits_are_still_read_and_a_report_renews_them(games, tmp_path):
    faulty = f"{WON_AUCTION}, {GIFTS}, contract 300"
    old, store = games.add(played(dealt(actions=faulty))), grades_in(games)
    released = {"decisions": [costing(30)._asdict()], "drilled": True, "edition": 2}
    with games.database.transaction() as connection:
        connection.execute(update(schema.deals).values(grades=released))
    assert store.of_game(old.id) == {1: (costing(30),)} and store.up_to_date(old.id) == {}
    later = report(tmp_path, with_grades(games, played(dealt()), [slip(20, "passing")]))
    assert later.text("[data-role=trend] figcaption").count("30") == 1
    assert report(tmp_path, old).has("[data-habit=contract-high]")
    assert store.up_to_date(old.id)[1].habits[5] == "contract-high"
    assert not store.claim_for_drills(old.id, 1, old.game.deal)


def test_a_deal_is_known_again_after_loading_under_any_built_in(games):
    for name in built_ins():
        saved = games.load(games.add(played(Game.new(built_in(name), seed=1))).id)
        grades_in(games).keep(saved.id, 1, saved.game.deal, deal_grades(costing(5)))
        assert grades_in(games).of_game(saved.id) == {1: (costing(5),)}, name


LEADING = f"{WON_AUCTION}, {GIFTS}, contract 120"
SECOND_LEAD = f"{LEADING}, play AH, play JH, play JC"


@pytest.mark.parametrize(
    ("game", "made", "best", "skill"),
    [
        (dealt(), "pass", "bid 100", "hand-value"),
        (dealt(totals=[0, 880, 0]), "pass", "bid 100", "barrel-tactics"),
        (dealt("polish-kurnik", totals=[900, 0, 0]), "pass", "bid 110", "barrel-tactics"),
        (dealt(actions=WON_AUCTION), "write-off", "give 9D 1", "gifts"),
        (dealt(actions=f"{WON_AUCTION}, {GIFTS}"), "contract 200", "contract 120", "hand-value"),
        (dealt(actions=LEADING), "play 9C", "play AH", "counting"),
        (dealt(actions=LEADING), "play KH", "play AH", "marriages"),
        (dealt(actions=SECOND_LEAD), "play 9C", "marry QH", "marriages"),
        (dealt(actions=SECOND_LEAD), "marry KH", "marry QH", "counting"),
        (dealt(actions=f"{LEADING}, play 9C"), "play 10C", "play AC", "defence"),
        (position("russian", ["AH 9C", "JH JC", "9H QC"]), "play 9C", "play AH", "endings"),
    ],
)
def test_a_decision_is_given_the_skill_that_it_calls_on(game, made, best, skill):
    assert skill in SKILLS
    assert skill_of(game.view(game.turn), parse_action(made), parse_action(best)) == skill


def test_a_change_is_called_clear_only_beyond_chance():
    clean, costly = Loss(0, 2), Loss(60, 2)
    seldom = [costly, *[clean] * 4] * 20
    assert losses.compare_losses(seldom, [clean] * 5) == "unclear"
    assert losses.compare_losses(seldom, [clean] * 30) == "better"
    assert losses.compare_losses(seldom, [costly]) == "unclear"
    assert losses.compare_losses(seldom, [costly] * 5) == "worse"
    assert losses.compare_losses([clean] * 9, [clean] * 9) == "unclear"
