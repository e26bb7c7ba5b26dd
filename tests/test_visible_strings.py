"""Every word on every page comes from the catalogue, and follows a change of language.

To cover a new page, add its address to `ADDRESSES`. If it has more to show, add a `@tour`: a
generator that drives the app, and yields the screen wherever it should be read.
"""

import pytest
from bs4 import BeautifulSoup

from tests.support import gallery, pseudo
from tests.support.game_tables import full_of_faults, open_to_a_blunder, resumed
from tests.support.screen import visit
from thousand.glossary import shipped_glossary
from thousand.parsing.files import shipped
from thousand.rules.templates import built_ins
from thousand.teaching.course import shipped_course
from thousand.text import words

ADDRESSES = [
    "",
    "page=course",
    "page=course&game=contract",
    "page=course&game=defence",
    "page=course&game=finish&rules=polish-kurnik",
    "page=course&game=finish&rules=two-player-a",
    "page=course&game=404",
    "page=practice",
    "page=games",
    "page=games&game=404",
    "page=glossary",
    "page=glossary&q=prikup",
    "page=glossary&q=000000",
    "page=glossary&rules=polish&term=bid",
    *(f"page=glossary&rules={name}" for name in built_ins()),
    "page=characters",
    "page=characters&character=boris",
    "page=characters&character=404",
    "page=decks",
    "page=scorekeeper&follow=404",
    "page=404",
    "page=course&lesson=404",
    "page=practice&seed=1.5",
    "page=practice&rules=404",
    "page=glossary&term=404",
]
TOURS = []


def tour(generator):
    TOURS.append(generator)
    return generator


@tour
def dialogs_and_errors(folder):
    screen = visit(folder, token="")
    yield screen
    for opener in ("glossary", "languages", "pages"):
        screen.press(f"header [data-do={opener}]")
        yield screen


@tour
def saved_games(folder):
    screen = resumed(folder, full_of_faults())[1]
    for address in ("", "page=games"):
        screen.send({"do": "go", "value": address})
        yield screen
    for control in ("manage", "export", "doom"):
        screen.press(f"[data-do={control}]")
        yield screen
    screen.send({"do": "import", "value": "1", "file": "e30="})
    yield screen


@tour
def glossary_entries(folder):
    screen = visit(folder, "page=glossary")
    for name in shipped_glossary().terms:
        screen.send({"do": "entry", "value": name})
        yield screen


@tour
def a_deal_with_hints(folder):
    screen = visit(folder, "page=practice&seed=1")
    screen.send(screen.event_for("[data-action]") | {"value": "bid 7"})
    yield screen
    while not screen.has("[data-role=deal-result]"):
        for _step in range(4):
            screen.press("[data-do=hint]")
            yield screen
        screen.press("button.tk-hint")
        screen.let_bots_move()
    yield screen
    screen.press("[data-do=sheet]")
    yield screen


@tour
def the_coach(folder):
    for phase in ("auction", "play"):
        game, blunder = open_to_a_blunder(phase)
        screen = resumed(folder / phase, game)[1]
        screen.act(blunder)
        yield screen
        for tab in ("know", "options", "warnings"):
            screen.press(f"[data-do=coach][data-value={tab}]")
            yield screen


@tour
def a_review(folder):
    screen = resumed(folder, full_of_faults())[1]
    for control in (
        "[data-do=review]",
        "[data-role=decision][data-grade=blunder], [data-role=decision]:has([data-grade=blunder])",
        "[data-do=show_me]",
        "dialog [data-value=close]",
        "[data-do=summary]",
        "[data-do=retry]",
        "[data-do=hint]",
        "[data-action]:not([aria-disabled=true])",
    ):
        screen.press(control)
        yield screen


@tour
def drills_and_the_check(folder):
    for drill in ("drill=duties", "drill=scoring&rules=polish-kurnik", "drill=review", "check=1"):
        screen = visit(folder, f"page=course&{drill}")
        screen.settle()
        yield screen


@tour
def a_coached_game(folder):
    yield from (screen for _name, screen in gallery.screens("a_coached_game", folder))


def lesson_steps(folder, name):
    screen = visit(folder, f"page=course&lesson={name}")
    for at, step in enumerate(shipped_course().lesson(name).steps):
        screen.send({"do": "hint", "moment": str(at)})
        yield screen
        for answer in step.task.solution():
            screen.send({"do": "answer", "value": answer, "moment": str(at)})
        yield screen
        screen.act("continue")
    yield screen


@pytest.fixture(scope="module")
def pseudo_locale(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    pseudo.write_catalogue(folder)
    return folder


@pytest.fixture
def strays(pseudo_locale, monkeypatch):
    """Each screen is reached in English, so that words kept from before a switch are found too."""
    monkeypatch.setattr(words, "LOCALE", pseudo_locale)

    def found_on(screens, quoted=()):
        found = set()
        for screen in screens:
            screen.use_language(pseudo.CODE)
            screen.send({"do": "redraw"})
            assert "⟦" in screen.text() and not screen.has(".tk-banner-on")
            found.update(pseudo.untranslated(screen.page, quoted))
            screen.use_language(words.ENGLISH)
        return sorted(found)

    return found_on


@pytest.mark.slow
@pytest.mark.parametrize("address", ADDRESSES)
def test_a_page(tmp_path, strays, address):
    # An error quotes a part of the address, which is the same in every language.
    parts = [part.partition("=")[0] for part in address.split("&")]
    names = [f"“{name}”" for name in (*built_ins(), *shipped_glossary().terms, *parts)]
    assert strays([visit(tmp_path, address)], [*names, ", ".join(built_ins())]) == []


@pytest.mark.slow
@pytest.mark.parametrize("screens", TOURS, ids=lambda screens: screens.__name__)
def test_a_tour(tmp_path, strays, screens):
    assert strays(screens(tmp_path)) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", gallery.WORKSHOP)
def test_a_workshop(tmp_path, strays, name):
    assert strays(screen for _name, screen in gallery.screens(name, tmp_path)) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(path.stem for path in shipped("lessons").glob("*.ipynb")))
def test_a_lesson(tmp_path, strays, name):
    assert strays(lesson_steps(tmp_path, name)) == []


def test_a_stray_word_is_found_wherever_it_is():
    html = """<p title="One">⟦fine⟧ A♥ 120</p><input placeholder="Two"><i aria-label="⟦of⟧ three">
        Four</i><b translate="no">musik</b><b translate="no">Five</b><b>talon</b>"""
    found = pseudo.untranslated(BeautifulSoup(html, "html.parser"))
    assert found == ["Five", "Four", "One", "Two", "talon", "⟦of⟧ three"]
