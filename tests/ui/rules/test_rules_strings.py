"""Every word in the rules editor comes from the catalogue."""

import pytest

from tests.support.editing import editing, follow, own_rules, upload
from tests.support.screen import visit
from tests.test_visible_strings import pseudo_locale, strays  # noqa: F401
from thousand.rules.settings import GROUP_TITLES
from thousand.variants.questions import QUESTIONS

CHANGES = {"game.golden": {}, "auction.contra": {}, "auction.concession": [0.5, 0.5]}


def screens(folder):
    screen = editing(folder, name="№ 1", changes=CHANGES)
    yield screen
    for dialog in ("share", "reset", "delete", "rename"):
        screen.press(f"[data-do=dialog][data-value={dialog}]")
        yield screen
    screen.press("form[data-do=rename]", " ")
    yield screen
    screen.send({"do": "pick", "moment": "table.partners", "value": "true"})
    screen.send({"do": "type", "moment": "barrel.at", "value": "0"})
    for group in GROUP_TITLES:
        follow(screen, f"[data-group={group}]")
        yield screen
    link = own_rules(folder, "№ 2", changes=CHANGES).shared_key
    for place in (
        *(f"rules={link}", "rules=polish-kurnik", "rules=ukrainian-lviv&group=barrel"),
        *(f"ask=russian&at={question.id}" for question in QUESTIONS),
        *("ask=new&at=end", "ask=new&at=end&finish=open", "rules=russian&q=000", ""),
    ):
        screen.send({"do": "go", "value": f"page=rules&{place}"})
        yield screen
    screen.press("[data-rules=polish] [data-do=star]")
    upload(screen, b"[]", "1")
    yield screen
    yield visit(folder, "page=practice")


@pytest.mark.slow
def test_the_editor(tmp_path, strays):  # noqa: F811
    assert strays(screens(tmp_path)) == []
