"""Every exercise of the course is played, and held against the engine, the solver or the coach."""

import re
from functools import cache

import pytest

from thousand import coach, solver
from thousand.glossary import shipped_glossary
from thousand.solver import compiled, scope
from thousand.teaching import moves
from thousand.teaching.attempt import ANSWER, HINT, Attempt
from thousand.teaching.course import shipped_course
from thousand.teaching.decide import Decide
from thousand.teaching.ending import Ending
from thousand.teaching.skills import SKILLS

COURSE = shipped_course()
each_lesson = pytest.mark.parametrize("name", COURSE.openings)


@cache
def steps(name):
    return COURSE.lesson(name).steps


def texts(pieces):
    return [piece for piece in pieces if isinstance(piece, str)]


@each_lesson
def test_the_last_hint_solves_each_exercise(name):
    for step in steps(name):
        attempt = Attempt(step.task)
        while not attempt.solved:
            for _hint in range(4):
                attempt = attempt.after(HINT)
            attempt = attempt.after(ANSWER, attempt.hint.answer)
            assert attempt.verdict.right, step.id


@each_lesson
def test_each_reply_to_a_wrong_answer_can_be_reached(name):
    for step in steps(name):
        for wrong, text in step.task.replies.items():
            verdict = Attempt(step.task).after(ANSWER, wrong).verdict
            assert not verdict.right and text in verdict.says, (step.id, wrong)


@pytest.mark.slow
@each_lesson
def test_the_answers_written_down_are_exactly_those_that_the_coach_accepts(name):
    for step in steps(name):
        task = step.task
        task.check_key()
        if isinstance(task, Decide) and task.goal == "best":
            for action in set(task.offered) & set(task.view.actions):
                sound = coach.grade(task.view, action).label in ("forced", "best", "fine")
                accepted = Attempt(task).after(ANSWER, str(action)).solved
                assert accepted == sound, (step.id, action)


def final_points(game):
    """By the compiled search where it can, since the exercise itself uses the plain one."""
    if game.turn is None:
        return game.view(0).points(game.deal.contract.declarer)
    if scope.covers(game.deal):
        return int(compiled.values([game.deal])[0][0])
    return solver.open_hand_points(game)


@each_lesson
def test_an_ending_accepts_just_the_moves_that_reach_its_goal(name):
    for step in steps(name):
        task = step.task
        if not isinstance(task, Ending):
            continue
        before, refusals = task.start.view(0).points(task.declarer), 0
        attempts = [Attempt(task)]
        for attempt in attempts:
            game = task.game_after(attempt.accepted)
            for action in game.legal_actions():
                made = final_points(game.play(action)) - before >= task.need
                tried = attempt.after(ANSWER, moves.answer_for(action))
                assert tried.verdict.right == (made == task.declaring), (step.id, action)
                refusals += not tried.verdict.right
                if tried.verdict.remains:
                    attempts.append(tried)
        assert refusals, f"{step.id} cannot be got wrong"


@each_lesson
def test_there_are_at_most_sixty_words_before_an_action(name):
    for step in steps(name):
        text = re.sub(r"\]\(.*?\)", "", " ".join([*texts(step.prose), step.task.ask]))
        assert len(re.findall(r"[\w']+", text)) <= 60, step.id


@each_lesson
def test_each_link_leads_somewhere(name):
    lesson = COURSE.lesson(name)
    prose = texts([*(piece for step in lesson.steps for piece in step.prose), *lesson.closing])
    links = re.findall(r"\]\((.*?)\)", " ".join(prose))
    assert links
    for link in links:
        assert (
            link[1:] in shipped_glossary().terms if link[0] == "#" else link.startswith("?page=")
        ), link
        assert all(other in COURSE.openings for other in re.findall("lesson=([^&]*)", link))


def test_the_course_is_whole():
    tasks = [step.task for name in COURSE.openings for step in steps(name)]
    assert len(COURSE.openings) == 13 and len(tasks) >= 120
    assert {task.skill for task in tasks} == set(SKILLS)
    assert {skill.lesson for skill in SKILLS.values()} <= set(COURSE.openings)
    assert all(task.why or task.replies for task in tasks)
