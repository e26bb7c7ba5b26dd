import csv
import io

from tests.support import room
from tests.support.classes import LESSON, Workshop, pulse
from tests.support.same_deals import by_the_coach, on_the_table, play, started
from tests.support.servers import eventually
from thousand.teaching.course import shipped_course


def exported(workshop):
    teacher = workshop.teacher("learners")
    teacher.press("[data-do=export]")
    assert teacher.downloaded().startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(teacher.downloaded().decode("utf-8-sig")))
    return {row.pop("Name"): row for row in rows}


def test_each_learner_has_a_row_with_their_lessons_and_answers(tmp_path):
    workshop = Workshop(tmp_path)
    zoya, _idle = workshop.learner("Зоя"), workshop.learner("=1+1")
    zoya.send({"do": "go", "value": f"page=course&lesson={LESSON}"})
    zoya.press("[data-do=hint]")
    zoya.act("play AH")
    room.asking(workshop, *room.BID)
    pulse(zoya)
    room.answer(zoya, "pass")
    rows = exported(workshop)
    assert list(rows) == ["'=1+1", "Зоя"]
    steps = len(shipped_course().lesson(LESSON).steps)
    assert next(iter(rows["Зоя"])).endswith(f": Solved, out of {steps}")
    assert list(rows["Зоя"].values()) == ["1", "1", "0", "1", "Pass", "1"]
    assert list(rows["'=1+1"].values()) == ["0", "0", "0", "0", "", ""]


def test_the_same_deals_give_points_as_numbers_and_both_places(tmp_path):
    workshop, _teacher, (anna, _late) = started(tmp_path, "Anna", "Late", level="easy")
    play(workshop, "Anna", anna, by_the_coach)
    eventually(lambda: exported(workshop)["Anna"]["Same deals 1: Points lost"])
    rows, points = exported(workshop), on_the_table(workshop, "Anna").totals[0]
    assert list(rows["Anna"].values()) == ["1", str(points), "0", "1", "1", "0"]
    assert list(rows["Late"].values()) == ["0", "", "", "", "", "0"]


def test_an_empty_class_gives_a_header_alone(tmp_path):
    assert exported(Workshop(tmp_path)) == {}


def test_a_class_is_listed_by_the_alphabet(tmp_path):
    names = ["Émile", "Łucja", "Zofia", "Вадим", "В'ячеслав", "Євген", "Ірина", "Ярослав"]
    workshop = Workshop(tmp_path)
    for name in reversed(names):
        workshop.learner(name)
    for tab in ("live", "learners"):
        text = workshop.teacher(tab).text()
        assert sorted(names, key=text.index) == names


def test_the_separator_follows_the_teachers_language_and_a_name_keeps_its_zeros(tmp_path):
    workshop = Workshop(tmp_path)
    learner = workshop.learner("007")
    learner.send({"do": "go", "value": f"page=course&lesson={LESSON}"})
    learner.act("play AH")
    teacher = workshop.teacher("learners", more="&lang=pl")
    teacher.press("[data-do=export]")
    assert teacher.downloaded().decode("utf-8-sig").splitlines()[1].startswith("'007;")
