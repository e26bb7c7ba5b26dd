"""The teacher's live tab, and follow-me on both sides."""

import time

import pytest
from sqlalchemy import event

from tests.support.classes import LESSON, Workshop, pulse
from tests.test_visible_strings import pseudo_locale, strays  # noqa: F401
from thousand.classroom import learner_status
from thousand.classroom.addresses import ADDRESS_VARIABLE
from thousand.classroom.plan import Plan, PlanItem, SameDeals
from thousand.classroom.progress_grid import ProgressGrid
from thousand.storage.progress import Progress
from thousand.teaching.attempt import Attempt
from thousand.teaching.course import shipped_course

STEPS = shipped_course().lesson(LESSON).steps
PLAN = Plan(
    items=(
        PlanItem(id="cards", kind="lesson", lesson=LESSON, minutes=8),
        PlanItem(id="ask", kind="question", lesson=LESSON, step="ten"),
        PlanItem(id="deals", kind="deals", deals=SameDeals()),
        PlanItem(id="gone", kind="lesson", lesson="99-gone"),
    )
)
WRONG_SUIT = next(card for card in STEPS[1].task.cards if card not in STEPS[1].task.solution())
STUCK, NEXT_ITEM, NEXT_STEP = "[data-role=stuck]", "[data-role=next-item]", "[data-role=next-step]"
FOLLOW, WAIT = "[data-do=pace][data-value=follow]", "[data-role=wait]"


@pytest.fixture
def workshop(tmp_path):
    return Workshop(tmp_path, PLAN)


@pytest.fixture
def wait(monkeypatch):
    def forward(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return forward


def go(screen, query):
    screen.send({"do": "go", "value": query})
    return screen


def studying(workshop, name, lesson=LESSON):
    return go(workshop.learner(name), f"page=course&lesson={lesson}")


def answer(screen, *answers):
    (moment,) = screen.values(".tk-lesson", "data-moment")
    for value in answers:
        screen.send({"do": "answer", "value": value, "moment": moment})


def work_through(screen, steps):
    for step in steps:
        answer(screen, *step.task.solution())
        screen.act("continue")


def cell(step, member=1):
    return f"[data-member='{member}'][data-step={step}]"


def state(teacher, step, member=1):
    pulse(teacher)
    return teacher.values(cell(step, member), "data-state")[0]


def test_the_way_in_is_shown_until_someone_arrives(workshop, monkeypatch):
    monkeypatch.setenv(ADDRESS_VARIABLE, "http://localhost:8866/")
    teacher = workshop.teacher("live")
    assert teacher.has("svg.tk-qr")
    assert teacher.text("[data-role=address]") == "http://localhost:8866/"
    workshop.learner("<b>Ola</b>")
    assert state(teacher, "first-trick") == "not-begun"
    assert "<b>Ola</b>" in teacher.text("[data-role=grid]")
    assert not teacher.has("svg.tk-qr")


def test_cells_follow_the_work_and_a_partial_answer_is_not_wrong(workshop):
    teacher, ola = workshop.teacher("live"), studying(workshop, "Ola")
    assert state(teacher, "first-trick") == "working"
    work_through(ola, STEPS[:1])
    answer(ola, WRONG_SUIT)
    assert state(teacher, "suits") == "working"
    work_through(ola, STEPS[1:2])
    *most, last = STEPS[2].task.solution()
    answer(ola, *most)
    assert state(teacher, "ranks") == "working"
    assert teacher.text(f"{STUCK} h2") == "Nobody is stuck"
    ola.press("[data-do=hint]")
    answer(ola, last)
    pulse(teacher)
    assert teacher.values("[data-member]", "aria-label")[:4] == [
        "Right first time",
        "Right after wrong answers",
        "Right first time. Hints: 1",
        "Not begun",
    ]


def test_two_wrong_answers_in_a_row_are_stuck_until_a_right_one(workshop):
    teacher, ola = workshop.teacher("live"), studying(workshop, "Ola")
    work_through(ola, STEPS[:2])
    first, second, third, _last = STEPS[2].task.solution()
    answer(ola, second, third)
    assert state(teacher, "ranks") == "stuck"
    assert teacher.text(f"{STUCK} li") == "Ola Step 3 · Wrong answers"
    answer(ola, first)
    assert state(teacher, "ranks") == "working"
    assert not teacher.has(f"{STUCK} li")


def test_the_last_hints_in_another_lesson_are_listed_and_lead_there(workshop):
    teacher, jan = workshop.teacher("live"), studying(workshop, "Jan", "02-bidding")
    for stuck in (False, False, True):
        jan.press("[data-do=hint]")
        pulse(teacher)
        assert teacher.has(f"{STUCK} li") == stuck
    assert teacher.text(f"{STUCK} li").endswith(f"{jan.text('h1')} · Step 1 · Many hints")
    teacher.press(f"{STUCK} button")
    assert "Hint 3 of 4" in teacher.text("dialog")
    assert teacher.text("[data-do=lesson][data-value='02-bidding'] b") == "1"
    teacher.press("[data-do=lesson][data-value='02-bidding']")
    assert teacher.values("[data-member]", "data-state")[0] == "stuck"
    assert "lesson=02-bidding" in teacher.values("[data-address]", "data-address")[0]


def test_a_dead_phone_shows_within_ten_seconds_and_a_live_one_never(workshop, wait):
    anna, teacher = workshop.learner("Anna"), workshop.teacher("live")
    theirs, own = (int(s.values("[data-pulse]", "data-pulse")[-1]) / 1000 for s in (anna, teacher))
    for _pulse in range(12):
        wait(theirs + 0.2)
        pulse(teacher)
        assert not teacher.has("[data-offline]")
        pulse(anna)
    wait(10 - own - 0.2)
    pulse(teacher)
    assert teacher.has("[data-offline]")


def test_time_makes_a_learner_offline_or_stuck_but_only_in_a_lesson(workshop, wait):
    teacher = workshop.teacher("live")
    ola, jan = studying(workshop, "Ola"), go(studying(workshop, "Jan"), "page=glossary")
    wait(learner_status.OFFLINE_SECONDS + 1)
    pulse(jan)
    assert state(teacher, "first-trick") == "offline"
    assert teacher.values("[data-offline]", "data-key") == ["1"]
    wait(learner_status.STUCK_SECONDS)
    pulse(ola, jan)
    assert state(teacher, "first-trick") == "stuck"
    assert teacher.text(f"{STUCK} ul") == "Ola Step 1 · No progress"
    wait(learner_status.LEFT_SECONDS + 1)
    assert state(teacher, "first-trick") == "offline"
    assert not teacher.has(f"{STUCK} li")


def test_a_cell_replays_the_attempt_and_cannot_change_it(workshop):
    teacher, ola = workshop.teacher("live"), studying(workshop, "Ola")
    work_through(ola, STEPS[:1])
    said = []
    for value in (WRONG_SUIT, *STEPS[1].task.solution()):
        answer(ola, value)
        said.append(ola.text("[data-role=message]"))
    pulse(teacher)
    teacher.press(cell("suits"))
    for message in reversed(said):
        assert teacher.text("dialog fieldset[disabled] [data-role=message]") == message
        teacher.press("[data-role=earlier]")
    assert teacher.text("[data-role=response]") == "At first"
    before = teacher.html
    teacher.press("dialog [data-do=answer]")
    assert teacher.html == before
    workshop.classes.remove_member(workshop.row.id, 1)
    pulse(teacher)
    assert teacher.has("[data-role=welcome]")
    assert not teacher.has("dialog, [data-role=error]")


@pytest.mark.parametrize("do", ["cell", "response", "lesson", "item", "step"])
def test_a_stale_press_changes_nothing(workshop, do):
    workshop.learner("Ola")
    teacher = workshop.teacher("live")
    before = teacher.html
    for value in ("", "99", "²", "-1"):
        teacher.send({"do": do, "value": value, "moment": "1"})
        assert teacher.html == before


def test_taking_a_lesson_again_or_importing_leaves_the_teacher_the_first_take(workshop):
    ola = studying(workshop, "Ola")
    work_through(ola, STEPS[:1])
    answer(ola, WRONG_SUIT)
    work_through(ola, STEPS[1:])
    assert ola.values(".tk-onward a", "href") == ["?page=class"]
    watching = ProgressGrid(workshop.database, workshop.row.id, shipped_course())
    ola.press("[data-do=restart]")
    assert not go(ola, f"page=course&lesson={LESSON}").has("[data-solved]")
    work_through(ola, STEPS[:2])
    watching.refresh()
    (member,) = watching.members
    progress, home = Progress(workshop.database, member.learner), Progress(workshop.database, "h")
    assert list(progress.export().lessons[LESSON].responses) == ["first-trick", "suits"]
    bidding = shipped_course().lesson("02-bidding")
    home.add_response(bidding.id, bidding.steps[0].id, "hint", "", solves=False)
    progress.merge(home.export())
    watching.refresh()
    for grid in (watching, ProgressGrid(workshop.database, workshop.row.id, shipped_course())):
        cells = grid.cells(member, grid.lesson(LESSON))
        assert {each.state for each in cells} == {"done"}
        assert [each.wrong_answers for each in cells[:3]] == [0, 1, 0]
        assert grid.cells(member, bidding)[0].hints == 1
        assert [each.id for each in grid.lessons_begun()] == [LESSON, bidding.id]


def test_only_what_is_new_is_read_judged_and_drawn(workshop, monkeypatch):
    ola = studying(workshop, "Ola")
    work_through(ola, STEPS[:3])
    teacher = workshop.teacher("live")
    grid = ProgressGrid(workshop.database, workshop.row.id, shipped_course())
    queries, judged, drawn, after = [], [], [], Attempt.after
    event.listen(workshop.database._engine, "before_execute", lambda *a: queries.append(a))
    assert not grid.refresh()
    assert len(queries) == 1
    monkeypatch.setattr(learner_status, "OFFLINE_SECONDS", 10**6)
    with monkeypatch.context() as patch:
        patch.setattr(teacher.session, "_frame", lambda *error: drawn.append(error))
        pulse(teacher)
    assert not drawn
    answer(ola, *STEPS[3].task.solution())
    monkeypatch.setattr(Attempt, "after", lambda *given: judged.append(given) or after(*given))
    assert state(teacher, "ten") == "done"
    assert len(judged) == 1


def test_self_paced_moving_on_marks_the_item_and_calls_nobody(workshop, wait):
    teacher, ola, jan = workshop.teacher("live"), studying(workshop, "Ola"), workshop.learner("Jan")
    tap = teacher.event_for(NEXT_ITEM)
    teacher.send(tap)
    teacher.send(tap)
    wait(125)
    pulse(teacher, ola, jan)
    assert teacher.text("[data-role=minutes]") == "2 of 8 min"
    assert teacher.text("[data-role=note]").startswith("The order of the ranks")
    assert jan.has("[data-key=cards] [aria-current=step]")
    for leads_to in (f"tab=question&lesson={LESSON}&step=ten", "tab=deals&deals=deals"):
        teacher.press(NEXT_ITEM)
        assert teacher.values("[data-role=way-in]", "href")[0].endswith(leads_to)
    pulse(ola)
    assert ola.has(".tk-lesson [data-do=back]")


def test_follow_me_holds_everyone_on_the_teachers_step(workshop):
    teacher, ola = workshop.teacher("live"), go(workshop.learner("Ola"), "page=glossary")
    teacher.press(NEXT_ITEM)
    teacher.press(FOLLOW)
    pulse(ola)
    late_tap = ola.event_for("[data-do=hint]")
    ola.act("play AH")
    assert ola.has(WAIT)
    assert not ola.has("[data-action=continue], [data-do=back]")
    for do, value in (("act", "continue"), ("restart", "")):
        ola.send({**late_tap, "do": do, "value": value})
        assert ola.has(WAIT)
    pulse(teacher)
    assert teacher.text("[data-role=finished]") == "Finished: 1 of 1"
    teacher.press(NEXT_STEP)
    pulse(ola)
    ola.send(late_tap)
    assert not ola.text("[data-role=message]")
    for screen in (ola, workshop.learner("Late"), workshop.stranger("", "Ola")):
        assert screen.text("h2") == "Four suits"
    teacher.press("[data-do=show_step]")
    assert teacher.text("[data-role=led-step] h2") == "Four suits"
    assert teacher.text("[data-role=finished]") == "Finished: 0 of 2"
    teacher.press("[data-role=previous-step]")
    pulse(ola)
    assert ola.has(WAIT)
    teacher.press("[data-do=pace][data-value=self]")
    pulse(ola)
    assert ola.has("[data-role=class-home]")


def test_follow_me_starts_where_the_room_is_and_finishes_the_lesson(workshop):
    teacher, ola = workshop.teacher("live"), studying(workshop, "Ola")
    teacher.press(NEXT_ITEM)
    work_through(ola, STEPS[:-1])
    pulse(teacher)
    teacher.press(FOLLOW)
    pulse(ola)
    answer(ola, *STEPS[-1].task.solution())
    teacher.press(NEXT_STEP)
    pulse(ola)
    assert ola.has(f"[data-role=lesson-done] {WAIT}")
    assert go(ola, "page=class&home=1").has("[data-key=cards] [aria-label=Finished]")
    assert not workshop.learner("Late").has("[aria-label=Finished]")


def test_a_lesson_that_is_gone_breaks_neither_side(workshop):
    teacher, ola = workshop.teacher("live", more="&lesson=99-gone"), workshop.learner("Ola")
    teacher.send({"do": "item", "value": "gone"})
    teacher.press(FOLLOW)
    pulse(ola)
    assert teacher.text("[data-role=now] h2") == "A lesson that is no longer here"
    assert teacher.has(cell("first-trick"))
    assert ola.has("[data-role=class-home] [data-role=now]")


def screens(folder):
    workshop = Workshop(folder, PLAN)
    teacher = workshop.teacher("live")
    yield teacher
    first, second = studying(workshop, "1"), studying(workshop, "2")
    first.whole_hint()
    second.act("play AH")
    for control in (NEXT_ITEM, FOLLOW, "[data-do=show_step]", "[data-do=choosing]", cell("suits")):
        teacher.press(control)
        yield teacher
    pulse(second)
    yield second
    for control in (f"{STUCK} button", NEXT_ITEM):
        teacher.press(control)
        yield teacher


@pytest.mark.slow
def test_every_word_is_from_the_catalogue(tmp_path, strays):  # noqa: F811
    assert strays(screens(tmp_path)) == []
