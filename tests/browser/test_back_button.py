"""Back closes what lies over a page, and only then leaves the page."""

import pytest

from tests.browser.tab import HAND

pytestmark = pytest.mark.slow


def back(tab, until):
    tab.page.evaluate("history.back()")
    tab.page.wait_for_selector(until, state="detached")
    tab.settle()


def test_back_closes_a_glossary_entry_and_then_leaves(phone_at):
    phone_at("page=rules")
    tab = phone_at("page=course&lesson=02-bidding")
    hand = tab.values(HAND, "data-card")
    tab.press(".tk-lesson [data-do=glossary], .tk-lesson [data-do=term]")
    back(tab, "dialog")
    assert tab.values(HAND, "data-card") == hand
    tab.press("header [data-do=glossary]")
    tab.key("Escape")
    tab.page.wait_for_function("!history.state.below")
    back(tab, ".tk-lesson")
    assert tab.page.url.endswith("?page=rules")


def test_back_closes_a_review_which_has_its_own_address(phone_at):
    tab = phone_at("page=practice&rules=russian&seed=2")
    tab.await_turn()
    while bids := tab.values("[data-action^=bid]", "data-action"):
        tab.insist(f"[data-action='{bids[-1]}']")
        tab.await_turn()
    tab.insist("[data-action=write-off]")
    tab.press("[data-do=review]")
    tab.page.wait_for_url("**deal=1")
    back(tab, "[data-do=leave_review]")
    assert tab.has("[data-role=deal-result]") and "deal=" not in tab.page.url


def test_back_closes_the_scorekeepers_entry_form(phone_at):
    tab = phone_at("page=scorekeeper&rules=russian")
    tab.press("[data-do=begin]")
    tab.press("[data-do=add]")
    back(tab, "[data-do=declarer]")
    assert tab.has("[data-do=add]") and "sheet=" in tab.page.url
