import pytest

from tests.support.screen import Screen, visit
from thousand import Game, Rules
from thousand.glossary import shipped_glossary
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.ui.help import reference
from thousand.ui.help.panel import REFERENCE, HelpPanel
from thousand.variants.dormancy import dormant
from thousand.variants.schema import DOMAINS

ENTRY, ERROR = "[data-role=entry]", "[data-role=error]"
BASE = Rules.load("russian")


def address(screen):
    return screen.values(".tk-app", "data-address")[0]


def test_a_search_leads_to_an_entry_and_the_address_follows(tmp_path):
    screen = visit(tmp_path, "page=glossary&q=musik")
    screen.press("[data-role=found] button")
    assert "The three cards" in screen.text(ENTRY) and "прикуп" in screen.text(ENTRY)
    assert visit(tmp_path, address(screen)).text("main") == screen.text("main")
    screen.press("[data-do=leave_entry]")
    assert address(screen) == "page=glossary&q=musik"
    screen.press("form", "bolt")
    assert screen.values(ENTRY, "data-term") == ["bolt"]
    screen.press("[data-value=reference]")
    assert visit(tmp_path, address(screen)).has("[data-role=reference]")


def test_every_entry_is_drawn_and_owns_up_to_unsourced_words():
    screen = Screen(HelpPanel(BASE))
    for term in shipped_glossary().terms.values():
        screen.send({"do": "entry", "value": term.id})
        assert screen.text("[data-role=definition]") == term.meaning(BASE).replace("`", "")
        assert ("A suggestion" in screen.text()) == ("†" in str(term.words))


def test_an_entry_links_its_lesson(tmp_path):
    screen = visit(tmp_path, "page=glossary&term=trick")
    assert screen.values(".tk-taught", "href") == ["?page=course&lesson=01-the-cards"]


def test_bad_links_are_explained_and_typed_text_stays_text(tmp_path):
    assert "Did you mean “talon”" in visit(tmp_path, "page=glossary&term=talno").text(ERROR)
    assert "did you mean “polish”" in visit(tmp_path, "page=glossary&rules=polsh").text(ERROR)
    screen = visit(tmp_path, 'page=glossary&q="><b id=x>')
    assert not screen.has("#x") and screen.values("input", "value") == ['"><b id=x>']


@pytest.mark.parametrize(
    "query", ["", "page=course", "page=course&lesson=01-the-cards", "page=glossary", "page=none"]
)
def test_the_help_opens_over_any_page_and_leaves_it_as_it_was(tmp_path, query):
    screen = visit(tmp_path, query)
    before = screen.html
    screen.press(".tk-question-mark")
    assert screen.has("dialog [data-role=reference]")
    screen.press("dialog form", "prikup")
    assert screen.values(f"dialog {ENTRY}", "data-term") == ["talon"]
    screen.press("dialog [data-do=uncover]")
    assert screen.html == before


def test_a_word_in_a_lesson_opens_its_entry(tmp_path):
    screen = visit(tmp_path, "page=course&lesson=01-the-cards")
    screen.send({"do": "term", "value": "suit"})
    assert screen.values(f"dialog {ENTRY}", "data-term") == ["suit"]


@pytest.mark.parametrize("opener", ["glossary", "languages", "pages"])
def test_no_bot_moves_under_a_dialog(tmp_path, opener):
    screen = visit(tmp_path, "page=practice&seed=1")
    screen.insist("pass")
    advance, table = screen.event_for("[data-advance]"), screen.text("main")
    screen.press(f"header [data-do={opener}]")
    screen.send(advance)
    assert screen.text("main") == table
    screen.press("[data-do=uncover]")
    screen.send(advance)
    assert screen.text("main") != table


def test_the_help_at_a_table_is_for_that_tables_rules(tmp_path):
    screen = visit(tmp_path, "page=practice&seed=1&rules=polish-kurnik")
    screen.press(".tk-question-mark")
    assert "800" in screen.text("[data-setting='game.lock']")
    assert "barrel" not in screen.text("[data-role=reference]").lower()
    screen.press("dialog form", "bid")
    assert "steps of 10" in screen.text("[data-role=your-table]")
    screen.press("dialog form", "barrel")
    assert screen.has("[data-role=not-played]") and not screen.has(".tk-taught")
    assert screen.values(f"{ENTRY} [data-do=entry]", "data-value") == ["lock"]


def test_the_words_that_a_table_lacks_are_listed_last(tmp_path):
    screen = visit(tmp_path, "page=glossary&rules=polish-kurnik&tab=words")
    last = "main section:last-child"
    assert screen.text(f"{last} h2") == "Not played at your table"
    lacking = set(screen.values(f"{last} button", "data-value"))
    assert {"barrel", "bolt", "write-off", "duck"} <= lacking and not {"bomba", "lock"} & lacking
    assert sorted(screen.values("[data-do=entry]", "data-value")) == sorted(
        shipped_glossary().terms
    )


def rows_of(rules):
    sections = reference.sections(rules)
    return {row.setting or row.title: row for section in sections for row in section.rows}


@pytest.mark.parametrize("name", built_ins())
def test_the_reference_gives_the_bids_that_the_engine_allows(name):
    rules = Rules.load(name)
    rows, game = rows_of(rules), Game.new(rules, seed=3)
    while game.view(game.turn).phase != "auction":
        game = game.play("keep")
    bids = [action.number for action in game.legal_actions() if action.verb == "bid"]
    lowest, step = (int(rows[f"auction.{key}"].figure) for key in ("minimum", "step"))
    assert bids[0] == lowest + step * (rules.auction.forced == "forehand")
    assert bids[1] - bids[0] == step
    assert rows["auction.cap"].figure in ("", str(bids[-1]))
    assert not rows.keys() & dormant(rules).keys()
    assert ("talon.write_off" in rows) == bool(rules.layout.talons)
    assert ("barrel.at" in rows) != ("game.lock" in rows)


def test_every_house_rule_changes_the_reference():
    tried = 0
    for name, domain in DOMAINS.items():
        values = [*domain.named, *[130] * domain.numbers, *[{}] * domain.parts]
        for value in values:
            try:
                rules = BASE.changed({name: value})
            except ValueError:
                continue
            drawn = name.startswith(("cards.", "marriages.values", "offences."))
            if rules != BASE and name not in dormant(rules) and not drawn:
                tried += 1
                assert rows_of(rules) != rows_of(BASE), (name, value)
    assert tried > len(CATALOGUE)


def test_the_reference_draws_changed_cards_and_drops_what_a_house_rule_replaces():
    changes = {"cards.order": ["A", "K", "Q", "J", "10", "9"], "marriages.values.S": 45}
    rules = BASE.changed(changes | {"scoring.actual_points": True, "penalties.crosses": {}})
    screen = Screen(HelpPanel(rules, REFERENCE))
    points = [tag.text for tag in screen.page.select("[data-role=ranks] b")]
    assert points == ["11", "4", "3", "2", "10", "0"]
    assert screen.text("[data-role=marriage-values]").endswith("♠ 45")
    assert "with house rules" in screen.text() and "its value" not in screen.text()
