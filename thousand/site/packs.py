"""Dividing the library into packs, so that a lesson need not wait for what it does not use.

A pack holds the length of its index, that index in JSON, and then its files. It is compressed with
Zstandard, which the browser's Python can read, and which is a quarter smaller than gzip here.
"""

from __future__ import annotations

import gzip
import io
import json
import zipfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath

import zstandard

from thousand.site.preparing import LIBRARY, STANDARD_LIBRARY
from thousand.text import words

BOOT, START, COACH, MORE = "boot", "start", "coach", "more"
INDEX = "thousand/site/packs.json"
"""The file that tells the pack of each module that is not there at the start."""

_OF_PACKAGE = {
    "reportlab": "pdf",
    "PIL": "pdf",
    "matplotlib": "pdf",
    "chardet": "sheets",
    "python_calamine": "sheets",
}
_CODE = (".py", ".pyc", ".so")
_FOR_THE_COACH = (".npz", ".wasm")
_AWAITED_LEVEL, _OTHER_LEVEL = 19, 9
"""How hard to compress. The time is spent only on the packs that a visitor waits for."""

Files = dict[str, bytes]


def divided(work: Path) -> tuple[bytes, dict[str, bytes]]:
    """The modules that Python starts with, as a gzipped zip file, and then each pack.

    The packs are in the order in which the browser fetches them. Each language has one.
    """
    trace = json.loads((work / "trace.json").read_bytes())
    traced = {_module_in(path): pack for pack, paths in trace.items() for path in paths}
    first_pack = {_package_of(module): COACH for module in traced} | {
        _package_of(module): START for module, pack in traced.items() if pack != COACH
    }
    awaited = (START, COACH, *words.languages()[1:])
    packs: dict[str, Files] = {name: {} for name in (BOOT, *awaited, MORE, "pdf", "sheets")}
    for name, content in (_files_in(work / "stdlib") | _files_in(work / "library")).items():
        packs[_pack_of(name, traced, first_pack)][name] = content
    boot = packs.pop(BOOT)
    packs[START][INDEX] = json.dumps(
        {
            _module_of(name): pack
            for pack, files in packs.items()
            for name in files
            if pack != START and name.endswith(_CODE)
        },
        separators=(",", ":"),
    ).encode()
    levels = [_AWAITED_LEVEL if name in awaited else _OTHER_LEVEL for name in packs]
    with ThreadPoolExecutor() as pool:
        return _zipped(boot), dict(
            zip(packs, pool.map(_packed, packs.values(), levels), strict=True)
        )


def _files_in(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _module_of(name: str) -> str:
    """The module that a file holds."""
    return name.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _module_in(path: str) -> str:
    inside = path.removeprefix(f"{LIBRARY.as_posix()}/")
    return _module_of(inside.removeprefix(f"{STANDARD_LIBRARY.as_posix()}/"))


def _package_of(module: str) -> str:
    return module.partition(".")[0]


def _pack_of(name: str, traced: Mapping[str, str], first_pack: Mapping[str, str]) -> str:
    """A module's pack is that of the stage that imports it. Data goes with its package's first."""
    module, path = _module_of(name), PurePosixPath(name)
    package = _package_of(module).partition("-")[0]
    if package in _OF_PACKAGE:
        return _OF_PACKAGE[package]
    if path.suffix == ".mo":
        return path.stem
    if path.suffix == ".zip":
        return MORE
    if path.suffix in _CODE and "/migrations/" not in name:
        return traced.get(module, MORE)
    return COACH if path.suffix in _FOR_THE_COACH else first_pack.get(package, MORE)


def _zipped(files: Files) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_STORED)
    return gzip.compress(content.getvalue(), mtime=0)


def _packed(files: Files, level: int) -> bytes:
    index = json.dumps([[name, len(data)] for name, data in files.items()]).encode()
    whole = b"".join([len(index).to_bytes(4, "little"), index, *files.values()])
    return zstandard.compress(whole, level)
