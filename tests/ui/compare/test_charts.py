"""The charts of the comparison, and the bar that measures what is not shipped."""

import subprocess
import sys
from itertools import count

import pytest

from tests.support import pseudo
from tests.support.screen import Screen, visit
from thousand.rules.model import built_in
from thousand.rules.templates import FORMAT
from thousand.text import words
from thousand.ui.compare.measuring_bar import MeasuringBar, RunBar
from thousand.variants import measuring
from thousand.variants.measuring import estimates, games, runs
from thousand.variants.measuring.known_figures import current_figures, digest, shipped
from thousand.variants.rule_set import RuleSet

CHARTS = "page=compare&view=charts"
BASE = "four-player-a"


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    for name, deals in {"DEALS_FOR_CHARTS": 40, "DEALS_FOR_TRIALS": 20, "REPLAYS": 20}.items():
        monkeypatch.setattr(runs, name, deals)
    monkeypatch.setattr(runs, "STEPS_UNASKED", 10)
    yield
    for cached in (current_figures, runs.run_of_games, runs.run_of_trials):
        cached.cache_clear()


def own(change, name="Ours"):
    return RuleSet.of("", {"format": FORMAT, "name": name, "base": BASE, "set": change})


def rows(screen, chart):
    found = screen.page.select("[data-role=chart]")[chart].select("dl > div")
    return [" ".join(row.get_text(" ").split()) for row in found]


def test_the_built_ins_are_drawn_at_once_with_their_figures_in_text(tmp_path):
    screen = visit(tmp_path, f"{CHARTS}&rules=russian,polish")
    assert not screen.has("[data-poll]") and "Normal bots" in screen.text()
    assert "60 games by each" in screen.text("[data-role=games-played]")
    made = estimates.contracts_made(shipped().games[digest(built_in("polish"))])
    assert rows(screen, 1)[1].endswith("{:.0f}% 95% interval: ({:.0f}–{:.0f})".format(*made))
    assert rows(screen, 2)[1].endswith("Not in these rules")


def test_other_rules_are_played_behind_a_bar_and_only_once(tmp_path):
    address = f"{CHARTS}&rules=russian,{own({'scoring.last_trick': 10}, '<b>Ours').shared_key}"
    screen, shown = visit(tmp_path, address), []
    assert rows(screen, 0)[1] == "<b>Ours Not measured yet" and "interval" in rows(screen, 0)[0]
    while screen.has("[data-poll]"):
        shown += map(int, screen.values("[role=progressbar]", "aria-valuenow"))
        screen.send({"do": "poll"})
    assert shown == sorted(shown) and len(set(shown)) > 3
    assert "interval" in rows(screen, 0)[1] and "Ours 3 games." in screen.text()
    assert not visit(tmp_path, address).has("[data-poll]")


def test_games_that_do_not_end_are_counted_and_said(tmp_path, monkeypatch):
    monkeypatch.setattr(games, "MOST_DEALS", 4)
    screen = visit(tmp_path, f"{CHARTS}&rules=russian,{own({'scoring.last_trick': 5}).shared_key}")
    screen.settle()
    assert "10 games had no winner" in screen.text()
    assert rows(screen, 0)[1] == "Ours Too few to tell" and "interval" in rows(screen, 1)[1]


def test_the_bar_measures_what_is_missing_and_then_goes():
    both = [built_in(BASE), own({"scoring.last_trick": 10, "tricks.trump": "no"}).rules]
    assert measuring.impact("tricks.trump", both) is None
    screen = Screen(MeasuringBar(both))
    assert screen.has("[role=progressbar]")
    screen.settle()
    assert measuring.impact("tricks.trump", both).share > 0
    assert measuring.impact("scoring.last_trick", both).share > 0
    assert MeasuringBar(both).render() == ""


def test_a_run_that_nobody_asks_about_stops():
    steps = count()
    run = runs.Run(steps)
    run.keep_going()
    if run._job:
        run._job._future.result()
    assert next(steps) == runs.STEPS_UNASKED and not run.done


def test_a_run_that_fails_says_so():
    screen = Screen(RunBar(runs.Run(1 / n for n in (1, 0))))
    screen.settle()
    assert "could not be measured" in screen.text("p.tk-measuring")


@pytest.mark.slow
def test_every_word_is_from_the_catalogue(tmp_path, monkeypatch):
    pseudo.write_catalogue(tmp_path)
    monkeypatch.setattr(words, "LOCALE", tmp_path)
    monkeypatch.setattr(games, "MOST_DEALS", 4)
    screen = visit(tmp_path, f"{CHARTS}&rules=polish,{own({'scoring.last_trick': 5}).shared_key}")
    screen.use_language(pseudo.CODE)
    screen.send({"do": "redraw"})
    assert pseudo.untranslated(screen.page, ["Ours"]) == []
    screen.settle()
    assert "⟦" in screen.text() and pseudo.untranslated(screen.page, ["Ours"]) == []


def test_measuring_loads_neither_numpy_nor_numba():
    code = """import sys, thousand.ui.compare.charts_page
from thousand.rules import Rules
from thousand.variants.measuring.games import deals_of
next(deals_of(Rules.load(), 0))
assert not {"numpy", "numba"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_two_figures_for_write_offs_each_say_what_they_count(tmp_path):
    pair = "page=compare&rules=polish-kurnik,ukrainian-lviv"
    table, charts = visit(tmp_path, pair), visit(tmp_path, f"{pair}&view=charts")
    assert "Swapping this rule changes about" in table.text("[data-setting='talon.write_off']")
    assert "not how often the rule is used" in table.text()
    assert "How often the declarer wrote off, out of all deals" in charts.text()
