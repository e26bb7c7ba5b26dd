import doctest
import json
import re
from pathlib import Path

import pytest

from thousand import Game, Rules
from thousand.rules.settings import CATALOGUE

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_the_python_examples_run(name):
    failed, tried = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_file_examples_load(tmp_path):
    text = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    template, record = re.findall(r"```json\n(.*?)```", text, flags=re.DOTALL)
    (tmp_path / "ours.json").write_text(template, encoding="utf-8")
    assert Rules.load(tmp_path / "ours.json").penalties.bolts.in_a_row
    assert Game.from_record(json.loads(record)).turn == 0


def test_the_readme_counts_the_settings():
    assert f"{len(CATALOGUE)} settings" in PAGES[0].read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    outside_code = re.sub("`[^`\n]+`", "code", page.read_text(encoding="utf-8"))
    links = re.findall(r"\]\(([^)#:]+)[)#]", outside_code)
    assert [link for link in links if not (page.parent / link).exists()] == []
