"""Progress goes from one browser to another in a file."""

import pytest

from thousand.ui.kit.component import MOST_FILE_BYTES

pytestmark = pytest.mark.slow


CHOOSER = "input[type=file]"


def test_download_and_then_upload(server, new_tab, tmp_path):
    old = new_tab(f"{server.url}?page=course&lesson=01-the-cards")
    old.settle()
    old.press("[data-action='play AH']")
    old.press("[data-action=continue]")
    step = old.text("h2")
    old.page.dispatch_event("nav a[href='?page=course']", "click")
    with old.page.expect_download() as download:
        old.press("[data-do=export]")
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)

    new = new_tab(f"{server.url}?page=course")
    new.settle()
    huge = {"name": "huge.json", "mimeType": "text/plain", "buffer": b" " * (MOST_FILE_BYTES + 1)}
    new.page.set_input_files(CHOOSER, huge)
    assert "huge.json: the file is larger than 5 MB" in new.text("[data-role=error]")
    path.write_bytes(path.read_bytes().ljust(MOST_FILE_BYTES))
    new.page.set_input_files(CHOOSER, path)
    assert "has been added" in new.text("[data-role=message]")
    new.check_fit()
    new.check_accessibility()
    new.press("text=Continue the lesson")
    assert new.text("h2") == step
    assert old.errors == new.errors == old.outside == []
