import pytest

pytestmark = pytest.mark.slow


def test_a_link_goes_to_its_row_and_can_be_passed_on(server, new_tab):
    tab = new_tab(f"{server.url}?page=compare&setting=game.dump_truck")
    tab.settle()
    row = tab.page.locator("[data-setting='game.dump_truck']").bounding_box()
    assert 0 <= row["y"] < 740 - row["height"]
    tab.check_fit()
    tab.check_accessibility()

    tab.press("[data-family=rulebook]")
    tab.press(".tk-cmp-share summary")
    tab.press("[data-copy-address]")
    assert tab.has("[data-copied]")
    assert tab.page.input_value("[data-address-of]") == (
        f"{server.url}?page=compare&rules=russian,polish,ukrainian&setting=game.dump_truck"
    )

    tab.page.set_viewport_size({"width": 1280, "height": 740})
    cells = tab.page.locator("[data-setting='game.dump_truck'] [data-rules]").all()
    assert len(cells) == 3 and len({cell.bounding_box()["y"] for cell in cells}) == 1
    tab.check_accessibility()
    assert tab.errors == tab.outside == []
