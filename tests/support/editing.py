"""Driving the rules editor without a browser."""

import base64
import json

from tests.support.screen import TOKEN, visit
from thousand.storage.database import Database, learner_id
from thousand.storage.templates import SavedTemplates
from thousand.variants.rule_set_library import RuleSetLibrary


def library_in(folder, token=TOKEN):
    return RuleSetLibrary(SavedTemplates(Database(folder), learner_id(token)))


def own_rules(folder, name="Kitchen", base="russian", changes=None):
    content = {"format": 1, "name": name, "base": base, "set": changes or {}}
    return library_in(folder).import_template(content)


def editing(folder, place="", **template):
    return visit(folder, f"page=rules&rules={own_rules(folder, **template).key}&{place}")


def follow(screen, selector):
    link = screen.page.select_one(selector)
    assert link is not None, f"no {selector} in: {screen.text()}"
    screen.send({"do": "go", "value": link["href"]})


def address(screen):
    return screen.values("[data-address]", "data-address")[0]


def upload(screen, data, name="ours.json"):
    screen.send({"do": "import", "value": name, "file": base64.b64encode(data).decode()})


def exported(screen):
    screen.press("[data-do=export]")
    return json.loads(screen.downloaded())
