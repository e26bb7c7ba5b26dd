"""A file that is small enough to read, but full of faults, is refused before they are listed."""

import json
import subprocess
import sys

import pytest

from thousand.scorekeeping.csv_file import read_sheet
from thousand.text.phrases import Problem

TEMPLATE = {"format": 1, "name": "x"}
RECORD = {"format": 1, "rules": "russian", "deals": []}
PROGRESS = {"format": 1, "lessons": {}}
MEGABYTES_ALLOWED = 300
"""Beyond what the command has taken before it opens the file."""
CHECK = f"""
import resource, sys, psutil
from thousand.cli.commands import app
import thousand.practice.game_file, thousand.storage.progress_file, thousand.teaching.notebooks
most = psutil.Process().memory_info().vms + {MEGABYTES_ALLOWED} * 10**6
resource.setrlimit(resource.RLIMIT_AS, (most, most))
app(["check", *sys.argv[1:]])
"""


def files():
    ones, names = [1] * 2_400_000, dict.fromkeys(range(400_000), 1)
    lesson = {
        "step": "a",
        "finished": True,
        "updated": 1,
        "responses": dict.fromkeys(range(600), 1),
    }
    yield "“sources” has too many entries", TEMPLATE | {"sources": ones}
    yield "“provenance.chosen” has too many", TEMPLATE | {"provenance": {"chosen": ones}}
    yield "“set.cards.order” has too many", TEMPLATE | {"set": {"cards.order": ones}}
    yield "“trust” is too long", TEMPLATE | {"trust": "x" * 4_000_000}
    yield "there are too many names", TEMPLATE | names
    yield "“rules.sources” has too many", RECORD | {"rules": TEMPLATE | {"sources": ones}}
    yield "“deals.1” has too many", RECORD | {"deals": [names]}
    yield "“claims” has too many", RECORD | {"claims": ones}
    yield "“lessons” has too many", PROGRESS | {"lessons": names}
    yield (
        "“lessons.0.responses.0” cannot",
        PROGRESS | {"lessons": dict.fromkeys(range(600), lesson)},
    )
    yield "“cells” has too many", {"cells": ones}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_each_is_refused_by_name_under_a_cap_on_memory(tmp_path):
    causes = {}
    for number, (cause, content) in enumerate(files()):
        name = f"{number}.ipynb" if "cells" in content else f"{number}.json"
        (tmp_path / name).write_text(json.dumps(content, separators=(",", ":")))
        causes[name] = cause
    command = [sys.executable, "-c", CHECK, *causes]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    for line, (name, cause) in zip(done.stderr.splitlines(), causes.items(), strict=True):
        assert line.startswith(f"{name}: {cause}")


def test_the_settings_of_a_sheet_are_bounded_too():
    settings = json.dumps({"cards.order": [1] * 2000}).replace('"', '""')
    with pytest.raises(Problem, match=r"row 1: “cards\.order” has too many entries"):
        read_sheet(f'Settings,"{settings}"\nDeclarer,Contract,A,B,C'.encode())
