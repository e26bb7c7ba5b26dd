import base64

import pytest

from tests.support import pseudo
from tests.support.screen import visit
from thousand.rules.templates import built_ins
from thousand.scorekeeping.csv_file import read_sheet
from thousand.text import words
from thousand.variants.rule_set import RuleSet

NAMES = ("Ola", "<b>Jan</b>", "=Ewa", "Iwo")
EVERYTHING = {
    "table.layout": "four-dealer-out",
    "scoring.sitter": "points",
    "scoring.last_trick": 10,
    "marriages.aces": {},
    "marriages.drowned": True,
    "marriages.capture_bonus": 20,
    "auction.blind": {},
    "auction.contra": {"redouble": 2},
    "auction.mizere": 120,
    "auction.forced": "forehand",
    "auction.concession": "equal",
    "talon.buyback": 50,
    "deal.bottom_card": "cut",
    "offences.lazy_revoke": True,
}
HOUSE = RuleSet.of("", {"format": 1, "name": "Iwo", "set": EVERYTHING}).shared_key


def fill(screen, name, text):
    assert screen.has(f"input[data-tell='{name}']")
    screen.send({"do": "field", "value": f"{name}={text}"})


def tap(screen, do, value=None):
    screen.press(f"[data-do={do}]" + ("" if value is None else f"[data-value='{value}']"))


def begun(folder, rules="russian", start=None):
    screen = visit(folder, f"page=scorekeeper&rules={rules}")
    for seat in range(len(screen.values("input[data-tell]", "value"))):
        fill(screen, f"name {seat}", NAMES[seat])
    if start:
        tap(screen, "totals")
        fill(screen, "total 0", start)
    tap(screen, "begin")
    return screen


def enter(screen, declarer, *points, save=True):
    tap(screen, "add")
    tap(screen, "declarer", declarer)
    for side, figure in enumerate(points):
        fill(screen, side, figure)
    if save:
        tap(screen, "save")


def totals(screen):
    found = screen.page.select("[data-role=standing] li strong")
    return [int(each.text.replace("−", "-")) for each in found]


def reloaded(screen, folder):
    return visit(folder, screen.values(".tk-app", "data-address")[0])


def upload(screen, name, text):
    screen.send({"do": "import", "value": name, "file": base64.b64encode(text.encode()).decode()})


def test_a_deal_from_the_first_tap_to_its_rule(tmp_path):
    screen = begun(tmp_path)
    enter(screen, 1, 33, 67, save=False)
    for _step in range(4):
        tap(screen, "step", "up")
    tap(screen, "claim", "1 marriages H")
    assert screen.values("input[data-tell='2']", "placeholder") == ["20"]
    assert "Contract of 120 made, with 165" in screen.text("[data-role=lines]")
    tap(screen, "save")
    assert totals(screen) == totals(reloaded(screen, tmp_path)) == [35, 120, 20]
    assert screen.text("[data-role=dealer]") == "Dealer: <b>Jan</b>"
    assert "Card points are rounded to the nearest 5." in screen.text("[data-role=rule]")
    assert "0, 120" in screen.text("[data-role=chart]")


def test_a_query_and_a_reload_lose_nothing(tmp_path):
    screen = begun(tmp_path)
    enter(screen, 0, 60, 30, "2o")
    assert screen.text("[data-role=query][role=alert]") == "“2o” is not a whole number"
    fill(screen, 2, 20)
    tap(screen, "claim", "0 marriages S")
    tap(screen, "kind", "written-off")
    tap(screen, "kind", "played")
    screen = reloaded(screen, tmp_path)
    assert "add up to 110" in screen.text("[data-role=query]")
    assert screen.values("input[data-tell]", "value") == ["100", "60", "30", "20"]
    fill(screen, 2, "")
    tap(screen, "save")
    assert totals(screen) == [100, 30, 30]


def test_no_trick_and_a_trick_of_nines(tmp_path):
    screen = begun(tmp_path)
    enter(screen, 0, 120, save=False)
    assert screen.values("[data-do=no_trick]", "aria-pressed") == ["false", "true", "true"]
    tap(screen, "no_trick", 1)
    tap(screen, "save")
    assert screen.text("[data-role=standing]").count("Bolts: 1 of 3") == 1


def test_correcting_deleting_and_undoing(tmp_path):
    screen = begun(tmp_path, start=880)
    enter(screen, 0, 60, 30)
    enter(screen, 1, 10, 100)
    assert "Barrel: 1 try left" in screen.text("[data-role=standing]")
    tap(screen, "open", 0)
    tap(screen, "correct", 0)
    fill(screen, "contract", 120)
    tap(screen, "claim", "0 marriages H")
    tap(screen, "save")
    assert "The game ends with deal 1" in screen.text("[data-role=unscored]")
    assert screen.values("[data-deal]", "data-deal") == ["2", "1"]
    twice = screen.event_for("[data-do=delete]")
    screen.send(twice)
    screen.send(twice)
    assert "The game is no longer over." in screen.text("[data-role=message]")
    assert totals(screen) == [880, 100, 10]
    tap(screen, "undo")
    assert totals(reloaded(screen, tmp_path)) == [1000, 30, 30]


def test_a_forgotten_deal_and_a_mistyped_name(tmp_path):
    screen = begun(tmp_path)
    enter(screen, 0, 100, 10)
    tap(screen, "insert", 0)
    tap(screen, "kind", "written-off")
    tap(screen, "declarer", 2)
    tap(screen, "save")
    assert "deal 2 now falls to <b>Jan</b>" in screen.text("[data-role=message]")
    tap(screen, "players")
    fill(screen, "name 1", "ola")
    tap(screen, "save")
    assert "Two players are called" in screen.text("[data-role=error]")
    fill(screen, "name 1", "Jan")
    tap(screen, "save")
    assert totals(screen) == [150, 60, -90]
    assert screen.values("[data-deal]", "data-deal") == ["2", "1"]


@pytest.mark.parametrize(
    ("rules", "typed", "seated"),
    [
        ("russian", ["", "Ola, Jan; Ewa"], ["Ola", "Jan", "Ewa"]),
        ("two-player-a", ["Ola i Jan"], ["Ola", "Jan"]),
        ("two-player-a", ["Nowak, Ewa", "Jan"], ["Nowak, Ewa", "Jan"]),
    ],
)
def test_a_list_in_one_name_fills_the_seats(tmp_path, rules, typed, seated):
    screen = visit(tmp_path, f"page=scorekeeper&rules={rules}")
    for seat, text in enumerate(typed):
        fill(screen, f"name {seat}", text)
    tap(screen, "begin")
    tap(screen, "players")
    assert screen.values("[data-names]", "value") == seated


def test_two_tabs_cannot_overwrite_each_other(tmp_path):
    one = begun(tmp_path)
    enter(one, 0, 100, 10)
    enter(one, 1, 10, 100)
    other = reloaded(one, tmp_path)
    tap(other, "correct", 1)
    fill(other, "contract", 105)
    tap(one, "open", 0)
    tap(one, "delete", 0)
    tap(other, "save")
    assert "another tab" in other.text("[data-role=error]")
    assert totals(reloaded(one, tmp_path)) == [10, 100, 10]
    tap(other, "save")
    assert totals(reloaded(one, tmp_path)) == [10, -105, 10]


def test_a_sheet_keeps_its_rules_and_belongs_to_one_browser(tmp_path):
    screen = visit(tmp_path, "page=scorekeeper")
    saved = screen.session.component._visitor.library.saved
    kept = saved.add({"format": 1, "name": "Ours", "set": {"scoring.round_to": 10}})
    screen = begun(tmp_path, f"my-{kept}")
    saved.remove(kept)
    screen = reloaded(screen, tmp_path)
    enter(screen, 0, 100, 16)
    assert (screen.text("[data-role=rules]"), totals(screen)) == ("Ours", [100, 20, 0])
    stranger = visit(tmp_path, "page=scorekeeper&sheet=1", token="f" * 32)
    assert "another browser" in stranger.text("[data-role=error]")


def test_export_import_and_delete(tmp_path):
    screen = begun(tmp_path, "polish-kurnik")
    enter(screen, 0, 100, 16)
    tap(screen, "export")
    text = screen.downloaded().decode()
    assert read_sheet(text.encode()).sheet.players == NAMES[:3]
    screen = visit(tmp_path, "page=scorekeeper")
    upload(screen, "bad.csv", text.replace(",16,", ",17,"))
    assert screen.text("[data-role=error]").startswith("bad.csv: row 9: The card points add up")
    assert reloaded(screen, tmp_path).values("[data-sheet]", "data-sheet") == ["1"]
    upload(screen, "good.csv", text)
    assert totals(screen) == [100, 20, 0]
    screen = visit(tmp_path, "page=scorekeeper")
    tap(screen, "doom", 1)
    tap(screen, "delete", 1)
    assert reloaded(screen, tmp_path).values("[data-sheet]", "data-sheet") == ["2"]


def test_a_large_file_is_told_the_limit_for_sheets(tmp_path):
    screen = visit(tmp_path, "page=scorekeeper")
    assert screen.values("[data-upload]", "data-most-bytes") == ["1000000"]
    screen.send({"do": "import", "value": "big.csv", "file": "too-large"})
    assert screen.text("[data-role=error]") == "big.csv: the file is larger than 1 MB"


def test_an_import_says_what_it_ignored(tmp_path):
    screen = visit(tmp_path, "page=scorekeeper")
    upload(screen, "a.csv", "Date,Declarer,Contract,Ola,Jan,Ewa\n12 May,Ola,100,101,10")
    assert "“Date” is no part of the score" in screen.text("[data-role=message]")
    assert (totals(screen), screen.has("[data-do=undo]")) == ([100, 10, 10], False)


@pytest.mark.parametrize("name", built_ins())
def test_a_deal_under_each_built_in(tmp_path, name):
    screen = begun(tmp_path, name)
    enter(screen, 1, save=False)
    fields = screen.values(".tk-keep-take input", "data-tell")
    fill(screen, 1, 100)
    for side, field in zip(fields, screen.page.select(".tk-keep-take input"), strict=True):
        if side != "1" and not field["placeholder"]:
            fill(screen, side, 10)
    assert screen.has("[data-do=talon]") == (name == "polish-kurnik-four")
    assert not screen.has("[data-do=contra], [data-do=named], [data-do=last_trick]")
    tap(screen, "save")
    assert totals(screen)[1] == 100


def with_every_house_rule(folder):
    screen = begun(folder, HOUSE)
    yield screen
    enter(screen, 1, save=False)
    fill(screen, 1, 50)
    fill(screen, 2, 40)
    yield screen
    for do, value in (
        ("switch", "blind"),
        ("contra", "redouble"),
        ("switch", "third_bad_cut"),
        ("claim", "1 marriages aces"),
        ("claim", "2 marriages H"),
        ("claim", "2 drowned H"),
        ("claim", "3 captured S"),
        ("last_trick", 3),
        *(("talon", card) for card in ("AS", "KD", "QD")),
        ("offences", None),
        ("offence", "revoke 2 1"),
        ("offence", "showing-hand 3 0"),
    ):
        tap(screen, do, value)
    yield screen
    tap(screen, "save")
    yield screen


def test_every_house_rule_can_be_entered(tmp_path):
    *_earlier, screen = with_every_house_rule(tmp_path)
    assert totals(screen) == [20 + 80 - 120, 100 * 2 * 4, 40, 30 + 20 + 10 - 20]


@pytest.mark.slow
def test_every_word_comes_from_the_catalogue(tmp_path, monkeypatch):
    pseudo.write_catalogue(tmp_path)
    monkeypatch.setattr(words, "LOCALE", tmp_path)
    visit(tmp_path).send({"do": "language", "value": pseudo.CODE})

    def screens():
        for screen in with_every_house_rule(tmp_path):
            yield screen
        for do in ("export", "players", "cancel", "delete"):
            tap(screen, do)
            yield screen
        screen = visit(tmp_path, "page=scorekeeper")
        tap(screen, "doom")
        upload(screen, "1", "")
        yield screen

    for screen in screens():
        assert "⟦" in screen.text()
        assert pseudo.untranslated(screen.page, NAMES) == []
