"""The manual's examples run, its links lead somewhere, and the files that it names exist."""

import doctest
import json
import pkgutil
import re
from itertools import chain, pairwise
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from thousand import Game, Rules
from thousand.rules.settings import CATALOGUE

ROOT = Path(__file__).resolve().parents[1]
README, DOCS, DEPLOY = ROOT / "README.md", ROOT / "docs", ROOT / "deploy"
PAGES = [README, ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", *sorted(DOCS.rglob("*.md"))]
MARKDOWN = MarkdownIt("commonmark").enable("table")

SOURCE_PATH = re.compile(
    r"(?<![\w./~-])(?:PROJECT/)?"
    r"((?:thousand|tests|scripts|benchmarks|deploy|binder|lessons|glossary|templates|docs|\.ci)"
    r"/[\w./-]+)"
)
SOURCE_FILE = re.compile(r"[\w./-]+\.(?:py|js|css|html|toml|pot?)")
DOTTED_NAME = re.compile(r"(?<![\w./-])(?:thousand|scripts|benchmarks)(?:\.\w+)+")
NOT_SOURCE = {"thousand/locale/lt.po", "thousand.pot", "thousand.sqlite3"}
"""They look like a source path or a dotted name, but are an example or a file's bare name."""

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def tokens(page):
    for block in MARKDOWN.parse(page.read_text(encoding="utf-8")):
        yield from (block, *(block.children or ()))


def links(page):
    """The file and the anchor of each link or picture that stays inside the repository."""
    found = []
    for token in tokens(page):
        found += [token.attrs[name] for name in ("href", "src") if name in token.attrs]
        if token.type.startswith("html"):
            found += re.findall(r'(?:href|src)="([^"]+)"', token.content)
    inside = (link.partition("#") for link in found if ":" not in link)
    return [((page.parent / path).resolve() if path else page, name) for path, _, name in inside]


def anchors(page):
    """The anchors that GitHub makes from a page's headings."""
    titles = (b.content for a, b in pairwise(tokens(page)) if a.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def code_in(page):
    return [token.content for token in tokens(page) if token.type in ("code_inline", "fence")]


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_the_python_examples_run(name):
    failed, tried = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_file_examples_load(tmp_path):
    text = (DOCS / "formats.md").read_text(encoding="utf-8")
    template, record = re.findall(r"```json\n(.*?)```", text, flags=re.DOTALL)
    (tmp_path / "ours.json").write_text(template, encoding="utf-8")
    assert Rules.load(tmp_path / "ours.json").penalties.bolts.in_a_row
    assert Game.from_record(json.loads(record)).turn == 0


def test_the_readme_counts_the_settings():
    assert f"{len(CATALOGUE)} settings" in README.read_text(encoding="utf-8")


@each_page
def test_links_lead_somewhere(page):
    found = links(page)
    assert [path for path, _ in found if not path.exists()] == []
    assert [(path, name) for path, name in found if name and name not in anchors(path)] == []


@pytest.mark.parametrize("index", [README, DOCS / "README.md"], ids=["readme", "index"])
def test_every_page_is_listed(index):
    assert set(PAGES) - {README, index} - {path for path, _ in links(index)} == set()


def test_every_picture_is_shown_and_small():
    pictures = set((DOCS / "pictures").iterdir())
    assert pictures and pictures <= {path for path, _ in links(README)}
    assert max(path.stat().st_size for path in pictures) < 200_000


@each_page
def test_the_source_paths_exist(page):
    """A path from the root must be exact. A shorter one must end a path in the package."""
    code = code_in(page)
    from_root = {path for text in code for path in SOURCE_PATH.findall(text)} - NOT_SOURCE
    assert [path for path in from_root if not (ROOT / path).exists()] == []
    short = {text for text in code if SOURCE_FILE.fullmatch(text) or re.fullmatch(r"\w+/", text)}
    for path in short - NOT_SOURCE:
        places = chain(ROOT.glob(path), DEPLOY.glob(path), (ROOT / "thousand").rglob(path))
        assert any(places), path


@each_page
def test_the_dotted_names_exist(page):
    for name in {name for text in code_in(page) for name in DOTTED_NAME.findall(text)} - NOT_SOURCE:
        is_script = ROOT.joinpath(*name.split(".")).with_suffix(".py").exists()
        assert is_script or pkgutil.resolve_name(name), name
