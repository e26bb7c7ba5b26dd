"""Several people at one table, with a curtain between their turns."""

import re
from random import Random

import pytest

from tests.support.game_tables import PEOPLE, RUSSIAN, quick_advice, resumed, seated, with_people
from tests.support.random_rules import random_rules
from tests.support.screen import visit
from tests.support.secrecy import seen_by
from thousand import Game, Rules, coach, policy
from thousand.engine.cards import DECK
from thousand.practice import game as practice_game
from thousand.text import words
from thousand.ui.table.coaching import warning

CURTAIN = "[data-role=curtain]"
HELD = "[data-card]"
HIDDEN_TALON = {"talon.shown": "not-at-minimum"}


@pytest.fixture(autouse=True)
def no_thinking(monkeypatch):
    monkeypatch.setattr(coach, "advise", quick_advice)
    monkeypatch.setattr(warning, "is_wanted", lambda *_: False)
    monkeypatch.setattr(practice_game, "grade_in_background", lambda *_: None)


def cards_in(html):
    codes = set(re.findall(r"\b(?:10|[9JQKA])[HDCS]\b", html))
    return {card for card in DECK if card in codes or words.card_name(card) in html}


def public_cards(deal):
    """Worked out from the deal, with no help from a view."""
    shown = {move.action.card for move in deal.moves if move.seen_by is None}
    shown.update(card for n in deal.face_up for card in deal.dealt.talons(deal.rules)[n])
    shown.update(card for marriage in deal.marriages for card in marriage.cards)
    if deal.contract and deal.contract.named == "open-hand" and deal.trick:
        shown.update(deal.hands[deal.contract.declarer])
    return shown | set(deal.dealt.middle[-1:] if deal.rules.layout.stock else ())


def send(screen, practice, do, value=""):
    screen.send({"do": do, "value": str(value), "moment": practice.moment})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "people"),
    [
        (RUSSIAN.changed(HIDDEN_TALON), (0, 1, 2)),
        (Rules.load("polish").changed(HIDDEN_TALON), (0, 2)),
        (Rules.load("two-player-a"), (0, 1)),
        (Rules.load("two-player-b"), (0, 1)),
        (Rules.load("four-player-b"), (1, 3)),
        *((random_rules(Random(seed)), (0, 1)) for seed in range(4)),
    ],
)
def test_the_page_has_a_persons_cards_only_while_they_have_lifted_the_curtain(
    tmp_path, rules, people
):
    seating = with_people(rules.layout.seats, *people)
    practice, screen = seated(tmp_path, Game.new(rules, seed=4), seating=seating)
    lifted = None
    while (seat := practice.game.turn) is not None:
        deal = practice.game.deal
        if seat != lifted:
            lifted = None
            for prying in (("coach", "know"), ("hint",), ("menu", "sandbox")):
                send(screen, practice, *prying)
            html = screen.html
            assert cards_in(html) <= public_cards(deal)
            assert not re.search("coach-sheet|page=sandbox|data-step|data-card", html)
            assert ('data-role="curtain"' in html) == (seat in people)
            send(screen, practice, "menu", "close")
        if seat not in people:
            send(screen, practice, "advance")
            continue
        if lifted is None:
            send(screen, practice, "act", "continue")
        lifted, view = seat, practice.game.view(seat)
        assert set(view.hand) <= cards_in(screen.html) <= seen_by(deal, seat)
        actions = [a for a in view.actions if a.verb not in ("write-off", "concede", "buyback")]
        wanted = policy.suggest(view)
        send(screen, practice, "act", wanted if wanted in actions else actions[0])
        assert len(practice.game.deal.moves) == len(deal.moves) + 1
    assert not re.search(r"\bYou\b", screen.text(".tk-game"))
    playing = [seat for seat in people if seat in practice.game.deal.order]
    assert screen.values("[data-do=review]", "data-value") == [f"1 {seat}" for seat in playing]


def second_to_speak(folder):
    _games, screen = resumed(folder, Game.new(RUSSIAN, seed=11), with_people(3, 0, 1))
    screen.act("continue")
    screen.act("pass")
    assert screen.text(CURTAIN).startswith("Ben, it is your turn")
    screen.act("continue")
    assert screen.has(HELD) and "Ann passes." in screen.text("[role=log]")
    return screen


def test_an_undo_a_reload_and_a_look_elsewhere_each_bring_the_curtain_down(tmp_path):
    screen = second_to_speak(tmp_path)
    assert not cards_in(visit(tmp_path, "page=practice&game=1").html)
    for control in ("menu", "new_game", "resume"):
        screen.press(f"[data-do={control}]")
    assert screen.has(CURTAIN)
    screen.act("continue")
    screen.press("[data-do=hint]")
    screen.press("[data-do=undo]")
    assert screen.text(CURTAIN).startswith("Ann") and not cards_in(screen.html)
    screen.act("continue")
    screen.act("pass")
    assert screen.text(CURTAIN).startswith("Ben")


def test_a_move_sent_from_behind_the_curtain_is_not_tried(tmp_path):
    game = Game.new(RUSSIAN, seed=11)
    practice, screen = seated(tmp_path, game, seating=with_people(3, 0, 1))
    send(screen, practice, "act", "pass")
    assert practice.game == game and screen.has(CURTAIN)


def test_the_curtain_can_be_switched_off_at_the_table_and_on_at_a_new_game(tmp_path):
    screen = second_to_speak(tmp_path)
    screen.press("[data-do=menu]")
    screen.press("[data-value='curtain off']")
    screen.press("dialog [data-value=close]")
    screen.press("[data-do=undo]")
    assert set(screen.values(HELD, "data-card")) == set(Game.new(RUSSIAN, seed=11).deal.hands[0])
    screen.press("[data-do=menu]")
    screen.press("[data-do=new_game]")
    screen.press("[data-value='1 person']")
    screen.press("[data-value='curtain on']")
    screen.press("[data-do=start]")
    assert screen.has(CURTAIN)


def test_a_forced_move_waits_for_the_curtain_unless_it_is_the_last_card(tmp_path):
    game, met = Game.new(RUSSIAN, seed=11), set()
    while game.turn is not None:
        last = len(game.deal.hands[game.turn]) == 1
        if len(game.legal_actions()) == 1 and last not in met:
            met.add(last)
            _practice, screen = seated(
                tmp_path, game, seating=with_people(3, 0, 1, 2), forced="play"
            )
            assert (screen.has("[data-advance]"), screen.has(CURTAIN)) == (last, not last)
            assert not screen.has(HELD)
        game = game.play(policy.suggest(game.view(game.turn)))
    assert met == {True, False}


def test_each_person_reviews_their_own_seat(tmp_path):
    game = Game.new(RUSSIAN, seed=11).play("pass").play("bid 100").play("pass").play("write-off")
    _games, screen = resumed(tmp_path, game, with_people(3, 0, 1))
    assert screen.text("#tk-result") == "Ben wrote the deal off"
    assert screen.text("[data-value='1 1']") == f"Review: {PEOPLE[1]}"
    for seat, decisions in ((0, 1), (1, 2)):
        screen.press(f"[data-do=review][data-value='1 {seat}']")
        assert len(screen.page.select("[data-role=decision]")) == decisions
        screen.press("[data-do=leave_review]")
