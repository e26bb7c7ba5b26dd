"""Grading finished deals in the background, and sending their mistakes to the drills."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from thousand.background import BackgroundJob
from thousand.engine.game import Scored
from thousand.practice.decision_skills import skill_of
from thousand.storage.drills import ReviewQueue
from thousand.storage.games import SavedGame, SavedGames
from thousand.storage.grades import DealGrades, GradedDecision, SavedGrades

if TYPE_CHECKING:
    from thousand.coach.deal_review import Decision

DRILLED_LABELS = ("mistake", "blunder")


def grade_in_background(games: SavedGames, saved: SavedGame) -> None:
    """Grade the deal that has just been played, and queue the skills of the owner's mistakes."""
    if saved.game.finished:
        BackgroundJob(partial(_grade_and_queue, games, saved), urgent=False)


def start_grading(games: SavedGames, saved: SavedGame, number: int) -> BackgroundJob[DealGrades]:
    """Start a job that grades any finished deal. It stores the grades and queues no drill."""
    return BackgroundJob(partial(_grades, games, saved, number), urgent=False)


def _grade_and_queue(games: SavedGames, saved: SavedGame) -> None:
    number, deal = len(saved.game.finished), saved.game.finished[-1].deal
    decisions = _grades(games, saved, number).decisions
    own = [each for each in decisions if each.seat == saved.seating.owner]
    if SavedGrades(games.database, games.learner).claim_for_drills(saved.id, number, deal):
        queue = ReviewQueue(games.database, games.learner)
        for skill in dict.fromkeys(each.skill for each in own if each.label in DRILLED_LABELS):
            queue.add(skill)


def _grades(games: SavedGames, saved: SavedGame, number: int) -> DealGrades:
    store, done = SavedGrades(games.database, games.learner), saved.game.finished[number - 1]
    grades = store.find(saved.id, number, done.deal)
    if grades is None:
        grades = grades_of(done, saved.seating.people, saved.claims.get(number))
        store.keep(saved.id, number, done.deal, grades)
    return grades


def grades_of(done: Scored, seats: tuple[int, ...], claimed: int | None = None) -> DealGrades:
    """The grades of those seats' decisions in a deal, in the order of the moves, with their habits.

    It loads the coach, so a page calls it only in a worker.
    """
    from thousand.coach import deal_review

    decisions = [
        each for seat in seats for each in deal_review.review_deal(done, seat, claimed).decisions
    ]
    decisions.sort(key=lambda each: each.move)
    habits = {each.move: habit for each in decisions if each.is_fault and (habit := _habit(each))}
    return DealGrades(tuple(map(_graded_decision, decisions)), habits)


def _habit(fault: Decision) -> str | None:
    from thousand.coach import advising
    from thousand.practice.fault_habits import habit_of

    view, made, advice = fault.view, fault.action, fault.grade.advice
    chances = {option.action: option.chance for option in advice.options}
    return habit_of(view, made, advice.best, advising.compare(view, advice.best, made), chances)


def _graded_decision(decision: Decision) -> GradedDecision:
    view, best = decision.view, decision.grade.advice.best
    return GradedDecision(
        seat=view.seat,
        move=decision.move,
        action=str(decision.action),
        best=str(best),
        cost=decision.cost if decision.is_fault else 0.0,
        label=decision.grade.label,
        skill=skill_of(view, decision.action, best),
        stage="play" if view.phase == "play" else "bidding",
    )
