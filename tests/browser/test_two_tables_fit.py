import pytest

pytestmark = pytest.mark.slow


def test_both_tables_answer_a_tap_within_a_phones_screen(phone_at):
    tab = phone_at("page=compare&view=show&setting=tricks.beat")
    tab.press("[data-action='play 9S']")
    assert tab.values("[data-allowed]", "data-allowed") == ["true", "false"]
    for each in tab.page.locator("[data-role=outcome], [data-role=hand]").all():
        box = each.bounding_box()
        assert 0 <= box["y"] <= 740 - box["height"]
    tab.check_fit()
    tab.check_accessibility()

    tab.press(".tk-cmp-heading a")
    tab.press("a[href*='view=deal']")
    tab.check_fit()
    tab.check_accessibility()
    while tab.has("[data-action=on]"):
        tab.press("[data-action=on]")
    tab.check_accessibility()
    tab.press("[data-role=causes] a")
    assert tab.has("[data-role=example]")
    assert tab.errors == tab.outside == []
