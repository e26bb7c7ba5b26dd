from urllib.parse import parse_qsl

import pytest

from tests.support.classes import Workshop
from tests.support.screen import visit
from thousand import Rules
from thousand.practice.sandbox.draft import DealDraft
from thousand.rules.templates import built_ins
from thousand.ui.app import ROUTES
from thousand.ui.page.link_parsing import parse_link
from thousand.variants.questions import QUESTIONS

ERROR, WAY = "[data-role=error]", "[data-role=way]"
CLEAN = "?page=practice&rules=polish&seed=12"


@pytest.mark.parametrize(
    "link",
    [
        *(CLEAN + end for end in (".", ").", "!%20", "%C2%A0", "%E2%80%8B", "%00", "»", "&", "/")),
        *(CLEAN + more for more in ("&fbclid=Iw", "?utm_source=x&utm_medium=y", "&seed=12")),
        CLEAN + "&game=",
        CLEAN.replace("&", "&amp;"),
        CLEAN.replace("&", "&amp;amp%3B"),
        "?page%3Dpractice%26rules%3Dpolish%26seed%3D12",
        "?page%253Dpractice%2526rules%253Dpolish%2526seed%253D12",
        "??PAGE=Practice&Rules=polish%2520&seed=١２",
    ],
)
def test_harmless_mangling_is_undone(link):
    assert parse_link(link, ROUTES) == parse_qsl(CLEAN[1:])


def test_what_someone_typed_keeps_its_punctuation():
    assert parse_link("page=glossary&q=100%2525%3F", ROUTES)[1] == ("q", "100%25?")


@pytest.mark.parametrize(
    ("link", "said", "ways"),
    [
        ("page=practice&rule=polish", "“rule”", ["page=practice&rules=polish", "page=practice"]),
        ("page=course&colour=red", "“colour”", ["page=course"]),
        ("pge=course", "“pge”", ["page=course"]),
        ("term=talon", "“term”", ["page=glossary&term=talon"]),
        ("page=prac&seed=1", "no page called", ["page=practice&seed=1"]),
        ("page=404", "no page called", []),
        ("page=games&game=1&game=2", "twice", ["page=games&game=1", "page=games&game=2"]),
        ("page=practice&rules=polish&seed=x", "whole number", ["page=practice&rules=polish"]),
        (
            "page=course&lesson=04-m",
            "no lesson",
            ["page=course&lesson=04-marriages", "page=course"],
        ),
        ("page=practice&rules=rusian", "rusian", ["page=practice&rules=russian", "page=practice"]),
        ("page=games&game=7", "no such saved game", ["page=games"]),
    ],
)
def test_a_bad_link_says_what_is_wrong_and_offers_what_was_meant(tmp_path, link, said, ways):
    screen = visit(tmp_path, link)
    assert said in screen.text(ERROR)
    assert screen.values(WAY, "href") == [f"?{way}" for way in ways]


def test_a_lesson_opens_in_any_letter_case(tmp_path):
    assert not visit(tmp_path, "page=course&lesson=01-The-Cards").has(ERROR)


def test_a_teachers_mistyped_link_is_mended_without_showing_the_key(tmp_path):
    workshop = Workshop(tmp_path)
    screen = workshop.stranger(f"page=teach&kye={workshop.key}&key={workshop.key}&tabs=live")
    assert workshop.key not in screen.text()
    screen.send({"do": "go", "value": screen.values(WAY, "href")[0]})
    assert not screen.has(ERROR)


def test_the_parameters_keep_up_with_the_pages():
    assert all(route.title for route in ROUTES.values())
    assert {question.id for question in QUESTIONS} <= ROUTES["rules"].known_parameters
    for name in built_ins():
        assert DealDraft.blank(Rules.load(name)).places.keys() <= ROUTES["sandbox"].known_parameters
