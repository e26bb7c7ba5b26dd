"""What differs on Windows, as far as it can be imitated on any system."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import run

ROOT = Path(__file__).parents[1]
SOURCES = [ROOT / "run.py", *(ROOT / "thousand").rglob("*.py")]
ENCODING_AT = {"read_text": 0, "write_text": 1, "open": 3, "fdopen": 3}


def uses_the_code_page(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
    keywords = {keyword.arg for keyword in call.keywords}
    first = [each.value for each in call.args[:2] if isinstance(each, ast.Constant)]
    modes = [each for each in first if re.fullmatch("[rwaxbt+]+", str(each))]
    # Pages have methods called `open` too, which take a query.
    is_a_pages = name == "open" and isinstance(call.func, ast.Attribute) and call.args and not modes
    if name not in ENCODING_AT or is_a_pages or "encoding" in keywords:
        return False
    is_binary = name.endswith("open") and any("b" in mode for mode in modes)
    return len(call.args) <= ENCODING_AT[name] and not is_binary


@pytest.mark.parametrize("code", ["p.read_text()", "p.write_text(t)", "open(p)", "p.open('w')"])
def test_a_missing_encoding_is_noticed(code):
    assert uses_the_code_page(ast.parse(code, mode="eval").body)


def test_every_text_file_is_opened_with_an_encoding():
    texts = {path: path.read_text("utf-8") for path in SOURCES}
    found = [
        f"{path}:{node.lineno}"
        for path, text in texts.items()
        if re.search(r"(_text|open)\(", text)
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and uses_the_code_page(node)
    ]
    assert found == []


@pytest.mark.parametrize(("code_page", "said"), [("cp1251", "Ольга"), ("cp1252", "?????")])
def test_a_code_page_without_the_letters_stops_no_command(code_page, said):
    record = ROOT / "tests" / "released" / "format-1" / "record.json"
    printed = subprocess.check_output(
        [sys.executable, "-m", "thousand", "replay", record],
        env=os.environ | {"PYTHONIOENCODING": code_page, "LANGUAGE": "pl"},
    )
    assert f"  {said}: " in printed.decode(code_page)


@pytest.mark.parametrize("site", ["Lib/site-packages", "lib/python3.11/site-packages"])
def test_a_clone_in_a_cyrillic_folder_is_found_under_any_code_page(tmp_path, site):
    root = tmp_path / "Ольга"
    link = root / ".venv" / site / "_editable_impl_thousand.pth"
    link.parent.mkdir(parents=True)
    link.write_text(str(root), "utf-8")
    run.link_by_relative_path(root / ".venv", root)
    assert (link.parent / link.read_text("ascii")).resolve() == root.resolve()
