"""The app imports what `thousand check` accepts, and whatever it can export."""

import base64
import json

import pytest
from typer.testing import CliRunner

from tests.support.screen import TOKEN, visit
from thousand import Game, Rules
from thousand.cli.commands import app
from thousand.engine import record
from thousand.parsing.files import MOST_BYTES
from thousand.practice import game_file
from thousand.rules.templates import built_ins
from thousand.seating import Seating
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGame, SavedGames

HANDS = ["JD KD KH KS 9C 10S AS", "10C 10H 10D AH 9D JH QH", "JC 9S QS QD AD KC AC"]
DEAL = {"hands": HANDS, "talon": "9H JS QC", "actions": ["pass", "pass", "write-off"]}
RECORD = {"format": 1, "rules": "russian", "deals": [DEAL]}
BOT = {"bot": "Hard", "character": "Boris"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seats": [{"name": "Anna"}, BOT, {}], "title": None}, ""),
        ({"deals": []}, ""),
        ({"seats": [BOT] * 3}, "at least one person"),
        ({"seats": [{}, {}, BOT | {"bot": "wise"}]}, "“seats”, entry 3: “bot” cannot be"),
        ({"title": "x" * 81}, "“title” cannot be"),
        ({"totals": [0, 0, -(10**400)]}, "“totals.3” cannot be"),
        ({"deals": [DEAL, DEAL | {"actions": ["play AH"]}]}, "deal 2, action 1"),
        ({"deals": [{}] * (record.MOST_DEALS + 1)}, "the limit in deals is 4000"),
    ],
)
def test_check_and_import_agree_and_a_refusal_adds_nothing(tmp_path, changes, cause):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(RECORD | changes), encoding="utf-16")
    checked = CliRunner().invoke(app, ["check", str(path)])
    assert checked.exit_code == bool(cause) and cause in checked.output

    screen = visit(tmp_path, "page=games")
    file = base64.b64encode(path.read_bytes()).decode()
    screen.send({"do": "import", "value": "game.json", "file": file})
    assert (cause or "has been added") in screen.text()
    assert len(visit(tmp_path, "page=games").page.select("[data-do=manage]")) == (not cause)


def test_the_app_deals_no_more_than_it_can_import(tmp_path, monkeypatch):
    monkeypatch.setattr(record, "MOST_DEALS", 1)
    games = SavedGames(Database(tmp_path), learner_id(TOKEN))
    games.add(Game.from_record(RECORD | {"seed": 5}))
    screen = visit(tmp_path, "page=practice&seed=5")
    screen.press("[data-action=continue]")
    assert "the limit in deals is 1" in screen.text()
    assert [game.deals for game in games.all()] == [1]


def test_a_file_of_another_kind_is_called_that():
    with pytest.raises(ValueError, match="not a game record"):
        game_file.read({"format": 1, "name": "Ours"})


@pytest.mark.parametrize("name", built_ins())
def test_the_longest_game_of_long_auctions_fits_in_a_file(name):
    game = Game.new(Rules.load(name), seed=1)
    while actions := game.legal_actions():
        game = game.play(next((each for each in actions if each.verb == "bid"), actions[0]))
    text = game_file.to_json(SavedGame(1, 0, game, Seating.alone(game.rules.layout.seats)))
    assert game_file.read(json.loads(text)).game.finished == game.finished
    assert len(text.splitlines()[-3]) * record.MOST_DEALS < MOST_BYTES
