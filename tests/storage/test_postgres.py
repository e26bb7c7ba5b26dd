"""The shared store, on a real server."""

import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from tests.support.classes import LESSON, Workshop, pulse
from tests.support.postgres import Postgres
from tests.support.screen import visit
from thousand import Game, Rules
from thousand.practice import Practice
from thousand.storage import postgres, schema
from thousand.storage.database import URL_VARIABLE, Database
from thousand.storage.games import SavedGames
from thousand.storage.login_attempts import LoginAttempts
from thousand.storage.preferences import Preferences
from thousand.storage.progress import Progress
from thousand.text.phrases import Problem

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with Postgres() as running:
        yield running


@pytest.fixture
def url(server, monkeypatch):
    made = server.new_database()
    monkeypatch.setenv(URL_VARIABLE, made)
    yield made
    postgres.engine_for(made)[0].dispose()


@pytest.fixture
def database(url, tmp_path):
    return Database(tmp_path)


def refusal(folder):
    """All that a page or a log could show of it."""
    with pytest.raises(Problem) as caught:
        Database(folder)
    logged = "".join(traceback.format_exception(caught.value))
    page = visit(folder).text()
    assert str(caught.value) in page
    assert "s3cret" not in logged + page
    return page


def test_processes_that_start_at_once_build_the_schema_once(url, tmp_path):
    script = (
        "import thousand.storage.database as d, alembic.command; print(); input(); d.Database()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    starting = [subprocess.Popen([sys.executable, "-uc", script], **pipes) for _ in range(3)]
    for process in starting:
        process.stdout.readline()
    with ThreadPoolExecutor(3) as threads:
        threads.map(lambda process: process.communicate(b"\n"), starting)
    assert [process.returncode for process in starting] == [0, 0, 0]
    with Database(tmp_path).reading() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []
    assert list(tmp_path.iterdir()) == []


def test_a_game_is_saved_and_found_under_either_scheme(url, database, monkeypatch):
    practice = Practice.start(SavedGames(database, "ann"), Rules.load("russian"), seed=1)
    practice.play("pass")
    monkeypatch.setenv(URL_VARIABLE, url.replace("postgresql:", "postgres:"))
    games = SavedGames(Database(), "ann")
    assert games.load(games.latest(seed=1, unfinished=True)).game == practice.game
    assert [listed.deals for listed in games.all()] == [1]


def test_writers_take_turns(database):
    with ThreadPoolExecutor(4) as threads:
        tries = threads.map(lambda n: LoginAttempts(database, str(n // 4)).begin(1, 600), range(80))
        assert sum(number is not None for number in tries) == 20


def test_a_reader_waits_for_no_writer_and_sees_one_moment(database):
    count = select(func.count()).select_from(schema.switches)
    with database.reading() as reader:
        assert reader.scalar(count) == 0
        Preferences(database, "ann").choose("skin", "plain")
        assert reader.scalar(count) == 0
    with database.transaction(), database.reading() as reader:
        assert reader.scalar(count) == 1


def test_long_texts_and_nuls_are_stored(database):
    games, typed = SavedGames(database, "ann"), "Тысяча\0" + "!" * 3000
    games.add(Game.new(Rules.load("russian"), seed=1), title=typed)
    assert games.all()[0].title == typed.replace("\0", "\ufffd")
    rounds = Progress(database, "ann").rounds
    rounds.save("a\0b", {"typed": typed})
    assert rounds.load("a\0b") == {"typed": typed}


def test_a_class_is_joined_worked_in_and_deleted(database, tmp_path):
    workshop = Workshop(tmp_path)
    workshop.learner("Ann", "phone")
    workshop.learner("ann", "tablet")
    members = workshop.classes.members(workshop.row.id)
    assert [member.label for member in members] == ["Ann", "ann (2)"]
    progress = Progress(database, members[0].learner)
    progress.add_response(LESSON, "one", "answer", "11", solves=True)
    assert Progress(database, "elsewhere").merge(progress.export())
    for tab in ("live", "learners"):
        assert "ann (2)" in workshop.teacher(tab).text()
    workshop.classes.delete(workshop.row.id)
    assert progress.responses(LESSON) == []
    assert Progress(database, "elsewhere").responses(LESSON) == [("one", "answer", "11", True)]


def test_a_process_keeps_one_connection_and_outlives_a_restart(server, database, tmp_path):
    ann = Preferences(database, "ann")
    ann.choose("skin", "plain")
    server.stop()
    server.start()
    assert ann.chosen("skin") == "plain"
    server.stop()
    try:
        with pytest.raises(Problem, match="refused"):
            ann.choose("skin", "other")
        assert f"127.0.0.1:{server.port}" in refusal(tmp_path)
    finally:
        server.start()
    others = [Database(tmp_path) for _ in range(3)]
    assert {Preferences(each, "ann").chosen("skin") for each in (database, *others)} == {"plain"}
    with database.reading() as connection:
        ours = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        assert connection.scalar(text(ours + " AND backend_type = 'client backend'")) == 1


def test_open_pages_name_an_outage_and_come_back_after_it(server, database, tmp_path):
    workshop = Workshop(tmp_path)
    pages = [workshop.learner("Ann"), workshop.teacher("learners")]
    before = [page.text() for page in pages]
    server.stop()
    try:
        pulse(*pages)
    finally:
        server.start()
    assert all("cannot be used" in page.text("[data-role=error]") for page in pages)
    pulse(*pages)
    assert [page.text() for page in pages] == before


def test_a_wrong_password_is_reported_but_not_shown(url, tmp_path, monkeypatch):
    monkeypatch.setenv(URL_VARIABLE, url.replace("word@", "@"))
    assert "password authentication failed" in refusal(tmp_path)


@pytest.mark.parametrize(
    "bad",
    [
        "s3cret",
        "mysql://ann:s3cret@127.0.0.1:{port}/db",
        "postgres://ann:a@s3cret@127.0.0.1:{port}/db",
        "postgres://ann:s3cret/a@127.0.0.1:{port}/db",
        "postgres://ann:s3cret%zz@127.0.0.1:{port}/db",
        "postgres://ann:s3cret%ff@127.0.0.1:{port}/db",
        "postgres://127.0.0.1:s3cret/db",
        "postgres://127.0.0.1:{port}/db?password=a&s3cret",
    ],
)
def test_a_bad_url_is_explained_but_not_shown(server, bad, tmp_path, monkeypatch):
    monkeypatch.setenv(URL_VARIABLE, bad.format(port=server.port))
    assert "THOUSAND_DATABASE_URL must look like" in refusal(tmp_path)


def test_a_missing_driver_is_named(server, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.setenv(URL_VARIABLE, server.url("unopened"))
    assert 'pip install ".[postgres]"' in refusal(tmp_path)
