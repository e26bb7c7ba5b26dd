"""The coach from the first hint to the last retry, on a phone."""

import pytest

from tests.browser.tab import HAND, RESULT, WARNING
from tests.support.game_tables import full_of_faults
from thousand.coach.deal_review import review
from thousand.practice import SEAT

pytestmark = pytest.mark.slow


MESSAGE = "[data-role=message]"


def make(tab, action):
    aim = f"[data-do=aim][data-value='{action._replace(card=None)}']"
    if tab.has(aim):
        tab.press(aim)
    tab.press(f"[data-action='{action}']")


def check(tab):
    tab.check_fit()
    tab.check_accessibility()


def test_hint_options_warning_knowledge_review_and_retry(phone_at):
    game = full_of_faults()
    found = review(game.finished[-1], SEAT)
    blunders = [d.move for d in found.decisions if d.grade.label == "blunder"]
    tab = phone_at(f"page=practice&seed={game.setup.seed}")
    tab.await_turn()

    hand = tab.page.locator("[data-role=hand]")
    place = hand.bounding_box()
    for step in range(1, 5):
        tab.press("[data-do=hint]")
        assert tab.text(MESSAGE).startswith("Hint:" if step == 4 else f"Hint {step} of 4")
        assert hand.bounding_box() == place
    check(tab)
    tab.press("[data-role=hint] >> text=All options")
    assert "Best" in tab.text("[data-role=option]")
    check(tab)
    tab.press("dialog [aria-label=Close]")

    for index, (seat, action, _witnesses) in enumerate(game.deal.moves):
        if seat != SEAT:
            continue
        if len(tab.values(HAND, "data-card")) == 4:
            tab.press("[data-do=coach]")
            assert tab.has("li.tk-gone") and tab.has("[data-role=marriages]")
            check(tab)
            tab.press("dialog [aria-label=Close]")
        make(tab, action)
        assert tab.has(WARNING) == (index in blunders)
        if index == blunders[0]:
            check(tab)
            tab.press("text=Think again")
            make(tab, action)
        if index in blunders:
            tab.press("text=Play it anyway")
        tab.await_turn()
    score = tab.text(RESULT)

    tab.press("[data-do=review]")
    assert tab.values("[data-grade]", "data-grade") == [d.grade.label for d in found.decisions]
    check(tab)
    tab.press(f"[data-role=decision][data-value='{found.costliest[0].move}']")
    assert tab.text("[data-role=better]").startswith("Better:")
    check(tab)
    tab.press("[data-do=punish]")
    check(tab)
    tab.press("[data-do=end]")
    assert tab.text(MESSAGE).startswith("The deal ends")
    tab.press("[data-do=walk]")
    tab.press("[data-do=summary]")

    tab.press("[data-do=retry]")
    for decision in found.costliest:
        make(tab, decision.grade.advice.best)
        assert tab.has("[data-solved]")
        if decision is found.costliest[0]:
            check(tab)
        tab.press(".tk-answers button")
    tab.press("[data-do=leave_review]")
    assert tab.text(RESULT) == score
    assert (tab.outside, tab.errors) == ([], [])
