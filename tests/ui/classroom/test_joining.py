import pytest
from sqlalchemy import func, select

from tests.support.classes import KEY, LESSON, Workshop, pulse
from thousand.classroom import class_session
from thousand.classroom.visitor_origin import UNKNOWN, origin_of, stamp_for
from thousand.storage.schema import metadata

ERROR = "[data-role=error]"


@pytest.fixture
def workshop(tmp_path):
    return Workshop(tmp_path)


def answer(screen):
    screen.send({"do": "go", "value": f"page=course&lesson={LESSON}"})
    screen.act("play AH")


def learners_rows(database):
    tables = (table for table in metadata.sorted_tables if "learner" in table.c)
    with database.reading() as connection:
        return sum(connection.scalar(select(func.count()).select_from(each)) for each in tables)


def test_two_forms_of_a_name_are_namesakes(workshop):
    for device, name in enumerate(["Zoë O'Neil", "Zoe\u0308\u00a0O’Neil"]):
        workshop.learner(name, str(device))
    assert [member.label for member in workshop.class_editor.members()] == [
        "Zoë O'Neil",
        "Zoë O’Neil (2)",
    ]


def test_namesakes_are_told_apart(workshop):
    for device, name in enumerate(["Anna", " anna\u200b ", "Anna (2)", "<b>Ben"]):
        workshop.learner(name, str(device))
    labels = [member.label for member in workshop.class_editor.members()]
    assert labels == ["Anna", "anna (2)", "Anna (3)", "<b>Ben"]


@pytest.mark.parametrize(("name", "cause"), [(" \u200b", "Type your name"), ("x" * 41, "is 40")])
def test_a_bad_name_is_refused(workshop, name, cause):
    assert cause in workshop.learner(name).text(ERROR)
    assert workshop.class_editor.members() == []


def test_a_code_may_be_spaced_and_a_closed_class_takes_nobody(workshop):
    code, screen = workshop.row.code, workshop.stranger("page=class")
    screen.press("form", f" {code[:3]}-{code[3:]} ")
    workshop.class_editor.admit(newcomers=False)
    screen.press("form", "Anna")
    assert "not taking anyone" in screen.text(ERROR)


def test_a_personal_code_moves_a_learner_and_their_work(workshop):
    old = workshop.learner("Anna")
    answer(old)
    new = workshop.stranger("page=class", "tablet")
    new.press("form", workshop.class_editor.members()[0].code)
    new.send({"do": "go", "value": f"page=course&lesson={LESSON}"})
    assert new.has("[data-action=continue]")
    before = learners_rows(workshop.database)
    old.act("continue")
    assert old.has("form[data-do=code]")
    assert learners_rows(workshop.database) == before


def test_guessing_is_limited_across_pages_and_then_allowed_again(workshop, monkeypatch):
    for guess in range(class_session.MOST_GUESSES):
        screen = workshop.stranger(f"page=class&code={guess:08}", str(guess))
        assert "Nobody has" in screen.text(ERROR)
    right = f"page=class&code={workshop.row.code}"
    assert "Too many" in workshop.stranger(right).text(ERROR)
    assert not workshop.stranger(f"page=teach&key={KEY}").has(ERROR)
    monkeypatch.setattr(class_session, "GUESS_SECONDS", 0)
    assert workshop.stranger(right).has("form[data-do=name]")


def test_an_origin_cannot_be_made_up():
    stamp = stamp_for("192.0.2.1")
    assert origin_of(stamp) not in (UNKNOWN, origin_of(stamp_for("192.0.2.2")))
    assert {origin_of(""), origin_of("0" * 32 + stamp[32:]), origin_of("é" * 64)} == {UNKNOWN}


@pytest.mark.parametrize("page", ["teach", "teach&class=1", "projector", "teach&key=" + "0" * 32])
def test_only_the_key_opens_a_teachers_page(workshop, page):
    learner = workshop.learner("Anna")
    learner.send({"do": "go", "value": f"page={page}"})
    assert "teacher" in learner.text(ERROR)


def test_the_key_leaves_the_address_and_opens_no_other_teachers_class(workshop, tmp_path):
    assert KEY not in workshop.teacher().html
    other = Workshop(tmp_path, key="1" * 32)
    screen = other.stranger(f"page=teach&key={other.key}&class={workshop.row.id}")
    assert "no such class" in screen.text(ERROR)
    assert other.key not in screen.html


def test_a_call_brings_learners_back_from_anywhere(workshop):
    learner = workshop.learner("Anna")
    answer(learner)
    pulse(learner)
    assert learner.has(".tk-in-class")
    workshop.class_editor.change_focus(lambda focus: focus.calling())
    pulse(learner)
    assert learner.values(".tk-app", "data-address") == ["page=class"]


def test_deleting_a_class_leaves_nothing_of_it_and_keeps_the_rest(workshop, tmp_path):
    answer(Workshop(tmp_path).learner("Kept"))
    answer(workshop.stranger(""))
    before = learners_rows(workshop.database)
    learner, teacher = workshop.learner("Zenobia"), workshop.teacher()
    answer(learner)
    workshop.classes.delete(workshop.row.id)
    learner.act("continue")
    pulse(teacher)
    assert learner.has("form[data-do=code]")
    assert "no such class" in teacher.text(ERROR)
    assert learners_rows(workshop.database) == before
    assert not any(b"Zenobia" in path.read_bytes() for path in tmp_path.glob("*.sqlite3*"))


def test_a_name_that_is_taken_is_offered_the_personal_code(workshop):
    workshop.learner("Anna")
    again = workshop.stranger(f"page=class&code={workshop.row.code}", "tablet")
    again.press("form[data-do=name]", " anna")
    assert "personal code" in again.text("[data-role=namesake]")
    (member,) = workshop.class_editor.members()
    again.press("[data-role=namesake] [data-do=other_code]")
    again.press("form[data-do=code]", member.code)
    assert "You have joined as Anna" in again.text() and len(workshop.class_editor.members()) == 1


def test_a_displaced_phone_is_told_wherever_it_is(workshop):
    old = workshop.learner("Anna")
    answer(old)
    code = workshop.class_editor.members()[0].code
    workshop.stranger("page=class", "tablet").press("form", code)
    pulse(old)
    assert "typed on another device" in old.text("[data-role=displaced]")
    old.press("form[data-do=code]", code)
    assert "You have joined as Anna" in old.text()
