"""The coach from the first hint to the last retry, on a phone."""

import pytest

from tests.browser.tab import HAND, RESULT, WARNING
from tests.support.game_tables import at_the_first_lead, full_of_faults
from thousand import coach
from thousand.practice import SEAT
from thousand.text import words
from thousand.ui.table.sandbox_links import address
from thousand.ui.table.scene import seat_names

pytestmark = pytest.mark.slow


MESSAGE = "[data-role=message]"
SHOW_ME = "[data-role=show-me]"
NAMES = seat_names(3)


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
    found = coach.review(game, SEAT)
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
    reason = found.costliest[0].grade.option.reason
    assert tab.text("[data-role=better]") == words.say(reason, NAMES)
    check(tab)
    tab.press("[data-do=show_me]")
    assert tab.has("[data-role=line-results]")
    check(tab)
    tab.press("dialog [aria-label=Close]")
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


def test_the_plan_and_show_me_by_touch_and_by_keyboard(phone_at):
    game = at_the_first_lead()
    tab = phone_at(address(game, SEAT).removeprefix("?"))
    page, advice = tab.page, coach.advise(game.view(SEAT))
    tab.press("[data-role=plan-offer] button")
    assert words.say(advice.plan, NAMES) in tab.text("[data-role=plan]")
    tab.check_accessibility()

    def open_by_keyboard(button):
        page.locator(button).first.focus()
        tab.key("Enter")
        page.wait_for_selector(f"{SHOW_ME} [data-role=layout]")
        assert tab.has(f"{SHOW_ME}:modal :focus")

    def close_by_keyboard(button):
        tab.key("Escape")
        page.wait_for_selector(SHOW_ME, state="detached")
        assert tab.has(f"{button}:focus")

    tab.whole_hint()
    open_by_keyboard("[data-role=hint] [data-do=show_me]")
    check(tab)
    left, right = (td.bounding_box() for td in page.locator(".tk-parting td").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"] + 1 < 360
    last_trick = page.locator("[data-role=line-trick]").last
    assert last_trick.is_visible() != tab.has(f"{SHOW_ME} summary")
    for summary in page.locator(f"{SHOW_ME} summary").all():
        summary.press("Enter")
    assert last_trick.is_visible()
    close_by_keyboard("[data-role=hint] [data-do=show_me]")

    tab.press("[data-role=hint] >> text=All options")
    for more in page.locator("[data-role=options] summary").all():
        more.press("Enter")
    open_by_keyboard("[data-role=option] [data-do=show_me]")
    close_by_keyboard("dialog:modal [data-role=option] [data-do=show_me]")
    tab.press("dialog [data-do=show_plan]")
    assert words.say(advice.plan, NAMES) in tab.text("dialog [data-role=plan]")
    tab.press("dialog [aria-label=Close]")
    assert (tab.outside, tab.errors) == ([], [])
