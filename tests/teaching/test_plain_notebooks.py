"""The copies that `thousand lab` makes teach just what the app does, and run under nbval."""

import json
import subprocess
import sys

import pytest

from scripts.save_lesson_outputs import save_outputs
from tests.support.courses import prose_of
from thousand import Rules
from thousand.parsing.files import shipped
from thousand.teaching.course import Course, shipped_course
from thousand.teaching.course_rules import COURSES, suggested_course
from thousand.teaching.notebooks import read_lesson
from thousand.teaching.plain_notebooks import copy_course
from thousand.text import words
from thousand.ui.course.exercises.board import texts_in_words

LANGUAGE_OF = {suggested_course(code): code for code in words.languages()}
OTHERS = {
    "a family's": Rules.load("polish-kurnik").changed(
        {"table.layout": "two-talons", "game.lock": 900}
    ),
    "with partners": Rules.load("four-player-a"),
}


def as_shown(step):
    task = step.task
    prose = "\n\n".join(map(words.translate, prose_of(step.prose)))
    said = texts_in_words(task, task.ask, task.why, *task.written_hints, *task.replies.values())
    game = getattr(task, "game", None)
    view = game and (set(game.view(0).hand), game.view(0).moves, game.standing)
    return step.id, prose, said, list(task.replies), task.solution(), task.skill, view


def check_copy(folder, rules, language):
    assert copy_course(folder, rules, language) == []
    course = shipped_course(rules)
    for name in course.openings:
        copy = read_lesson(folder / f"{name}.ipynb")
        with words.using_language(language), words.letters_as_written():
            assert [*map(as_shown, copy.steps)] == [*map(as_shown, course.lesson(name).steps)]
            assert words.translate(copy.opening) == words.translate(course.openings[name])
        rules_of = [[s.task.rules.settings() for s in n.steps] for n in (copy, course.lesson(name))]
        assert rules_of[0] == rules_of[1]
        cells = json.loads((folder / f"{name}.ipynb").read_bytes())["cells"]
        code = [line for cell in cells if cell["cell_type"] == "code" for line in cell["source"]]
        assert not any(line.startswith(("if ", "show(", "def ")) or "_(" in line for line in code)
        assert len({cell["id"] for cell in cells}) == len(cells)


@pytest.mark.parametrize("name", COURSES)
def test_a_copy_of_a_course_is_that_course_in_that_language(name, tmp_path):
    check_copy(tmp_path, Rules.load(name), LANGUAGE_OF[name])


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHERS)
def test_a_copy_under_other_rules_brings_them_along(name, tmp_path):
    check_copy(tmp_path, OTHERS[name], "pl")


def test_nothing_is_overwritten_and_what_is_kept_is_named(tmp_path):
    copy_course(tmp_path, Rules.load("four-player-a"), "en")
    edited = tmp_path / "02-bidding.ipynb"
    edited.write_text("mine")
    assert copy_course(tmp_path, Rules.load("four-player-a"), "en") == [edited.name]
    assert edited.read_text() == "mine"


def test_only_a_copy_that_has_been_edited_takes_a_lessons_place(tmp_path):
    copy_course(tmp_path, Rules.load("russian"), "en")
    edited = tmp_path / "02-bidding.ipynb"
    edited.write_bytes(edited.read_bytes().replace(b"# Bidding", b"# Our bidding"))
    course = Course(Rules.load("polish-kurnik"), [shipped("lessons"), tmp_path])
    assert course.title("02-bidding") == "Our bidding"
    assert course.title("06-scoring") == "Scoring a deal, and the lock"


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in COURSES if name != "russian"])
def test_nbval_runs_every_lesson_of_each_course(name, tmp_path):
    """The notebooks in `lessons/` are the `russian` course, and nbval runs those where they lie."""
    copy_course(tmp_path, Rules.load(name), LANGUAGE_OF[name])
    cells = []
    for path in sorted(tmp_path.glob("*.ipynb")):
        save_outputs(path)
        notebook = json.loads(path.read_bytes())
        # One kernel runs them all, and forgets its names before each.
        fresh = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": 1}
        cells += [fresh | {"source": "%reset -f"}, *notebook["cells"]]
        path.unlink()
    notebook["cells"] = [cell | {"id": f"cell-{n}"} for n, cell in enumerate(cells)]
    (tmp_path / "course.ipynb").write_bytes(json.dumps(notebook).encode())
    (tmp_path / "conftest.py").write_bytes((shipped("lessons").parent / "conftest.py").read_bytes())
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--nbval",
        "--nbval-current-env",
        "--ignore=explore",
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout[-3000:]
    assert int(run.stdout.split(" passed")[0].split()[-1]) > 150
