import pytest

from tests.support.screen import TOKEN, visit
from thousand.seating import Computer, Person, Seating
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames

NEW = "page=practice&new=1"
ERROR = "[data-role=error]"


def saved(folder):
    games = SavedGames(Database(folder), learner_id(TOKEN))
    return games.load(games.latest()) if games.latest() else None


def arrange(screen, *choices, names=None):
    for choice in choices:
        screen.press(f"[data-do=sit][data-value='{choice}']")
    for seat, name in (names or {}).items():
        screen.send({"do": "field", "value": f"{seat}={name}"})


def address(screen):
    return screen.values(".tk-app", "data-address")[0]


def test_one_tap_deals_the_default_and_the_address_leads_back_to_it(tmp_path):
    screen = visit(tmp_path, "page=practice")
    assert {"?page=games", "?page=sandbox"} <= set(screen.values("main a", "href"))
    screen.press("[data-do=start]")
    game = saved(tmp_path)
    assert (game.game.rules.name, game.seating) == ("russian", Seating.alone(3))
    assert address(screen) == f"page=practice&game={game.id}"
    assert str(game.game.setup.seed) not in screen.html
    assert visit(tmp_path, NEW).text("h1") == "New game"
    assert "no such saved game" in visit(tmp_path, "page=practice&game=9").text(ERROR)


def test_any_seat_takes_a_person_or_any_bot_and_the_line_up_is_remembered(tmp_path):
    screen = visit(tmp_path, NEW)
    screen.press("[data-do=rules][data-value=four-player-a]")
    arrange(screen, "0 clara", "0 hard", "1 person", "3 person", names={1: "  <b>Ola</b>\t K "})
    screen.send({"do": "sit", "value": "2 random"})
    screen = visit(tmp_path, address(screen))
    screen.press("[data-do=start]")
    seats = (
        Computer(bot="hard", character="clara"),
        Person(name="<b>Ola</b> K"),
        Computer(bot="normal", character="stefan"),
        Person(),
    )
    assert saved(tmp_path).seating.seats == seats
    assert "<b>Ola</b> K" in screen.text(".tk-felt") and "<b>Ola" not in screen.html
    again = visit(tmp_path, NEW)
    assert again.text("[data-role=line-up]") == "Clara · <b>Ola</b> K · Stefan · Player 4"
    again.press("[data-do=start]")
    game = saved(tmp_path)
    assert (game.id, game.game.rules.name, game.seating.seats) == (2, "four-player-a", seats)


@pytest.mark.parametrize(
    ("choices", "names", "said"),
    [
        (["0 stefan"], {}, "At least one player must be a person."),
        (["1 person"], {0: "Ann", 1: " ANN"}, "Two players are called “ANN”"),
        ([], {0: "boris"}, "Two players are called “Boris”"),
        (["1 person"], {0: "Player 2"}, "Two players are called “Player 2”"),
        ([], {0: "x" * 41}, "is too long. The limit in characters is 40."),
    ],
)
def test_a_bad_line_up_is_refused_and_kept_for_mending(tmp_path, choices, names, said):
    screen = visit(tmp_path, NEW)
    arrange(screen, *choices, names=names)
    screen.press("[data-do=start]")
    assert said in screen.text(ERROR) and saved(tmp_path) is None
    assert screen.values("input", "value")[: len(names)] == list(names.values())
    arrange(screen, "0 person", names={0: "x" * 40})
    screen.press("[data-do=start]")
    assert saved(tmp_path).seating.names()[0] == "x" * 40


def test_a_mangled_line_up_in_the_address_gives_the_usual_one(tmp_path):
    screen = visit(tmp_path, NEW + '&players={"chairs":[{"who":"x"}]}')
    assert screen.text("[data-role=line-up]") == "You · Boris · Clara"


def test_a_list_in_one_name_seats_everyone(tmp_path):
    screen = visit(tmp_path, "page=practice&new=1")
    arrange(screen, names={0: "Ola, Jan, Ewa, Iwo"})
    screen.press("[data-do=start]")
    assert "for 3 players, but the names are Ola, Jan, Ewa, Iwo" in screen.text("[data-role=error]")
    arrange(screen, names={0: "Ola, Jan; Ewa"})
    screen.send({"do": "names"})
    assert screen.values("[data-names]", "value") == ["Ola", "Jan", "Ewa"]
    screen.press("[data-do=start]")
    assert saved(tmp_path).seating.names() == ["Ola", "Jan", "Ewa"]
