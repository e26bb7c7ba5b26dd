import gc
import os

import pytest

from tests.support import conformance
from thousand.chat import endpoint
from thousand.drawing import skins
from thousand.storage import database
from thousand.text import words

# The command line follows the system's language, in this process and in those that it starts.
os.environ["LANGUAGE"] = words.ENGLISH
# There is already a worker for each core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# No test may write to a database that is in use.
os.environ.pop("THOUSAND_DATABASE_URL", None)
# Nor may one call a language model that is in use.
for name in endpoint.VARIABLES:
    os.environ.pop(name, None)
gc.set_threshold(30_000)


def pytest_report_header():
    return [] if conformance.FILE.is_file() else [f"no conformance games at {conformance.FILE}"]


def _spare_a_worker_the_wait_for_the_site(items):
    """One file of the site's tests builds it. The others come after the other browser tests."""
    places = [n for n, item in enumerate(items) if "browser" in item.path.parts[-3:-1]]
    found = [items[n] for n in places]
    found.sort(
        key=lambda item: item.path.parent.name == "site" and item.path != items[places[0]].path
    )
    for place, item in zip(places, found, strict=True):
        items[place] = item


def pytest_collection_modifyitems(config, items):
    _spare_a_worker_the_wait_for_the_site(items)
    if not conformance.FILE.is_file():
        left_out = [item for item in items if item.get_closest_marker("conformance")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


@pytest.fixture(autouse=True)
def back_to_english():
    """Outside a session, the language, the card letters and the skin would outlast a test."""
    yield
    words.use_language(words.ENGLISH)
    words.use_letters("english")
    skins.use(skins.DEFAULT)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    made = database.Database(tmp_path_factory.mktemp("empty"))
    made.close()
    return made.path.read_bytes()


@pytest.fixture(autouse=True)
def without_migrating_again(request, monkeypatch):
    """A new database is a copy of one that was migrated, except where storage itself is tested."""
    if request.path.parent.name in ("storage", "released", "cli", "server", "deploy"):
        return
    usual, content = database._engine_for, request.getfixturevalue("empty_database")

    def engine_for(path):
        if not any(path.parent.glob(f"{path.name}*")):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return usual(path)

    monkeypatch.setattr(database, "_engine_for", engine_for)
