"""The files of a site: its scripts, its pages, its manifest and its service worker."""

from __future__ import annotations

import gzip
import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from thousand.drawing import faces
from thousand.site import downloads, packs
from thousand.site.icon import FELT, icon_png
from thousand.site.node import RUNTIME_FILES, STATIC
from thousand.site.pages import SitePage
from thousand.text import words
from thousand.text.phrases import N_
from thousand.ui.kit import assets
from thousand.ui.loading.page import PARTS, early_script, loading_html, texts_in

ASSETS, SERVICE_WORKER, MANIFEST = "assets", "service-worker.js", "manifest.webmanifest"
RUNTIME = f"{ASSETS}/pyodide-{downloads.PYODIDE}/"

_TOO_OLD = N_(
    "This browser is too old for Thousand. It needs at least Safari 16.4 (iOS 16.4), "
    "Chrome 117, Edge 117 or Firefox 121."
)
_ROOT_IN_A_MODULE = 'const ROOT = new URL("..", import.meta.url);\n'
_ROOT_IN_A_SCRIPT = 'const ROOT = new URL("..", document.currentScript.src);\n'


class SiteFiles(dict[str, bytes]):
    """A site's files by their paths. An asset's name has its hash, so versions cannot mix."""

    def add_asset(self, name: str, content: bytes | str) -> str:
        data = content.encode() if isinstance(content, str) else content
        stem, suffix = name.split(".")
        path = f"{ASSETS}/{stem}.{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"
        self[path] = data
        return path


def site_files(work: Path, pages: Sequence[SitePage], environment: Mapping[str, str]) -> SiteFiles:
    """Every file, given a work folder whose library has been prepared."""
    files, lookup = SiteFiles(), _page_lookup(pages)
    worker = files.add_asset("worker.js", _worker(files, work, environment))
    host = assets.script() + _scripts("addresses", "site")
    script = _settings(worker=worker, pages=lookup) + _ROOT_IN_A_MODULE + host
    icons = {size: files.add_asset(f"icon-{size}.png", icon_png(size)) for size in (192, 512)}
    linked = {
        "script": files.add_asset("app.js", script),
        "first": files.add_asset("first.js", _first_script(lookup)),
        "styles": files.add_asset("app.css", assets.stylesheet()),
        "icon": icons[192],
    }
    files[MANIFEST] = _manifest(icons)
    kept = ["", *files]
    loader = FileSystemLoader([STATIC, PARTS])
    template = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    for page in pages:
        loading = loading_html(page.language, page.screens, styled=False)
        html = template.get_template("page.html").render(page=page, loading=loading, assets=linked)
        files[page.file] = html.encode()
    version = hashlib.sha256(files[pages[0].file] + files[MANIFEST]).hexdigest()[:12]
    settings = _settings(version=version, files=kept, script=linked["script"])
    files[SERVICE_WORKER] = (settings + _scripts("service_worker")).encode()
    return files


def _settings(**values: Any) -> str:
    return f"const SITE = {json.dumps(values, ensure_ascii=False, separators=(',', ':'))};\n"


def _scripts(*names: str) -> str:
    return "\n".join((STATIC / f"{name}.js").read_text(encoding="utf-8") for name in names)


def _page_lookup(pages: Sequence[SitePage]) -> dict[str, dict[str, dict[str, str]]]:
    """Each page's file, by its language, its kind and its id."""
    lookup: dict[str, dict[str, dict[str, str]]] = {}
    for page in pages:
        if page.subject:
            kind, name = page.subject
            lookup.setdefault(page.language, {}).setdefault(kind, {})[name] = page.file
    return lookup


def _first_script(lookup: Mapping[str, Any]) -> str:
    texts = {}
    for code in words.languages():
        with words.using_language(code):
            texts[code] = texts_in(code) | {"old": words.translate(_TOO_OLD)}
    settings = _settings(pages=lookup, texts=texts, art=faces.defs())
    body = early_script(_scripts("addresses", "first"))
    return f"{{\n{settings}{_ROOT_IN_A_SCRIPT}window.showFirstScreen = () => {body}}}\n"


def _worker(files: SiteFiles, work: Path, environment: Mapping[str, str]) -> str:
    """The worker's script. What it loads is added to the files."""
    files |= {RUNTIME + name: (work / "runtime" / name).read_bytes() for name in RUNTIME_FILES}
    standard_library, contents = packs.divided(work)
    standard = files.add_asset("python.bin", standard_library)
    paths = {name: files.add_asset(f"{name}.bin", data) for name, data in contents.items()}
    sizes = {
        path: {"plain": len(files[path]), "gzipped": len(gzip.compress(files[path], 1))}
        for path in (f"{RUNTIME}pyodide.asm.wasm", standard, paths[packs.START])
    }
    lock = json.loads((work / "runtime" / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    settings = _settings(
        runtime=RUNTIME,
        standardLibrary=standard,
        packs=paths,
        sizes=sizes,
        lock=lock,
        environment=dict(environment),
    )
    return settings + _ROOT_IN_A_MODULE + _scripts("store", "python", "worker")


def _manifest(icons: Mapping[int, str]) -> bytes:
    manifest = {
        "name": "Thousand",
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, path in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, indent=1).encode()
