"""A newcomer on a phone, with no way out to the internet."""

import re

import pytest

from tests.browser.tab import HAND, RESULT
from thousand import Game, Rules
from thousand.teaching.count_points import Count
from thousand.teaching.course import shipped_course

MESSAGE = "[data-role=message]"
SEED = 11


def test_lesson_one_and_then_a_whole_deal(server, new_tab):
    tab = new_tab(server.url, hurry=False)
    tab.settle()
    tab.check_accessibility()
    kernel = tab.values("[data-kernel-url]", "data-kernel-url")
    tab.press("text=Start learning")
    for step in shipped_course().lesson("01-the-cards").steps:
        tab.check_fit()
        if step.id == "follow":
            tab.press("[data-card=AS]")
            assert re.search("must follow suit.*Play 9♦", tab.text(MESSAGE))
            tab.check_accessibility()
        for answer in step.task.solution():
            if isinstance(step.task, Count):
                tab.page.fill("input", answer)
                tab.press("text=Check")
            else:
                tab.press(f"button[data-fly='{answer}']")
        assert tab.text(MESSAGE).startswith("Right!")
        tab.press("[data-action=continue]")
    assert tab.has("[data-role=lesson-done]")
    tab.go("course")
    assert tab.has("[aria-label=Finished]")
    tab.go("practice")
    tab.press("text=Deal the cards")
    tab.await_turn()
    assert len(tab.values(HAND, "data-card")) >= 7
    tab.page.go_back()
    tab.page.wait_for_selector("[aria-label=Finished]")
    assert tab.values("[data-kernel-url]", "data-kernel-url") == kernel

    tab.page.goto(f"{server.url}?page=practice&seed={SEED}")
    tab.await_turn()
    tab.insist("[data-action='bid 120']")
    tab.await_turn()
    assert len(tab.values(HAND, "data-card")) == 10
    tab.check_fit()
    tab.check_accessibility()
    tab.insist("[data-action^=give]")
    tab.insist("[data-action^=give]")
    tab.insist("[data-action='contract 120']")
    for _trick in range(3):
        tab.follow_hint()
    before = tab.position()
    tab.page.reload()
    tab.await_turn()
    assert tab.position() == before
    while not tab.has(RESULT):
        tab.check_fit()
        tab.follow_hint()
    assert "Contract of 120" in tab.text(RESULT)
    tab.check_accessibility()
    tab.press("[data-do=sheet]")
    assert "Card points in tricks" in tab.text("[data-role=score-sheet]")
    tab.check_accessibility()
    tab.press("dialog [aria-label=Close]")
    tab.press("[data-action=continue]")
    assert not tab.has(RESULT)
    assert (tab.outside, tab.errors) == ([], [])


@pytest.mark.slow
def test_no_hidden_card_is_sent_and_each_browser_is_its_own_learner(server, new_tab):
    first = new_tab(f"{server.url}?page=practice&seed={SEED}", listen=True)
    first.await_turn()
    hands = Game.new(Rules.load("russian"), seed=SEED).deal.hands
    sent = "".join(first.received)
    assert set(re.findall(r'data-fly=\\"(\w+)', sent)) == set(hands[0])
    assert set(re.findall(r"(?<![\w-])(?:10|[9JQKA])[HDCS](?![\w-])", sent)) == set(hands[0])
    second = new_tab(f"{server.url}?page=practice")
    second.settle()
    assert second.has("text=Deal the cards") and not second.has(HAND)


@pytest.mark.slow
def test_cards_glide_unless_the_reader_asks_for_less_motion(server, new_tab):
    count_glides = """window.glides = 0;
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
          window.glides++;
          return animate.apply(this, given);
        }; null"""
    for motion, moves in (("no-preference", True), ("reduce", False)):
        tab = new_tab(f"{server.url}?page=course&lesson=01-the-cards", reduced_motion=motion)
        tab.settle()
        tab.page.evaluate(count_glides)
        tab.press("[data-card=AH]")
        assert (tab.page.evaluate("glides") > 0) == moves
