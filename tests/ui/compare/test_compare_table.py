"""The table of differences, as a page and as a lesson's figure."""

import json
from urllib.parse import parse_qs

import pytest

from tests.support.screen import TOKEN, Screen, visit
from tests.test_visible_strings import pseudo_locale, strays  # noqa: F401
from thousand import Rules
from thousand.lesson import Compare
from thousand.rules.templates import built_ins
from thousand.storage.database import Database, learner_id
from thousand.storage.templates import SavedTemplates
from thousand.ui.compare.base_page import AS_PLAYED, RULEBOOK
from thousand.ui.course.exercises.figures import FigurePanel
from thousand.variants import measuring
from thousand.variants.differences import differences
from thousand.variants.rule_set import RuleSet

ROWS = "[data-role=differences] > li"
OURS = {"format": 1, "name": "<b>Ours", "base": "russian-common", "set": {"tricks.beat": "yes"}}


def follow(screen, selector):
    screen.send({"do": "go", "value": screen.values(selector, "href")[0]})


def compared(screen):
    return screen.values(f"{ROWS}:first-child [data-rules]", "data-rules")


def test_the_home_page_leads_to_the_measured_differences_in_order(tmp_path):
    screen = visit(tmp_path)
    follow(screen, "main a[href='?page=compare']")
    rules = [Rules.load(name) for name in AS_PLAYED]
    names = [each.setting for each in measuring.ordered(differences(*rules), rules)]
    assert compared(screen) == list(AS_PLAYED) and screen.values(ROWS, "data-setting") == names
    for name in names:
        effect = screen.text(f"[data-setting='{name}'] [data-role=impact]")
        assert effect == measuring.impact(name, rules).in_words
    assert all(built_ins()[name].trust in screen.text("[data-role=sources]") for name in AS_PLAYED)
    views = [parse_qs(link[1:])["view"][0] for link in screen.values(".tk-door", "href")]
    assert views == ["visit", "deal", "charts", "agreement"]


def test_sets_that_agree_are_put_together_and_chosen_values_are_marked(tmp_path):
    screen = visit(tmp_path, "page=compare")
    cells = screen.page.select("[data-setting='auction.step'] .tk-cmp-cell:not(.tk-cmp-again)")
    assert [" ".join(cell.text.split()) for cell in cells] == [
        "Russian, as played Ukrainian, as played in Lviv assumed Bids go up in steps of 5.",
        "Polish, as played Bids go up in steps of 10.",
    ]
    assert not screen.has("[data-setting='barrel.at'] [data-mark]")
    assert screen.has("[data-setting='game.lock'] [data-rules=polish-kurnik] [data-mark=varies]")
    assert "national trait" in screen.text("[data-role=legend]")


@pytest.mark.parametrize("keys", [AS_PLAYED, (*RULEBOOK, "polish-kurnik-four")])
def test_show_me_puts_two_that_differ_first(tmp_path, keys):
    screen = visit(tmp_path, f"page=compare&rules={','.join(keys)}")
    for row in screen.page.select(ROWS):
        query = parse_qs(row.select_one("a")["href"][1:])
        named, (setting,) = query["rules"][0].split(","), query["setting"]
        assert setting == row["data-setting"] and sorted(named) == sorted(keys)
        assert setting in [each.setting for each in differences(*map(Rules.load, named[:2]))]


def test_changing_adding_and_removing(tmp_path):
    screen = visit(tmp_path, "page=compare")
    follow(screen, "[data-family=rulebook]")
    assert compared(screen) == list(RULEBOOK)
    follow(screen, ".tk-cmp-add a[href$=polish-kurnik]")
    assert compared(screen) == [*RULEBOOK, "polish-kurnik"] and not screen.has(".tk-cmp-add")
    follow(screen, "[data-picker=rules-1] a[href*=two-player-a]")
    follow(screen, "[data-role=remove]")
    follow(screen, ".tk-cmp-1 [data-role=remove]")
    assert compared(screen) == ["two-player-a", "polish-kurnik"]
    assert not screen.has("[data-role=remove]")


@pytest.mark.parametrize(
    ("asked", "selector", "said"),
    [
        ("game.lock", f"{ROWS}[data-scroll-here]", "Lock"),
        ("Penalties.bolts.every", f"{ROWS}[data-scroll-here]", "Bolts"),
        ("tricks.trump", "[data-role=agreed] [data-scroll-here]", "These rules agree on this"),
        ("tricks.baet", "[data-role=unknown-setting]", "did you mean “tricks.beat”?"),
    ],
)
def test_a_setting_in_the_address(tmp_path, asked, selector, said):
    screen = visit(tmp_path, f"page=compare&setting={asked}")
    assert said in screen.text(selector) and screen.has(ROWS)


def test_a_set_named_twice_keeps_both_places(tmp_path):
    screen = visit(tmp_path, "page=compare&rules=polish,russian,polish")
    assert compared(screen) == ["polish", "russian", "polish"]
    assert "more than once" in screen.text("[data-role=twins]")
    screen = visit(tmp_path, "page=compare&rules=polish,polish")
    assert screen.has("[data-role=twins]") and not screen.has(ROWS)


def test_the_shared_link_works_in_another_browser(tmp_path):
    SavedTemplates(Database(tmp_path), learner_id(TOKEN)).add(OURS)
    screen = visit(tmp_path, "page=compare&rules=my-1,russian-common")
    (link,) = screen.values("[data-address-of]", "data-address-of")
    other = visit(tmp_path, link, token="f" * 32)
    assert other.values(ROWS, "data-setting") == ["tricks.beat"]
    assert other.text("[data-role=sources] h3") == "<b>Ours"
    other.settle()
    assert "of deals" in other.text("[data-role=impact]")


def test_the_figure_takes_names_and_files(tmp_path):
    (tmp_path / "ours.json").write_text(json.dumps(OURS), encoding="utf-8")
    screen = Screen(FigurePanel(Compare(tmp_path / "ours.json", "polish-kurnik")))
    settings = screen.values("[data-setting]", "data-setting")
    assert "game.lock" in settings and "tricks.beat" not in settings
    assert screen.text("summary") == f"{len(settings) - 3} more differences"
    assert not screen.has("a"), "an address of the app leads nowhere in a notebook"
    with pytest.raises(ValueError, match="did you mean “polish”"):
        Compare("russian", "polsh")
    with pytest.raises(ValueError, match="from 2 to 4"):
        Compare(*AS_PLAYED, *RULEBOOK)


@pytest.mark.slow
def test_every_word_is_from_the_catalogue(tmp_path, strays):  # noqa: F811
    own = RuleSet.of("my-1", OURS | {"name": "123", "set": {}}).shared_key
    queries = ["", f"rules={own},russian-common,russian,russian&setting=auction.minimum"]
    assert strays(visit(tmp_path, f"page=compare&{query}") for query in queries) == []
