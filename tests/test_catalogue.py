import re
from pathlib import Path

import pytest
from babel.messages import pofile
from bs4 import BeautifulSoup

from scripts import extract_messages

HTML = sorted((Path(__file__).parents[1] / "thousand" / "ui").glob("*/templates/*.html"))


def test_the_catalogue_has_every_marked_string():
    with extract_messages.TEMPLATE.open("rb") as file:
        stored = {message.id for message in pofile.read_po(file) if message.id}
    marked = {message.id for message in extract_messages.catalogue() if message.id}
    assert stored == marked, "run: python scripts/extract_messages.py"


@pytest.mark.parametrize("path", HTML, ids=lambda path: path.name)
def test_no_template_has_a_word_outside_the_catalogue(path):
    source = path.read_text(encoding="utf-8")
    source = re.sub(r"(</?)\{\{ \w+ \}\}", r"\1div", source)
    source = re.sub(r"\{% set \w+ %\}.*?\{%-? endset %\}", "", source, flags=re.DOTALL)
    page = BeautifulSoup(
        re.sub(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", "", source, flags=re.DOTALL), "html.parser"
    )
    labels = [
        tag.get(name, "") for tag in page.find_all() for name in ("aria-label", "title", "alt")
    ]
    assert re.findall(r"[^\W\d]+", " ".join([page.get_text(), *labels])) == []
