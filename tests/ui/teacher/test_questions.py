import subprocess
import sys

import pytest

from tests.support.classes import Workshop, pulse
from tests.support.room import BID, DEFENCE, answer, asking, move, picking
from thousand import coach
from thousand.classroom import focus_changes, questions
from thousand.classroom.answer_values import AnswerValues, evaluate_answers
from thousand.classroom.exercise_proposal import proposal_for
from thousand.classroom.plan import OWN_LESSON
from thousand.storage.exercises import SavedExercises
from thousand.storage.questions import Questions
from thousand.teaching import moves
from thousand.teaching.course import shipped_course
from thousand.text import words
from thousand.text.phrases import Problem
from thousand.ui.classroom.question_board import labels

OWN = "[data-role=own-answer]"
TELLING = ".tk-right, .tk-wrong, .tk-note, [aria-disabled], [data-role=tally]"


def first(kind):
    course = shipped_course()
    steps = ((name, step) for name in course.openings for step in course.lesson(name).steps)
    return next(
        (name, step.id)
        for name, step in steps
        if type(step.task).__name__ == kind and questions.is_askable(step.task)
    )


def task_at(lesson, step):
    return next(each.task for each in shipped_course().lesson(lesson).steps if each.id == step)


def right_and_wrong(workshop):
    asked = questions.polls(workshop.class_editor)[-1].asked
    return asked.right[0], [each for each in asked.labels if each not in asked.right]


def column(screen, role):
    rows = screen.page.select("[data-role=tally] tbody tr")
    return {row["data-key"]: row.select_one(f"[data-role={role}]").text.strip() for row in rows}


@pytest.fixture
def workshop(tmp_path):
    return Workshop(tmp_path)


@pytest.fixture
def rule(workshop):
    """The teacher's screen, with a question on the rules before the room."""
    return asking(workshop, *first("Exercise"))


@pytest.mark.parametrize("kind", ["Exercise", "PickWinner", "WhoHolds", "Decide", "Ending"])
def test_each_kind_is_answered_blind_then_counted_and_played_out(workshop, kind):
    ola, jan = workshop.learner("Ola"), workshop.learner("Jan")
    teacher = asking(workshop, *first(kind))
    right, wrong = right_and_wrong(workshop)
    answer(ola, right)
    answer(jan, wrong[0])
    move(teacher, "lock")
    pulse(ola, jan)
    assert teacher.text("[data-role=answered]") == "Answered: 2 of 2"
    assert not any(screen.has(TELLING) for screen in (teacher, ola, jan))
    move(teacher, "reveal")
    pulse(jan)
    for screen in (teacher, jan):
        counts = column(screen, "count")
        assert {a: n for a, n in counts.items() if n != "0"} == {right: "1", wrong[0]: "1"}
        assert right in screen.values(".tk-q-right", "data-key")
    assert jan.values(".tk-q-own", "data-key") == [wrong[0]]
    assert "Ola" not in jan.html
    move(teacher, "play-out")
    pulse(jan)
    assert jan.text(".tk-note-wrong").startswith("Not quite.")
    assert teacher.has(".tk-note-wrong, [data-role=side-by-side]")


def test_a_learner_is_called_from_a_lesson_and_may_change_the_answer(workshop):
    ola = workshop.learner("Ola")
    ola.send({"do": "go", "value": "page=course&lesson=02-bidding"})
    asking(workshop, *first("Exercise"))
    right, wrong = right_and_wrong(workshop)
    answer(ola, wrong[0])
    answer(ola, right)
    assert ola.values(".tk-card.tk-chosen", "data-key") == [right]
    ((title, given),) = questions.answers(workshop.class_editor)
    assert title.startswith("The cards")
    assert given == {
        workshop.class_editor.members()[0].learner: (
            words.card_label(moves.action_for(right).card),
            True,
        )
    }


def test_an_acknowledged_answer_outlives_its_kernel(workshop, rule):
    ola = workshop.learner("Ola")
    answer(ola, right_and_wrong(workshop)[0])
    assert "Your answer" in ola.text(OWN)
    assert workshop.stranger("", "Ola").text(OWN) == ola.text(OWN)


def test_a_tap_that_crosses_the_lock_is_refused_and_says_so(workshop, rule):
    ola, (right, wrong) = workshop.learner("Ola"), right_and_wrong(workshop)
    answer(ola, wrong[0])
    move(rule, "lock")
    ola.act(f"play {right}")
    assert "not counted" in ola.text("[data-role=error]")
    assert list(questions.polls(workshop.class_editor)[0].votes.values()) == [wrong[0]]
    move(rule, "unlock")
    answer(ola, right)
    assert list(questions.polls(workshop.class_editor)[0].votes.values()) == [right]


def test_nonsense_and_a_tap_meant_for_an_earlier_question_store_nothing(workshop, rule):
    ola = workshop.learner("Ola")
    stale = ola.event_for("[data-action]")
    for value in ("<b>", "bid 100", ""):
        ola.send({**stale, "value": value})
        assert ola.has("[data-role=error]")
    rule.press("[data-do=take_down]")
    rule.press("[data-do=ask]")
    pulse(ola)
    ola.send(stale)
    assert [poll.votes for poll in questions.polls(workshop.class_editor)] == [{}, {}]


def test_double_taps_ask_once_and_nothing_is_revealed_before_the_lock(workshop):
    teacher = picking(workshop, *first("Exercise"))
    ask = teacher.event_for("[data-do=ask]")
    teacher.send(ask)
    teacher.send(ask)
    teacher.press("[data-value=reveal]")
    assert [poll.state for poll in questions.polls(workshop.class_editor)] == ["open"]


def test_a_learner_can_neither_reveal_nor_answer_for_another_class(workshop, rule):
    ola, number = workshop.learner("Ola"), questions.polls(workshop.class_editor)[0].id
    ola.send({"do": "move", "value": "lock", "moment": str(number)})
    other = Workshop(workshop.folder, key="ab" * 16)
    other.learner("Jan")
    theirs = Questions(other.database, other.row.id)
    theirs.move(number, "open", "locked")
    assert theirs.load(number) is None
    for store in (theirs, Questions(workshop.database, workshop.row.id)):
        with pytest.raises(Problem):
            store.vote(number, other.class_editor.members()[0].id, "AS")
    assert [(poll.state, poll.votes) for poll in questions.polls(workshop.class_editor)] == [
        ("open", {})
    ]


def test_moving_on_takes_the_question_down_and_keeps_its_answers(workshop, rule):
    ola, (right, wrong) = workshop.learner("Ola"), right_and_wrong(workshop)
    answer(ola, right)
    item = workshop.class_editor.snapshot.plan.items[0]
    workshop.class_editor.change_focus(lambda focus: focus_changes.to_item(focus, item.id))
    ola.act(f"play {wrong[0]}")
    assert not ola.has("[data-role=question]")
    pulse(rule)
    rule.press("[data-do=put_up]")
    pulse(ola)
    assert ola.values(".tk-card.tk-chosen", "data-key") == [right]


def test_the_commonest_error_of_an_ending_is_played_to_its_end(workshop):
    learners = [workshop.learner(name) for name in ("Ola", "Jan", "Ewa")]
    task, teacher = task_at(*first("Ending")), asking(workshop, *first("Ending"))
    wrong = right_and_wrong(workshop)[1]
    error = next(each for each in wrong if task.judge(each, ()).line)
    for learner, choice in zip(learners, (wrong[-1], error, error), strict=True):
        answer(learner, choice)
    move(teacher, "lock", "reveal", "play-out")
    assert column(teacher, "value")[error] == str(
        task.value(task.start.play(moves.action_for(error)))
    )
    assert teacher.text("[data-role=commonest-error]").endswith(labels(task)[error])
    assert teacher.has("[data-role=played-out]")


@pytest.mark.slow
@pytest.mark.parametrize("asked", [BID, DEFENCE])
def test_the_projector_plays_the_commonest_error_out_beside_the_best_move(workshop, asked):
    ola, projector = workshop.learner("Ola"), workshop.teacher(page="projector")
    teacher, task = asking(workshop, *asked), task_at(*asked)
    error = next(iter(task.replies))
    answer(ola, error)
    move(teacher, "lock", "reveal")
    pulse(projector)
    assert not projector.has("[data-role=side-by-side]")
    move(teacher, "play-out")
    pulse(projector)
    projector.settle()
    for screen in (teacher, projector):
        better, worse = (each.text for each in screen.page.select("[data-role=line] h2"))
        assert labels(task)[task.solution()[0]] in better and labels(task)[error] in worse
        assert screen.text("[data-role=reply]") == task.replies[error]
        assert screen.text("[data-role=reason]") and screen.has("[data-role=line] td")


def test_lines_that_the_last_release_stored_are_still_shown():
    trick = {"seats": [1, 2, 0], "trump": "S", "cards": "KH AH 9H", "married": False}
    stored = {"values": {"9H": {"points": -40, "margin": 3}}, "lines": {"9H": [trick]}}
    (played,) = AnswerValues.model_validate(stored).line("9H", task_at(*DEFENCE).rules)
    assert played.trick.winner == 2


def test_with_no_error_there_is_nothing_to_play_out(workshop, rule):
    answer(workshop.learner("Ola"), right_and_wrong(workshop)[0])
    move(rule, "lock", "reveal")
    assert rule.has("[data-role=no-error]")
    assert rule.has("[data-value=play-out]:disabled")
    assert not rule.has("[data-role=value]")


def test_the_values_are_the_coachs_and_a_learners_kernel_needs_no_numpy_for_them(workshop):
    workshop.learner("Ola")
    teacher, task = asking(workshop, *BID), task_at(*BID)
    move(teacher, "lock", "reveal")
    advice = coach.advise(task.view)
    shown = {a: value.split()[0] for a, value in column(teacher, "value").items()}
    assert shown == {str(a): words.signed(round(advice.option(a).value)) for a in task.offered}
    script = (
        "import pathlib, sys; from tests.support.classes import token_of, visit;"
        "screen = visit(pathlib.Path(sys.argv[1]), 'page=class', token_of('Ola'));"
        "assert screen.has('[data-role=value]') and 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, workshop.folder], check=True)


def test_a_poor_card_is_played_out_on_a_layout_that_fits_the_deal():
    task = task_at(*DEFENCE)
    worth = evaluate_answers(task)
    assert worth.lines
    for error in worth.lines:
        tricks = [played.trick for played in worth.line(error, task.rules)]
        assert moves.action_for(error) not in task.right
        own = [trick.cards[trick.seats.index(0)] for trick in tricks]
        assert (own[0], sorted(own)) == (error, sorted(task.view.hand))
        assert [t.winner for t in tricks[:-1]] == [t.seats[0] for t in tricks[1:]]


@pytest.mark.parametrize("wanted", [("gone", "x"), ("10-gifts", "x"), ("gone", "")])
def test_an_address_that_names_no_question_says_so(workshop, wanted):
    assert picking(workshop, *wanted).has("[data-role=missing]")


def test_exercises_that_ask_the_same_are_told_apart(workshop):
    teacher = picking(workshop, *BID)
    steps = teacher.values("[data-step]", "data-step")
    names = {teacher.text(f"[data-step='{step}'] strong") for step in steps}
    assert len(names) == len(steps) > 1


def test_an_exercise_of_several_taps_is_not_offered(workshop):
    steps = shipped_course().lesson("10-gifts").steps
    gifts = next(step.id for step in steps if type(step.task).__name__ == "Give")
    teacher = picking(workshop, "10-gifts", gifts)
    assert gifts not in teacher.values("[data-step]", "data-step")
    teacher.send({"do": "ask", "value": gifts})
    assert questions.polls(workshop.class_editor) == []


def test_answers_outlive_their_exercise(workshop, rule):
    ola, right = workshop.learner("Ola"), right_and_wrong(workshop)[0]
    answer(ola, right)
    poll = questions.polls(workshop.class_editor)[0]
    content = {**poll.asked.model_dump(mode="json"), "step": "deleted"}
    Questions(workshop.database, workshop.row.id).rewrite(poll.id, content)
    move(rule, "lock", "reveal")
    pulse(ola)
    for screen in (rule, ola):
        assert screen.has("[data-role=gone]")
        assert column(screen, "count")[right] == "1"


def test_the_teachers_own_exercise_is_marked_by_the_teachers_key(workshop):
    exercise = proposal_for(task_at(*BID).game).exercise(["bid 100"], "<b>Dare</b> you?")
    SavedExercises(workshop.database, workshop.classes.teacher).keep(
        exercise.model_dump(mode="json")
    )
    ola, teacher = workshop.learner("Ola"), asking(workshop, OWN_LESSON, "")
    answer(ola, "pass")
    assert ola.text(".tk-task") == "<b>Dare</b> you?"
    move(teacher, "lock", "reveal", "play-out")
    assert teacher.values(".tk-q-right", "data-key") == ["bid 100"]
    assert "The coach finds no fault" in teacher.text(".tk-note")
