"""A database that is full, locked or damaged is reported, and left as it is."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import event

from tests.support.classes import KEY, LESSON, Workshop, pulse, token_of
from tests.support.screen import visit
from thousand import Game, Rules
from thousand.classroom.questions import show_question
from thousand.positions import Position
from thousand.positions.link_code import encode
from thousand.storage import database as module
from thousand.storage.database import Database
from thousand.storage.drills import Checks
from thousand.storage.exercises import SavedExercises
from thousand.storage.faults import DatabaseFault
from thousand.storage.games import SavedGames
from thousand.storage.questions import Questions
from thousand.storage.sheets import SavedSheets

ERROR, FILE = "[data-role=error]", "thousand.sqlite3"
GAME = Game.new(Rules.load("russian"), seed=1)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(module, "BUSY_TIMEOUT_MS", 20)


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def used(path):
    with closing(Database(path.parent)) as database:
        SavedGames(database, "ann").add(GAME)
    return path.read_bytes()


def beside_a_log(path):
    path.write_bytes(b"")
    path.with_name(f"{FILE}-wal").write_bytes(b"the latest moves" * 100)


def overwritten_inside(path):
    whole = used(path)
    path.write_bytes(whole[:8192] + b"\xff" * 4096 + whole[8192 + 4096 :])


VERSIONED = "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('3f')"
SPOILT = {
    "one byte": (lambda path: path.write_bytes(b"S"), "is damaged"),
    "cut short": (lambda path: path.write_bytes(used(path)[:20_000]), "is damaged"),
    "beside a log": (beside_a_log, "is damaged"),
    "overwritten inside": (overwritten_inside, "is damaged"),
    "foreign": (lambda path: run_sql(path, "CREATE TABLE recipes (name)"), "another program"),
    "foreign, with Alembic": (lambda path: run_sql(path, VERSIONED), "another program"),
}


@pytest.mark.parametrize(("spoil", "said"), SPOILT.values(), ids=SPOILT)
def test_a_file_that_cannot_be_used_is_left_as_it_is(tmp_path, spoil, said):
    spoil(tmp_path / FILE)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(DatabaseFault, match=said), closing(Database(tmp_path)) as database:
        database.verify()
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_full_disk_is_named_and_saving_goes_on_once_there_is_room(tmp_path):
    database = Database(tmp_path)
    sheets, long = SavedSheets(database, "ann"), {"text": "x" * 50_000}
    with database.reading() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
    with pytest.raises(DatabaseFault, match="Free some space"):
        sheets.add(long)
    assert sheets.all() == []
    database.close()
    assert sheets.add(long).content == long


def test_a_database_that_cannot_be_written_is_named(tmp_path):
    database = Database(tmp_path)
    event.listen(database._engine, "checkout", lambda raw, *_: raw.execute("PRAGMA query_only = 1"))
    with pytest.raises(DatabaseFault, match="Allow writing"):
        SavedSheets(database, "ann").add({})


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize(
    ("address", "action"),
    [("page=practice&seed=1", "pass"), (f"page=course&lesson={LESSON}", "play AH")],
)
def test_a_move_is_not_shown_until_it_can_be_saved(tmp_path, address, action):
    screen = Workshop(tmp_path).learner("Ann")
    screen.send({"do": "go", "value": address})
    screen.let_bots_move()
    screen.settle()
    before = screen.text("main")
    with locked(tmp_path):
        screen.insist(action)
    assert "is locked" in screen.text(ERROR)
    assert screen.text("main") == before
    screen.insist(action)
    assert not screen.has(ERROR) and screen.text("main") != before


def test_a_page_that_could_not_open_comes_back_by_itself(tmp_path):
    workshop = Workshop(tmp_path)
    with locked(tmp_path):
        teacher = workshop.teacher("learners")
        pulse(teacher)
        assert "is locked" in teacher.text(ERROR)
        assert workshop.key not in teacher.values("[data-address]", "data-address")[0]
    pulse(teacher)
    assert teacher.text() == workshop.teacher("learners").text()


@pytest.mark.parametrize("stored", ["'{\"rul'", "'{}'", "'[]'", "7", "CAST(x'ff' AS TEXT)"])
def test_a_damaged_row_is_reported_and_kept(tmp_path, stored):
    screen = visit(tmp_path, "page=practice&seed=1")
    run_sql(tmp_path / FILE, f"UPDATE games SET head = {stored}")
    for address in ("page=games", "page=practice&game=1"):
        screen.send({"do": "go", "value": address})
        assert "is damaged" in screen.text() or "has been kept" in screen.text()
    with closing(sqlite3.connect(tmp_path / FILE)) as connection:
        assert connection.execute(f"SELECT head = {stored} FROM games").fetchall() == [(1,)]


@pytest.fixture(scope="module")
def well_used(tmp_path_factory):
    """The bytes of a database with a row of every kind."""
    folder = tmp_path_factory.mktemp("well used")
    workshop = Workshop(folder)
    learner = workshop.learner("Ann")
    for address in ("page=practice&seed=1", "page=course&drill=duties"):
        learner.send({"do": "go", "value": address})
    (member,) = workshop.class_editor.members()
    Checks(workshop.database, member.learner).add([])
    exercise = {"position": encode(Position.of(GAME), 0), "key": ["pass"], "sound": ["pass"]}
    SavedExercises(workshop.database, workshop.classes.teacher).keep(exercise)
    asked = {"lesson": "", "step": "", "title": "?", "labels": {"a": "A"}, "right": ["a"]}
    store = Questions(workshop.database, workshop.row.id)
    show_question(workshop.class_editor, number := store.add(asked))
    store.vote(number, member.id, "a")
    workshop.teacher()
    workshop.database.empty_log()
    return (folder / FILE).read_bytes()


TEACHER, WRONG = f"teacher {KEY}", ["7", '"x"', "[[]]", "null"]
MISSHAPEN = [
    ("classes.plan", "Ann", "page=class", '{"items": 1}'),
    ("classes.focus", TEACHER, "page=teach", '{"since": []}'),
    ("questions.content", "Ann", "page=class", "{}"),
    ("votes.answer", TEACHER, "page=teach&class=1&tab=question", "{}"),
    ("exercises.content", "Ann", "page=course", "{}"),
    ("rounds.state", "Ann", "page=course&drill=duties", '{"skills": [], "seed": 1}'),
    ("checks.missed", "Ann", "page=course", "{}"),
    ("games.totals", "Ann", "page=games", "[]"),
    ("games.winners", "Ann", "page=games", "[9]"),
    ("games.seating", "Ann", "page=games", "[]"),
    ("games.seating", "Ann", "page=practice&game=1", "[{}]"),
]


@pytest.mark.parametrize(("where", "who", "address", "nearly"), MISSHAPEN)
def test_json_of_the_wrong_shape_is_damage(tmp_path, well_used, where, who, address, nearly):
    (tmp_path / FILE).write_bytes(well_used)
    table, column = where.split(".")
    screen = visit(tmp_path, "page=home", token=token_of(who))
    screen.send({"do": "go", "value": address})
    assert not screen.has(ERROR)
    for stored in (nearly, *WRONG):
        run_sql(tmp_path / FILE, f"UPDATE {table} SET {column} = '{stored}'")
        screen.send({"do": "go", "value": address})
        assert "is damaged" in screen.text(ERROR), stored
