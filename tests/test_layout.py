"""The package's layout, as far as import-linter cannot see it."""

import ast
import re
from collections import Counter

from thousand.parsing.files import PACKAGE

UI = PACKAGE / "ui"
SHARED = {"kit", "page", "table"}


def test_few_modules_lie_loose_and_no_folder_has_many_templates():
    assert len([*PACKAGE.glob("*.py")]) <= 6
    assert max(Counter(path.parent for path in UI.rglob("*.html")).values()) <= 25


def test_few_public_class_names_are_used_twice():
    trees = (ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    names = Counter(n.name for tree in trees for n in tree.body if isinstance(n, ast.ClassDef))
    assert len([name for name, count in names.items() if count > 1 and name[0] != "_"]) <= 12


def test_static_files_have_names_of_their_own():
    """They are joined by name, so a namesake would be lost."""
    assert max(Counter(path.name for path in UI.glob("*/static/*")).values()) == 1


def test_a_feature_uses_templates_only_of_the_folders_that_it_imports():
    for folder in (path.parent for path in UI.glob("*/templates")):
        source = "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))
        source += "".join(path.read_text("utf-8") for path in folder.rglob("*.html"))
        used = re.findall(r'(?:render\(\s*|{%-? (?:from|import|include) )"(\w+)/', source)
        allowed = {folder.name, *re.findall(r"thousand\.ui\.(\w+)", source)}
        assert set(used) <= allowed | (set() if folder.name in SHARED else SHARED), folder.name
