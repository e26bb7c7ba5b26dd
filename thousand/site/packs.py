"""Dividing the library into packs, so that a lesson need not wait for what it does not use.

A pack is gzipped, and holds the length of its index, that index in JSON, and then its files.
"""

from __future__ import annotations

import gzip
import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from thousand.site.preparing import LIBRARY, STANDARD_LIBRARY

START, COACH, MORE = "start", "coach", "more"
PACKS = (START, COACH, MORE, "pdf", "sheets")
"""In the order in which the browser fetches them."""
INDEX = "thousand/site/packs.json"
"""The file that tells the pack of each module that is not there at the start."""

_OF_PACKAGE = {"reportlab": "pdf", "PIL": "pdf", "matplotlib": "pdf", "chardet": "sheets"}
_CODE = (".py", ".pyc", ".so")
_FOR_THE_COACH = (".npz", ".wasm")

Files = dict[str, bytes]


def divided(work: Path) -> tuple[bytes, dict[str, bytes]]:
    """The standard library that Python starts with, as a gzipped zip file, and then each pack."""
    trace = json.loads((work / "trace.json").read_bytes())
    traced = {_module_in(path): pack for pack, paths in trace.items() for path in paths}
    first_pack = {_package_of(module): COACH for module in traced} | {
        _package_of(module): START for module, pack in traced.items() if pack == START
    }
    standard: Files = {}
    packs: dict[str, Files] = {name: {} for name in PACKS}
    for name, content in _files_in(work / "stdlib").items():
        # A package cannot be partly in the zip file, so each goes whole.
        pack = first_pack.get(_package_of(_module_of(name)), MORE)
        (standard if pack == START else packs[pack])[name] = content
    for name, content in _files_in(work / "library").items():
        packs[_pack_of(name, traced, first_pack)][name] = content
    later = {
        _module_of(name): pack for pack in PACKS[1:] for name in packs[pack] if name.endswith(_CODE)
    }
    packs[START][INDEX] = json.dumps(later, separators=",:").encode()
    return _zipped(standard), {name: _packed(files) for name, files in packs.items()}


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
    module = _module_of(name)
    package = _package_of(module).partition("-")[0]
    if package in _OF_PACKAGE:
        return _OF_PACKAGE[package]
    if PurePosixPath(name).suffix in _CODE and "/migrations/" not in name:
        return traced.get(module, MORE)
    return COACH if name.endswith(_FOR_THE_COACH) else first_pack.get(package, MORE)


def _zipped(files: Files) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_STORED)
    return gzip.compress(content.getvalue(), mtime=0)


def _packed(files: Files) -> bytes:
    index = json.dumps([[name, len(data)] for name, data in files.items()]).encode()
    whole = b"".join([len(index).to_bytes(4, "little"), index, *files.values()])
    return gzip.compress(whole, mtime=0)
