"""Whole games and shared deals, in a real page."""

import re
from pathlib import Path

import pytest

from tests.browser.tab import HAND, PLAYABLE, RESULT
from tests.support.secrecy import seen_by
from thousand import Game, Rules, policy
from thousand.engine.cards import DECK
from thousand.engine.game import rewound
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames
from thousand.storage.preferences import Preferences
from thousand.text import words
from thousand.ui.table.coaching.warning import SWITCHES

pytestmark = pytest.mark.slow


SEED = 181
CURTAIN = "[data-role=curtain]"
CARD = re.compile(r"(?<![\w-])(?:10|[9JQKA])[HDCS](?![\w-])")


def games_of(tab, server):
    """With the coach's warnings off, since waiting for it would take most of the time."""
    tab.settle()
    token = next(c["value"] for c in tab.context.cookies() if c["name"] == "thousand_learner")
    command = server.process.cmdline()
    database, learner = Database(Path(command[command.index("--data-dir") + 1])), learner_id(token)
    for switch in SWITCHES:
        Preferences(database, learner).switch(switch, on=False)
    return SavedGames(database, learner)


def click(tab, selector):
    """In the page, which is quicker than tapping."""
    tab.page.dispatch_event(selector, "click")
    tab.settle()


def cards_sent(tab, game):
    """Those in the websocket frames since this was last asked."""
    frames, tab.received = "".join(tab.received), []
    assert str(game.setup.seed) not in frames
    named = {card for card in DECK if words.card_name(card) in frames}
    return named.union(CARD.findall(frames))


def make_a_sound_move(tab, game):
    action = policy.suggest(game.view(game.turn))
    if action.verb == "give" and tab.has(aim := f"[data-do=aim][data-value='give {action.value}']"):
        click(tab, aim)
    click(tab, f"[data-action='{action}']")
    if action.verb == "write-off":
        # The question is put to the player who is still holding the device.
        assert cards_sent(tab, game) <= seen_by(game.deal, game.turn)
        click(tab, "[data-action=continue]")


def test_a_game_of_several_deals_to_a_win(server, new_tab):
    tab = new_tab(f"{server.url}?page=glossary")
    games = games_of(tab, server)
    saved = games.add(Game.new(Rules.load("russian"), seed=SEED, totals=[760, 600, 600]))
    tab.go("practice")
    tab.press("[data-do=menu]")
    for choice in ("speed instant", "forced play"):
        tab.press(f"[data-value='{choice}']")
    tab.check_fit()
    tab.press("dialog [aria-label=Close]")
    claims = 0
    while True:
        tab.page.wait_for_selector(f".tk-felt:not([data-advance]) :is({PLAYABLE}, {RESULT})")
        game = games.load(saved.id).game
        if game.winners:
            break
        if game.turn is None:
            click(tab, "[data-action=continue]")
        elif tab.has("[data-do=claim]"):
            claims += 1
            tab.press("[data-do=claim]")
        else:
            make_a_sound_move(tab, game)
    assert len(game.finished) >= 3 and claims
    assert tab.text("[data-role=game-result]") == "You win the game!"
    tab.check_fit()
    tab.press(f"{RESULT} a")
    assert tab.page.url.endswith(f"?page=games&game={saved.id}")
    assert tab.text("h1") == "You win the game!"
    assert (tab.outside, tab.errors) == ([], [])


def test_the_waiting_players_cards_never_reach_a_shared_page(server, new_tab):
    tab = new_tab(f"{server.url}?page=practice", listen=True)
    games = games_of(tab, server)
    tab.press("[data-value='1 person']")
    for seat, name in enumerate(("Ann", "Ben")):
        tab.page.fill(f"[data-seat='{seat}'] input", name)
    tab.press(".tk-main")
    assert tab.text(CURTAIN).startswith("Ann, it is your turn")
    holder, curtains = None, 0
    while True:
        tab.page.wait_for_selector(f".tk-felt:not([data-advance]) {PLAYABLE}")
        game = games.load(games.latest()).game
        if holder is None:
            public = set.intersection(*(seen_by(game.deal, seat) for seat in range(3)))
            assert not tab.has(HAND) and cards_sent(tab, game) <= public
            if game.turn is None:
                break
            holder, curtains = game.turn, curtains + 1
            click(tab, f"{CURTAIN} button")
        assert set(game.deal.hands[holder]) <= cards_sent(tab, game) <= seen_by(game.deal, holder)
        make_a_sound_move(tab, game)
        if rewound(games.load(games.latest()).game, len(game.deal.moves) + 1).turn != holder:
            holder = None
    assert curtains >= 2 and tab.errors == []
