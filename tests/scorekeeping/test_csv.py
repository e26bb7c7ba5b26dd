import csv
import io
import json
import re
from pathlib import Path

import pytest

from tests.cli.test_commands import run  # noqa: F401 - a fixture
from tests.support.sheets import through_csv, typed
from thousand import Rules
from thousand.scorekeeping.csv_file import read_sheet, write_sheet
from thousand.scorekeeping.model import MOST_ROWS, ScoreSheet
from thousand.scorekeeping.tally import tally
from thousand.text import words
from thousand.text.phrases import Problem

SHEET = "Declarer,Contract,Anna,Boris,Clara\nAnna,120,67 H,33,20\nBoris,100 write-off\n"
TOTALS = (170, -65, 70)
WITH_ONE_DEAL = SHEET.partition("Boris,100")[0]
POLISH = "Grający;Kontrakt;Łucja;Paweł;Żaneta\nŁucja;120;67 kier;33;20\nPaweł;100 rozpisanie\n"
RUSSIAN = "ЗАКАЗЧИК;ЗАКАЗ;Анна;Борис;Клара\nанна;120;67 черви;33;20\nБорис;100 роспись\n"
UKRAINIAN = "Господар;Контракт;Ганна;Ілля;Мар'яна\nГанна;120;67 чирви;33;20\nІлля;100 розпис\n"
BY_PARTS = (
    "Deal,Declarer,Contract,Result,Anna points,Anna marriages,Anna trick,Boris,Clara,Notes\n"
    "1,A,120,made,67,100,yes,33,,a close one\n2,B,100,write-off,,,no,,,\n3,,,,,,,,,\n"
)


@pytest.mark.parametrize(
    "data",
    [
        SHEET.replace(",", ";").encode(),
        SHEET.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        SHEET.replace(",", " , ").replace("\n", "\r").encode(),
        SHEET.upper().encode("utf-8-sig"),
        ('"Sunday" game; at home\n\n' + SHEET.replace("\n", "\n,,,,\n\n")).encode(),
        SHEET.replace("67 H", "67+100").replace("33", "33.0").encode(),
        SHEET.replace("67 H", "67♥\ufe0f").replace("-off", "–off,—,-,").encode(),
        SHEET.replace("Anna", "Józef").encode("cp1250"),
        SHEET.replace("Anna", "Анна").encode("cp1251"),
        POLISH.encode("cp1250"),
        POLISH.replace("Grający", "grajacy").encode(),
        RUSSIAN.encode("cp1251"),
        UKRAINIAN.encode("cp1251"),
        BY_PARTS.encode(),
        b"A,B,C,Declarer,Contract\n67 H,33,20,A,120\n,,,B,100 write-off\n170,-65,70,Total",
        f"{SHEET}Total,,170,−65,70".encode(),
        SHEET.replace("Anna,120,67 H", "An\u200bna,120 made,67\u00a0H\u200b").encode(),
        SHEET.replace("Anna", "Zoë", 1).replace("Anna", "Zoe\u0308").encode(),
        SHEET.replace("Anna,B", "Sumak,B").replace("Anna", "Suma").encode(),
        SHEET.replace("100 write-off", "write-off - 100").encode(),
        f"Gracze: Łucja, Paweł i Żaneta\n{POLISH}Razem:;;170;–65;70".encode("cp1250"),
        f"Тысяча на даче\n{RUSSIAN}Итого;;170;–65;70".encode("cp1251"),
        f"{UKRAINIAN};Усього;170;-65;70".replace("120", "120 контракт виконано").encode("cp1251"),
    ],
)
def test_the_same_sheet_as_people_type_and_save_it(data):
    assert read_sheet(data).totals == TOTALS


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("Paweł", "cp1250"),
        ("Оксана", "cp1251"),
        ("Ілля", "cp1251"),
        ("Ян", "cp1251"),
    ],
)
def test_names_keep_their_letters(name, page):
    assert read_sheet(SHEET.replace("Clara", name).encode(page)).sheet.players[2] == name


def test_the_rows_above_the_header():
    head = 'rules: Polish-Kurnik\nSettings,"{""game.lock"": 900}"\nFirst dealer,boris\n'
    sheet = read_sheet(f"{head}Starting totals,−120,0,+5\n{SHEET}".encode()).sheet
    assert sheet.rules.settings() == Rules.load("polish-kurnik").settings() | {"game.lock": 900}
    assert (sheet.start.dealer, sheet.start.totals(sheet.rules)) == (1, (-120, 0, 5))


@pytest.mark.parametrize(
    "row",
    [
        "Rules - polish-kurnik",
        "Rules;polish-kurnik;;",
        "Rules polish-kurnik",
        "Rule set,polish-kurnik",
        "Variant,polish-kurnik",
        "Game,polish-kurnik",
        "Wariant,polish-kurnik",
        "Вариант,polish-kurnik",
        "polish-kurnik",
        "Kurnik",
        "Wersja,kurnik",
        "Rules,polish-kurnik (as at Ola's)",
        "Sunday,Rules: Polish Kurnik",
        "Rules,Polish, as played",
        "Правила: польская, как играют",
    ],
)
def test_the_rules_however_they_are_named(row):
    assert read_sheet(f"{row}\n{WITH_ONE_DEAL}".encode()).sheet.rules.name == "polish-kurnik"


def test_a_row_of_totals_under_the_header_is_carried_over():
    warnings = []
    text = SHEET.replace("Clara\n", "Clara\nTotal,,200,−50,0\n")
    assert read_sheet(text.encode(), warn=warnings.append).totals == (370, -115, 70)
    assert "started from these totals: 200, -50, 0" in str(*warnings)


def test_an_export_whose_rules_are_renamed_is_not_scored_by_its_old_settings():
    text = write_sheet(typed("Anna,120,67 H,33,20")).replace("Rules,russian", "Rules,ukrainian")
    with pytest.raises(Problem, match=r"named “ukrainian”, but .* holds those of “russian”"):
        read_sheet(text.encode())
    text = re.sub("Settings,.*", "", text)
    assert read_sheet(text.encode()).sheet.rules == Rules.load("ukrainian")


@pytest.mark.parametrize(
    ("language", "separator"), [("en", ","), ("pl", ";"), ("ru", ";"), ("uk", ";")]
)
def test_an_export_has_the_separator_of_the_readers_spreadsheet(language, separator):
    rows = typed("Anna,120,67 H,33,20").sheet.rows
    sheet = ScoreSheet.new(Rules.load(), ("007", "Boris", "Clara"), 1, None, rows)
    with words.using_language(language):
        text = write_sheet(tally(sheet))
    cells = [*csv.reader(io.StringIO(text), delimiter=separator)]
    assert ["Players", "'007", "Boris", "Clara"] in cells
    assert read_sheet(text.encode()).sheet == sheet


def with_column(heading, cell, above=""):
    return above + SHEET.replace("Clara", f"Clara,{heading}").replace(",20", f",20,{cell}")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (with_column("Godzina", "20:40"), "“Godzina” is no part of the score"),
        (with_column("Notes", "blind luck"), "“Notes” is no part"),
        (with_column("Weather", "rain"), "“Weather” is no part"),
        (with_column("When", "2026-05-12", "Players,Anna,Boris,Clara\n"), "“When” is no part"),
        *((f"{row}\n{SHEET}", "taken for a title") for row in ("Po polsku", "Польская", "Lviv")),
        (f"{SHEET}Anna won!", "row 4: “Anna won!” was taken for a note"),
        (f"Rules,russian,as at home\n{SHEET}", "row 1: “as at home” was taken for a note"),
        (f"{SHEET}Total,,170,-65,75", "row 4: These totals were not used"),
        (f"Totals,170,-65,70\n{SHEET}", "row 1: “Totals 170 -65 70” was taken for a title"),
    ],
)
def test_what_is_passed_over_is_pointed_out(text, said):
    warnings = []
    assert read_sheet(text.encode(), warn=warnings.append).totals == TOTALS
    (warning,) = warnings
    assert said in str(warning)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "no row is a header"),
        (b"PK\x03\x04\0\0", "not an .xlsx or .ods file"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a Unicode text file"),
        (SHEET.encode("utf-16")[:-1], "not a Unicode text file"),
        (SHEET.encode() + b"\x98\x81", "not a Unicode text file"),
        (SHEET.replace("120,67 H,33", "140,,30"), "row 2: the cell of Anna is empty, .* 140"),
        (SHEET.replace("Clara\n", "Clara\nTotal,,170,-65,70\n"), "row 2: these totals may be"),
        (f"{SHEET}Starting totals,,5,0,0", "row 4: starting totals must come before"),
        (f"{SHEET}Rules,polish-kurnik", "row 4: the rules must be named above the header"),
        (f"Format,3\n{SHEET}", "row 1: “format” is 3"),
        (f"Rules,rusian\n{SHEET}", "row 1: .*did you mean “russian”"),
        (f"Rules,polish\nRules,russian\n{SHEET}", "row 2: “Rules” is given twice"),
        (f"Rules,two-player-a\n{SHEET}", "row 2: These rules are for 2 players"),
        (f"Starting totals,0,0\n{SHEET}", "row 1: there must be one starting total"),
        (f"Starting totals,1000,0,0\n{SHEET}", "row 1: A total cannot start at 1000"),
        (SHEET.replace("Clara", "anna"), "row 1: the column “anna” is there twice"),
        (SHEET.replace("Clara", "Anya") + "An,100 write-off", "row 4: “An” could mean more"),
        (SHEET + "\nZoe,100 write-off", "row 5: “Zoe” is not one of the players"),
        (SHEET.replace("67 H", "67 K"), "row 2: “k” in “67 K” is not understood"),
        (SHEET.replace("67 H", "67 140"), "row 2: 140 .* is not the value of one marriage"),
        (SHEET.replace("33", "33.5"), "row 2: “33.5” is not a whole number"),
        (SHEET.replace("120", "120 130"), "row 2: .* two things"),
        (SHEET.replace(",20", ",20,S"), "row 2: “S” is in a column with no heading"),
        (with_column("Daria", ""), "row 1: .* the names are Anna, Boris, Clara, Daria"),
        (with_column("Extras", "contra"), "row 1: .* Clara, Extras"),
        (with_column("Talom", "AS KD QD"), "row 1: “Talom” .* did you mean “Talon”"),
        (with_column("Anna mariages", "S"), "did you mean “Anna marriages”"),
        (SHEET.replace("Clara", "Date"), "row 1: .* the names are Anna, Boris\\."),
        (f"Rule,polish\n{SHEET}", "row 1: “Rule” .* did you mean “Rules”"),
        (f"Players: Anna; Boris\n{SHEET}", "row 1: These rules are for 3 players"),
        (SHEET.replace("67 H", "67 - 100"), "row 2: -100 in"),
        (SHEET.replace("67 H", "− 67"), "row 2: Card points cannot be below zero"),
        (POLISH.replace("67 kier", "67,40"), "row 2: “67,40” is not a whole number"),
        (SHEET.replace("120,67 H", "120 made,67"), "row 2: the contract is marked as made"),
        (SHEET.replace("120", "120 failed"), "row 2: the contract is marked as failed"),
        ("Deal,Declarer,Contract,A,B,C\n2,,redeal\n1,,redeal", "row 3: deal 1 comes after deal 2"),
        (SHEET.replace("33", "0 " * 101), "row 2: .* too long"),
        (SHEET.replace("33", "0" * 200_000), "row 2: a cell is far too long"),
        (SHEET.replace("Clara", "x," * 50), "row 1: there are too many columns"),
        (SHEET + "-\n" * 2000, f"row 2001: .* at most {MOST_ROWS}"),
        (SHEET.replace("67", '"67'), "row 2: a quotation mark"),
        (
            "Dealer,Declarer,Contract,A,B,C\nA,A,100 write-off\nC,A,100 write-off",
            "row 3: the dealer here is B",
        ),
        (SHEET + ",redeal\n" * (MOST_ROWS - 1), f"row {MOST_ROWS + 2}: .* at most {MOST_ROWS}"),
    ],
    ids=lambda value: str(value)[-24:].encode("ascii", "replace").decode(),
)
def test_a_refusal_names_the_row_and_the_cause(data, cause):
    with pytest.raises(Problem, match=cause):
        read_sheet(data if isinstance(data, bytes) else data.encode())


@pytest.mark.parametrize(
    "names",
    [
        ("=1+1", "+48 600", "@home"),
        ("-", "'=x", "a;=b,@c"),
        ('"Al", Jr.', "<b>&amp;", "O'Neil"),
        ("007", "1-2", "TRUE"),
        ("Talon", "Contract", "redeal"),
        ("Anna", "Anna total", "Anna points"),
        ("Łucja", "Lucja", "#"),
        ("Rules: x", "Declarer", "Contract"),
    ],
)
def test_names_stay_text_and_come_back(names):
    rows = typed("Anna,120,67 H,33,20", "Boris,100 write-off", "Clara,100 write-off").sheet.rows
    rules = Rules.load().model_copy(update={"name": names[0]})
    sheet = ScoreSheet.new(rules, names, 1, None, rows)
    assert through_csv(sheet).sheet == sheet
    for separator in ",;":
        for row in csv.reader(io.StringIO(write_sheet(tally(sheet))), delimiter=separator):
            assert not [cell for cell in row if re.match(r"[=+@]|-(?!\d)", cell)]


def test_offences_and_rows_after_the_end_come_back():
    rows = (",misdeal", ",,looked", "Anna,100,100,10 showed,10", "Anna,120,,late revoke", ",redeal")
    sheet = typed(*rows, head="Starting totals,880,0,0").sheet
    again = through_csv(sheet)
    assert again.sheet == ScoreSheet.from_content(json.loads(json.dumps(sheet.to_content())))
    assert (again.sheet, len(again.unscored)) == (sheet, 1)


def test_the_sheet_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "playing" / "sheet-files.md").read_text(
        encoding="utf-8"
    )
    text, printed = re.search(r"```csv\n(.*?)```.*?`(\{.*?\})`", manual, re.DOTALL).groups()
    assert list(read_sheet(text.encode()).totals) == json.loads(printed)["totals"]


def test_the_command(run):  # noqa: F811
    Path("a.csv").write_text(f"Rules,russian\n{SHEET}", encoding="utf-8")
    code, out, err = run("score", "a.csv")
    assert (code, err) == (0, "")
    assert "+50  Half of the 100 written off" in out
    assert out.endswith("Totals: Anna 170, Boris -65, Clara 70\n")
    _code, out, _err = run("score", "a.csv", "--rules", "russian-common", "--json")
    assert json.loads(out) == {"totals": [180, -65, 80], "winners": []}
    code, out, err = run("score", "a.csv", "--rules", "ukrainian")
    assert (code, out) == (1, "")
    assert err.startswith("a.csv: row 4: These rules do not allow it")


@pytest.mark.parametrize("size", [1_000_001, 6_000_000])
def test_the_command_gives_the_limit_for_sheets(run, size):  # noqa: F811
    Path("big.csv").write_bytes(b" " * size)
    assert run("score", "big.csv") == (1, "", "big.csv: the file is larger than 1 MB\n")


def test_the_command_says_what_it_ignored(run):  # noqa: F811
    Path("a.csv").write_text(with_column("Date", "12 May"), encoding="utf-8")
    code, out, err = run("score", "a.csv", "--json")
    assert (code, json.loads(out)["totals"]) == (0, list(TOTALS))
    assert err == "a.csv: The column “Date” is no part of the score, and was ignored.\n"


def test_the_command_says_when_rows_follow_the_end(run):  # noqa: F811
    Path("a.csv").write_text(f"Starting totals,880,0,0\n{SHEET}", encoding="utf-8")
    code, out, err = run("score", "a.csv", "--json")
    assert (code, json.loads(out)) == (0, {"totals": [1000, 35, 20], "winners": [0]})
    assert "The game ends with deal 1" in err
