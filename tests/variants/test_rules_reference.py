"""The rules reference is generated from the settings, and must be kept current."""

import json
import re

from scripts.rules_reference import COMMAND, PAGE, page
from thousand.rules.model import from_template
from thousand.rules.templates import built_ins
from thousand.variants.schema import DOMAINS


def test_the_page_is_current():
    current = PAGE.read_text(encoding="utf-8") == page()
    assert current, f"docs/playing/rules.md is out of date; refresh it with `{COMMAND}`"


def test_the_page_lists_every_setting_part_and_template():
    text = page()
    assert [name for name in DOMAINS if f"`{name}` |" not in text] == []
    assert [name for name in built_ins() if f"### `{name}`" not in text] == []


def test_the_template_on_the_page_loads():
    (example,) = re.findall(r"```json\n(.*?)```", page(), re.DOTALL)
    assert from_template(json.loads(example)).penalties.bolts.in_a_row
