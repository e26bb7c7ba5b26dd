from tests.support.screen import Screen
from thousand import Game, Rules, policy
from thousand.characters.built_in import BUILT_IN
from thousand.practice import Practice
from thousand.seating import CHARACTERS, Seating
from thousand.storage.database import Database
from thousand.storage.games import SavedGames
from thousand.storage.preferences import Preferences
from thousand.ui.page.user_settings import UserSettings
from thousand.ui.practice.game_table import GameTable
from thousand.ui.practice.table_talk import add_remarks
from thousand.ui.table.scene import Plate, Scene


def remarks(game, viewer, seating):
    scene = Scene(plates=[Plate(seat, "", "") for seat in range(len(seating.seats))])
    add_remarks(scene, game.view(viewer), seating)
    return [plate.remark for plate in scene.plates]


def positions(name, seeds):
    rules = Rules.load(name)
    for seed in seeds:
        totals = [rules.barrel.at or 0 if seed == 0 else 5 * seed] * rules.layout.seats
        game = Game.new(rules, seed, totals=totals, dealer=seed % rules.layout.seats)
        while game.turn is not None:
            yield game
            game = game.play(policy.suggest(game.view(game.turn)))


def test_every_seat_hears_the_same_so_no_hidden_card_is_in_it():
    heard = set()
    for name in ("russian", "four-player-a", "two-player-a"):
        for number, game in enumerate(positions(name, range(12))):
            seats = game.rules.layout.seats
            seating = Seating.alone(seats, seat=number % seats)
            said = remarks(game, 0, seating)
            assert all(remarks(game, seat, seating) == said for seat in range(1, seats))
            assert not said[seating.owner]
            assert all(line in ("", *BUILT_IN[CHARACTERS[n]].lines) for n, line in enumerate(said))
            heard.update(said)
    assert all(heard.intersection(each.lines) for each in BUILT_IN.values())


def test_muting_silences_the_table_and_changes_no_move(tmp_path):
    database, records, spoke = Database(tmp_path), {}, {}
    for talk in ("on", "off"):
        games, settings = SavedGames(database, talk), UserSettings(Preferences(database, talk))
        settings.choose("talk", talk)
        game = Game.new(Rules.load("russian"), 2, totals=[0, 880, 0])
        practice = Practice(games, games.add(game))
        table = GameTable(practice, settings)
        spoke[talk] = Screen(table).has("[data-role=talk]")
        while practice.game.turn is not None:
            if practice.waits_for_bot:
                Screen(table).let_bots_move()
            else:
                practice.play(practice.game.legal_actions()[0])
        records[talk] = practice.game.to_record()
    assert spoke == {"on": True, "off": False}
    assert records["on"] == records["off"]
