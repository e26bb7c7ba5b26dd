"""A game goes from one browser to another in a file."""

import pytest

pytestmark = pytest.mark.slow


def test_export_and_then_import(server, new_tab, tmp_path):
    old = new_tab(f"{server.url}?page=practice&seed=1")
    old.await_turn()
    old.insist("[data-action=pass]")
    old.await_turn()
    position = old.position()
    old.press(".tk-brand")
    old.press("a[href='?page=games']")
    old.press("[data-do=manage]")
    old.page.fill("[data-do=rename] input", "Friday <night>")
    old.key("Enter")
    old.press("[data-do=manage]")
    with old.page.expect_download() as download:
        old.press("[data-do=export]")
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)

    new = new_tab(f"{server.url}?page=games")
    new.settle()
    new.page.set_input_files("input[type=file]", path)
    assert new.text("[data-game] h2") == "Friday <night>"
    new.check_fit()
    new.press("[data-game] .tk-primary")
    new.await_turn()
    assert new.position() == position
    assert old.errors == new.errors == old.outside == []
