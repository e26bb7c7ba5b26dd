"""Every exercise of the course is played, and held against the engine, the solver or the coach."""

import re

import pytest

from tests.support.courses import ELSEWHERE
from thousand import Rules, coach, solver
from thousand.glossary import shipped_glossary
from thousand.rules.templates import built_ins
from thousand.solver import compiled, scope
from thousand.teaching import moves
from thousand.teaching.attempt import ANSWER, HINT, Attempt
from thousand.teaching.course import shipped_course, shipped_lessons
from thousand.teaching.course_rules import COURSES
from thousand.teaching.decide import Decide
from thousand.teaching.drills import skills_under
from thousand.teaching.ending import Ending
from thousand.teaching.hand_limit import method_move
from thousand.teaching.notebook_cells import cells_in
from thousand.teaching.skills import SKILLS

COURSE = {rules: shipped_course(Rules.load(rules)) for rules in COURSES}
each_course = pytest.mark.parametrize("rules", COURSES)
each_lesson = pytest.mark.parametrize(
    "name", [f"{rules}/{name}" for rules in COURSES for name in COURSE[rules].openings]
)


def lesson_named(name):
    rules, _slash, lesson = name.partition("/")
    return COURSE[rules].lesson(lesson)


def steps(name):
    return lesson_named(name).steps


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
    lesson = lesson_named(name)
    prose = texts([*(piece for step in lesson.steps for piece in step.prose), *lesson.closing])
    links = re.findall(r"\]\((.*?)\)", " ".join(prose))
    assert links
    for link in links:
        assert (
            link[1:] in shipped_glossary().terms if link[0] == "#" else link.startswith("?page=")
        ), link
        assert all(
            other in shipped_course().openings for other in re.findall("lesson=([^&]*)", link)
        )


@each_course
def test_the_course_is_whole(rules):
    course = COURSE[rules]
    tasks = [step.task for name in course.openings for step in course.lesson(name).steps]
    assert len(course.openings) == 13 and len(tasks) >= 135
    assert {task.skill for task in tasks} == set(skills_under(course.rules)) == set(SKILLS)
    assert {skill.lesson for skill in SKILLS.values()} <= set(course.openings)
    assert all(task.why or task.replies for task in tasks)


def step_ids(rules):
    course = COURSE[rules]
    return {f"{n[:2]}/{step.id}" for n in course.openings for step in course.lesson(n).steps}


def test_each_course_teaches_what_its_table_has():
    rulebook, common, kurnik, lviv = map(step_ids, COURSES)
    assert {"03/bomba", "06/second-bomba", "06/lock", "04/first-lead", "09/bolder"} <= kurnik
    assert {"05/duck", "12/duck-ten", "12/hold-ace", "06/own-contract"} <= common & lviv
    assert "06/fall" in common - lviv and "06/shared-barrel" in lviv - common
    assert {"06/barrel", "06/bolt", "06/dump-truck"} <= (rulebook & common & lviv) - kurnik
    assert not any(
        "barrel" in opening.lower() for opening in COURSE["polish-kurnik"].openings.values()
    )


def test_no_lesson_asks_which_template_it_is_under():
    for path in shipped_lessons():
        code = "\n".join(cell.source for cell in cells_in(path) if cell.kind == "code")
        assert ".name " not in code.replace(",", " ").replace(")", " "), path.name
        assert path.stem == ELSEWHERE or not any(f'"{name}"' in code for name in built_ins())


def test_a_notebook_opened_by_itself_has_no_markdown_from_another_course():
    for path in shipped_lessons():
        lesson = shipped_course().lesson(path.stem)
        shown = {lesson.opening, *lesson.closing, *(p for s in lesson.steps for p in s.prose)}
        assert {cell.source for cell in cells_in(path) if cell.kind == "markdown"} <= shown


@each_course
def test_each_bid_and_contract_of_lesson_9_is_what_its_count_gives(rules):
    tasks = [step.task for step in COURSE[rules].lesson("09-hand-value").steps]
    counted = [task for task in tasks if isinstance(task, Decide)]
    assert len(counted) >= 7
    assert [task.right for task in counted] == [[method_move(task.view)] for task in counted]
