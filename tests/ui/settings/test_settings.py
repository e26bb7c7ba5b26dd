import pytest

from tests.support import pseudo
from tests.support.screen import visit
from thousand.drawing.skins import shipped_skins
from thousand.text import words
from thousand.ui.page.user_settings import CHOICES
from thousand.ui.widget import SessionWidget

OPENER = "header [data-do=preferences]"
LESSON = "page=course&lesson=01-the-cards"


def choose(screen, choice):
    screen.press(f"[data-do=prefer][data-value='{choice}']")


def chosen(screen):
    """A switch offers the value that it does not have."""
    pressed = screen.values("[data-do=prefer][aria-pressed=true]", "data-value")
    found = dict(each.split() for each in pressed)
    for name, offered in map(str.split, screen.values("[role=switch]", "data-value")):
        [found[name]] = set(CHOICES[name]) - {offered}
    return found


def test_every_value_can_be_chosen_and_is_remembered_for_that_learner_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("THOUSAND_CHAT_URL", "http://127.0.0.1:1/v1")
    monkeypatch.setenv("THOUSAND_CHAT_MODEL", "never called")
    defaults = {name: values[0] for name, values in CHOICES.items()}
    screen = visit(tmp_path, "page=settings")
    assert chosen(screen) == defaults
    switches = " ".join(screen.values("[role=switch]", "aria-checked"))
    assert switches == "false true true false false true"
    for name, values in CHOICES.items():
        for value in values[1:]:
            choose(screen, f"{name} {value}")
            assert chosen(screen)[name] == value
    last = {name: values[-1] for name, values in CHOICES.items()}
    other = visit(tmp_path, "page=settings", token="f" * 32)
    assert chosen(other) == defaults
    assert other.text("[data-role=sample] p") == "A♥ 10♦ K♣ Q♠ J♦"
    again = visit(tmp_path, "page=settings")
    assert chosen(again) == last
    assert again.text("[data-role=sample] p") == "Т♥ 10♦ К♣ Д♠ В♦"


@pytest.mark.parametrize("value", ["", "skin", "skin nope", "nope on", "language pl"])
def test_what_is_not_on_offer_changes_nothing(tmp_path, value):
    screen = visit(tmp_path, "page=settings")
    before = screen.html
    screen.send({"do": "prefer", "value": value})
    assert screen.html == before


def test_the_page_is_told_the_theme_and_whether_to_make_sounds(tmp_path):
    screen = visit(tmp_path, "page=settings")
    assert screen.has("[data-theme=system] [data-chosen-theme=system][data-sounds=off]")
    choose(screen, "theme light")
    choose(screen, "sounds on")
    assert screen.has("[data-theme=light] [data-chosen-theme=light][data-sounds=on]")


def test_the_dialog_keeps_ones_place_and_stays_open_while_the_language_changes(tmp_path):
    screen = visit(tmp_path, LESSON)
    screen.press("[data-do=hint]")
    address = screen.values(".tk-app", "data-address")
    screen.press(OPENER)
    choose(screen, "letters cyrillic")
    screen.press("dialog [data-do=language][data-value=pl]")
    assert screen.has("dialog[data-pauses] [data-value=pl][aria-pressed=true]")
    screen.press("dialog [data-do=uncover]")
    assert not screen.has("dialog")
    assert screen.values(".tk-app", "data-address") == address
    assert "Widzisz kartę z literą Т?" in screen.text("main")
    assert screen.text("[data-card=AH] text") == "Т"


def test_a_browser_that_did_not_say_who_it_is_is_offered_no_settings(tmp_path):
    screen = visit(tmp_path, token="")
    screen.send({"do": "preferences"})
    assert not screen.has(f"{OPENER}, dialog, [data-chosen-theme]")


def test_a_skin_dresses_the_cards_and_colours_the_suits_in_text(tmp_path):
    screen = visit(tmp_path, LESSON)
    screen.press(OPENER)
    choose(screen, "skin four-colour")
    assert screen.has("main use[href='#tk-card-four-colour']")
    assert not screen.has("main use[href='#tk-card-classic']")
    blue = shipped_skins()["four-colour"].suits.D
    assert f"--tk-suit-D:{blue}" in screen.values(".tk-frame", "style")[0]
    for name in shipped_skins():
        assert screen.has(f"[data-value='skin {name}'] use[href='#tk-back-{name}']")
        assert f'id="tk-back-{name}"' in SessionWidget.art.default_value


@pytest.mark.slow
def test_every_word_is_from_the_catalogue(tmp_path, monkeypatch):
    monkeypatch.setattr(words, "LOCALE", tmp_path)
    pseudo.write_catalogue(tmp_path)
    screen = visit(tmp_path, f"page=settings&lang={pseudo.CODE}")
    assert pseudo.untranslated(screen.page) == []
    screen.send({"do": "go", "value": ""})
    screen.press(OPENER)
    assert pseudo.untranslated(screen.page.select_one("dialog")) == []
