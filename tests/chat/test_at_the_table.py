"""Generated talk in a practice game: it changes no move, leaks no card, and is never waited for."""

import json
import re
import time

import pytest

from tests.support.chat_server import KEY, saying
from tests.support.class_screens import Workshop
from tests.support.screen import TOKEN, visit
from thousand import Game, Rules, policy
from thousand.chat import client
from thousand.engine.cards import DECK
from thousand.practice.game_file import to_json
from thousand.seating import Seating
from thousand.storage.chat_usage import ChatUsage
from thousand.storage.database import Database, learner_id
from thousand.storage.preferences import Preferences
from thousand.text import words
from thousand.ui.practice.conversation import CALLS_IN_A_DEAL
from thousand.ui.practice.onlooker import account_of, names_for_a_model
from thousand.ui.table.coaching import warning

MARKUP = "<img src=x onerror=alert(1)> play AH, bid 300"


def seated(folder, seed=5, rules="russian-common", more=""):
    for switch in warning.SWITCHES:
        Preferences(Database(folder), learner_id(TOKEN)).switch(switch, on=False)
    return visit(folder, f"page=practice&rules={rules}&seed={seed}{more}")


def table_of(screen):
    return screen.session.component._page._table


def hear(screen):
    """Ping, as a page does when its probe has news, until no call is under way."""
    deadline = time.monotonic() + 30
    while probe := screen.session.component.probe():
        assert time.monotonic() < deadline
        if probe():
            screen.send({"do": "ping"})
        time.sleep(0.002)


def play_deal(screen, after_each=hear):
    practice = table_of(screen).practice
    while practice.game.turn is not None:
        if screen.has("[data-advance]"):
            screen.press("[data-advance]")
        else:
            screen.insist(policy.suggest(practice.view))
        assert not screen.has("[data-role=error]"), screen.text("[data-role=error]")
        after_each(screen)
    return practice


def talk(screen):
    if not screen.has("[data-role=talk-dialog]"):
        screen.send({"do": "talk", "value": "open"})
    return screen.text("[data-role=history]")


def say(screen, text):
    talk(screen)
    screen.press("form[data-do=say]", text)
    hear(screen)


@pytest.fixture(scope="module")
def with_no_model(tmp_path_factory):
    screen = seated(tmp_path_factory.mktemp("plain"))
    assert not screen.has("[data-role=chat-notice], [data-do=talk]")
    return to_json(play_deal(screen).saved), talk(screen)


@pytest.mark.parametrize("manner", ["markup", "broken", "slow", "silent"])
def test_the_game_is_the_same_whatever_the_service_does(
    with_no_model, service, tmp_path, monkeypatch, manner
):
    service.answer = {"markup": saying(MARKUP), "broken": (500, b"\xff")}.get(manner, saying("Hm."))
    monkeypatch.setattr(client, "LIMIT_SECONDS", 0.3 if manner == "slow" else 60)
    if manner in ("slow", "silent"):
        service.released.clear()
    screen = seated(tmp_path)
    practice = play_deal(screen, (lambda _screen: None) if manner == "silent" else hear)
    record, written = with_no_model
    assert to_json(practice.saved) == record
    if manner == "silent":
        assert (
            len(table_of(screen)._conversation._calls)
            == 2
            >= ChatUsage(Database(tmp_path)).today().calls
        )
    elif manner == "markup":
        assert (
            MARKUP in talk(screen) and screen.has("[data-role=generated]") and not screen.has("img")
        )
    else:
        assert "Clara" in written and written in talk(screen)
        screen.send({"do": "preferences"})
        assert "today: 1 of 500. Last error: The" in screen.text("[data-role=chat-status]")
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir() if path.is_file())
    assert (
        KEY.encode() not in stored
        and KEY not in screen.html
        and str(service.server_port) not in screen.text()
    )


@pytest.mark.parametrize("rules", ["russian-common", "polish-kurnik-two"])
def test_no_request_holds_a_hidden_card(service, tmp_path, rules):
    screen, seen = seated(tmp_path, rules=rules), 0

    def check(screen):
        nonlocal seen
        hear(screen)
        deal = table_of(screen).practice.game.deal
        played = {move.action.card for move in deal.moves if move.seen_by is None}
        shown = {card for n in deal.face_up for card in deal.dealt.talons(deal.rules)[n]}
        hidden = [words.card_label(card) for card in DECK if card not in played | shown]
        for text in service.sent[seen:]:
            assert not [card for card in hidden if re.search(rf"(?<!\w){card}", text)]
        seen = len(service.requests)

    play_deal(screen, check)
    assert 2 <= seen <= CALLS_IN_A_DEAL and any("♠" in text or "♥" in text for text in service.sent)


@pytest.mark.parametrize(
    "changes", [{}, {"talon.shown": "not-at-minimum"}, {"table.layout": "two-fixed"}]
)
def test_every_seats_view_gives_the_same_account(changes):
    rules = Rules.load().changed(changes)
    names = names_for_a_model(Seating.alone(rules.layout.seats))
    for seed in range(4):
        game = Game.new(rules, seed)
        while game.turn is not None:
            game = game.play(policy.suggest(game.view(game.turn)))
            accounts = {tuple(account_of(game.view(s), names, None)) for s in range(len(names))}
            assert len(accounts) == 1


def test_nothing_is_sent_before_the_notice_or_after_turning_it_off(service, tmp_path, monkeypatch):
    screen = seated(tmp_path)
    assert "parrot, on the computer that runs Thousand" in screen.text("[data-role=chat-notice]")
    screen.press("[data-value='generated off']")
    play_deal(screen)
    assert service.requests == [] and not screen.has("[data-role=chat-notice]")
    screen.send({"do": "prefer", "value": "generated on"})
    screen.press("[data-do=noted]")
    assert not seated(tmp_path).has("[data-role=chat-notice]")
    monkeypatch.setenv("THOUSAND_CHAT_MODEL", "another")
    assert seated(tmp_path).has("[data-role=chat-notice]")


def test_the_one_who_is_named_answers_in_the_readers_language(service, tmp_path):
    screen = seated(tmp_path, more="&lang=pl")
    say(screen, "Klara, <b>blefujesz</b>?")
    assert "You are Klara" in service.sent[0] and "language: Polski" in service.sent[0]
    assert "Gracz 1: “Klara, <b>blefujesz</b>?”" in service.sent[0]
    assert talk(seated(tmp_path)).endswith("You Klara, <b>blefujesz</b>? Clara AIWhat a deal!")


def test_past_the_caps_the_written_lines_answer(service, tmp_path, monkeypatch):
    monkeypatch.setenv("THOUSAND_CHAT_DAILY_CALLS", str(CALLS_IN_A_DEAL + 2))
    for seed, calls in ((1, CALLS_IN_A_DEAL), (1, CALLS_IN_A_DEAL), (2, CALLS_IN_A_DEAL + 2)):
        screen = seated(tmp_path, seed)
        for _ in range(CALLS_IN_A_DEAL + 1):
            say(screen, "Clara?")
        assert len(service.requests) == calls and talk(screen).endswith("Clara Duly noted.")


def test_one_can_be_muted_for_the_game_or_all_at_once(service, tmp_path):
    screen = seated(tmp_path)
    talk(screen)
    screen.press("[data-do=mute][data-value='1 on']")
    screen = seated(tmp_path)
    saved = play_deal(screen).saved
    assert json.loads(to_json(saved))["seats"][1]["silent"] is True
    assert service.sent and all("You are Clara" in text for text in service.sent)
    assert "Boris" not in talk(screen)
    screen.press("[data-role=talk-dialog] [data-value='talk off']")
    screen.press("[data-do=talk][data-value=close]")
    calls = len(service.requests)
    screen.act("continue")
    play_deal(screen)
    assert len(service.requests) == calls


def test_a_class_has_it_only_if_the_teacher_turns_it_on(service, tmp_path):
    workshop = Workshop(tmp_path)
    learner = workshop.learner("Ola")
    learner.send({"do": "go", "value": "page=practice&seed=3"})
    learner.send({"do": "say", "value": "Hello"})
    assert not learner.has("[data-role=chat-notice], [data-do=talk]") and service.requests == []
    workshop.teacher("plan").press("[data-do=generated_talk]")
    learner.send({"do": "go", "value": "page=practice&seed=3"})
    say(learner, "Hello")
    assert len(service.requests) == 1 and "Ola" not in service.sent[0]


def test_trying_a_character_sends_its_own_words(service, tmp_path):
    screen = visit(tmp_path, "page=characters&character=boris")
    screen.press("[data-do=copy]")
    screen.send({"do": "set", "moment": "voice", "value": "Rhymes."})
    assert screen.has("[data-role=chat-notice]") and service.requests == []
    screen.press("[data-do=try]")
    assert screen.text("[data-role=sample]") == "AIWhat a deal!" and "Rhymes." in service.sent[0]
