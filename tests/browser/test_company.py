"""A deck and a character of one's own, music, and generated talk, in a real page."""

import io

import pytest
from PIL import Image

from tests.browser.tab import HAND
from tests.support.chat_server import KEY, chat_server, saying
from tests.support.pictures import deck, decoded, picture
from tests.support.servers import app_server
from thousand.engine.cards import DECK

pytestmark = pytest.mark.slow

COUNT_NOTES = """() => {
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (...when) {
    window.notes++;
    return start.apply(this, when);
  };
}"""


def choose(tab, name, data):
    tab.page.set_input_files("input[type=file]", {"name": name, "mimeType": "", "buffer": data})


def own_deck_and_face(tab):
    tab.visit("page=decks")
    choose(tab, "bad.zip", deck({"faces/9H.png": b"<svg/>"}))
    tab.page.wait_for_selector("text=faces/9H.png: this is not a PNG")
    choose(tab, "blue.zip", deck({f"faces/{card}.png": picture(colour="blue") for card in DECK}))
    tab.press("[data-do=use]")
    tab.visit("page=practice&seed=3")
    shot = tab.page.locator(HAND).last.screenshot()
    card = Image.open(io.BytesIO(shot)).convert("RGB")
    red, _green, blue = card.getpixel((card.width // 2, card.height // 2))
    assert blue > 4 * red and "url(" in tab.page.evaluate(
        "getComputedStyle(document.querySelector('.tk-felt')).backgroundImage"
    )
    tab.visit("page=decks")
    tab.press("[data-do=ask]")
    tab.press("[data-do=delete]")
    with tab.page.expect_download() as download:
        tab.press("[data-do=example]")
    assert download.value.path().stat().st_size > 100_000

    tab.visit("page=characters&character=daria")
    tab.press("[data-do=copy]")
    choose(tab, "me.webp", picture("WEBP", (400, 300)))
    face = decoded(tab.page.get_attribute(".tk-avatar image", "href"))
    assert (face.format, face.size) == ("JPEG", (112, 112))
    tab.page.fill("[data-moment=voice] textarea", "Hums.")
    tab.page.locator("h1").tap()
    tab.page.wait_for_selector("[data-role=differs]")


def test_talk_arrives_unasked_and_a_deck_a_face_and_music_work(new_tab, tmp_path, monkeypatch):
    with chat_server(monkeypatch) as service, app_server(tmp_path) as server:
        service.answer = saying("<b>Ha!</b>")
        tab = new_tab(f"{server.url}?page=practice&seed=4", listen=True)
        tab.press("[data-do=talk]")
        service.released.clear()
        tab.page.fill("form[data-do=say] input", "Hello")
        tab.key("Enter")
        service.released.set()
        tab.page.wait_for_selector(
            "[data-role=history] p:has-text('<b>Ha!</b>') [data-role=generated]"
        )
        tab.press("[data-do=talk][data-value=close]")

        tab.page.evaluate(COUNT_NOTES)
        assert not any("data-score" in frame and "beats&" in frame for frame in tab.received)
        tab.press("[data-do=preferences]")
        tab.press("[data-value='music on']")
        tab.page.wait_for_function("window.notes > 1")
        tab.press("[data-value='music off']")
        tab.press("[data-do=uncover]")
        own_deck_and_face(tab)
    everything = "".join(tab.received) + server.output
    assert KEY not in everything and f"127.0.0.1:{service.server_port}" not in everything
    assert "It is sent the characters" in server.output
    assert tab.errors == tab.outside == []
