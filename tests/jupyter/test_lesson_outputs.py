"""What a cell shows, the app shows, and whatever it cannot show is named."""

import base64
import io
import os
import pickle
import subprocess
import sys

import pytest
from PIL import Image

from tests.support.drilling import opened
from tests.support.screen import visit
from tests.support.teachers_notebook import (
    EXERCISE,
    PLOT,
    POSITION,
    markdown,
    photograph,
    write_notebook,
)
from tests.teaching.test_plain_notebooks import as_shown
from thousand import Rules
from thousand.cli.check import check
from thousand.parsing.files import PACKAGE
from thousand.teaching import portable, saved_runs
from thousand.teaching.course import shipped_course
from thousand.teaching.notebooks import read_lesson

pytestmark = pytest.mark.slow

OUTPUT = "[data-role=output]"
HOSTILE = """<p onclick="steal()" data-do="restart" style="position: fixed; color: red">Hello</p>
<script>steal()</script><iframe src="https://example.com"></iframe>
<a href="javascript:steal()">one</a><a href="data:text/html,steal">two</a>
<img src="https://example.com/far.png" onerror="steal()">"""
BOT = """\
import random
FIRST = 0
def pick(actions):
    return actions[FIRST] if random.random() < 2 else None
class Plain:
    def choose(self, view):
        return pick(view.actions)"""
CELLS = {
    "magic": "%matplotlib inline\nfrom IPython.display import *",
    "plot": PLOT,
    "frame": 'deals[["declarer", "contract"]].head(2)',
    "print": 'print("<b>one</b>")\nprint("two")\ndisplay(Markdown("**Bold** Q♥ [talon](#talon)"))',
    "hidden": "'not for learners';",
    "file": 'Image("photo.jpg")',
    "attached": markdown(
        "![Attached](attachment:one)\n\n| A | B |\n|-|-|\n| 1 | 2 |", one=photograph()
    ),
    "game": "from thousand import Game, Rules\nGame.new(Rules.load(), 1).view(0)",
    "hostile": f"HTML({HOSTILE!r})",
    "missing": markdown("![Gone](gone.png) and $x^2$"),
    "widget": "import ipywidgets\nipywidgets.IntSlider()",
    "script": 'import warnings\nwarnings.warn("careful")\nJavascript("steal()")',
    "exercise": EXERCISE,
    "bot": BOT,
    "table": f"Table({POSITION}, bots=Plain(), coach=False)",
}
NUMBER = {name: number for number, name in enumerate(CELLS, 3)}


@pytest.fixture(scope="module")
def notebook(tmp_path_factory):
    path = write_notebook(tmp_path_factory.mktemp("lessons") / "club.ipynb", *CELLS.values())
    (path.parent / "photo.jpg").write_bytes(photograph((90, 60)))
    return path


@pytest.fixture
def screen(notebook, tmp_path, monkeypatch):
    monkeypatch.setenv("THOUSAND_LESSONS", str(notebook.parent))
    return opened(tmp_path, "lesson=club")


def picture(address):
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def test_each_kind_of_output_is_shown_in_order(screen):
    shown = screen.page.select(OUTPUT)
    plot, frame, printed, bold, file, attached, game, _hostile, _missing = shown
    assert picture(plot.img["src"]).width > 1000
    assert [cell.text for cell in frame.select("thead th")] == ["", "declarer", "contract"]
    assert printed.pre.text == "<b>one</b>\ntwo"
    assert bold.strong and bold.select(".tk-H") and bold.select("[data-do=term]")
    assert picture(file.img["src"]).size == (60, 90)
    assert attached.img["alt"] == "Attached" and attached.select("td")[1].text == "2"
    assert game.img["src"].startswith("data:image/svg+xml")
    assert "not for learners" not in screen.html and "Axes" not in screen.text()


def test_a_photograph_is_upright_and_small_and_tells_no_place(screen):
    address = screen.values("img[alt=Attached]", "src")[0]
    assert picture(address).size == (933, 1400) and len(address) < 200_000
    assert b"kitchen" not in base64.b64decode(address.partition(",")[2])


def test_html_can_neither_run_nor_press_nor_fetch(screen):
    html = str(screen.page.select(OUTPUT)[-2])
    assert "Hello" in html and "color" in html
    assert not any(word in html for word in ("steal", "data-do", "fixed", "example.com"))


def test_check_names_what_cannot_be_shown_with_its_cell(notebook, capsys):
    check([notebook])
    *named, verdict = capsys.readouterr().out.splitlines()
    expected = [
        ("hostile", "<script>"),
        ("hostile", "<iframe>"),
        ("hostile", "far.png"),
        ("missing", "formula"),
        ("missing", "gone.png"),
        ("widget", "widget"),
        ("script", "careful"),
        ("script", "application/javascript"),
    ]
    for line, (cell, word) in zip(named, expected, strict=True):
        assert f"cell {NUMBER[cell]}: " in line and word in line
    assert "a good lesson, with 2 exercises" in verdict


def test_a_learners_kernel_loads_no_library_of_the_teachers(notebook, tmp_path):
    read_lesson(notebook)
    script = """
import sys
from pathlib import Path
from tests.support.screen import visit
screen = visit(Path(sys.argv[1]), "page=course&lesson=club")
assert screen.has("[data-role=output] img")
screen.act("play AH")
screen.act("continue")
screen.act("play AH")
screen.let_bots_move()
assert screen.has("[data-action='play 10H']:not([aria-disabled=true])")
assert not {"matplotlib", "pandas", "numpy", "IPython", "PIL", "nh3"} & set(sys.modules)
"""
    env = os.environ | {"THOUSAND_LESSONS": str(notebook.parent)}
    subprocess.run(
        [sys.executable, "-c", script, tmp_path], cwd=PACKAGE.parent, env=env, check=True
    )


def test_a_saved_lesson_is_picked_up_and_an_error_spoils_only_its_own(tmp_path, monkeypatch):
    path = write_notebook(tmp_path / "lessons" / "club.ipynb", EXERCISE)
    monkeypatch.setenv("THOUSAND_LESSONS", str(path.parent))
    screen = opened(tmp_path, "lesson=club")
    write_notebook(path, "print('Fresh')", EXERCISE)
    screen.send({"do": "ping"})
    assert "Running the lesson" in screen.text()
    screen.settle()
    assert screen.text(OUTPUT) == "Fresh"
    write_notebook(path, "print(1 / 0)", EXERCISE)
    write_notebook(path.with_name("new.ipynb"), EXERCISE)
    screen.send({"do": "ping"})
    screen.settle()
    assert "club.ipynb: cell 3: ZeroDivisionError" in screen.text("[data-role=error]")
    assert opened(tmp_path, "lesson=new").has("[data-role=exercise]")
    assert len(visit(tmp_path, "page=course").values("a[href*='lesson=']", "href")) >= 15
    write_notebook(path, EXERCISE.replace("Your go", "Mended"))
    screen.send({"do": "ping"})
    assert "Mended" in screen.text()


def test_a_lesson_with_outputs_can_follow_the_rules(tmp_path):
    cell = "from thousand.lesson import use_rules\nprint(use_rules().auction.step)"
    path = write_notebook(tmp_path / "club.ipynb", cell, EXERCISE)
    (step,) = read_lesson(path, Rules.load("polish-kurnik")).steps
    assert step.prose[0].text == "10" and step.task.rules == Rules.load("polish-kurnik")
    assert read_lesson(path).steps[0].prose[0].text == "5"


def test_a_notebook_that_ends_python_is_named(tmp_path):
    path = write_notebook(tmp_path / "club.ipynb", "import os\nos._exit(3)", EXERCISE)
    with pytest.raises(ValueError, match="ended Python: 3"):
        read_lesson(path)


@pytest.mark.parametrize("name", ["polish-kurnik", "russian"])
def test_every_kind_of_exercise_survives_being_saved_and_no_shipped_one_needs_to(name, monkeypatch):
    monkeypatch.delattr(saved_runs, "load")
    course = shipped_course(Rules.load(name))
    for lesson in map(course.lesson, course.openings):
        again = pickle.loads(portable.dumps(lesson, {}, {}))
        assert [*map(as_shown, again.steps)] == [*map(as_shown, lesson.steps)]
