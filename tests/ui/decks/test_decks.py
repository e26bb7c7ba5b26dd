"""Importing a deck, and the large parts that a page is sent only once."""

import pytest

from tests.support.pictures import deck, decoded, picture, upload
from tests.support.screen import visit
from thousand.decks.pack import read_pack
from thousand.engine.cards import DECK
from thousand.text.phrases import Problem

FACES = {str(card): f"faces/{card}.png" for card in DECK}


def test_a_pack_as_people_zip_it_is_read_and_its_pictures_are_encoded_afresh():
    faces = {
        name.replace("H", "♥").lower(): path.upper().replace("/", "\\")
        for name, path in FACES.items()
    }
    files = {"faces/AH.png": picture("WEBP", (1000, 1500)), "../__MACOSX/._deck.json": b"junk"}
    found = read_pack(deck(files, "My deck/", faces=faces))
    ace = decoded(found.pictures["AH"])
    assert (ace.format, ace.size, len(found.pictures)) == ("JPEG", (250, 350), 26)
    assert ace.getpixel((99, 99))[0] > 240 > 20 > ace.getpixel((99, 99))[1]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: deck({"faces/QS.png": None, "faces/9H.png": None}), "no picture for 9H and QS"),
        (lambda: deck(faces={c: f for c, f in FACES.items() if c != "10D"}), "no picture for 10D"),
        (lambda: deck(faces=FACES | {"a♥": "back.png"}), "named twice"),
        (lambda: deck({"deck.json": None}), "one file called “deck.json”"),
        (lambda: deck({"deck.json": b"{"}), "deck.json: line 1"),
        (lambda: deck(format=2), "update it"),
        (lambda: deck(felt="../../etc/felt.png"), "is not in the zip"),
        (lambda: deck({"faces/9H.png": b"<svg/>"}), "faces/9H.png: this is not a PNG"),
        (lambda: deck({"faces/9H.png": picture()[:60]}), "is damaged"),
        (lambda: deck({"card.wav": b"<script>"}), "card.wav: this is not a WAV"),
        (lambda: deck(sounds={"boom": "card.wav"}), "sounds"),
        (lambda: deck({"padding": bytes(31_000_000)}), "more than 30 MB"),
        (lambda: b"Rar!", "not a zip"),
    ],
)
def test_a_bad_pack_names_its_fault(make, cause):
    with pytest.raises(Problem, match=cause):
        read_pack(make())


def test_the_example_is_imported_previewed_used_and_deleted(tmp_path):
    screen = visit(tmp_path, "page=decks")
    screen.send({"do": "import", "value": "big.zip", "file": "too-large"})
    assert "big.zip: the file is larger than 5 MB" in screen.text("[data-role=error]")
    screen.press("[data-do=example]")
    upload(screen, "import", "deck.zip", screen.downloaded())
    assert len(screen.page.select("[data-role=deck] .tk-card")) == 25 and not screen.has(
        "[data-deck]"
    )
    screen.press("[data-do=use]")

    table = visit(tmp_path, "page=practice&seed=3")
    assert table.has("[data-role=hand] use[href^='#tk-deck-1-']") and "base64" not in table.html
    table.send({"do": "part", "value": "deck-1"})
    assert len(table.page.select("[data-part=deck-1] image")) == 25 and table.has("[data-tune]")
    table.send({"do": "poll"})
    assert "base64" not in table.html

    stranger = visit(tmp_path, "page=settings", "b2" * 16)
    stranger.send({"do": "prefer", "value": "skin deck-1"})
    stranger.send({"do": "part", "value": "deck-1"})
    assert not stranger.has("[data-deck], [data-part]")

    screen.press("[data-do=ask]")
    screen.press("[data-do=delete]")
    assert not visit(tmp_path, "page=decks").has("[data-deck], [data-role=deck]")


def test_the_music_is_off_and_is_not_sent_until_it_is_on(tmp_path):
    screen = visit(tmp_path, "page=settings")
    screen.send({"do": "part", "value": "music"})
    assert screen.has("[data-music=off]") and not screen.has("[data-needs], [data-score]")
    screen.press("[data-value='music on']")
    screen.send({"do": "part", "value": "music"})
    assert screen.has("[data-needs=music] [data-score]")
