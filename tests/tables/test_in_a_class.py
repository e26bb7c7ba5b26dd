"""A teacher seats the room, and watches."""

import csv
import io

from tests.support.classes import Workshop, pulse
from tests.support.secrecy import seen_by
from tests.support.shared_tables import HAND, ONWARD, RESULT, cards_in, play_on, send_away, stored
from thousand.classroom.plan_presets import TITLES, ready_plan
from thousand.classroom.results import as_csv
from thousand.storage.games import SavedGames
from thousand.teaching.course import shipped_course

ERROR = "[data-role=error]"
NAMES = ("Ola", "Jan", "Ewa", "Iwo", "Uma", "Leo")


class Room:
    def __init__(self, folder, count, *options, deal=True):
        self.workshop, self.folder = Workshop(folder), folder
        self.screens = {name: self.workshop.learner(name) for name in NAMES[:count]}
        self.teacher = self.workshop.teacher("tables")
        for option in options:
            self.teacher.press(f"[data-do=set][data-value='{option}']")
        if deal:
            self.seat("random")
            self.steer("deal")

    def seat(self, how):
        self.press(f"[data-do=seat_all][data-value={how}]")

    def press(self, selector):
        pulse(self.teacher)
        self.teacher.press(selector)
        pulse(*self.screens.values())

    def steer(self, what):
        self.press(f"[data-do=steer][data-value={what}]")

    def table(self, number):
        return stored(self.folder, number)

    def at(self, number):
        return {n: self.screens[each.name] for n, each in self.table(number).snapshot.seats.items()}

    def play(self, number, **options):
        return play_on(self.table(number), self.at(number), **options)

    def saved(self):
        members = self.workshop.class_editor.members()
        return sum(len(SavedGames(self.workshop.database, m.learner).all()) for m in members)


def test_the_same_deal_is_opened_only_once_every_table_has_played_it(tmp_path):
    room = Room(tmp_path, 5, "deals 1")
    first, second = (room.table(number).snapshot for number in (1, 2))
    assert sorted(map(len, (first.seats, second.seats))) == [2, 3]
    assert first.game.deal.dealt == second.game.deal.dealt
    room.play(1)
    done = room.at(1)[0]
    done.press("[data-do=review]")
    assert "every table has played it" in done.text(ERROR) and room.saved() == 0
    room.teacher.send({"do": "project", "value": "0 1"})
    assert room.teacher.has(ERROR) and not done.has(ONWARD)
    assert room.workshop.stranger(f"page=table&code={first.row.code}").has(ERROR)
    assert str(first.state.seed) not in room.teacher.html + done.html
    room.press("[data-do=pick][data-value='0 0']")
    room.press("[data-do=pick][data-value='1 0']")
    assert "has seen cards" in room.teacher.text(ERROR)

    room.play(2)
    pulse(*room.screens.values(), room.teacher)
    assert room.saved() == 5
    scores = [room.table(number).snapshot.game.totals[0] for number in (1, 2)]
    assert len(room.teacher.values("[data-role=seat-by-seat] th", "scope")) == 3
    sheet = as_csv(room.workshop.class_editor, shipped_course())
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(sheet.lstrip("\ufeff")))}
    row = rows[first.seats[0].name]
    assert int(row["Play each other 1: Points"]) == scores[0]
    assert int(row["Play each other 1: Against the same cards"]) == scores[0] - scores[1]
    room.press("[data-do=project][data-value='1 1']")
    projector = room.workshop.teacher(page="projector")
    assert len(cards_in(projector.html)) == 24 and not any(n in projector.text() for n in NAMES)


def test_the_teacher_sees_who_is_awaited_watches_and_pauses(tmp_path):
    room = Room(tmp_path, 3)
    game, screens = room.table(1).snapshot.game, room.at(1)
    assert room.teacher.values("[data-awaited]", "data-value") == [f"0 {game.turn}"]
    assert room.workshop.teacher("live").text("[data-role=activity]") == "In a game"
    room.steer("pause")
    screens[game.turn].act("pass")
    assert "paused" in screens[game.turn].text(ERROR) and not room.table(1).snapshot.game.deal.moves
    room.steer("go-on")
    room.press("[data-do=watch]")

    def look():
        pulse(room.teacher)
        deal = room.table(1).snapshot.game.deal
        public = set.intersection(*(seen_by(deal, seat) for seat in range(3)))
        assert deal.ending or cards_in(room.teacher.html) <= public

    room.play(1, look=look)
    assert room.teacher.has(f"[data-role=watched] {RESULT}") and not room.teacher.has(ONWARD)


def test_the_live_grid_shows_who_is_in_a_drill(tmp_path):
    room = Room(tmp_path, 3, deal=False)
    room.screens[NAMES[0]].send({"do": "go", "value": "page=course&drill=duties"})
    assert room.workshop.teacher("live").text().count("In a drill") == 1


def test_seating_by_progress_and_moving_people_before_the_deal(tmp_path):
    room = Room(tmp_path, 6, deal=False)
    for name in NAMES[::2]:
        room.screens[name].send({"do": "go", "value": "page=course&lesson=01-the-cards"})
        room.screens[name].act("play AH")
    room.seat("progress")
    ahead, behind = (room.table(number).snapshot.names() for number in (1, 2))
    assert set(ahead) == set(NAMES[::2])
    room.press("[data-do=pick][data-value='0 2']")
    room.press("[data-do=pick][data-value='1 0']")
    assert room.table(1).snapshot.names() == [*ahead[:2], behind[0]]
    assert "Table 2" in room.screens[ahead[2]].text("[data-role=table-wait]")


def test_a_late_arrival_takes_a_bots_seat_and_nobody_gets_two_hands_of_a_deal(tmp_path):
    room = Room(tmp_path, 2, "cards own")
    late = room.screens["Leo"] = room.workshop.learner("Leo")
    assert "will find you a seat" in late.text()
    room.press("[data-do=seat_late]")
    assert set(late.values(HAND, "data-card")) == set(room.table(1).snapshot.game.view(2).hand)
    for seat in (2, 0):
        room.press(f"[data-do=pick][data-value='0 {seat}']")
    assert "has seen cards" in room.teacher.text(ERROR)
    later = room.screens["Uma"] = room.workshop.learner("Uma")
    room.press("[data-do=seat_late]")
    assert later.has(HAND) and room.table(2).snapshot.names()[0] == "Uma"


def test_a_dead_phone_gets_a_bot_and_the_class_takes_its_tables_with_it(tmp_path):
    room = Room(tmp_path, 3)
    gone = room.table(1).snapshot.seats[1].name
    del room.screens[gone]
    send_away(room.table(1), 1)
    room.press("[data-do=bot_for]")
    screens = {n: room.screens[e.name] for n, e in room.table(1).snapshot.seats.items() if n != 1}
    play_on(room.table(1), screens)
    room.steer("end")
    assert all(screen.has("[data-role=class-home]") for screen in room.screens.values())
    assert room.saved() == 3 and gone not in room.teacher.text("[data-role=table-ranking]")
    store = room.table(1).store
    room.workshop.classes.delete(room.workshop.row.id)
    assert store.changes(1) is None and gone.encode() not in store.database.path.read_bytes()


def test_each_ready_plan_ends_with_a_round_at_the_tables():
    assert {ready_plan(name).items[-2].kind for name in TITLES} == {"tables"}
