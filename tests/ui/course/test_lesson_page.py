import pytest
from babel.messages import Catalog, pofile

from tests.support.screen import Screen, visit
from thousand.teaching.attempt import Attempt
from thousand.teaching.course import shipped_course
from thousand.text import words
from thousand.ui.course.exercises.panel import ExercisePanel

LINK = "page=course&lesson=01-the-cards"
MESSAGE = "[data-role=message]"
LESSON = shipped_course().lesson("01-the-cards")


def test_a_refresh_comes_back_to_the_same_tap(tmp_path):
    screen = visit(tmp_path, LINK)
    screen.act("play AH")
    screen.act("continue")
    screen.press("[data-value='9C']")
    screen.press("[data-do=hint]")
    assert visit(tmp_path, LINK).html == screen.html
    assert "Continue the lesson" in visit(tmp_path).text()
    assert "Start learning" in visit(tmp_path, token="f" * 32).text()


def test_a_step_cannot_be_skipped(tmp_path):
    screen = visit(tmp_path, LINK)
    screen.send({"do": "act", "value": "continue", "moment": "0"})
    assert screen.text("h2") == "Who takes the cards?"
    screen.act("play AH")
    tap = screen.event_for("[data-action=continue]")
    screen.send(tap)
    screen.send(tap)
    assert screen.text("h2") == "Four suits"
    screen.press("[data-do=back]")
    assert screen.text(MESSAGE).startswith("Right!")


def test_the_checkmark_outlasts_taking_the_lesson_again(tmp_path):
    screen = visit(tmp_path, LINK)
    for at, step in enumerate(LESSON.steps):
        for answer in step.task.solution():
            screen.send({"do": "answer", "value": answer, "moment": str(at)})
        screen.act("continue")
    screen.press("[data-do=restart]")
    assert screen.has("[data-action='play AH']")
    assert visit(tmp_path, "page=course").has("[aria-label=Finished]")


def test_the_answer_is_not_on_the_page_until_the_last_hint():
    screen = Screen(ExercisePanel(Attempt(LESSON.steps[-1].task)))
    for _hint in range(3):
        screen.press("[data-do=hint]")
        assert "30" not in screen.text()
    screen.press("form", "thirty")
    assert screen.text(MESSAGE) == "Type the answer as a number."
    screen.press("[data-do=hint]")
    assert screen.text(MESSAGE) == "Hint 4 of 4: 11 + 10 + 4 + 3 + 2 + 0 = 30."


@pytest.fixture
def polish(tmp_path, monkeypatch):
    catalogue = Catalog(locale="pl")
    catalogue.add(LESSON.steps[0].prose[0], "## Kto bierze karty?\n\nGrają trzy osoby.")
    catalogue.add(LESSON.steps[0].task.ask, "Zagraj swoją kartę.")
    catalogue.add("Hint", "Podpowiedź")
    with (tmp_path / "pl.po").open("wb") as file:
        pofile.write_po(file, catalogue)
    monkeypatch.setattr(words, "LOCALE", tmp_path)
    yield
    words.use_language("en")


def test_a_catalogue_translates_the_same_notebook(tmp_path, polish):
    screen = visit(tmp_path, LINK, languages=["de", "pl-PL"])
    assert screen.text("h2") == "Kto bierze karty?"
    assert screen.text(".tk-task") == "Zagraj swoją kartę."
    assert screen.text("[data-do=hint]") == "Podpowiedź"
    screen.send({"do": "go", "value": f"{LINK}&lang=en"})
    assert screen.text("h2") == "Who takes the cards?"
