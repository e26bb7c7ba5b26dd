"""Sheets as people keep them: each deal's score, running totals, pairs, marks and workbooks."""

import io
import json
import subprocess
import sys
import zipfile
from dataclasses import replace
from random import Random

import openpyxl
import pytest

from tests.support.random_rules import random_rules, random_totals
from tests.support.sheets import NAMES, through_csv
from tests.support.tables import rules_of
from tests.support.workbooks import ods, xlsx
from thousand import Game, Rules, bots
from thousand.engine.deal import Ending
from thousand.rules.templates import built_ins
from thousand.scorekeeping.csv_file import WhichLayout, read_sheet, write_sheet
from thousand.scorekeeping.model import DealRow, ScoreSheet
from thousand.scorekeeping.tally import tally
from thousand.text.phrases import Problem

KURNIK, COMMON = "polish-kurnik", "russian-common"
SCORES = "Rozdanie,Ola,Jan,Ewa / 1,120,30,20 / 2,40,-110,60"
EITHER = "Ola,Jan,Ewa / 120,30,20 / 140,140,30"


def lines(text):
    return text.replace(" / ", "\n")


def read(text, table=KURNIK, **more):
    return read_sheet(lines(text).encode(), rules=table and rules_of(table), **more)


def warned(text, table=KURNIK):
    warnings = []
    return read(text, table, warn=warnings.append).totals, " ".join(map(str, warnings))


CASES = [
    (SCORES, KURNIK, (160, -80, 80)),
    (
        "Declarer,Contract,Ola,Jan,Ewa / Ola,120,120,30,20 / Jan,110,40,-110,60",
        KURNIK,
        (160, -80, 80),
    ),
    ("Running totals / Ola,Jan,Ewa / 120,30,20 / 160,-80,80", KURNIK, (160, -80, 80)),
    ("Declarer,Contract,My,Oni / My,120,80 H,40", "four-player-a", (120, 40, 120, 40)),
    ("Declarer,Contract,Аня,Борис,Вера / Аня,120,87 H,33,палка", COMMON, (120, 35, 0)),
    ("Rule set,polish-kurnik / Declarer,Contract,A,B,C / A,100 write-off", None, (0, 0, 0)),
]


@pytest.mark.parametrize(("text", "table", "totals"), CASES)
def test_each_layout_in_each_kind_of_file(text, table, totals):
    rules, plain = table and rules_of(table), lines(text)
    pasted = plain.replace(",", "\t").replace("\n", "\r\n").encode("utf-8-sig")
    windows = plain.replace("\n", "\r\n").encode()
    for data in (
        plain.encode(),
        windows,
        pasted,
        pasted[3:],
        xlsx(game=plain),
        ods(notes="Bring cake", game=plain),
    ):
        found = read_sheet(data, rules=rules)
        assert found.totals == totals
    assert through_csv(found.sheet).totals == totals


@pytest.mark.parametrize(
    "text",
    [
        ",Ola,Jan,Ewa / 1,120,30,20 / 2,40,-110,60",
        "Gracze,Ola,Jan,Ewa / 1.,+120,+30,+20 / 2.,+40,−110,+60 / Suma,160,-80,80",
        "Ola,Jan,Ewa / -,-,- / 120,30,20 / 40,110-,60",
        "Sobota, u babci / Ola;Jan;Ewa / 120;30;20 / 40;-110;60",
        "Grający,Ola,Jan,Ewa / Ola,120,30,20 / Jan,40,-110,60 / Wygrał Jan",
        "Ola,Jan,Ewa,Kontrakt / 120,30,20,120 / 40,-110,60,110",
        "Ola,Ola suma,Jan,Jan suma,Ewa,Ewa suma / 120,120,30,30,20,20 / 40,160,-110,-80,60,80",
        "Ola suma,Jan suma,Ewa suma / 120,30,20 / 160,-80,80",
        "Layout,narastająco / Ola,Jan,Ewa / 0,0,0 / 120,30,20 / 160,-80,80",
        "Declarer,Contract,Result,Ola,Jan,Ewa / Ola,120,,120,30,20 / Jan,110,failed,40,,60",
    ],
)
def test_the_same_game_written_in_other_ways(text):
    assert read(text).totals == (160, -80, 80)


def test_an_empty_declarer_is_asked_about():
    for layout in (None, "scores"):
        with pytest.raises(Problem, match="row 2: the cell of A"):
            read("Declarer,Contract,A,B,C / A,140,,30,20", "russian", layout=layout)


def test_figures_that_fit_two_layouts_are_never_guessed_at():
    with pytest.raises(WhichLayout, match=r"260, 170, 50.*140, 140, 30.*--layout totals"):
        read(EITHER)
    assert read(EITHER, layout="totals").totals == (140, 140, 30)
    assert read(f"{EITHER} / Razem,260,170,50").totals == (260, 170, 50)


def test_totals_that_can_be_nothing_else_are_said_to_be_read_so():
    totals, said = warned("Ola,Jan,Ewa / 120,30,20 / 160,-80,80")
    assert totals == (160, -80, 80) and "running totals" in said


def test_the_command_names_the_choice_and_takes_the_answer(tmp_path):
    (path := tmp_path / "game.xlsx").write_bytes(xlsx(game=lines(EITHER)))
    command = [sys.executable, "-m", "thousand", "score", path, "--rules", KURNIK, "--json"]
    refused = subprocess.run(command, capture_output=True, text=True, check=False)
    assert refused.returncode == 1 and "--layout scores" in refused.stderr
    printed = subprocess.check_output([*command, "--layout", "scores"])
    assert json.loads(printed)["totals"] == [260, 170, 50]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("30,40,50", "None of the scores 30, 40, 50 is a contract"),
        ("120,33,20", "Jan cannot score 33: scores are multiples of 10"),
        ("-120,-110,20", "No deal"),
        ("300,200,100", "No deal"),
        ("-100,0,10", "No deal"),
        ("120,30 bolt,20", "Jan cannot score 30 with a bolt"),
        ("(120),30,20", "a gain or a loss"),
        ("120,Б,20", "write the whole word"),
        ("120,beczka,20", "Jan is marked as on the barrel, but has 30"),
        ("bomba,bomba,", "only the declarer"),
    ],
)
def test_a_row_that_the_rules_cannot_produce_is_queried_by_its_number(row, cause):
    with pytest.raises(Problem, match=f"row 4: .*{cause}"):
        read(f"Layout,scores / Ola,Jan,Ewa / 120,30,20 / {row}")


def test_a_score_must_be_that_of_its_contract():
    with pytest.raises(Problem, match="row 2: Ola played for 120, and so cannot score -130"):
        read("Declarer,Contract,Ola,Jan,Ewa / Ola,120,-130,30,20")


@pytest.mark.parametrize("mark", ["|", "I", "bolt", "pałka", "болт", "палка", "паличка", "0 болт"])
def test_a_third_marked_bolt_costs_its_penalty_once(mark):
    two = f"Layout,scores / A,B,C / 100,20,{mark} / 100,20,{mark}"
    assert read(f"{two} / 100,20,{mark}", COMMON).totals == (300, 60, -120)
    for third in ("-120", "-120 болт"):
        assert read(f"{two} / 100,20,{third}", COMMON).standing.of(2)[:4] == (-120, None, 0, 0)


def test_a_penalty_that_was_not_written_is_not_added():
    assert read("Layout,scores / A,B,C" + " / 100,20,0" * 3, "russian").totals == (300, 60, 0)


@pytest.mark.parametrize("mark", ["barrel", "beczka", "бочка", "на бочці"])
def test_the_barrels_mark_in_totals_and_in_scores(mark):
    head = "Starting totals,800,0,0 / A,B,C"
    totals = read(f"{head} / {mark},30,20 / {mark},130,40 / 1 000,150,50", COMMON, layout="totals")
    scores = read(f"{head} / {mark},30,20 / {mark},100,20 / 120,20,10", COMMON, layout="scores")
    assert totals.totals == scores.totals == (1000, 150, 50) and scores.winners == (0,)


@pytest.mark.parametrize("mark", ["write-off", "rozpisanie", "роспись", "розпис"])
def test_a_write_offs_mark_in_the_declarers_cell(mark):
    for row in (f"110,{mark},60,60", f"110,{mark},,", f",-110 {mark},60,60"):
        found = read(f"Contract,A,B,C / {row}", COMMON)
        assert (found.totals, found.standing.of(0).write_offs) == ((-110, 60, 60), 1)
    assert read(f"Declarer,Contract,A,B,C / A,110,{mark}", COMMON).totals == (-110, 60, 60)


def test_bombas_are_counted_only_where_the_sheet_says_whose_they_are():
    assert read("A,B,C / bomba,, / bomba,,").totals == (0, 60, 60)
    unknown = read("Layout,scores / A,B,C / 0,0,0")
    assert [each.write_offs for each in unknown.standing.accounts] == [0, 0, 0]


def test_a_hurdle_that_changes_a_written_score_is_pointed_out_by_its_row():
    totals, said = warned("Starting totals,810,0,0 / Layout,scores / A,B,C / 40,100,20")
    assert totals == (810, 100, 20) and said.startswith("row 4: By the rules, A has 810 here")
    with pytest.raises(Problem, match="row 4: By the rules, A has 880 here, not 920"):
        read("Starting totals,800,0,0 / Layout,totals / A,B,C / 920,30,20", COMMON)


def test_a_pairs_heading_may_name_both_and_its_dealer_may_sit_out():
    text = "Declarer,Contract,Ola & Ewa,Jan i Iwo / Jan i Iwo,100,20,100 / Ewa,100,100,20"
    found = read(f"First dealer,Jan / {text}", "four-player-a")
    assert (found.sheet.players, found.totals[:2]) == (("Ola", "Jan", "Ewa", "Iwo"), (120, 120))
    assert read("Declarer,Contract,My,Oni / Oni,100,17,103", "four-player-b").totals[:2] == (
        15,
        100,
    )
    assert read("Starting totals,50,0 / My,Oni / 120,40", "four-player-a").totals[:2] == (170, 40)


def test_counts_wins_and_mixed_rows_survive_an_export_and_storage():
    head = "Starting totals,880,0,0 / Tries used,2,0,0 / Bolts,0,2,0 / Games won,1,0,2"
    sheet = read(f"{head} / Declarer,Contract,A,B,C / C,100,17,0,103", COMMON).sheet
    quick = DealRow(scores=(-110, 0, 60), bolts=(1,), is_quick=True)
    sheet = replace(sheet, rows=(*sheet.rows, quick))
    assert tally(sheet).totals == (650, -120, 160)
    assert write_sheet(tally(sheet)).startswith("\ufeffFormat,2")
    assert through_csv(sheet).sheet == sheet == ScoreSheet.from_content(sheet.to_content())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (xlsx(one=lines(SCORES), two=lines(SCORES)), r"several tabs have a score \(one, two\)"),
        (xlsx(notes="Bring cake"), "no row is a header"),
        (xlsx(game=lines(SCORES))[:-200], "is damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "save it as a plain .xlsx"),
    ],
    ids=["tabs", "empty", "cut short", "old"],
)
def test_a_workbook_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(Problem, match=cause):
        read_sheet(data)


def test_a_small_workbook_that_would_fill_the_memory_is_refused():
    book, far, repeated = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active["A1"] = book.active["CZ900000"] = 1
    book.save(far)
    with zipfile.ZipFile(repeated, "w") as archive:
        row = '<table:table-row table:number-rows-repeated="1000000">'
        cell = '<table:table-cell table:number-columns-repeated="90" office:value="1"/>'
        archive.writestr("content.xml", row + cell)
    for file in (far, repeated):
        with pytest.raises(Problem, match="too large"):
            read_sheet(file.getvalue())


def _played(rules, seed, totals):
    game, bot = Game.new(rules, seed, totals=totals), bots.create("normal", seed)
    while not game.winners and len(game.finished) < 12:
        turn = game.turn
        game = game.next_deal() if turn is None else game.play(bot.choose(game.view(turn)))
    return game


def _check_written_down(rules, seed):
    start = random_totals(Random(seed), rules)
    game = _played(rules, seed, start)
    first = game.setup.standing.totals(rules)
    scored = [done for done in game.finished if done.deal.ending not in UNWRITTEN]
    totals = [done.score.standing.totals(rules) for done in scored]
    changes = [
        map(int.__sub__, new, old) for new, old in zip(totals, [first, *totals], strict=False)
    ]
    head = [["Starting totals", *first], NAMES[: len(first)]]
    for layout, rows in (("scores", changes), ("totals", totals)) if scored else ():
        text = "\n".join(",".join(map(str, row)) for row in (*head, *rows))
        try:
            found = read_sheet(text.encode(), rules=rules, layout=layout)
        except Problem as problem:
            is_a_race = sum(total >= rules.game.target for total in game.totals) > 1
            if is_a_race and "Say who the declarer is" in str(problem):
                continue
            raise
        assert (found.totals, found.winners) == (game.totals, game.winners), text


UNWRITTEN = (Ending.REDEAL, Ending.PASSED_ON)


@pytest.mark.parametrize("name", built_ins())
def test_the_scores_and_totals_of_real_games_are_read_whole(name):
    for seed in range(3):
        _check_written_down(Rules.load(name), seed)


@pytest.mark.parametrize("seed", range(20))
def test_so_they_are_under_random_rules(seed):
    _check_written_down(random_rules(Random(seed)), seed)
