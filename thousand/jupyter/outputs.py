"""Turning a cell's outputs and its Markdown into HTML that is safe to show to a learner."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup

from thousand.jupyter.pictures import picture_address
from thousand.teaching.cell_runner import Piece
from thousand.teaching.figures import Output
from thousand.teaching.notebook_cells import FORMULA
from thousand.text.phrases import Phrase, Problem, Reason

NO_ELEMENT = Phrase("shows-no-element", "the app leaves out the HTML element <{name}>")
NO_KIND = Phrase("shows-no-kind", "the app cannot show an output of the type {name}")
NO_WIDGET = Phrase("shows-no-widget", "the app cannot show a widget, other than Thousand's own")
NO_FORMULA = Phrase("shows-no-formula", "the app shows a formula as it was typed")
NO_PICTURE = Phrase("shows-no-picture", "the picture “{name}” cannot be shown ({cause})")
NOT_HERE = Phrase(
    "picture-not-here", "it is neither attached nor in a file, and no other site is asked"
)

_TAGS = nh3.ALLOWED_TAGS | {"tfoot"}
_WRAPPERS = {"html", "head", "body", "meta", "section", "main", "font"}
"""Elements whose content is all that there is to see."""
_STYLES = {
    *("background", "background-color", "color", "font-size", "font-style", "font-weight"),
    *("border", "border-left", "border-radius", "margin", "padding", "text-align"),
    *("text-decoration", "max-width", "width"),
}
_ATTRIBUTES = {**nh3.ALLOWED_ATTRIBUTES, "*": {"style", "title", "lang"}}
_PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
_OF_A_DATAFRAME = re.compile(r"<style scoped>\s*\.dataframe.*?</style>", re.DOTALL)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Bundle(NamedTuple):
    """One output in each of its forms, by media type, as IPython displays it."""

    data: Mapping[str, Any]
    metadata: Mapping[str, Any]
    name: str | None
    """The id by which it can be updated."""


@dataclass
class Printed:
    """What a cell has printed with nothing displayed in between."""

    text: str = ""


class OutputConverter:
    """Makes the pieces for one notebook, and tells `omit` of whatever it has to leave out."""

    def __init__(self, folder: Path, omit: Callable[[Reason], None]) -> None:
        self._folder, self._omit = folder, omit

    def of_printed(self, text: str) -> list[Piece]:
        # A progress bar writes its line again and again.
        lines = (line.rstrip("\r").rpartition("\r")[2] for line in text.rstrip().split("\n"))
        text = _TERMINAL_COLOUR.sub("", "\n".join(lines))
        return [Output(f"<pre>{escape(text)}</pre>", text)] if text.strip() else []

    def of_markdown(self, text: str, attachments: Mapping[str, Any]) -> list[Piece]:
        if FORMULA.search(re.sub(r"`+[^`]*`+", "", text)):
            self._omit(NO_FORMULA())
        return self._of_html(_markdown.render(text), attachments)

    def of_bundle(self, bundle: Bundle) -> list[Piece]:
        """The richest form that the app can show."""
        data = bundle.data
        if "application/vnd.jupyter.widget-view+json" in data:
            self._omit(NO_WIDGET())
            return []
        if "text/html" in data:
            return self._of_html(_OF_A_DATAFRAME.sub("", data["text/html"]), {})
        if "text/markdown" in data:
            return self.of_markdown(data["text/markdown"], {})
        if kind := next((each for each in _PICTURES if each in data), None):
            about = bundle.metadata.get(kind) or {}
            size = f' width="{int(about["width"])}"' if str(about.get("width")).isdecimal() else ""
            picture = f'<img src="attachment:output" alt="{escape(about.get("alt", ""))}"{size}>'
            return self._of_html(picture, {"output": {kind: data[kind]}})
        if "application/json" in data:
            return self.of_printed(
                json.dumps(data["application/json"], indent=1, ensure_ascii=False)
            )
        for kind in data.keys() - {"text/plain"}:
            self._omit(NO_KIND(name=kind))
        return [] if len(data) > 1 else self.of_printed(data.get("text/plain", ""))

    def _of_html(self, html: str, attachments: Mapping[str, Any]) -> list[Piece]:
        def checked(tag: str, attribute: str, value: str) -> str | None:
            if (tag, attribute) == ("img", "src"):
                return self._embedded(value, attachments)
            return None if value.lstrip().lower().startswith(("data:", "attachment:")) else value

        found = dict.fromkeys(map(str.lower, re.findall(r"<([a-zA-Z][\w-]*)", html)))
        for name in (each for each in found if each not in _TAGS | _WRAPPERS):
            self._omit(NO_ELEMENT(name=name))
        clean = nh3.clean(
            html,
            tags=_TAGS,
            attributes=_ATTRIBUTES,
            attribute_filter=checked,
            link_rel=None,
            url_schemes={"http", "https", "mailto", "data", "attachment"},
            filter_style_properties=_STYLES,
        )
        text = Markup(clean).striptags()
        return [Output(clean, text)] if text or "<img" in clean or "<hr" in clean else []

    def _embedded(self, source: str, attachments: Mapping[str, Any]) -> str | None:
        """A picture as an address that holds it, or `None` if it cannot be had."""
        try:
            return picture_address(self._content_of(source, attachments))
        except (OSError, ValueError) as error:
            cause = error.reason if isinstance(error, Problem) else getattr(error, "strerror", None)
            self._omit(NO_PICTURE(name=unquote(source)[:80], cause=cause or type(error).__name__))
            return None

    def _content_of(self, source: str, attachments: Mapping[str, Any]) -> bytes:
        scheme, _colon, rest = source.partition(":")
        if scheme == "data":
            about, _comma, content = rest.partition(",")
            return (
                base64.b64decode(content) if about.endswith("base64") else unquote(content).encode()
            )
        if scheme == "attachment" and (
            forms := attachments.get(unquote(rest)) or attachments.get(rest)
        ):
            content = next(iter(forms.values()))
            content = "".join(content) if isinstance(content, list) else content
            if isinstance(content, bytes):
                return content
            return (
                content.encode() if content.lstrip().startswith("<") else base64.b64decode(content)
            )
        if rest or source.startswith("//"):
            raise Problem(NOT_HERE())
        return (self._folder / unquote(source)).read_bytes()
