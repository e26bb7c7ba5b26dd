"""A teacher's own exercises, from the table to the learner and the printer."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.support.authoring import GIFTS, OPENING, at_the_key, link_to, tick_only, ticked
from tests.support.classes import Workshop, pulse, token_of
from thousand import Game, Rules, bots, coach
from thousand.classroom.course import teachers_course
from thousand.classroom.exercise_proposal import proposal_for, turn_to_learner
from thousand.classroom.exercises import exercises_of, task_of
from thousand.classroom.plan import OWN_LESSON
from thousand.engine.actions import parse_action
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.course import served_course
from thousand.text import words
from thousand.text.phrases import Problem
from thousand.ui.printing import worksheet, worksheet_key
from thousand.ui.printing.handout import Text
from thousand.ui.teacher import answer_key

ERROR, WORSE, MESSAGE = "[data-role=error]", "[data-role=worse]", ".tk-reply"
TAKE = f"page=course&lesson={OWN_LESSON}"
TYPED = "<b>Bid</b> *now* {n} $x$ [a](b)"


@pytest.fixture
def workshop(tmp_path):
    return Workshop(tmp_path)


def saved(workshop):
    return list(exercises_of(workshop.database, workshop.classes.teacher).values())


def made(workshop, *key, position=OPENING, **texts):
    screen = at_the_key(workshop, position)
    if key:
        tick_only(screen, *key)
    for name, text in texts.items():
        screen.press(f"form[data-do={name}]", text)
    screen.press("[data-do=save]")
    return screen


def taking(workshop, name="Ola"):
    screen = workshop.learner(name)
    screen.send({"do": "go", "value": TAKE})
    return screen


def printed(workshop, handout):
    lesson = teachers_course(workshop.database, workshop.classes.teacher).lesson(OWN_LESSON)
    return [e.text for block in handout([lesson]).blocks for e in block if isinstance(e, Text)]


def lost_by_passing():
    return round(coach.advise(OPENING.game.view(0)).option(parse_action("pass")).loss)


def test_typed_cards_become_an_exercise_that_a_learner_takes_and_the_teacher_replays(workshop):
    teacher = workshop.teacher("exercises")
    teacher.press("[data-do=new]")
    teacher.press("[data-role=set-up] form[data-do=typed]", "AH 10H KH QH AS 10S AC")
    teacher.press("[data-do=dealer][data-value='2']")
    seat = teacher.text("[data-do=dealer][data-value='0']")
    teacher.press("[data-do=deal]")
    assert seat == "Stefan" and seat in teacher.text()
    teacher.press("[data-role=ask-here]")
    key = ticked(teacher)
    assert key and "pass" not in key and not teacher.has(WORSE)
    assert teacher.text("[data-role=ticked]").startswith(f"Right answers: {key[0].title()}")
    teacher.press("[data-do=save]")
    adding = teacher.event_for("[data-do=plan]")
    teacher.send(adding)
    teacher.send(adding)
    workshop.class_editor.refresh()
    assert [item.lesson for item in workshop.class_editor.snapshot.plan.items].count(
        OWN_LESSON
    ) == 1

    learner = workshop.learner("Ola")
    assert learner.has(f"a[href*='lesson={OWN_LESSON}']")
    learner.send({"do": "go", "value": TAKE})
    learner.act("pass")
    (flaw,) = task_of(saved(workshop)[0]).judge("pass", ()).says
    assert words.say(flaw.comparison.result().flaw).replace("\ufe0e", "") in learner.text(MESSAGE)
    learner.act(key[0])
    assert learner.has("[data-solved]")

    live = workshop.teacher("live", more=f"&lesson={OWN_LESSON}")
    live.press("[data-do=cell]")
    assert live.text("[data-role=response]") == "Response 2 of 2"
    live.press("[data-role=earlier]")
    assert "Not quite." in live.text(MESSAGE)


def test_a_worse_key_is_warned_of_with_its_cost_and_never_passed_off_as_the_coachs(workshop):
    teacher, cost = at_the_key(workshop), lost_by_passing()
    proposed = ticked(teacher)
    tick_only(teacher, "pass")
    assert f"“Pass” loses about {cost} points" in teacher.text(WORSE)
    teacher.press("[data-do=as_proposed]")
    assert ticked(teacher) == proposed and not teacher.has(WORSE)
    tick_only(teacher, "pass")
    teacher.press("[data-do=save]")
    dissent = f"The coach rates another choice about {cost} points higher."
    assert teacher.text(WORSE) == dissent

    learner = taking(workshop)
    learner.act(proposed[0])
    assert "The coach finds no fault with yours." in learner.text(MESSAGE)
    learner.act("pass")
    assert learner.has("[data-solved]") and dissent in learner.text(MESSAGE)
    assert any(dissent in line for line in printed(workshop, worksheet_key.key))


def test_the_printed_key_names_the_worse_of_two_answers(workshop):
    made(workshop, "bid 100", "pass")
    assert printed(workshop, worksheet_key.key)[-1].startswith("Pass: The coach rates another")


def test_the_teachers_words_stay_plain_text(workshop):
    teacher = made(workshop, question=TYPED, explanation="Pass")
    assert TYPED in teacher.text("[data-role=own-exercise]")
    learner = taking(workshop)
    learner.send({"do": "language", "value": "pl"})
    assert learner.text(".tk-task") == TYPED
    learner.act(saved(workshop)[0].key[0])
    assert learner.text(".tk-reply .tk-note").endswith(" Pass")
    learner.send({"do": "language", "value": "en"})
    assert TYPED in printed(workshop, worksheet.worksheet)
    assert printed(workshop, worksheet_key.key)[-1] == "Pass"


def test_only_the_class_and_its_teacher_can_open_them(workshop, tmp_path):
    teacher = made(workshop)
    (number,) = teacher.values("[data-do=edit]", "data-value")
    teacher.send({"do": "go", "value": TAKE})
    assert teacher.has("[data-role=exercise]")
    other = Workshop(tmp_path, key="5a" * 16)
    colleague = other.teacher("exercises")
    for do in ("edit", "doom", "delete"):
        colleague.send({"do": do, "value": number})
    assert colleague.has("[data-do=new]") and not colleague.has("[data-role=own-exercise]")
    assert len(saved(workshop)) == 1
    colleague.send({"do": "go", "value": TAKE})
    for outsider in (workshop.stranger(TAKE), taking(other), colleague):
        assert "There is no lesson called" in outsider.text()


def test_rewording_keeps_the_learners_work_and_a_new_key_does_not(workshop):
    teacher = made(workshop, "bid 100", question="First")
    taking(workshop).act("bid 100")
    teacher.press("[data-do=edit]")
    assert (
        ticked(teacher) == ["bid 100"]
        and teacher.text("form[data-do=question] textarea") == "First"
    )
    teacher.press("form[data-do=question]", "Second")
    teacher.press("[data-do=save]")
    learner = workshop.stranger(TAKE, "Ola")
    assert learner.text(".tk-task") == "Second" and learner.has("[data-solved]")
    teacher.press("[data-do=edit]")
    tick_only(teacher, "pass")
    teacher.press("[data-do=save]")
    assert [each.key for each in saved(workshop)] == [("pass",)]
    assert not workshop.stranger(TAKE, "Ola").has("[data-solved]")


def test_deleting_asks_first_and_reaches_the_open_pages(workshop):
    teacher = made(workshop)
    teacher.press("[data-do=plan]")
    learner, live = workshop.learner("Ola"), workshop.teacher("live", more=f"&lesson={OWN_LESSON}")
    teacher.send({"do": "delete"})
    teacher.press("[data-do=doom]")
    teacher.press("dialog [data-do=doom]")
    assert saved(workshop)
    teacher.press("[data-do=doom]")
    teacher.press("[data-do=delete]")
    assert teachers_course(workshop.database, workshop.classes.teacher) is served_course()
    pulse(learner, live)
    assert not learner.has(f"a[href*='lesson={OWN_LESSON}']") and not live.has(ERROR)


def test_a_reload_returns_to_the_position(workshop):
    teacher = made(workshop, question="First")
    teacher.press("[data-do=edit]")
    teacher.press("[data-do=stage][data-value=table]")
    teacher.act("bid 100")
    (address,) = teacher.values("[data-address]", "data-address")
    teacher = workshop.stranger(address, f"teacher {workshop.key}")
    teacher.press("[data-role=ask-here]")
    teacher.press("[data-do=save]")
    (exercise,) = saved(workshop)
    assert exercise.question == "First"
    assert task_of(exercise).view.hand == OPENING.game.view(1).hand


def test_a_link_is_read_as_it_arrives_from_a_chat(workshop):
    teacher = workshop.teacher("exercises")
    teacher.press("[data-do=new]")
    teacher.press("form[data-do=link]", link_to(OPENING).replace("&", "&amp;") + ").")
    assert teacher.has("[data-role=ask-here]")


@pytest.mark.parametrize(
    ("link", "said"), [("hello", "holds no position"), (link_to(OPENING)[:-9], "damaged")]
)
def test_a_bad_link_stays_in_its_field_with_the_reason(workshop, link, said):
    teacher = workshop.teacher("exercises")
    teacher.press("[data-do=new]")
    teacher.press("form[data-do=link]", link)
    assert said in teacher.text("[data-role=bad-link]")
    assert teacher.values("form[data-do=link] input", "value") == [link]


def test_an_empty_key_and_too_long_a_text_are_refused_and_nothing_is_lost(workshop):
    teacher = at_the_key(workshop)
    teacher.press("form[data-do=question]", "Mine")
    teacher.press("form[data-do=question]", "x" * 301)
    assert "too long" in teacher.text(ERROR)
    tick_only(teacher)
    teacher.press("[data-do=save]")
    assert "Tick at least one" in teacher.text(ERROR) and not saved(workshop)
    teacher.press("[data-do=as_proposed]")
    teacher.press("[data-do=save]")
    assert saved(workshop)[0].question == "Mine"


def test_the_coachs_failure_leaves_the_position_on_the_table(workshop, monkeypatch):
    monkeypatch.setattr(answer_key, "proposal_for", lambda game: 1 / 0)
    teacher = at_the_key(workshop)
    assert teacher.has(ERROR) and teacher.has("[data-role=ask-here]")


@pytest.mark.parametrize(
    ("moves", "said"), [("write-off", "nobody-to-act"), ("give 9D 1", "half-given")]
)
def test_a_moment_with_no_whole_decision_is_refused(moves, said):
    with pytest.raises(Problem) as refusal:
        turn_to_learner(GIFTS.then(moves).game)
    assert refusal.value.reason.phrase.id == said


@pytest.mark.parametrize("name", ["russian", "polish-kurnik"])
def test_turning_the_table_keeps_what_the_seat_holds_and_may_do(name):
    game, bot = Game.new(Rules.load(name), seed=3), bots.create("normal", 0)
    while (seat := game.turn) is not None:
        view = game.view(seat)
        if view.phase != "exchange":
            turned = turn_to_learner(game).view(0)
            assert (turned.hand, turned.actions) == (view.hand, view.actions)
        game = game.play(bot.choose(view))


@pytest.mark.slow
def test_the_gifts_are_asked_for_as_a_pair():
    proposal = proposal_for(GIFTS.game)
    assert "9D JD" in proposal.sound and "AH AS" not in proposal.sound
    for key in (proposal.sound, ["AH AS"]):
        exercise = proposal.exercise(key)
        assert bool(exercise.costs) == (key == ["AH AS"])
        for answer in Random(0).sample(sorted(proposal.options), 10) + list(key):
            attempt = Attempt(task_of(exercise))
            for tap in answer.split():
                attempt = attempt.after(ANSWER, tap)
            assert attempt.solved == (answer in key)


@pytest.mark.slow
def test_a_learners_kernel_loads_numpy_only_to_show_the_coachs_reason(workshop):
    made(workshop, explanation="Bid it.")
    workshop.learner("Ola")
    script = f"""
import sys, pathlib
from tests.support.screen import visit
screen = visit(pathlib.Path(sys.argv[1]), "{TAKE}", token="{token_of("Ola")}")
screen.act("{saved(workshop)[0].key[0]}")
assert screen.has("[data-solved]") and not {{"numpy", "numba"}} & set(sys.modules)
screen.act("continue")
screen.press("[data-do=restart]")
screen.act("pass")
assert "numpy" in sys.modules and not screen.has("[data-role=error]")
"""
    root = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-c", script, workshop.folder], cwd=root, check=True)
