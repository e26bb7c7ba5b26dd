import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from thousand.cli.system_language import system_languages
from thousand.text import words


@pytest.fixture
def unset(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "spoken"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "pl_PL.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "ru.KOI8-R", "LANGUAGE": ""}, "ru"),
        ({"LC_ALL": "ru_RU", "LANGUAGE": "de:uk:ru"}, "uk"),
    ],
)
def test_the_first_variable_that_is_set_decides(unset, monkeypatch, variables, spoken):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert words.first_known(*system_languages()) == spoken


def test_windows_is_asked_for_its_display_language(unset, monkeypatch):
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0422)
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
        patch.setattr(sys, "platform", "win32")
        assert system_languages() == ["uk_UA"]


@pytest.mark.parametrize(
    ("arguments", "english"),
    [(["check", "--help"], "Check templates"), (["check", "none.json"], "no such file")],
)
def test_help_and_errors_are_translated(tmp_path, arguments, english):
    env = {**os.environ, "LANGUAGE": "uk", "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "thousand", *arguments]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
    said = done.stdout + done.stderr
    assert english not in said and set(said) & set("аеиіо")
