"""What is compiled from a catalogue or a template is used again, but never once it is stale."""

import jinja2
import pytest

from thousand.text import catalogues
from thousand.ui.kit.template_cache import TemplateCache


def catalogue(folder, word):
    path = folder / "xx.po"
    path.write_text(f'msgid "ace"\nmsgstr "{word}"\n')
    return catalogues.load.__wrapped__(path).gettext("ace")


def template(folder, word, **options):
    (folder / "setup.py").write_text(str(options))
    cache = TemplateCache(str(folder / "setup.py"))
    loader = jinja2.DictLoader({"page": word})
    environment = jinja2.Environment(loader=loader, bytecode_cache=cache, **options)
    return environment.get_template("page").render(typed="<")


each_kind = pytest.mark.parametrize("shown", [catalogue, template])


@each_kind
def test_it_is_compiled_once_and_again_after_a_change(tmp_path, monkeypatch, shown):
    assert shown(tmp_path, "one") == "one"
    with monkeypatch.context() as patch:
        patch.delattr(catalogues, "_compile")
        patch.delattr(jinja2.Environment, "compile")
        assert shown(tmp_path, "one") == "one"
    assert shown(tmp_path, "two") == "two"


@each_kind
def test_a_file_that_is_cut_short_is_made_again(tmp_path, shown):
    shown(tmp_path, "one")
    (kept,) = (tmp_path / "__pycache__").iterdir()
    kept.write_bytes(kept.read_bytes()[:-20])
    assert shown(tmp_path, "one") == "one"


@each_kind
def test_nothing_need_be_written(tmp_path, shown):
    (tmp_path / "__pycache__").touch()
    assert shown(tmp_path, "one") == "one"


def test_a_template_follows_a_change_of_options(tmp_path):
    assert template(tmp_path, "{{ typed }}") == "<"
    assert template(tmp_path, "{{ typed }}", autoescape=True) == "&lt;"
