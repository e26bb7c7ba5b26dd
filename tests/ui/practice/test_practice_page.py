import re
from random import Random

import pytest

from tests.support.game_tables import quick_advice, seated
from tests.support.random_rules import random_rules
from tests.support.screen import visit
from tests.support.secrecy import seen_by
from thousand import Game, Rules, coach, policy
from thousand.engine.cards import DECK
from thousand.engine.marriages import CARDS_OF
from thousand.practice import SEAT
from thousand.storage.database import Database
from thousand.storage.games import SavedGames
from thousand.text import words
from thousand.ui.table.coaching import warning

LINK = "page=practice&seed=11"
MESSAGE = "[data-role=message]"
OPEN = "[data-action]:not([aria-disabled])"


def hand(screen):
    return screen.values("[data-role=hand] [data-card]", "data-card")


def as_declarer(folder):
    screen = visit(folder, LINK)
    screen.insist("bid 120")
    screen.let_bots_move()
    return screen


def offered(screen):
    found = set(screen.values(OPEN, "data-action"))
    for aim in screen.values("[data-do=aim]", "data-value"):
        screen.press(f"[data-do=aim][data-value='{aim}']")
        found |= set(screen.values(OPEN, "data-action"))
    return found


def cards_on(screen):
    """A hint is left out: it may speak of a card that nobody has shown, from the view alone."""
    html = re.sub(r'data-role="hint".*?</p>', "", screen.html, flags=re.DOTALL)
    codes = set(re.findall(r"\b(?:10|[9JQKA])[HDCS]\b", html))
    return {card for card in DECK if card in codes or words.card_name(card) in html}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_any_rules_offer_every_action_with_its_consequence_and_hide_the_rest(
    tmp_path, monkeypatch, seed
):
    if seed >= 2:
        monkeypatch.setattr(coach, "advise", quick_advice)
    rng = Random(seed)
    practice, screen = seated(tmp_path, Game.new(random_rules(rng), seed=seed))
    while practice.game.turn is not None:
        game = practice.game
        announced = {card for m in game.deal.marriages for card in CARDS_OF[m.name]}
        assert cards_on(screen) <= seen_by(game.deal, SEAT) | announced
        if game.turn == SEAT:
            assert offered(screen) == {str(action) for action in game.legal_actions()}
            assert all(small.get_text() for small in screen.page.select(".tk-choice small"))
            screen.whole_hint()
            assert len(screen.page.select("button.tk-hint")) == 1
            assert cards_on(screen) <= seen_by(game.deal, SEAT) | announced
        action = rng.choice(game.legal_actions()) if rng.random() < 0.3 else None
        practice._save_game(game.play(action or policy.suggest(game.view(game.turn))))
        screen.send({"do": "dismiss"})
        assert not screen.has("[data-role=error]")
    assert screen.has("[data-role=deal-result]")


def test_an_illegal_card_names_the_rule_and_the_cards_that_would_do(tmp_path):
    hands = ["AS 9S 9H JH 9D JD 9C", "KS QS JS AH 10H KH QH", "10S AD 10D KD QD AC 10C"]
    record = {"hands": hands, "talon": "KC QC JC"}
    record["actions"] = ["pass", "bid 100", "pass", "give JC 0", "give QC 2", "contract 100"]
    game = Game.from_record({"format": 1, "rules": "russian", "deals": [record]})
    _practice, screen = seated(tmp_path, game.play("play KS").play("play 10S"))
    assert screen.values(OPEN, "data-action") == ["play AS"]
    screen.act("play 9S")
    assert screen.text(MESSAGE) == "You must beat 10♠ when you can. Play A♠."
    screen.act("play 9H")
    assert screen.text(MESSAGE).startswith("You must follow suit")
    assert len(hand(screen)) == 8


def test_a_write_off_shows_what_it_would_cost_and_can_be_undone(tmp_path):
    screen = as_declarer(tmp_path)
    assert screen.text("[data-action=write-off] small") == "You −120 · Boris +60 · Clara +60"
    screen.insist("write-off")
    assert "Half of the 120 written off" in screen.text("[data-role=deal-result]")
    screen.press("[data-do=undo]")
    assert len(hand(screen)) == len(hand(visit(tmp_path, LINK))) == 10


def test_a_double_tap_acts_once(tmp_path, monkeypatch):
    monkeypatch.setattr(warning, "is_deserved", lambda grade: False)
    screen = as_declarer(tmp_path)
    tap = screen.event_for("[data-card=JD]")
    screen.send(tap)
    screen.send(tap)
    screen.settle()
    screen.send(tap)
    assert len(hand(screen)) == 9 and screen.text(MESSAGE) == ""


def test_a_second_tab_cannot_overwrite_the_first(tmp_path):
    first = as_declarer(tmp_path)
    second = visit(tmp_path, LINK)
    first.insist("give JD 1")
    second.insist("give 9D 1")
    assert "another tab" in second.text("[data-role=error]")
    assert hand(second) == hand(first)


def test_a_game_is_played_to_a_win_and_resumed_at_its_end(tmp_path):
    game = Game.new(Rules.load("russian"), seed=2, totals=[870, 860, 850])
    practice, screen = seated(tmp_path, game)
    while not practice.game.winners:
        if practice.game.turn is None:
            practice.next_deal()
        elif practice.waits_for_bot:
            practice.let_bot_act()
        else:
            practice.play(policy.suggest(practice.view))
    screen.press("[data-do=sheet]")
    assert re.search("wins? the game", screen.text("[data-role=game-result]"))
    assert len(screen.page.select("dialog h3")) == len(practice.game.finished)
    assert not screen.has("[data-action=continue]")
    games = SavedGames(Database(tmp_path), "ann")
    assert games.load(games.latest()).game == practice.game
    assert games.latest(unfinished=True) is None


def test_a_seed_belongs_to_its_rules_and_a_new_game_drops_it_from_the_address(tmp_path):
    as_declarer(tmp_path)
    screen = visit(tmp_path, f"{LINK}&rules=polish-kurnik-two")
    assert len(screen.page.select(".tk-plate")) == 2
    screen.press("[data-do=sheet]")
    screen.press("[data-do=new_game]")
    screen.press("[data-do=start][data-value=four-player-a]")
    assert screen.values(".tk-app", "data-address") == ["page=practice&game=3"]
    assert hand(visit(tmp_path, "page=practice")) == hand(screen)
    visit(tmp_path, "page=practice&seed=12")
    assert hand(visit(tmp_path, "page=practice&game=3")) == hand(screen)
