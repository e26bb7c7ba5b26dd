import re

import pytest
from markupsafe import Markup

from tests.support.screen import Screen, visit
from tests.support.secrecy import seen_by
from tests.test_visible_strings import pseudo_locale, strays  # noqa: F401
from thousand import Game, Rules, bots
from thousand.engine.cards import DECK
from thousand.engine.marriages import pairs_in
from thousand.practice import adviser
from thousand.practice.sandbox.move_history import MoveHistory
from thousand.text import words
from thousand.ui.sandbox.options import SandboxOptions
from thousand.ui.sandbox.set_up import SetUp
from thousand.ui.sandbox.table import SandboxTable
from thousand.ui.table.sandbox_links import address

LAYOUTS = [
    "russian",
    "polish",
    "two-player-a",
    "two-player-b",
    "polish-kurnik-two",
    "four-player-a",
    "four-player-b",
]
STRONG = "seed=4&hand0=AH+KH+QH+AS+10S+AC"
ERROR = "[data-role=error]"
REFUSAL = "[data-role=refusal]"
RESULT = "[data-role=deal-result]"


@pytest.fixture
def no_coach(monkeypatch):
    """It would think ahead at every turn, and these tests never ask it."""
    monkeypatch.setattr(adviser, "_advice", lambda view: None)


def page_of(screen):
    return screen.session.component.inner()


def table_of(screen):
    return page_of(screen).inner()


def here(screen):
    return screen.values(".tk-app", "data-address")[0]


def tap(screen, do, value=None):
    screen.press(f"[data-do={do}]" + ("" if value is None else f"[data-value='{value}']"))


def type_in(screen, field, text):
    screen.send(screen.event_for(f"[data-moment={field}] form") | {"value": text})


def move(screen, action=None):
    game = table_of(screen).game
    action = action or bots.create("normal").choose(game.view(game.turn))
    moment = screen.values("[data-role=sandbox]", "data-moment")[0]
    screen.send({"do": "act", "value": str(action), "moment": moment})
    assert table_of(screen).game != game


def step(screen):
    screen.press("[data-advance]") if screen.has("[data-advance]") else move(screen)


def played_out(folder, query):
    screen = visit(folder, f"page=sandbox&{query}")
    while not screen.has(RESULT):
        step(screen)
    return screen


def cards_on(screen):
    html = screen.html
    html = html[html.index("<main") :]
    return {
        card
        for card in DECK
        if words.card_name(card) in html
        or words.card_label(card) in html
        or re.search(rf'[" ]{card}[" ]', html)
    }


def check_secrecy(screen):
    table = table_of(screen)
    assert cards_on(screen) <= seen_by(table.game.deal, table.seat)


def test_one_tap_deals_at_random_and_saves_no_game(tmp_path, no_coach):
    deals = set()
    for _visit in range(2):
        screen = visit(tmp_path, "page=sandbox")
        tap(screen, "deal")
        deals.add(table_of(screen).game.deal.dealt)
    assert len(deals) == 2
    assert page_of(screen).visitor.games.latest() is None


def test_a_seed_is_taken_from_the_address_or_typed(tmp_path, no_coach):
    expected = Game.new(Rules.load("polish"), 7).deal
    assert table_of(visit(tmp_path, "page=sandbox&rules=polish&seed=7")).game.deal == expected
    screen = visit(tmp_path, "page=sandbox")
    tap(screen, "rules", "polish")
    type_in(screen, "seed", "seven")
    tap(screen, "deal")
    assert "whole number" in screen.text(REFUSAL)
    type_in(screen, "seed", " 7 ")
    tap(screen, "deal")
    assert table_of(screen).game.deal == expected


def test_typed_and_tapped_cards_survive_a_reload_and_are_dealt(tmp_path, no_coach):
    screen = visit(tmp_path, "page=sandbox&rules=polish-kurnik-two")
    type_in(screen, "hand0", "♥ A 10 K, дама пик")
    tap(screen, "place", "talon1")
    for card in ("9C", "JC", "JC", "KH"):
        tap(screen, "card", card)
    tap(screen, "card", "AS")
    assert "room for only 2 cards" in screen.text(REFUSAL)
    tap(screen, "dealer", 0)
    tap(screen, "preset", "lock")
    screen = visit(tmp_path, here(screen))
    tap(screen, "deal")
    deal = table_of(screen).game.deal
    assert deal.dealt.hands[0].holds(["AH", "10H", "QS"])
    assert deal.dealt.talons(deal.rules)[1] == ("9C", "KH")
    assert (deal.standing.dealer, deal.standing.totals(deal.rules)) == (0, (800, 0))


@pytest.mark.parametrize(
    ("field", "typed", "said"),
    [
        ("hand0", "AH 7H <b>", "“7H” is not a card"),
        ("hand0", "AH ah", "named twice"),
        ("hand0", "AH 9S", "9♠ is dealt twice"),
        ("hand0", "♥ A 10 K Q J 9 ♦ A 10", "room for only 7 cards"),
        ("total0", "1000", "from −9999 to 999"),
        ("total0", "lots", "Type a whole number"),
        ("total0", "880", "room for only one"),
    ],
)
def test_a_refused_field_keeps_its_text_and_holds_the_deal_up(tmp_path, field, typed, said):
    screen = visit(tmp_path, "page=sandbox&talon0=9S")
    tap(screen, "preset", "chasing")
    type_in(screen, field, typed)
    tap(screen, "place", "hand2")
    for do in ("deal", "wish"):
        tap(screen, do)
        assert said in screen.text(REFUSAL)
        assert screen.values("[aria-invalid]", "value") == [typed]


def test_a_wish_deals_at_once_or_says_why_not(tmp_path, no_coach):
    screen = visit(tmp_path, "page=sandbox")
    tap(screen, "wish", "four-marriages")
    assert "a hand has only 7 cards" in screen.text(REFUSAL)
    tap(screen, "preset", "last-try")
    tap(screen, "wish", "two-marriages")
    assert len(pairs_in(screen.values("[data-card]", "data-card"))) == 2
    assert "Barrel: 1 try left" in screen.text(".tk-race")


@pytest.mark.slow
@pytest.mark.parametrize("name", LAYOUTS)
def test_a_deal_is_played_out_and_taken_back_with_no_hidden_card_shown(tmp_path, no_coach, name):
    screen = visit(tmp_path, f"page=sandbox&rules={name}&{STRONG}")
    while not screen.has(RESULT):
        check_secrecy(screen)
        step(screen)
    end = table_of(screen).game
    assert end.deal.tricks
    for made in range(0, len(end.deal.moves), 4):
        tap(screen, "jump", made)
        assert table_of(screen).game.deal.moves == end.deal.moves[:made]
        assert not screen.has("[data-advance]")
        check_secrecy(screen)
    screen.press(".tk-sb-end")
    assert table_of(screen).game.deal == end.deal

    tap(screen, "jump", 0)
    tap(screen, "open_hands")
    deal = table_of(screen).game.deal
    talons = deal.dealt.talons(deal.rules)
    assert cards_on(screen) >= {card for pile in (*deal.hands, *talons) for card in pile}


def test_a_line_is_kept_until_a_different_move_is_made(tmp_path, no_coach):
    screen = played_out(tmp_path, f"{STRONG}&bots=easy")
    moves = table_of(screen).history.moves
    tap(screen, "jump", 0)
    screen = visit(tmp_path, here(screen))
    assert table_of(screen).history.ahead == moves
    move(screen, moves[0].action)
    screen.let_bots_move()
    assert table_of(screen).history.moves == moves and table_of(screen).history.made > 2
    tap(screen, "undo")
    move(screen, next(a for a in table_of(screen).game.legal_actions() if a != moves[0].action))
    assert len(screen.values("[data-role=moves] [data-do=jump]", "data-value")) == 1


def test_moving_for_every_seat_follows_the_turn(tmp_path, no_coach):
    screen = visit(tmp_path, f"page=sandbox&{STRONG}")
    tap(screen, "dialog", "seats")
    tap(screen, "bots", "none")
    tap(screen, "dialog", "close")
    while not screen.has(RESULT):
        game = table_of(screen).game
        assert set(screen.values("[data-card]", "data-card")) == set(game.deal.hands[game.turn])
        assert not screen.has("[data-advance]")
        check_secrecy(screen)
        move(screen)
    assert "bots=none" in here(screen)


def test_swapping_seats_hands_the_old_one_to_a_bot(tmp_path, no_coach):
    screen = visit(tmp_path, "page=sandbox&seed=4")
    tap(screen, "dialog", "seats")
    tap(screen, "sit", 1)
    screen = visit(tmp_path, here(screen))
    hands = table_of(screen).game.deal.hands
    assert set(screen.values("[data-card]", "data-card")) == set(hands[1])
    assert screen.text("[data-role=prompt]") == "Paused. It is the turn of Stefan."
    screen.press("[data-card]")
    assert "Wait a moment" in screen.text("[data-role=message]")
    screen.act("continue")
    screen.let_bots_move()
    assert [each.seat for each in table_of(screen).game.deal.moves] == [0]


def test_a_double_tap_moves_once(tmp_path, no_coach):
    screen = visit(tmp_path, "page=sandbox&seed=4&bots=none")
    event = screen.event_for("[data-action=pass]")
    screen.send(event)
    screen.send(event)
    assert table_of(screen).history.made == 1


def test_the_coach_and_a_hard_bot_see_only_their_own_seat(tmp_path):
    said = []
    for seed in (1, 2):
        screen = visit(
            tmp_path, f"page=sandbox&hand0=AH+KH+QH+AS+10S+9C+JD&open=1&bots=hard&seed={seed}"
        )
        screen.whole_hint()
        tap(screen, "coach", "options")
        said.append((screen.text("[data-role=hint]"), screen.text("[data-role=options]")))
    assert said[0] == said[1] and screen.has("[data-role=option]")
    tap(screen, "coach", "close")
    screen.act("pass")
    view = table_of(screen).game.view(1)
    screen.press("[data-advance]")
    assert table_of(screen).history.moves[1].action == bots.create("hard").choose(view)


def test_a_shared_link_carries_own_rules_to_another_browser(tmp_path, no_coach):
    screen = visit(tmp_path, "page=sandbox")
    base = Rules.load()
    own = page_of(screen).visitor.library.add("<i>Ours", base, base.changed({"tricks.beat": "no"}))
    screen.send({"do": "redraw"})
    tap(screen, "rules", own.key)
    tap(screen, "deal")
    move(screen)
    tap(screen, "share", "open")
    other = visit(tmp_path, screen.values("[data-address-of]", "data-address-of")[0], "f" * 32)
    assert table_of(other).game.deal == table_of(screen).game.deal
    tap(other, "set_up")
    assert other.text("[data-picker] strong") == "<i>Ours"
    assert not other.has(".tk-sb-place [role=img]")
    tap(other, "copy_deal")
    other = visit(tmp_path, here(other), "f" * 32)
    tap(other, "deal")
    assert table_of(other).game.deal.dealt == table_of(screen).game.deal.dealt
    assert table_of(other).game.rules.tricks.beat == "no"


def test_changed_rules_do_not_pass_for_a_built_in(tmp_path, no_coach):
    screen = visit(tmp_path, address(Game.new(Rules.load().changed({"tricks.beat": "no"}), 1), 0))
    tap(screen, "set_up")
    assert screen.text("[data-picker] strong") == "russian (copy)"


@pytest.mark.parametrize(
    "query",
    [
        "at=1eNqViks",
        "at=9abc",
        "sketch=1AAAA",
        "seed=1.5",
        "rules=404",
        "hand0=7H",
        "standing=1_2",
        "standing=x",
        "seat=9",
        address(Game.new(Rules.load(), 1), 0, move="5").partition("&")[2],
    ],
)
def test_a_mangled_link_offers_the_set_up(tmp_path, no_coach, query):
    screen = visit(tmp_path, f"page=sandbox&{query}")
    assert screen.has("[data-role=bad-link]") and not screen.has(ERROR)
    tap(screen, "deal")
    assert screen.has("[data-role=sandbox]")


def test_another_page_can_host_the_set_up_and_the_table(tmp_path, no_coach):
    visitor, dealt = page_of(visit(tmp_path, "page=sandbox")).visitor, []
    set_up = SetUp(
        visitor.library, visitor.library.find("polish"), lambda *deal: dealt.append(deal)
    )
    tap(Screen(set_up), "deal")
    [(game, seat)] = dealt
    table = SandboxTable(MoveHistory.of(game), seat, visitor.settings, SandboxOptions())
    Screen(table).act("pass")
    assert (table.game, table.seat) == (game.play("pass"), 0)
    assert "<button>Add</button>" in table.render(Markup("<button>Add</button>"))


@pytest.mark.slow
def test_every_word_is_from_the_catalogue(tmp_path, no_coach, strays):  # noqa: F811
    def screens():
        yield visit(tmp_path, "page=sandbox&at=1")
        for name in ("polish", "two-player-a", "polish-kurnik-two"):
            screen = visit(tmp_path, f"page=sandbox&rules={name}&hand1=AH")
            screen.press(".tk-sb-place:last-child")
            type_in(screen, "total0", "?")
            yield screen
        screen = played_out(tmp_path, STRONG)
        yield screen
        for do, value in (("jump", 1), ("dialog", "seats"), ("share", "open"), ("set_up", None)):
            tap(screen, do, value)
            yield screen

    assert strays(screens(), ["AH", "KS"]) == []
