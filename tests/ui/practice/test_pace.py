"""The table's pauses, forced moves, claims, questions and menu."""

from itertools import pairwise

import pytest

from tests.support import pseudo
from tests.support.game_tables import RUSSIAN, own_turns, quick_advice, resumed, seated, with_people
from tests.support.screen import visit
from thousand import Game, coach
from thousand.practice import game as practice_game
from thousand.text import scores, words
from thousand.ui.practice.score_sheet import DEALS_SHOWN
from thousand.ui.table.coaching import warning

ERROR = "[data-role=error]"
QUESTION = "[data-role=warning]"
SANDBOX = "a[href^='?page=sandbox']"
TOPS = ["AH 10H AD 10D AC 10C AS", "KH JH 9H KD JD KC JC", "QH QD 9D QC KS JS 9S"], "10S QS 9C"


@pytest.fixture(autouse=True)
def graded(monkeypatch):
    handed_in = []
    monkeypatch.setattr(coach, "advise", quick_advice)
    monkeypatch.setattr(warning, "is_deserved", lambda grade: False)
    monkeypatch.setattr(practice_game, "grade_in_background", lambda _, s: handed_in.append(s.game))
    return handed_in


def after(actions, rules=RUSSIAN, **options):
    game = Game(Game.new(rules, seed=1, **options).setup).next_deal(*TOPS)
    for action in actions.split(", "):
        game = game.play(action)
    return game


def on_lead(**options):
    return after("bid 100, pass, pass, give QS 1, give 9C 2, contract 100", **options)


def pause(screen):
    return int(screen.values("[data-advance]", "data-advance")[0])


def test_the_speed_is_set_at_the_table_and_a_finished_trick_stays_longer(tmp_path):
    turns = (game.play(game.legal_actions()[0]) for game in own_turns())
    won_by_a_bot = next(g for g in turns if g.turn and g.deal.tricks and not g.deal.trick.cards)
    pauses = []
    for speed in ("slow", "normal", "fast", "instant"):
        _practice, screen = seated(tmp_path, after("pass"))
        screen.press("[data-do=menu]")
        assert not screen.has("[data-advance]")
        screen.press(f"[data-value='speed {speed}']")
        screen.press("dialog [data-value=close]")
        _practice, later = seated(tmp_path, won_by_a_bot)
        assert len(later.page.select("[data-role=trick] .tk-card")) == 3
        assert pause(later) > pause(screen)
        pauses.append(pause(screen))
    assert pauses == sorted(set(pauses), reverse=True) and pauses[-1] == 0


def test_a_forced_move_is_played_if_asked_and_undo_goes_back_to_a_decision(tmp_path):
    turns = (game for game in own_turns() if game.deal.tricks)
    decision, forced = next(
        (one, other)
        for one, other in pairwise(turns)
        if len(other.legal_actions()) == 1 < len(one.legal_actions())
    )
    assert not seated(tmp_path, forced)[1].has("[data-advance]")
    practice, screen = seated(tmp_path, forced, forced="play")
    assert "only one legal move" in screen.text("[data-role=prompt]") and pause(screen)
    screen.press("[data-advance]")
    assert practice.game == forced.play(forced.legal_actions()[0])
    screen.press("[data-do=undo]")
    assert practice.game == decision and not screen.has("[data-advance]")


def test_a_claim_is_stored_as_ordinary_moves_and_undone_as_one(tmp_path, graded):
    games, screen = resumed(tmp_path, on_lead())
    tap = screen.event_for("[data-do=claim]")
    screen.send(tap)
    done = games.load(1).game
    assert [trick.winner for trick in done.deal.tricks] == [0] * 8 and graded == [done]
    assert screen.text("[data-role=claimed]").endswith("A♥ 10♥ A♦ 10♦ A♣ 10♣ A♠ 10♠.")
    screen.press("[data-do=undo]")
    screen.send(tap)
    assert games.load(1).game == on_lead()


def test_a_claim_that_is_not_on_offer_does_nothing(tmp_path):
    game = after("bid 100, pass, pass, give AS 1, give 9C 2, contract 100")
    practice, screen = seated(tmp_path, game)
    screen.send({"do": "claim", "moment": practice.moment})
    assert practice.game == game and not screen.has("[data-do=claim]")


@pytest.mark.parametrize("warns", [True, False])
@pytest.mark.parametrize(
    ("action", "changes", "calls", "said"),
    [
        ("write-off", {}, "bid 100, pass, pass", "You −100 · Boris +50 · Clara +50"),
        ("buyback", {"talon.buyback": 50}, "bid 100, pass, pass", "You −50"),
        (
            "concede",
            {"auction.concession": "full", "auction.forced": "forehand"},
            "pass, pass",
            "You −100",
        ),
    ],
)
def test_ending_the_deal_asks_first(tmp_path, monkeypatch, warns, action, changes, calls, said):
    monkeypatch.setattr(warning, "is_wanted", lambda *_: warns)
    game = after(calls, RUSSIAN.changed(changes))
    practice, screen = seated(tmp_path, game)
    for answer in ("[data-do=think_again]", "[data-action=continue]"):
        screen.act(action)
        screen.send({"do": "unchecked", "moment": practice.moment})
        assert f"This ends the deal. {said}" in screen.text("[data-role=message]")
        assert practice.game == game
        screen.press(f"{QUESTION} {answer}")
    assert practice.game == game.play(action)


def test_abandoning_asks_first_and_keeps_the_game(tmp_path):
    games, screen = resumed(tmp_path, on_lead())
    screen.press("[data-do=menu]")
    assert not screen.has("[data-do=abandon]")
    screen.press("[data-value=abandon]")
    assert "stays under “Saved games”" in screen.text("dialog")
    screen.press("[data-do=abandon]")
    assert screen.text("h1") == "New game" and games.load(1).game == on_lead()


def test_an_abandoned_game_is_not_offered_until_it_is_taken_up_again(tmp_path):
    _games, screen = resumed(tmp_path, on_lead())
    continuing = "a.tk-primary[href='?page=practice&game=1']"
    assert visit(tmp_path, "page=games").has(continuing)
    for control in ("[data-do=menu]", "[data-value=abandon]", "[data-do=abandon]"):
        screen.press(control)
    listed = visit(tmp_path, "page=games")
    assert listed.has("[data-role=abandoned]") and not listed.has(continuing)
    assert "game=1" not in visit(tmp_path).html
    assert not visit(tmp_path, "page=practice").has("[data-do=claim]")
    visit(tmp_path, "page=practice&game=1").act("play AH")
    assert visit(tmp_path, "page=games").has(continuing)


def test_the_sandboxs_link_is_made_in_mid_deal_only_when_asked_for(tmp_path):
    _games, screen = resumed(tmp_path, on_lead())
    hand = screen.values("[data-card]", "data-card")
    screen.press("[data-do=menu]")
    assert not screen.has(SANDBOX)
    screen.press("[data-value=sandbox]")
    assert "every card" in screen.text("dialog")
    there = visit(tmp_path, screen.values(SANDBOX, "href")[0])
    assert there.values("[data-role=hand] [data-card]", "data-card") == hand
    screen.press("dialog [data-value=close]")
    screen.press("[data-do=claim]")
    screen.press("[data-do=menu]")
    assert screen.has(SANDBOX)


def test_a_game_deleted_in_another_tab_says_so(tmp_path):
    games, screen = resumed(tmp_path, on_lead())
    games.delete(1)
    screen.act("play AH")
    assert "deleted in another tab" in screen.text(ERROR)
    screen.press("[data-do=start]")
    assert screen.has("[data-role=hand]") and not screen.has(ERROR)


def long_game(deals):
    game = Game.new(RUSSIAN.changed({"auction.forced": "none"}), seed=1)
    for _deal in range(deals):
        game = game.play("pass").play("pass").play("pass").next_deal()
    return game


def test_the_score_sheet_words_only_the_deals_that_it_shows(tmp_path, monkeypatch):
    worded, result = [], scores.result
    monkeypatch.setattr(scores, "result", lambda g, n, *a: worded.append(n + 1) or result(g, n, *a))
    _practice, screen = seated(tmp_path, long_game(DEALS_SHOWN + 3))
    assert worded == []
    screen.press("[data-do=sheet]")
    assert worded == list(range(DEALS_SHOWN + 3, 3, -1))
    screen.press("[data-key=earlier]")
    assert worded[DEALS_SHOWN:] == [3, 2, 1] and not screen.has("[data-key=earlier]")
    screen.press("[data-key=later]")
    assert worded[-DEALS_SHOWN:] == worded[:DEALS_SHOWN]


def screens(folder):
    screen = resumed(folder, on_lead(totals=[880, 0, 0]), with_people(3, 0, 1))[1]
    yield screen
    for control in ("[data-action=continue]", "[data-do=claim]", "[data-do=sheet]"):
        screen.press(control)
        yield screen
    for control in ("[data-do=new_game]", "[data-value='1 person']", "[data-value='2 hard']"):
        screen.press(control)
    yield screen
    for control in ("[data-value='0 stefan']", "[data-value='1 boris']", "[data-do=start]"):
        screen.press(control)
    yield screen
    games, screen = resumed(folder, after("bid 100, pass, pass"))
    screen.act("write-off")
    yield screen
    for pane in ("open", "sandbox", "abandon"):
        screen.send({"do": "menu", "value": pane})
        yield screen
    games.delete(games.latest())
    screen.press("[data-action=continue]")
    yield screen


@pytest.mark.slow
def test_every_word_comes_from_the_catalogue(tmp_path, monkeypatch):
    pseudo.write_catalogue(tmp_path)
    monkeypatch.setattr(words, "LOCALE", tmp_path)
    for screen in screens(tmp_path):
        screen.use_language(pseudo.CODE)
        screen.send({"do": "redraw"})
        assert "⟦" in screen.text() and pseudo.untranslated(screen.page, ("Ann", "Ben")) == []
        screen.use_language(words.ENGLISH)
