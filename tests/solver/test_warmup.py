"""Compiling once, and working where nothing can be written."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

from tests.solver.positions import first_lead
from thousand import Rules
from thousand.solver import cache, compiled, warmup


def output_of(*arguments, **env):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=Path(__file__).parents[2],
        env={**os.environ, **env},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_asking_loads_neither_numba_nor_numpy(tmp_path):
    script = """
import sys
from thousand.solver import plain, scope, warmup
print(warmup.is_compiled(), {"numba", "numpy"} & set(sys.modules))
"""
    assert output_of("-c", script, NUMBA_CACHE_DIR=str(tmp_path)) == "False set()"


def test_another_process_loads_the_cache_and_finds_the_same_lines():
    warmup.compile_now()
    assert warmup.is_compiled()
    script = """
from random import Random
from tests.solver.positions import first_lead
from thousand import Rules
from thousand.solver import warmup
print(warmup.is_compiled())
from thousand.solver import compiled
from thousand.solver.kernel import entries
from thousand.solver.playout.entries import play
print(*(len(each.stats.cache_hits) for each in (entries.solve, entries.play_out, play)))
game = first_lead(Rules.load(), Random(0))
print(compiled.lines([game.deal], game.legal_actions()).tolist())
"""
    game = first_lead(Rules.load(), Random(0))
    lines = compiled.lines([game.deal], game.legal_actions()).tolist()
    assert output_of("-c", script).splitlines() == ["True", "1 1 1", str(lines)]


def test_the_cache_goes_with_the_users_others(tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name, appauthor: tmp_path / name)
    assert cache.folder().parent == tmp_path / "thousand"
    assert not cache.is_filled()
    cache.mark_filled()
    assert cache.is_filled()


def test_code_is_compiled_uncached_where_nothing_can_be_written(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("""
import numba
from thousand.solver import cache
from thousand.solver.kernel.bits import highest
from thousand.solver.kernel.jit import entry

@entry(numba.int64)
def top(cards):
    return highest(cards)

cache.mark_filled()
print(top(5), cache.is_filled())
""")
    # Permissions do not stop root, but nobody can make a folder inside a file.
    assert output_of(str(script), NUMBA_CACHE_DIR=str(script / "cache")) == "2 False"
    assert list(tmp_path.iterdir()) == [script]


def test_the_stamp_follows_the_cpu_and_not_the_files_times(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(cache, "_KERNEL", shutil.copytree(cache._KERNEL, tmp_path / "kernel"))
    for cpu, travels in (("", False), ("generic", True)):
        monkeypatch.setenv("NUMBA_CPU_NAME", cpu)
        monkeypatch.setattr("platform.node", lambda: "builder")
        assert not cache.is_filled()
        cache.mark_filled()
        os.utime(cache._KERNEL / "entries.py", (1, 1))
        assert cache.is_filled()
        monkeypatch.setattr("platform.node", lambda: "runner")
        assert cache.is_filled() == travels
