import pytest

from tests.support.classes import LESSON, Workshop, pulse
from tests.support.room import BID, answer, asking, lead, move
from thousand.classroom import focus_changes, questions
from thousand.classroom.addresses import ADDRESS_VARIABLE
from thousand.classroom.plan import Plan, PlanItem, SameDeals
from thousand.teaching.course import shipped_course

ADDRESS = "http://192.168.1.20:8866/"


@pytest.fixture
def workshop(tmp_path, monkeypatch):
    monkeypatch.setenv(ADDRESS_VARIABLE, ADDRESS)
    return Workshop(tmp_path)


def test_it_shows_how_to_join_and_how_many_have(workshop):
    projector = workshop.teacher(page="projector")
    workshop.learner("Zbigniew")
    pulse(projector)
    assert projector.has("svg.tk-qr")
    assert projector.text("[data-role=address]") == ADDRESS
    assert "camera app" in projector.text("[data-role=camera]")
    assert projector.text("[data-role=class-code]").replace(" ", "") == workshop.row.code
    assert projector.text("[data-role=joined]") == "1 learner"
    assert "Zbigniew" not in projector.html
    assert workshop.key not in projector.html


def test_it_is_only_for_the_teacher_of_the_class(workshop):
    address = f"page=projector&class={workshop.row.id}"
    workshop.learner("Ola")
    other = Workshop(workshop.folder, key="ab" * 16)
    for device, more in (("nobody", ""), ("Ola", ""), ("other", f"&key={other.key}")):
        screen = workshop.stranger(address + more, device)
        assert screen.has("[data-role=error]")
        assert not screen.has(".tk-projector")


def test_it_follows_the_teachers_step_without_telling_the_answer(workshop):
    projector, ola = workshop.teacher(page="projector"), workshop.learner("Ola")
    step = next(s for s in shipped_course().lesson(LESSON).steps if hasattr(s.task, "legal"))
    lead(workshop, step.id)
    answer(ola, step.task.solution()[0])
    pulse(projector)
    assert projector.text(".tk-task") == ola.text(".tk-task")
    assert projector.text("[data-role=answered]") == "Finished: 1 of 1"
    assert not projector.has(".tk-right, .tk-note, [aria-disabled]")
    lead(workshop, focus_changes.END)
    pulse(projector)
    assert projector.text("[data-role=answered]") == "The end of the lesson"


def test_what_was_answered_makes_no_difference_to_it_until_the_reveal(workshop):
    projector, learner = workshop.teacher(page="projector"), workshop.learner("Zbigniew")
    teacher = asking(workshop, *BID)
    asked, seen = questions.polls(workshop.class_editor)[0].asked, set()
    error = next(each for each in asked.labels if each not in asked.right)
    for choice in (asked.right[0], error):
        answer(learner, choice)
        pulse(projector)
        seen.add(projector.html)
    assert len(seen) == 1
    assert "Do not bid on hope" not in projector.text()
    move(teacher, "lock")
    pulse(projector)
    assert projector.text("[data-role=answered]").startswith("Answered: 1 of 1")
    assert projector.has("[data-role=locked]")
    assert not projector.has("[data-role=tally], .tk-right, .tk-wrong, .tk-note")
    move(teacher, "reveal")
    pulse(projector)
    assert projector.text("[data-role=tally]") == teacher.text("[data-role=tally]")
    move(teacher, "play-out")
    pulse(projector)
    assert projector.text("[data-role=commonest-error]").endswith(asked.labels[error])
    projector.settle()
    assert projector.text("[data-role=side-by-side]") == teacher.text("[data-role=side-by-side]")
    assert "Zbigniew" not in projector.html


def test_it_counts_who_has_finished_the_same_deals(tmp_path):
    workshop = Workshop(tmp_path, Plan(items=(PlanItem(kind="deals", deals=SameDeals()),)))
    workshop.learner("Ola")
    lead(workshop, "")
    assert workshop.teacher(page="projector").text(".tk-pj-stage") == "Finished: 0 of 1"
