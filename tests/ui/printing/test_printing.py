import io
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.support.classes import Workshop
from tests.ui.printing.pdf_text import checked_pages
from thousand import Game, Rules
from thousand.classroom.plan import Plan
from thousand.classroom.plan_presets import ready_plan
from thousand.rules.templates import built_ins
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.course import shipped_course
from thousand.text import words
from thousand.ui.printing import table_handouts, typesetting, worksheet, worksheet_key
from thousand.ui.printing.answers import right_answers
from thousand.ui.printing.handout import CardRow, Checklist, Handout, RuledTable, Text

COURSE = shipped_course()
LESSONS = [COURSE.lesson(name) for name in COURSE.openings]


def printed(screen, name):
    screen.press(f"[data-do=print][data-value={name}]")
    pages = PdfReader(io.BytesIO(screen.downloaded())).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def pages_of(handout):
    return checked_pages(typesetting.handout_pdf(handout), typesetting.SMALLEST_IN_A_CELL)


def test_the_key_is_apart_from_the_exercises(tmp_path):
    teacher = Workshop(tmp_path).teacher("printing")
    exercises, key = printed(teacher, "exercises"), printed(teacher, "key")
    assert "4. The ten beats the king" in exercises
    assert "4. 10♠ Your ten beats the king." in key
    assert "Your ten beats" not in exercises


def test_a_handout_has_the_class_rules_and_a_language_of_its_own(tmp_path):
    teacher = Workshop(tmp_path, Plan(rules="polish-kurnik", title="$5 <Club>")).teacher("printing")
    teacher.press("[data-do=print_in][data-value=uk]")
    assert "Крок торгів: 10" in printed(teacher, "rule-card")
    assert "Rule card" in teacher.text()
    teacher.press("[data-do=print][data-value=hands]")
    assert "nothing of this kind" in teacher.text("[data-role=error]")


def test_the_plan_and_its_deals_print(tmp_path):
    teacher = Workshop(tmp_path, ready_plan("90")).teacher("printing")
    plan = printed(teacher, "plan")
    assert "0:39 Break" in plan and "Evening" not in plan
    assert "Same deals · Deal 2" in printed(teacher, "hands")
    assert "Bolts" in printed(teacher, "score-sheet")


def test_every_answer_in_the_key_solves_its_exercise():
    several = 0
    for step in (step for lesson in LESSONS for step in lesson.steps):
        ways = right_answers(step.task)
        several += len(ways) > 1
        assert ways
        for way in ways:
            attempt = Attempt(step.task)
            for answer in way:
                attempt = attempt.after(ANSWER, answer)
            assert attempt.clean, step.id
    assert several


@pytest.mark.slow
@pytest.mark.parametrize("language", words.languages())
def test_everything_stays_on_the_paper(language):
    with words.using_language(language):
        for name in built_ins():
            assert len(pages_of(table_handouts.rule_card(Rules.load(name), name))) == 1
            (sheet,) = pages_of(table_handouts.score_sheet(Rules.load(name), name))
            whole = set(sheet.text.split())
            assert whole >= {*words._("Deal").split(), *words._("Declarer").split()}, name
        assert pages_of(worksheet.worksheet(LESSONS)) and pages_of(worksheet_key.key(LESSONS))


@pytest.mark.parametrize(
    "text", ["<b>&", '<img src="missing.png"/>', "&amp; <br/> </para>", "Żółć ёъ ґїє ♥♦♣♠ ☐ ① ✓"]
)
def test_text_prints_as_it_was_typed(text):
    parts = [Text(text, "heading"), Text(text), Checklist([text]), RuledTable([[text]], [1])]
    (page,) = pages_of(Handout(text, text, [parts], columns=1))
    assert " ".join(page.text.split()).count(text) == 6


def test_what_is_too_long_for_a_line_or_a_column_runs_on():
    long = " ".join(["word"] * 1000)
    choices = Checklist([long[:500], "No"])
    block = [Text("Ш" * 300), Text(long), RuledTable([[long]], [1]), choices]
    text = "".join(page.text for page in pages_of(Handout("Title", "", [block])))
    assert (text.count("Ш"), text.count("word"), text.count("☐")) == (300, 2100, 2)


def test_the_fullest_score_sheet_with_the_longest_name_is_one_page():
    rules = Rules.load("russian").changed({"penalties.crosses": {}})
    (page,) = pages_of(table_handouts.score_sheet(rules, "Ш" * 200))
    assert "Crosses" in page.text


def test_reportlab_is_loaded_only_to_draw_and_matplotlib_never():
    script = (
        "import sys, thousand.ui.teacher.printing, thousand.ui.compare.agreement_page\n"
        "assert not {'reportlab', 'matplotlib'} & set(sys.modules)\n"
        "from thousand.ui.printing import agreement, handout, typesetting\n"
        "typesetting.handout_pdf(handout.Handout('A', 'B', [[handout.Text('C')]]))\n"
        "assert 'matplotlib' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], check=True)


@pytest.mark.parametrize("name", built_ins())
def test_a_diagram_has_each_hand_as_it_was_dealt(name):
    game = Game.new(Rules.load(name), seed=1)
    (block,) = table_handouts.hand_diagrams([("Hand", game, 0)]).blocks
    rows = [{f.rank + f.symbol for f in row.faces} for row in block if isinstance(row, CardRow)]
    hands = [set(map(words.card_label, hand)) for hand in game.deal.dealt.hands if hand]
    assert rows[: len(hands)] == hands
    assert set().union(*rows[len(hands) :]) == set(map(words.card_label, game.deal.dealt.middle))


def texts_in(block):
    return [each.text for each in block if isinstance(each, Text)]


def test_a_worksheet_has_the_values_that_its_questions_need():
    values = "♥ 100 · ♦ 80 · ♣ 60 · ♠ 40".replace(" ", "\u00a0").replace("\u00a0·\u00a0", " · ")
    assert values not in worksheet.worksheet(LESSONS[:1]).subtitle
    assert all(values in worksheet.worksheet([lesson]).subtitle for lesson in LESSONS[1:4])
    assert values in worksheet.worksheet([COURSE.lesson("06-scoring")]).subtitle
    grids = [
        each for each in worksheet.worksheet(LESSONS[:1]).blocks[5] if isinstance(each, RuledTable)
    ]
    assert grids[0].rows == [["A", "10", "K", "Q", "J", "9"], ["11", "10", "4", "3", "2", "0"]]


@pytest.mark.parametrize(
    ("lesson", "shown"),
    [("02-bidding", []), ("03-the-talon", [2, 4]), ("08-first-deal", [*range(1, 11)])],
)
def test_a_question_that_a_later_one_answers_is_a_worked_example(lesson, shown):
    blocks = worksheet.worksheet([COURSE.lesson(lesson)]).blocks
    worked = [n for n, b in enumerate(blocks, 1) if "Worked example: " in " ".join(texts_in(b))]
    assert worked == shown
