import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from thousand import Game, Rules
from thousand.practice import Practice
from thousand.storage import schema
from thousand.storage.database import MOST_LOG_BYTES, Database
from thousand.storage.games import SavedGames
from thousand.storage.preferences import Preferences
from thousand.text.phrases import Problem

RUSSIAN = Rules.load("russian")


def run_sql(database, statement):
    with closing(sqlite3.connect(database.path)) as connection, connection:
        connection.execute(statement)


def test_the_migrations_build_the_schema(tmp_path):
    with Database(tmp_path / "new folder 100%").transaction() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_a_learner_sees_only_their_own_games(tmp_path):
    database = Database(tmp_path)
    saved = SavedGames(database, "ann").add(Game.new(RUSSIAN, seed=1))
    assert SavedGames(database, "ann").latest(seed=1) == saved.id
    assert SavedGames(database, "ann").latest(seed=2) is None
    assert SavedGames(database, "bob").latest() is None


def test_a_switch_is_on_until_its_own_learner_turns_it_off(tmp_path):
    database = Database(tmp_path)
    ann = Preferences(database, "ann")
    ann.switch("one", on=False)
    assert not Preferences(database, "ann").is_on("one")
    assert ann.is_on("other") and Preferences(database, "bob").is_on("one")
    ann.switch("one", on=True)
    assert ann.is_on("one")


def test_a_damaged_file_is_reported_and_left_alone(tmp_path):
    path = tmp_path / "thousand.sqlite3"
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(Problem, match="is damaged"):
        Database(tmp_path)
    assert path.read_bytes() == b"not a database" * 100


def test_a_newer_database_is_refused(tmp_path):
    run_sql(Database(tmp_path), "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Problem, match="newer version"):
        Database(tmp_path)


def test_an_action_that_cannot_be_stored_is_not_made(tmp_path):
    database = Database(tmp_path)
    games = SavedGames(database, "ann")
    practice = Practice.start(games, RUSSIAN, seed=1)
    before = practice.game
    full = "BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END"
    run_sql(database, f"CREATE TRIGGER no_room BEFORE INSERT ON deals {full}")
    with pytest.raises(Problem, match="disk is full"):
        practice.play("pass")
    assert practice.game == before == games.load(games.latest()).game
    run_sql(database, "DROP TRIGGER no_room")
    practice.play("pass")
    assert games.load(games.latest()).game == before.play("pass")


def test_the_log_is_checkpointed_only_while_writers_are_shut_out(tmp_path, monkeypatch):
    database, checkpoint, shut_out = Database(tmp_path), Database._checkpoint, []

    def watched(self, mode):
        with closing(sqlite3.connect(self.path, timeout=0)) as other:
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                other.execute("BEGIN IMMEDIATE")
            shut_out.append(mode)
        checkpoint(self, mode)

    monkeypatch.setattr(Database, "_checkpoint", watched)
    run_sql(database, "CREATE TABLE filler (data)")
    for _write in range(30):
        with database.transaction() as connection:
            assert connection.exec_driver_sql("PRAGMA wal_autocheckpoint").scalar() == 0
            connection.exec_driver_sql("INSERT INTO filler VALUES (zeroblob(500000))")
        assert (tmp_path / "thousand.sqlite3-wal").stat().st_size < MOST_LOG_BYTES + 600_000
    assert 2 <= len(shut_out) <= 4 and database.path.stat().st_size > 2 * MOST_LOG_BYTES
    database.verify()
