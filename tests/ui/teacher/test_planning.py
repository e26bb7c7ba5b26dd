import pytest

from tests.support.classes import KEY, LESSON, Workshop, pulse
from thousand.classroom import item_text, plan_changes, plan_presets
from thousand.classroom.plan import Plan
from thousand.parsing.files import parse_json
from thousand.storage.progress_file import ProgressFile
from thousand.teaching.course import shipped_course


@pytest.fixture
def workshop(tmp_path):
    return Workshop(tmp_path, plan_presets.ready_plan("45"))


def stored(workshop):
    workshop.class_editor.refresh()
    return workshop.class_editor.snapshot.plan


def titles(screen):
    return [each.get_text() for each in screen.page.select("ol strong")]


@pytest.mark.parametrize(("name", "minutes"), [("45", [45]), ("90", [90]), ("evenings", [90] * 3)])
def test_a_ready_plan_fills_its_time_with_things_that_exist(name, minutes):
    plan, course = plan_presets.ready_plan(name), shipped_course()
    evenings = plan_changes.timetable(plan).values()
    assert [parts[-1][0] + parts[-1][1].minutes for parts in evenings] == minutes
    taught = set()
    for item in plan.items:
        assert item_text.title_of(item, course) and item_text.note_of(item)
        if item.kind == "lesson":
            assert item.lesson in course.openings
            taught.add(item.lesson)
        if item.kind == "question":
            assert item.step in [step.id for step in course.lesson(item.lesson).steps]
            assert item.lesson not in taught
    assert name != "evenings" or taught == set(course.openings)


def test_a_teacher_reorders_drops_and_adds_and_learners_see_it(workshop):
    teacher, learner = workshop.teacher("plan"), workshop.learner("Anna")
    second, third = (f"[data-moment='{item.id}']" for item in stored(workshop).items[1:3])
    teacher.press(f"{second} [data-do=later]")
    assert titles(teacher)[1:3] == ["Bidding", "The cards"]
    teacher.press(f"{third} [data-do=details]")
    teacher.press("[data-do=drop]")
    assert "Bidding" not in titles(teacher)
    teacher.press("[data-do=restore]")
    teacher.press("[data-do=adding]")
    teacher.press("[data-value='lesson 12-defending']")
    teacher.press("[data-do=minutes]", "15")
    teacher.press("[data-do=title]", "<i>Stop them {now}")
    teacher.press("[data-do=note]", "Mind the kettle")
    assert teacher.text("[data-role=minutes]") == "60 min"
    pulse(learner)
    assert titles(learner) == titles(teacher)
    assert titles(learner)[1] == "Bidding"
    assert titles(learner)[-2] == "<i>Stop them {now}"
    assert "kettle" not in learner.html


@pytest.mark.parametrize("typed", ["0", "ten", "241", "-5", "²"])
def test_bad_minutes_change_nothing(workshop, typed):
    teacher, before = workshop.teacher("plan"), stored(workshop)
    teacher.press("[data-do=details]")
    teacher.press("[data-do=minutes]", typed)
    assert "from 1 to 240" in teacher.text("[data-role=error]")
    assert stored(workshop) == before


def test_an_item_crosses_into_the_next_evening():
    plan = plan_presets.ready_plan("evenings")
    last = plan_changes.timetable(plan)[1][-1][1]
    assert plan_changes.timetable(plan_changes.move_item(plan, last.id, 1))[2][0][1].id == last.id
    assert plan_changes.move_item(plan, plan.items[0].id, -1) == plan


def test_other_rules_bring_a_part_on_what_differs_before_any_play(workshop):
    teacher = workshop.teacher("plan")
    teacher.press("[data-do=rules][data-value=polish]")
    teacher.press("[data-do=ready][data-value='90']")
    kinds = [item.kind for item in stored(workshop).items]
    assert kinds.index("differences") + 1 == kinds.index("deals")
    learner = workshop.learner("Anna")
    learner.send({"do": "go", "value": learner.values("a[href*=compare]", "href")[-1]})
    assert not learner.has("[data-role=error]")
    teacher.press("[data-do=rules][data-value=polish-kurnik]")
    assert "differences" not in [item.kind for item in stored(workshop).items]


def test_an_empty_plan_can_be_added_to(tmp_path):
    workshop = Workshop(tmp_path, Plan())
    teacher = workshop.teacher("plan")
    teacher.press("[data-do=adding]")
    teacher.press("[data-do=add]")
    assert titles(workshop.learner("Anna")) == ["The cards"]


def test_a_learner_takes_their_progress_leaves_and_comes_back(workshop):
    learner = workshop.learner("Anna")
    learner.send({"do": "go", "value": learner.values("[data-role=continue]", "href")[0]})
    learner.act("play AH")
    learner.send({"do": "go", "value": "page=class"})
    learner.press("[data-do=export]")
    assert LESSON in ProgressFile.parse(parse_json(learner.downloaded())).text()
    learner.press("[data-do=leaving]")
    code = learner.text("[data-role=personal-code]")
    learner.press("[data-do=leave]")
    learner.press("form[data-do=code]", code)
    assert "joined as Anna" in learner.text()


def test_a_class_is_made_and_a_learner_and_then_the_class_deleted(workshop):
    teacher = workshop.stranger(f"page=teach&key={KEY}")
    assert teacher.has("[data-do=ready]")
    teacher.send({"do": "go", "value": "page=teach"})
    teacher.press("[data-do=create][data-value=evenings]")
    assert "Evening 3" in teacher.text()
    assert workshop.stranger(f"page=teach&key={KEY}").has("[data-do=create]")
    teacher = workshop.teacher("learners")
    workshop.learner("Anna"), workshop.learner("Ben")
    pulse(teacher)
    teacher.press("li [data-do=show]")
    assert (
        teacher.text("[data-role=personal-code]").replace(" ", "")
        == workshop.class_editor.members()[0].code
    )
    teacher.press("[data-do=doom]")
    teacher.press("[data-do=delete]")
    assert [member.name for member in workshop.class_editor.members()] == ["Ben"]
    teacher.press("[data-value=class]")
    teacher.press("[data-do=delete]")
    assert [row.id for row in workshop.classes.all()] == [workshop.row.id + 1]
    teacher.press("[data-do=sign_out]")
    teacher.send({"do": "go", "value": "page=teach"})
    assert "for the teacher" in teacher.text("[data-role=error]")
