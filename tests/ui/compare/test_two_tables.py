"""The comparison's two playable views: “Show me”, and one deal on two tables."""

from itertools import combinations
from urllib.parse import parse_qs

import pytest

from tests.support.screen import Screen, visit
from tests.test_visible_strings import pseudo_locale, strays  # noqa: F401 - fixtures
from thousand.engine.cards import DECK
from thousand.rules.model import built_in
from thousand.rules.templates import FORMAT
from thousand.text import words
from thousand.ui.compare.example import ExampleBoards
from thousand.variants.examples import EXAMPLES
from thousand.variants.lockstep import Lockstep, Start
from thousand.variants.rule_set import RuleSet
from thousand.variants.wording import stated

PAIR = "polish-kurnik,ukrainian-lviv"
SUGGESTED = ".tk-hint[data-action], [data-action=continue]"


def show(folder, setting, rules=PAIR):
    return visit(folder, f"page=compare&view=show&rules={rules}&setting={setting}")


def deal(folder, more="", rules=PAIR):
    return visit(folder, f"page=compare&view=deal&rules={rules}&{more}")


def both(screen, role="outcome"):
    found = screen.page.select(f"[data-role=table] [data-role={role}]")
    return [" ".join(each.get_text().replace("\ufe0e", "").split()) for each in found]


def follow(screen, selector):
    screen.send({"do": "go", "value": screen.values(selector, "href")[0]})


def address(screen):
    return screen.values("[data-address]", "data-address")[0]


def own(changes, name="Ours", base="russian"):
    return RuleSet.of(
        "~", {"format": FORMAT, "name": name, "base": base, "set": changes}
    ).shared_key


def test_one_tap_is_refused_on_one_table_and_allowed_on_the_other(tmp_path):
    screen = show(tmp_path, "tricks.beat")
    assert both(screen) == ["", ""] and "Play 9♠" in screen.text("[data-role=prompt]")
    sourced, chosen = (stated("tricks.beat", built_in(n)) for n in PAIR.split(","))
    assert both(screen, "rule") == [sourced, f"{chosen} Chosen for this app, not a national trait."]
    screen.act("play 9S")
    assert screen.values("[data-allowed]", "data-allowed") == ["false", "true"]
    assert "You must beat Q♠" in both(screen)[0]
    assert both(visit(tmp_path, address(screen))) == both(screen)
    screen.act("play AS")
    assert "agree" in screen.text("[data-role=prompt]") and both(screen) == ["You play A♠."] * 2


def test_a_barrel_of_ones_own_is_scored_line_by_line(tmp_path):
    screen = show(tmp_path, "barrel.at", f"russian,{own({'barrel.at': 850}, '<b>Ours</b>')}")
    screen.press(SUGGESTED)
    assert "stops at 880" in both(screen)[0] and "stops at 850" in both(screen)[1]
    assert "<b>Ours</b>" in screen.text() and not screen.has("[data-role=matched]")


def test_matched_and_nearest_examples_say_what_they_are(tmp_path):
    assert show(tmp_path, "tricks.beat", "russian,polish").has("[data-role=matched]")
    rules = ",".join(own({"penalties.no_wins.every": every}) for every in (8, 9))
    screen = show(tmp_path, "penalties.no_wins", rules)
    assert screen.has("[data-role=nearest]") and "8" in screen.text("[data-role=exact]")
    assert screen.values("[data-role=table]", "aria-label") == ["Table 1", "Table 2"]


def test_of_three_rule_sets_only_the_pairs_that_differ_are_offered(tmp_path):
    screen = show(tmp_path, "game.lock", "")
    pairs = [parse_qs(link)["pair"] for link in screen.values(".tk-two-pairs a", "href")]
    assert pairs == [["1-2"], ["2-3"]]
    follow(screen, ".tk-two-pairs a:not([aria-current])")
    assert "Lviv" in screen.values("[data-role=table]", "aria-label")[1]
    assert "Lviv" in show(tmp_path, "barrel.tries", "").text("[data-role=example]")


def walk(folder, rules):
    screen = show(folder, "", rules)
    while True:
        screen.press(SUGGESTED)
        yield screen
        if not screen.has("[data-role=next]"):
            return
        follow(screen, "[data-role=next]")


@pytest.mark.parametrize("rules", ["", "russian,polish,ukrainian"])
def test_the_next_difference_leads_through_all_that_the_table_lists(tmp_path, rules):
    seen = []
    for screen in walk(tmp_path, rules):
        seen += screen.values("[data-role=show]", "data-setting")
        assert len(set(both(screen))) == 2
    table = visit(tmp_path, f"page=compare&rules={rules}")
    assert sorted(seen) == sorted(set(table.values("[data-setting]", "data-setting")))


@pytest.mark.slow
def test_the_boards_of_every_example_show_two_different_results():
    for example in EXAMPLES:
        pairs = combinations(example.values, 2)
        values = next(p for p in pairs if example.shown(p[0]) != example.shown(p[1]))
        screen = Screen(ExampleBoards(example.setting, *map(example.rules, values)))
        screen.press(SUGGESTED)
        one, two = map(str, screen.page.select("[data-role=outcome]"))
        assert one != two, example.setting


def test_a_setting_on_which_the_rules_agree_says_so(tmp_path):
    assert show(tmp_path, "game.target").has("[data-role=agreed]")
    assert show(tmp_path, "", "russian,russian").has("[data-role=agreed]")


def test_a_deal_stops_names_the_rule_and_goes_on_with_a_move_that_both_allow(tmp_path):
    screen = deal(tmp_path, "seed=1")
    assert screen.values("[data-role=causes] a", "data-setting") == ["auction.step"]
    screen.act("bid 115")
    assert "115 is not a multiple of 10" in both(screen)[0] and "moves" not in address(screen)
    press = screen.event_for("[data-action=pass]")
    screen.send(press)
    screen.send(press | {"value": "on"})
    assert parse_qs(address(screen))["moves"] == ["pass"]
    while screen.has("[data-action=on]"):
        screen.act("on")
    assert screen.has("[data-parting=score]")
    assert visit(tmp_path, address(screen)).text("[data-role=deal]") == screen.text(
        "[data-role=deal]"
    )
    follow(screen, "[data-role=causes] a")
    assert screen.values("[data-role=show]", "data-setting") == ["scoring.round_to"]


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_deal_can_be_played_by_hand_and_no_hidden_card_is_sent(tmp_path, seed):
    names = ("russian", "polish-kurnik")
    screen = deal(tmp_path, f"seed={seed}", ",".join(names))
    tables = Lockstep.begin(*map(built_in, names), Start(seed))
    while tables.is_open or tables.bridge:
        known = set()
        for view in (game.view(0) for game in tables.games):
            known |= {*view.hand, *view.talon, *(move.action.card for move in view.moves)}
        for card in DECK.without(*filter(None, known)):
            for form in (f'{card}"', words.card_label(card), f'"{words.card_name(card)}'):
                assert form not in screen.html
        if tables.bridge:
            screen.act("step")
            tables = tables.bridged()
        else:
            offered = screen.values("[data-action]", "data-action")
            move = next(move for move in reversed(tables.shared[:3]) if str(move) in offered)
            screen.act(move)
            tables = tables.play(move)
    assert not screen.has("[data-action]") and len(tables.log) > 24


def test_rules_that_differ_only_at_the_barrel_open_near_the_end(tmp_path):
    screen = deal(tmp_path, rules="russian-common,ukrainian-lviv")
    assert screen.has("[data-stage=near][aria-current]")
    screen.act("on")
    assert screen.values("[data-role=causes] a", "data-setting") == ["barrel.at"]
    before = parse_qs(address(screen))
    screen.press("[data-do=another]")
    after = parse_qs(address(screen))
    assert after["seed"] != before["seed"] and after["totals"] == before["totals"]
    follow(screen, "[data-stage=fresh]")
    assert screen.has("[data-role=no-parting]")


def test_unlike_layouts_get_matched_examples(tmp_path):
    screen = deal(tmp_path, rules="russian,polish")
    screen.press(SUGGESTED)
    assert "10 cards" in both(screen)[0] and "10 cards" not in both(screen)[1]
    assert "tricks.beat" in screen.values("a[data-setting]", "data-setting")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("view=show&setting=tricks.bet", "did you mean “tricks.beat”"),
        ("view=deal&seed=x", "“x”, is not a whole number"),
        ("view=deal&totals=1,x", "“1,x”, are not whole numbers"),
        ("view=deal&totals=1,2", "each of the 3 seats"),
        ("view=deal&totals=1000,0,0", "ends the game"),
        ("view=deal&seed=1&moves=bid+7", "“bid 7”"),
    ],
)
def test_a_bad_link_names_its_fault(tmp_path, query, cause):
    assert cause in visit(tmp_path, f"page=compare&{query}").text("[data-role=error]")


def tour(folder):
    yield from walk(folder, "russian,polish,polish-kurnik")
    yield show(folder, "game.target")
    yield deal(folder, rules="russian,two-player-a")
    for more, rules in (("seed=3", "russian,russian-common"), ("totals=870,840,730", PAIR)):
        screen = deal(folder, more, rules)
        yield screen
        while screen.has("[data-action=on]"):
            screen.act("on")
            yield screen


@pytest.mark.slow
def test_every_word_comes_from_the_catalogue(tmp_path, strays):  # noqa: F811
    assert strays(tour(tmp_path)) == []
