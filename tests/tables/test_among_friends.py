"""Three cousins in three towns."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import released
from tests.support.classes import pulse, token_of
from tests.support.drilling import progress_of
from tests.support.postgres import Postgres
from tests.support.reports import games_in
from tests.support.secrecy import seen_by
from tests.support.servers import eventually
from tests.support.shared_tables import (
    HAND,
    ONWARD,
    RESULT,
    SHORT,
    Friends,
    cards_in,
    key_of,
    send_away,
    stored,
)
from thousand import policy
from thousand.classroom.addresses import ADDRESS_VARIABLE
from thousand.practice import game_file
from thousand.rules.templates import built_ins
from thousand.storage.database import learner_id
from thousand.storage.shared_tables import Overtaken

ERROR, NEWS = "[data-role=error]", "[data-role=table-news]"


def is_in_play(game):
    return game.turn is None or game.view(0).phase == "play"


def test_the_invitation_has_the_servers_address_and_a_qr_code(tmp_path, monkeypatch):
    monkeypatch.setenv(ADDRESS_VARIABLE, "http://localhost:8866/")
    friends = Friends(tmp_path)
    link = f"http://localhost:8866/?page=table&code={friends.table.snapshot.row.code}"
    assert friends.host.values("a[data-role=invite]", "href") == [link]
    assert friends.host.has("svg.tk-qr")


def test_a_guest_sees_the_differences_sits_down_and_reads_it_in_their_own_language(tmp_path):
    friends = Friends(tmp_path, rules="ukrainian-lviv")
    guest = friends.visit("Jan", languages=["pl"])
    assert guest.has("[data-role=differences] [data-role=comparison]")
    assert not guest.has("[data-role=start], [data-role=invite], [data-role=own-seat]")
    for typed in (" ", "OLA", "x" * 41):
        guest.press("form[data-do=sit]", typed)
        assert guest.has("[data-role=refusal]")
    guest.press("form[data-do=sit]", "<b>Jan</b>")
    guest.send({"do": "start"})
    assert guest.has(ERROR) and not friends.game.deal
    friends.screens[1] = guest
    friends.start()
    assert "<b>Jan</b>" in friends.host.text() and "<b>Jan" not in friends.host.html
    assert guest.has("[lang=pl] " + HAND) and friends.host.has(".tk-avatar")
    late = friends.visit("Ewa")
    late.send({"do": "sit", "value": "Ewa"})
    assert "watching" in late.text(NEWS) and len(stored(tmp_path).snapshot.seats) == 2


@pytest.mark.parametrize("rules", built_ins())
def test_no_page_is_sent_a_hidden_card(tmp_path, rules):
    friends = Friends(tmp_path, "Jan", rules=rules).start()
    onlooker, second_tab = friends.visit("Ewa"), friends.visit("Ola")

    def look():
        pulse(onlooker, second_tab)
        deal = friends.game.deal
        seen = [seen_by(deal, seat) for seat in range(deal.rules.layout.seats)]
        if deal.ending is None:
            for seat, screen in (*friends.screens.items(), (0, second_tab)):
                assert cards_in(screen.html) <= seen[seat] and "sandbox" not in screen.html
            assert cards_in(onlooker.html) <= set.intersection(*seen)
            assert not games_in(tmp_path, token_of("Ola")).all()

    friends.play_on(look=look)
    assert all(screen.has(RESULT) for screen in friends.screens.values())
    assert "seed" not in friends.table.snapshot.row.head


def test_nobody_moves_for_another_seat_or_twice(tmp_path):
    friends = Friends(tmp_path, "Jan", "Ewa").start()
    turn = friends.game.turn
    event = friends.screens[turn].event_for("[data-action=pass]")
    others = [screen for seat, screen in friends.screens.items() if seat != turn]
    for screen in (*others, friends.visit("a stranger")):
        screen.send(event)
        screen.send({"do": "stand_in", "value": str(turn)})
    assert not friends.game.deal.moves
    with pytest.raises(Overtaken):
        friends.table.move(learner_id(token_of("Jan")), 1, friends.game.play("pass"))
    for screen in (friends.screens[turn], friends.visit("Ola"), friends.screens[turn]):
        screen.send(event)
    assert len(friends.game.deal.moves) == 1


def check_that_one_process_moves_a_bot(folder):
    friends = Friends(folder, rules="polish-kurnik").start()
    copies = [stored(folder, friends.table.id) for _process in range(4)]
    before = copies[0].snapshot
    assert before.bot_may_move

    def move(table):
        try:
            table.move_for_bot(before.row.saves, before.game.play(before.game.legal_actions()[0]))
        except Overtaken:
            return False
        return True

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(move, copies)) == 1
    assert len(friends.game.deal.moves) == len(before.game.deal.moves) + 1
    return friends


def test_exactly_one_process_moves_a_bot(tmp_path, monkeypatch):
    monkeypatch.setattr("thousand.ui.table.pace.pause", lambda view, speed: 10**6)
    check_that_one_process_moves_a_bot(tmp_path)


@pytest.mark.slow
def test_on_postgresql_too(tmp_path, monkeypatch):
    with Postgres() as postgres:
        monkeypatch.setenv("THOUSAND_DATABASE_URL", postgres.new_database())
        with monkeypatch.context() as held:
            held.setattr("thousand.ui.table.pace.pause", lambda view, speed: 10**6)
            friends = check_that_one_process_moves_a_bot(tmp_path)
        monkeypatch.setattr("thousand.tables.own_copies.grade_in_background", lambda *_: None)
        known = friends.table.snapshot.row.changes
        assert not friends.table.has_changed_since(known)
        friends.play_on()
        assert friends.table.has_changed_since(known)
        assert len(games_in(tmp_path, token_of("Ola")).all()) == 1


def test_the_released_database_takes_a_table(tmp_path):
    friends = Friends(released.copy_into(tmp_path), "Zenon", host="Yuri").start()
    assert friends.play_on().finished


def test_a_bot_stands_in_until_the_player_is_back(tmp_path, graded):
    friends = Friends(tmp_path, "Jan", "Ewa").start()
    jan = friends.screens.pop(1)
    friends.host.send({"do": "stand_in", "value": "1"})
    assert "is back" in friends.host.text(ERROR)
    send_away(friends.table, 1)
    friends.play_on(until=lambda game: game.turn == 1)
    assert "Jan is away" in friends.host.text(NEWS) and friends.game.turn == 1
    friends.host.press("[data-do=stand_in]")
    friends.play_on()
    assert (
        "Bot stands in" in friends.host.text()
        and len(games_in(tmp_path, token_of("Jan")).all()) == 1
    )
    friends.screens[1] = jan
    pulse(jan, friends.host)
    assert "Bot stands in" not in friends.host.text() and jan.has(RESULT)
    assert {learner for learner, _deal in graded} == {
        learner_id(token_of(n)) for n in ("Ola", "Ewa")
    }
    for seat in (0, 2):
        friends.screens[seat].press(ONWARD)
    assert friends.game.turn is None and "Jan" in friends.screens[2].text("[data-role=waiting]")
    jan.press(ONWARD)
    assert friends.game.turn is not None


def test_a_seat_moves_to_another_device_by_its_own_link_alone(tmp_path):
    friends = Friends(tmp_path, "Jan")
    jan = friends.screens[1]
    link = jan.values("[data-role=own-seat]", "href")[0].partition("?")[2]
    assert link.rpartition("=")[2] not in friends.start().host.html
    hand = jan.values(HAND, "data-card")
    assert friends.visit("a guesser", link[:-1]).has(ERROR)
    assert friends.visit("a guesser", friends.invitation[:-1]).has(ERROR)
    assert "another seat" in friends.visit("Ola", link).text(ERROR)
    tablet = friends.visit("Jan's tablet", link)
    assert tablet.values(HAND, "data-card") == hand and link[-32:] not in tablet.html
    pulse(jan)
    assert not jan.has(HAND) and "watching" in jan.text(NEWS)


def test_a_move_is_taken_back_only_if_all_agree_and_no_card_has_been_shown(tmp_path):
    friends = Friends(tmp_path, "Jan", "Ewa").start()
    ola, jan, ewa = friends.screens.values()
    ola.act("bid 100")
    ola.press("[data-do=undo]")
    pulse(jan, ewa)
    jan.press("[data-do=consent][data-value=yes]")
    assert len(friends.game.deal.moves) == 1
    ewa.press("[data-do=consent][data-value=yes]")
    assert not friends.game.deal.moves
    pulse(ola)
    ola.act("bid 105")
    ola.press("[data-do=undo]")
    pulse(jan)
    jan.press("[data-do=consent][data-value=no]")
    pulse(ola, ewa)
    assert "Jan did not agree" in ola.text(NEWS) and not ewa.has("[data-do=consent]")
    for screen in (jan, ewa):
        pulse(screen)
        screen.act("pass")
    ewa.send({"do": "undo"})
    assert "another card has been shown" in ewa.text(ERROR) and len(friends.game.deal.moves) == 3


def test_phrases_are_read_in_each_ones_language_and_nothing_else_can_be_said(tmp_path):
    friends = Friends(tmp_path, "Jan").start()
    polish = friends.visit("Jan", languages=["pl"])
    friends.host.send({"do": "say", "value": "I hold the ace"})
    friends.host.press("[data-do=menu]")
    friends.host.press("[data-do=say][data-value=luck]")
    pulse(polish)
    assert "Powodzenia!" in polish.text() and "I hold" not in polish.html


def test_with_hints_off_the_coach_cannot_be_asked(tmp_path):
    friends = Friends(tmp_path, "Jan")
    friends.host.press("[data-value='hints off']")
    host = friends.start().host
    for event in ({"do": "hint"}, {"do": "coach", "value": "options"}, {"do": "show_plan"}):
        host.send(event)
    assert not host.has("[data-do=hint], [data-role=hint], dialog, [data-poll]")


@pytest.mark.slow
def test_a_hint_is_seen_by_all_and_mistakes_join_ones_own_drills(tmp_path, monkeypatch):
    friends = Friends(tmp_path, "Jan").start()
    ola, jan = friends.screens.values()
    ola.whole_hint()
    pulse(jan)
    assert "Hints: 1" in jan.text() and not jan.has("[data-role=hint]")
    usual = policy.suggest
    monkeypatch.setattr(policy, "suggest", lambda v: v.actions[-1] if v.seat == 0 else usual(v))
    friends.play_on()
    assert eventually(progress_of(tmp_path, token_of("Ola")).queue.skills, 20)
    ola.press("[data-do=review]")
    assert ola.has("[data-grade=blunder], [data-grade=mistake]")


def test_a_whole_game_is_under_everyones_saved_games_and_a_rematch_follows(tmp_path):
    friends = Friends(tmp_path, "Jan", rules=key_of(SHORT)).start()
    ola, jan = friends.screens.values()
    while not friends.play_on().winners:
        (listed,) = games_in(tmp_path, token_of("Jan")).all()
        assert friends.visit("Jan", f"page=practice&game={listed.id}").has(NEWS)
        assert not friends.visit("Jan", "page=practice").has(".tk-game")
        ola.press(ONWARD)
        jan.press(ONWARD)
        assert games_in(tmp_path, token_of("Jan")).load(listed.id).game.turn is None
    for seat, name in enumerate(("Ola", "Jan")):
        games = games_in(tmp_path, token_of(name))
        saved = games.load(games.all()[0].id)
        assert saved.game.totals == friends.game.totals and saved.seating.people == (seat,)
        assert game_file.read(json.loads(game_file.to_json(saved))).seating == saved.seating
    ola.press(ONWARD)
    pulse(jan)
    assert "rematch has begun" in jan.text(NEWS)
    jan.press(ONWARD)
    again = stored(tmp_path, 2).snapshot
    assert again.names()[:2] == ["Ola", "Jan"] and again.game.rules == friends.game.rules
    assert again.game.setup.standing.dealer != friends.game.setup.standing.dealer
    assert set(jan.values(HAND, "data-card")) == set(again.game.view(1).hand)
    assert len(friends.visit("Jan", "page=table").values("[data-role=own-table]", "href")) == 2


def test_whoever_leaves_is_replaced_by_a_bot_and_the_last_takes_the_table_away(tmp_path):
    friends = Friends(tmp_path, "Jan").start()
    friends.screens.pop(1).send({"do": "leave", "value": "sure"})
    assert friends.play_on().finished
    friends.host.send({"do": "leave", "value": "sure"})
    assert "no such table" in friends.visit("Jan").text(ERROR)
    assert len(games_in(tmp_path, token_of("Ola")).all()) == 1
