"""Nothing that is shown about a table uses the words of another table's rules."""

import re

import pytest
from babel.messages.extract import extract_from_dir

from tests.support.game_tables import seated
from tests.support.reports import games_in, report, with_grades
from tests.support.screen import Screen, visit
from thousand import Game, Rules, coach, policy
from thousand.engine.actions import WRITE_OFF
from thousand.glossary import shipped_glossary
from thousand.parsing.files import PACKAGE
from thousand.practice.habits import habits_under
from thousand.rules.table_words import WITH_BOMBA
from thousand.text import scores, words
from thousand.ui.help.entries import entry_for
from thousand.ui.help.panel import REFERENCE, HelpPanel
from thousand.ui.printing.table_handouts import rule_card, score_sheet
from thousand.ui.table.narration import story
from thousand.ui.table.sandbox_links import address

NAMES = ("You", "Boris", "Clara")
WRITING_OFF = r"(writ\w+|wrote)([ -]| the deal )off"
FOREIGN = {"polish-kurnik": rf"{WRITING_OFF}|barrel|\bbolt|no-win", "russian": r"bomba|\block"}
OWN = {"polish-kurnik": "bomba", "russian": WRITING_OFF}


def check(name, texts):
    said = "\n".join(texts)
    assert re.findall(rf"(?i).{{0,40}}(?:{FOREIGN[name]}).{{0,40}}", said) == []
    assert re.search(OWN[name], said, re.IGNORECASE)


@pytest.mark.parametrize("name", FOREIGN)
def test_the_help_and_the_printouts(name):
    rules, glossary = Rules.load(name), shipped_glossary()
    entries = [entry_for(term, glossary, rules) for term in glossary.terms.values()]
    check(name, [text for e in entries if e.is_played for text in (e.meaning, *e.at_table)])
    check(name, [Screen(HelpPanel(rules, REFERENCE)).text()])
    check(name, [str(rule_card(rules, "")), str(score_sheet(rules, ""))])


@pytest.mark.parametrize("name", FOREIGN)
def test_the_habits_of_giving_up(name):
    habits = habits_under(Rules.load(name))
    for habit in (habits["writing-off"], habits["playing-on"]):
        check(name, [habit.title])
        check(name, [habit.advice])


def giving_up_twice(name, seed, totals=(0, 0, 0)):
    """Each position of a game, until seat 0, which always bids if it can, has given up twice."""
    game, given_up = Game.new(Rules.load(name), seed=seed, totals=totals), 0
    while given_up < 2 and not game.winners:
        if game.turn is None:
            game = game.next_deal()
        yield game
        view = game.view(game.turn)
        action = policy.suggest(view)
        if view.seat == 0 and WRITE_OFF in view.actions:
            action, given_up = WRITE_OFF, given_up + 1
        elif view.seat == 0 and view.phase == "auction":
            action = next((each for each in view.actions if each.verb == "bid"), action)
        game = game.play(action)
    yield game


@pytest.mark.slow
@pytest.mark.parametrize("name", FOREIGN)
@pytest.mark.parametrize(("seed", "totals"), [(1, (0, 0, 0)), (2, (700, 810, 300))])
def test_the_story_the_scores_and_the_coach_in_seeded_deals(name, seed, totals):
    said = []
    for game in giving_up_twice(name, seed, totals):
        view = game.view(0)
        said += story(view, NAMES)
        if game.turn == 0 and view.phase != "play":
            advice = coach.advise(view)
            reasons = [each for option in advice.options for each in (option.reason, option.flaw)]
            said += [words.say(reason, NAMES) for reason in reasons if reason]
    said += [str(scores.result(game, index, NAMES, 0)) for index in range(len(game.finished))]
    check(name, said)


@pytest.mark.slow
@pytest.mark.parametrize("name", FOREIGN)
def test_the_table_the_sandbox_the_report_and_the_review(tmp_path, name):
    *_earlier, before, after = giving_up_twice(name, 1)
    _practice, table = seated(tmp_path / "table", before)
    check(name, [table.text()])
    table.whole_hint()
    check(name, [table.text()])
    table.act("write-off")
    assert table.has("[data-role=warning]")
    check(name, [table.text()])
    table.act("continue")
    check(name, [table.text()])

    check(name, [visit(tmp_path, address(before, 0).removeprefix("?")).text()])

    saved = with_grades(games_in(tmp_path), after)
    check(name, [report(tmp_path, saved).text()])
    review = visit(tmp_path, f"page=games&game={saved.id}&deal={len(after.finished)}")
    review.settle()
    check(name, [review.text()])


@pytest.mark.parametrize("name", FOREIGN)
def test_the_scorekeeper(tmp_path, name):
    screen = visit(tmp_path, f"page=scorekeeper&rules={name}")
    for seat, player in enumerate(("Ola", "Jan", "Ewa")):
        screen.send({"do": "field", "value": f"name {seat}={player}"})
    screen.press("[data-do=begin]")
    for _time in range(2):
        screen.press("[data-do=add]")
        screen.press("[data-do=declarer][data-value='0']")
        screen.press("[data-do=kind][data-value=written-off]")
        check(name, [screen.text()])
        screen.press("[data-do=save]")
        assert screen.has("[data-role=rule]")
        check(name, [screen.text()])


def test_each_text_with_a_bomba_form_is_in_the_source_and_keeps_its_gaps():
    source = {
        message
        for _file, _line, message, *_rest in extract_from_dir(
            PACKAGE, keywords={"N_": None, "Phrase": (2,)}
        )
    }
    for text, other in WITH_BOMBA.items():
        assert text in source
        assert set(re.findall(r"{\w+}", text)) == set(re.findall(r"{\w+}", other))
        assert not re.search(WRITING_OFF, other, re.IGNORECASE)
