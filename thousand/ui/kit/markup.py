"""Rendering a feature's templates, named as in `course/lesson`, with their values escaped."""

from __future__ import annotations

import re
from typing import Any

from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from thousand.drawing import faces
from thousand.engine.cards import Card, Suit
from thousand.text import words
from thousand.ui.kit.assets import UI
from thousand.ui.kit.template_cache import TemplateCache

_SUITS = {suit.symbol: suit for suit in Suit}
_RANKS = {
    letter: rank
    for letters in words.LETTERS.values()
    for letter, rank in zip(letters, words.LETTERS["english"], strict=True)
}
_CARD_IN_TEXT = re.compile(rf"(?:\b(10|[9{''.join(_RANKS)}]))?([♥♦♣♠])\ufe0f?(?![^<]*>)")
_TERM = re.compile(r'<a href="#([a-z-]+)">(.*?)</a>([.,:;!?)]*)', re.DOTALL)
_TERM_BUTTON = (
    r'<span class="tk-unbroken"><button type="button" class="tk-term" data-do="term" '
    r'data-value="\1" aria-haspopup="dialog">\2</button>\3</span>'
)
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


def with_cards(text: str) -> Markup:
    """Text with each card or suit in it coloured, and named for a screen reader.

    Its letters stay as they are: `words` has chosen them, or someone has typed them.
    """
    return Markup(_CARD_IN_TEXT.sub(_card_in_text, str(escape(text))))


def _card_in_text(found: re.Match[str]) -> str:
    letter, suit = found[1] or "", _SUITS[found[2]]
    rank = _RANKS.get(letter, letter)
    name = words.card_name(Card(rank + suit)) if rank else words._("{suit} symbol", suit=suit)
    # U+FE0E stops a phone from drawing the suit as an emoji.
    return (
        f'<span class="tk-named tk-{suit}" role="img" aria-label="{escape(name)}">'
        f"{letter}{suit.symbol}\ufe0e</span>"
    )


def prose(text: str) -> Markup:
    """A lesson's Markdown cell, in the reader's language."""
    return linked(_markdown.render(words.translate(text)))


def linked(safe_html: str) -> Markup:
    """A lesson's HTML, with its cards coloured.

    A link to `#talon` opens that glossary entry, and one to `?page=…` stays inside the app.
    """
    html = _TERM.sub(_TERM_BUTTON, safe_html)
    return with_cards(Markup(html.replace('<a href="?', '<a data-go href="?')))


def layer_markers(*closers: str) -> Markup:
    """Hidden markers for the screens that lie over a page, the lowest first.

    The browser's Back button closes the top one by sending its event, as it does a dialog.
    """
    return Markup().join(Markup('<i hidden data-on-close="{}"></i>').format(e) for e in closers)


def card_art(card: Card | None, points: int | None = None, skin: str = "") -> Markup:
    art = faces.face(card.rank, card.suit, points=points, skin=skin) if card else faces.back(skin)
    return _card_sized(art)


def edge_art() -> Markup:
    return _card_sized(faces.edge())


def _card_sized(art: str) -> Markup:
    return Markup(f'<svg viewBox="0 0 {faces.WIDTH} {faces.HEIGHT}" aria-hidden="true">{art}</svg>')


def pip_art(suit: Suit) -> Markup:
    return Markup(
        f'<svg class="tk-pip" viewBox="0 0 100 100" aria-hidden="true">{faces.pip(suit)}</svg>'
    )


_templates = Environment(
    loader=PrefixLoader(
        {path.parent.name: FileSystemLoader(path) for path in UI.glob("*/templates")}
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    bytecode_cache=TemplateCache(__file__),
)
_templates.globals.update(
    _=words._,
    ngettext=words.ngettext,
    card_art=card_art,
    card_name=words.card_name,
    edge_art=edge_art,
    pip_art=pip_art,
    Card=Card,
)
_templates.filters.update(
    cards=with_cards,
    card_label=words.card_label,
    prose=prose,
    translated=words.translate,
    signed=words.signed,
    number=words.number,
)


def load_templates() -> None:
    """Compile every template ahead of its first use."""
    for name in _templates.list_templates():
        _templates.get_template(name)


def render(template: str, **values: Any) -> Markup:
    """The HTML of a template, named by its feature and its file's stem: `course/lesson`."""
    return Markup(_templates.get_template(f"{template}.html").render(values))
