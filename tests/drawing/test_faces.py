"""The card artwork is valid, self-contained SVG that shows what it is asked to."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pytest

from thousand.drawing import faces
from thousand.drawing.skins import shipped_skins
from thousand.text import words

SUITS = "HDCS"
CARDS = [(rank, suit) for suit in SUITS for rank in ("9", "J", "Q", "K", "10", "A")]
INDEX_PIPS = 2


def parse(markup: str) -> Element:
    return ElementTree.fromstring(f"<svg>{markup}</svg>")


def drawn(markup: str) -> list[str]:
    """List a part's id each time it is drawn; a reference missing from defs raises KeyError."""
    parts = {part.attrib["id"]: part for part in ElementTree.fromstring(faces.defs(markup))}

    def follow(element: Element) -> list[str]:
        names = [use.attrib["href"].removeprefix("#") for use in element.iter("use")]
        return names + [inner for name in names for inner in follow(parts[name])]

    return follow(parse(markup))


def texts(markup: str) -> list[str | None]:
    return [text.text for text in parse(markup).iter("text")]


@pytest.mark.parametrize(
    "markup",
    [pytest.param(faces.face(rank, suit, points=4), id=rank + suit) for rank, suit in CARDS]
    + [pytest.param(faces.pip(suit), id=suit) for suit in SUITS]
    + [pytest.param(faces.back(), id="back")],
)
def test_defs_holds_exactly_the_parts_drawn(markup: str) -> None:
    supplied = {part.attrib["id"] for part in ElementTree.fromstring(faces.defs(markup))}
    assert supplied == set(drawn(markup))


def test_the_whole_sheet_is_what_the_whole_deck_needs() -> None:
    deck = "".join(
        faces.face(rank, suit, points=0, skin=skin) + faces.back(skin) + faces.edge(skin)
        for rank, suit in CARDS
        for skin in shipped_skins()
    )
    assert faces.defs() == faces.defs(deck)
    assert faces.defs("") == "<defs></defs>"


def test_the_sheet_uses_nothing_that_breaks_when_hidden_or_repeated() -> None:
    tags = {element.tag for element in ElementTree.fromstring(faces.defs()).iter()}
    assert tags <= {"defs", "g", "use", "path", "rect", "circle"}


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize(("rank", "pips"), [("9", 9), ("10", 10), ("A", 1)])
def test_body_pips_match_the_rank(rank: str, pips: int, suit: str) -> None:
    assert drawn(faces.face(rank, suit)).count(f"tk-{suit}") == pips + INDEX_PIPS


@pytest.mark.parametrize("letter", ["Д", "<b>&"])
def test_the_readers_letter_replaces_the_rank_and_is_escaped(letter, monkeypatch):
    monkeypatch.setattr(words, "lettered", {"Q": letter}.get)
    assert texts(faces.face("Q", "H")) == [letter, letter]


def test_there_is_no_coin_unless_asked() -> None:
    markup = faces.face("K", "S")
    assert "tk-coin" not in drawn(markup)
    assert texts(markup) == ["K", "K"]


@pytest.mark.parametrize("points", [0, 11])
def test_the_coin_shows_the_points(points: int) -> None:
    markup = faces.face("K", "S", points=points)
    assert "tk-coin" in drawn(markup)
    assert texts(markup) == ["K", "K", str(points)]


@pytest.mark.parametrize(("rank", "suit"), [("8", "H"), ("A", "X")])
def test_a_card_outside_the_deck_is_refused(rank: str, suit: str) -> None:
    with pytest.raises(ValueError, match="unknown"):
        faces.face(rank, suit)
