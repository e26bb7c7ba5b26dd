"""Every later version must open what the first release saved, and find all of it there.

Never make the files of `format-1` again. A new format gets a folder of its own beside it.
"""

import hashlib
import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import URL, create_engine
from typer.testing import CliRunner

from tests.support import released
from tests.support.drilling import progress_of, solve
from tests.support.editing import library_in, upload
from tests.support.released import FILES, LEARNER, MEMBER, TEACHER, link, opened
from tests.support.reports import games_in, grades_in
from tests.support.screen import visit
from thousand import Game, Rules
from thousand.cli.commands import app
from thousand.storage import schema
from thousand.storage.database import Database

CHECKSUMS = {
    "my-lesson.ipynb": "787e6a260c9aaf1768b9113fea1320f2",
    "position.link": "205e58f73c05da70acfc3ef3b39a9cee",
    "progress.json": "4fb46ef76301fd75ea137dfdbf1b6cad",
    "record.json": "82c8e2749046c9caf4c87b062432901b",
    "rules.link": "bc7aa320489a1fb5e143084f1aa2f3cd",
    "sheet.csv": "5bf4ff65676415fd13773a3643c251db",
    "template.json": "136ef910af4271cbb80941aab5fea1b4",
    "thousand.sqlite3": "909f444244513ea8150b28ba3a757700",
}
DATABASE = "thousand.sqlite3"
ROWS = {
    "checks": 1, "classes": 1, "deals": 6, "exercises": 1, "games": 4, "guesses": 1, "members": 2,
    "places": 4, "questions": 1, "responses": 27, "review": 17, "rounds": 1, "sheets": 1,
    "switches": 6, "teacher_devices": 1, "teachers": 1, "templates": 1, "votes": 2,
}  # fmt: skip
TEMPLATE, RECORD, PROGRESS = (
    json.loads((FILES / f"{name}.json").read_bytes()) for name in ("template", "record", "progress")
)
HAND = "[data-role=hand] [data-card]"


@pytest.fixture
def old(tmp_path, monkeypatch):
    """The released data folder, served with the teacher's lesson."""
    monkeypatch.setenv("THOUSAND_LESSONS", str(FILES))
    return released.copy_into(tmp_path)


@pytest.fixture(params=["file", "database"])
def holding(request, tmp_path):
    """A data folder with something in it: the released one, or a new one that imports a file."""

    def folder(name, page):
        if request.param == "database":
            return released.copy_into(tmp_path)
        screen = opened(tmp_path, f"page={page}")
        upload(screen, (FILES / name).read_bytes(), name)
        assert not screen.has("[data-role=error]"), screen.text("[data-role=error]")
        return tmp_path

    return folder


def within(now, then):
    """`now` without the keys that `then` lacks, since a later version may add some."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now[key], then[key]) for key in then if key in now and key != "format"}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now


def assert_holds(now, then):
    assert within(json.loads(json.dumps(now)), then) == within(then, then)


def exported(screen):
    screen.press("[data-do=export]")
    return screen.downloaded()


def command(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_files_have_not_been_made_again():
    files = (path for path in FILES.iterdir() if path.is_file())
    found = {path.name: hashlib.sha256(path.read_bytes()).hexdigest()[:32] for path in files}
    assert found == CHECKSUMS, "Users have files like these. Restore them, and mend the reader."


def test_the_template(holding):
    folder = holding("template.json", "rules")
    screen = opened(folder, "page=rules&rules=my-1")
    assert_holds(json.loads(exported(screen)), TEMPLATE)
    rules = library_in(folder, LEARNER).find("my-1").rules
    assert (rules.name, rules.tricks.beat, rules.auction.contra.times) == ("Kuchnia Żuka", "no", 2)
    assert rules.settings() == Rules.load(FILES / "template.json").settings()


def test_the_record(holding):
    folder = holding("record.json", "games")
    screen = opened(folder, "page=games")
    screen.press("[data-do=manage][data-value='1']")
    assert_holds(json.loads(exported(screen)), RECORD)
    game = games_in(folder, LEARNER).load(1).game
    assert (game.totals, game.turn) == ((260, 70, 315), 0)
    assert str(game.view(0).hand) == "10H 9D AC KC QC 9C"
    assert game.play("marry QC").turn == 1


def test_the_records_seed_deals_the_same_cards():
    dealt = Game.from_record(RECORD | {"deals": RECORD["deals"][:2]}).next_deal()
    assert dealt.to_record()["deals"][2] == RECORD["deals"][2] | {"actions": []}


def test_the_progress(holding):
    folder = holding("progress.json", "course")
    assert_holds(json.loads(exported(opened(folder, "page=course"))), PROGRESS)
    assert progress_of(folder, LEARNER).queue.skills() == ["rank", "scoring", "duties"]
    lesson = opened(folder, "page=course&lesson=02-bidding")
    assert len(lesson.values(".tk-steps .tk-done", "class")) == 2
    assert "105" in lesson.text("[data-role=message]")
    assert "14 of 16" in opened(folder, "page=course&check=1").text("[data-role=check-result]")


def test_the_score_sheet(holding):
    screen = opened(holding("sheet.csv", "scorekeeper"), "page=scorekeeper&sheet=1")
    assert exported(screen).decode().splitlines()[-5:] == [
        "1,Żuk,Ольга,120,,,,67 H,33,20,220,35,0",
        "2,Ольга,Boris,100,write-off,,,,,,270,-65,50",
        "3,Boris,,,redeal,,,,,,270,-65,50",
        "4,Boris,Żuk,140,,,,0,45 S,75 D,270,20,190",
        "5,Żuk,Ольга,110,,,,,revoke,,380,20,190",
    ]


def test_the_commands_read_the_files():
    files = ("template.json", "record.json", "progress.json")
    assert command("check", *(FILES / name for name in files)).count(": a good ") == 3
    for name, file, totals in (
        ("replay", "record.json", [260, 70, 315]),
        ("score", "sheet.csv", [380, 20, 190]),
    ):
        printed = json.loads(command(name, FILES / file, "--json"))
        assert (printed["totals"], printed["winners"]) == (totals, [])


def test_the_position_link(tmp_path):
    screen = opened(tmp_path, link("position"))
    assert screen.values(HAND, "data-card") == ["10H", "AC", "KC", "QC", "9C", "9D"]
    game = screen.session.component.inner().inner().game
    assert game.totals == (260, 70, 315)
    assert game.to_record()["deals"] == RECORD["deals"][2:]
    assert_holds(game.rules.settings(), TEMPLATE["set"])


def test_the_rules_link(tmp_path):
    assert_holds(json.loads(exported(opened(tmp_path, link("rules")))), TEMPLATE)


def test_the_teachers_lesson(old):
    screen = opened(old, "page=course&lesson=my-lesson")
    for answer in ("KH", "9", "marry KH"):
        assert list(screen.session.component.inner().inner().attempt.task.solution()) == [answer]
        solve(screen)
        screen.act("continue")
    assert screen.has("[data-role=lesson-done]")


def test_the_database_migrates_to_the_schema_with_every_row(old):
    with closing(Database(old)) as database, database.reading() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []
        count = "SELECT count(*) FROM {}".format
        assert {name: connection.exec_driver_sql(count(name)).scalar() for name in ROWS} == ROWS


def shape(path):
    """Alembic's comparison leaves out defaults, keys and whether an id can be used twice."""
    with closing(sqlite3.connect(path)) as database:
        made = dict(database.execute("SELECT name, sql FROM sqlite_master"))
        return {
            name: (
                {column[1:] for column in database.execute(f"PRAGMA table_info({name})")},
                "AUTOINCREMENT" in made[name],
            )
            for name in schema.metadata.tables
        }


def test_old_and_new_databases_have_the_declared_shape(old):
    declared = create_engine(URL.create("sqlite", database=str(old / "declared")))
    schema.metadata.create_all(declared)
    declared.dispose()
    for folder in (old, old / "new"):
        Database(folder).close()
        assert shape(folder / DATABASE) == shape(old / "declared")


def test_whatever_was_saved_names_its_format(old):
    """The other columns never leave the database, whose revision is their version."""
    columns = ["games.head", "classes.plan"]
    columns += [f"{table}.content" for table in ("templates", "sheets", "exercises", "questions")]
    with closing(sqlite3.connect(old / DATABASE)) as database:
        assert database.execute("SELECT * FROM alembic_version").fetchall() == [("0002",)]
        for column in columns:
            rows = database.execute(f"SELECT {column} FROM {column.partition('.')[0]}")
            assert {json.loads(content)["format"] for (content,) in rows} == {1}
    assert [each["format"] for each in (TEMPLATE, RECORD, RECORD["rules"], PROGRESS)] == [1] * 4
    assert (FILES / "sheet.csv").read_text("utf-8-sig").startswith("Format,1\n")
    assert link("position").startswith("page=sandbox&at=1")


def test_a_learners_games_and_grades(old):
    games = games_in(old, LEARNER)
    assert [each.title for each in games.all(9)] == ["Barrel", "Niedziela"]
    won = games.load(2).game
    assert (won.totals, won.winners) == ((1000, 725, 40), (0,))
    grades = grades_in(games).of_game(1)
    assert [len(grades[deal]) for deal in (1, 2)] == [2, 12]
    faults = [tuple(each) for each in grades[2] if each.cost]
    assert faults == [(0, 15, "play 10H", "play 9H", 12, "mistake", "defence", "play")]
    assert opened(old, "page=games&game=1").has("[data-role=report] [data-role=habits]")
    assert set(grades_in(games).up_to_date(1)) == {1, 2}


def test_a_learners_choices_and_drill(old):
    chosen = visit(old, "page=settings", token=LEARNER).values("[aria-pressed=true]", "data-value")
    assert {"uk", "skin four-colour", "theme dark", "speed fast"} <= set(chosen)
    assert library_in(old, LEARNER).saved.stars() == {"my-1", "ukrainian"}
    assert opened(old, "page=course&drill=duties&rules=polish").has(HAND)
    stored = progress_of(old, LEARNER).rounds.load("duties polish")
    assert (stored["seed"], stored["at"]) == (426155462215, 1)


def tab(folder, name):
    return opened(folder, f"page=teach&class=1&tab={name}", TEACHER)


def test_a_teachers_plan_and_exercise(old):
    screen = tab(old, "plan")
    assert screen.text("[data-role=class-code]").endswith("536 709")
    planned = ["Klub «Тысяча»", "Kuchnia Żuka", "0:00 Welcome", "0:04 The cards", "0:12 A question"]
    planned += ["0:18 Same deals", "Evening 2", "0:00 My lesson", "0:05 Herbata", "Bring cups"]
    assert [each for each in planned if each not in screen.text()] == []
    screen = opened(old, "page=course&lesson=own-exercises", TEACHER)
    assert screen.values(HAND, "data-card") == ["AH", "10H", "KH", "QH", "AC", "AS", "10S"]
    screen.act("bid 100")
    assert "Ile licytujesz?" in screen.text() and "Kier daje 100." in screen.text()


def test_a_classes_work_votes_and_deals(old):
    assert exported(tab(old, "learners")).decode().splitlines()[1:] == [
        "Ola,1,1,0,0,Bid 100,0,1,0,50,1,1,0",
        "Іван,0,0,0,1,Pass,1,0,,,,,0",
    ]
    assert tab(old, "question").text("[data-role=answered]") == "Answered: 2 of 2"
    assert "Іван 0/1" in tab(old, "deals").text("[data-role=playing]")
    assert "Bid 100" in opened(old, "page=class", MEMBER).text("[data-role=own-answer]")


def test_the_class_still_admits_its_teacher_and_its_members(old):
    link = f"page=teach&key={released.TEACHERS_KEY}&class=1"
    assert opened(old, link, "a1" * 16).has("[data-role=class-code]")
    phone = opened(old, "page=class", "b2" * 16)
    phone.press("form[data-do=code]", "63693748")
    assert "Bid 100" in phone.text("[data-role=own-answer]")
