import base64
import json

import pytest

from tests.support.screen import TOKEN, visit
from thousand import Game, Rules, policy
from thousand.seating import Computer, Person, Seating
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames

MIXED = Seating.of([Computer(bot="hard", character="daria"), Person(name="<b>Ола"), Person()])


def played(moves, seed=3, **options):
    game = Game.new(Rules.load("russian"), seed, **options)
    while moves and not game.winners:
        game = game if game.turn is not None else game.next_deal()
        game, moves = game.play(policy.suggest(game.view(game.turn))), moves - 1
    return game


@pytest.fixture
def games(tmp_path):
    return SavedGames(Database(tmp_path), learner_id(TOKEN))


def exported(screen):
    screen.press("[data-game] [data-do=manage]")
    screen.press("[data-do=export]")
    return screen.downloaded()


def upload(screen, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    screen.send({"do": "import", "value": "club.json", "file": base64.b64encode(data).decode()})


def test_the_list_shows_names_totals_and_winners_latest_first(tmp_path, games):
    over = games.add(played(-1, totals=[880, 880, 0]))
    going = games.add(played(70), MIXED)
    screen = visit(tmp_path, "page=games")
    assert screen.values("[data-game]", "data-game") == [str(going.id), str(over.id)]
    seats = zip(("Daria", "<b>Ола", "Player 3"), going.game.totals, strict=True)
    expected = " ".join(f"{name} {total}" for name, total in seats).replace("-", "−")
    assert screen.text(".tk-games-seats") == expected
    assert len(screen.page.select(".tk-games-won")) == len(over.game.winners)
    assert screen.values("[data-game] .tk-primary", "href") == [f"?page=practice&game={going.id}"]


def test_the_home_page_continues_the_latest_game(tmp_path, games):
    assert not visit(tmp_path).has("a[href='?page=games']")
    saved = games.add(played(3))
    assert "Continue your game" in visit(tmp_path).text(f"a[href='?page=practice&game={saved.id}']")


def test_renaming_and_deleting_after_a_question(tmp_path, games):
    kept, to_delete = games.add(played(3)), games.add(played(5))
    screen = visit(tmp_path, "page=games")
    screen.press("[data-game] [data-do=manage]")
    screen.press("[data-do=rename]", "x" * 81)
    assert "at most 80" in screen.text("[data-role=error]")
    screen.press("[data-do=rename]", "  <i>Friday</i>   night ")
    assert games.load(to_delete.id).title == screen.text("[data-game] h2") == "<i>Friday</i> night"
    screen.press("[data-game] [data-do=manage]")
    screen.send({"do": "delete"})
    assert len(games.all()) == 2
    screen.press("[data-do=doom]")
    screen.press("[data-do=delete]")
    assert [each.id for each in games.all()] == [kept.id]
    assert games.add(played(1)).id > to_delete.id


def test_another_browsers_game_cannot_be_touched(tmp_path, games):
    saved = games.add(played(3))
    others = SavedGames(games.database, "someone else")
    others.rename(saved.id, "mine")
    others.delete(saved.id)
    assert games.load(saved.id) == saved
    for page in ("games", "practice"):
        screen = visit(tmp_path, f"page={page}&game={saved.id}", token="f" * 32)
        assert "no such saved game" in screen.text("[data-role=error]")


def test_an_exported_game_is_a_record_and_imports_whole(tmp_path, games):
    saved = games.add(played(70), MIXED, title="Friday")
    data = exported(visit(tmp_path, "page=games"))
    assert Game.from_record(json.loads(data)).finished == saved.game.finished
    upload(visit(tmp_path, "page=games"), data)
    copy = games.load(games.latest())
    assert copy.id != saved.id
    assert (copy.seating, copy.title, copy.game.deal) == (MIXED, "Friday", saved.game.deal)
    assert copy.game.setup.seed == saved.game.setup.seed


def test_a_plain_record_keeps_its_names_and_is_dealt_if_it_has_no_deal(tmp_path, games):
    record = {"format": 1, "rules": "russian", "players": ["Anna", "Ben", "Cy"], "deals": []}
    upload(visit(tmp_path, "page=games"), record)
    saved = games.load(games.latest())
    assert saved.seating.names() == record["players"]
    assert saved.game.turn is not None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 9}, "“format” is 9"),
        ({"seats": [{}]}, "each of the 3 seats"),
        ({"seats": [{}, {}, {"bot": "wizard", "character": "boris"}]}, "entry 3: “bot” cannot"),
        ({"seats": [{"bot": "easy", "character": "boris"}] * 3}, "at least one person"),
        ({"title": 7}, "“title” cannot be 7"),
        ({"deals": [{"hands": ["7H", "", ""]}]}, "deal 1"),
    ],
)
def test_a_bad_file_names_its_cause_and_adds_nothing(tmp_path, games, change, cause):
    screen = visit(tmp_path, "page=games")
    upload(screen, played(3).to_record() | change)
    assert "club.json" in screen.text("[data-role=error]")
    assert cause in screen.text("[data-role=error]")
    assert games.all() == []


def test_a_long_list_comes_in_parts(tmp_path, games):
    for _game in range(31):
        games.add(played(0))
    screen = visit(tmp_path, "page=games")
    assert len(screen.page.select("[data-game]")) == 30
    screen.press("[data-do=more]")
    assert len(screen.page.select("[data-game]")) == 31
    assert not screen.has("[data-do=more]")
