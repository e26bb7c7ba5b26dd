"""Card faces as small pieces of SVG that refer to shared parts: deck.svg's, and each skin's.

Where no `skin` is named, the one in use is drawn. An imported deck's pictures lie over the default
skin, which shows until the page has them.
"""

import re
from functools import cache
from html import escape
from pathlib import Path
from xml.etree import ElementTree

from thousand.drawing import skins
from thousand.drawing.skins import Index, Point, Shape, Skin, shipped_skins
from thousand.text import words

WIDTH = 100
HEIGHT = 140

_FIGURES = {"J": "jack", "Q": "queen", "K": "king"}
_WIDE_LETTERS = frozenset("WMЖШЩЮ")
_FONTS = {"sans": "Arial,sans-serif", "serif": "'Times New Roman',Times,serif"}
_OUTLINE = 'stroke="#27222b" stroke-width=".7" stroke-linejoin="round" stroke-linecap="round"'
_REFERENCE = re.compile(r'href="#(tk-[\w-]+)"')


def face(rank: str, suit: str, *, points: int | None = None, skin: str = "") -> str:
    """Return the inner markup of one card in a WIDTH by HEIGHT box.

    It bears the reader's letter for the rank. `points` adds a coin with the card's value.
    """
    name = skin or skins.pictures_in_use() or skins.in_use()
    if not skins.is_pictures(name):
        return _face(rank, suit, words.lettered(rank), points, name)
    coin = "" if points is None else _coin(points, shipped_skins()[skins.DEFAULT].coin_at)
    return (
        f'{face(rank, suit, skin=skins.DEFAULT)}<use href="#tk-{name}-{rank}{suit}"/>'
        f'<g transform="translate(50 70)" text-anchor="middle" font-weight="700">{coin}</g>'
    )


@cache
def _face(rank: str, suit: str, letter: str, points: int | None, name: str) -> str:
    skin = shipped_skins()[name]
    if rank not in words.RANK_NAMES:
        raise ValueError(f"unknown rank: {rank!r}")
    index = _index(letter, suit, skin.index)
    body = _two_way(rank, suit, index) if skin.layout == "two-way" else _one_way(rank, suit, index)
    coin = "" if points is None else _coin(points, skin.coin_at)
    return (
        f'<use href="#tk-card-{name}"/><g transform="translate(50 70)" fill="currentColor" '
        f'style="color:{_colour(suit, skin)};--tk-trim:{skin.trim}" text-anchor="middle" '
        f'font-family="{_FONTS[skin.index.font]}" font-weight="700" '
        f'font-size="{skin.index.size:g}">{body}{coin}</g>'
    )


def back(skin: str = "") -> str:
    """Return the inner markup of a card's back in a WIDTH by HEIGHT box."""
    name = skin or skins.pictures_in_use() or skins.in_use()
    if skins.is_pictures(name):
        return f'{back(skins.DEFAULT)}<use href="#tk-{name}-back"/>'
    return f'<use href="#tk-back-{name}"/>'


def edge(skin: str = "") -> str:
    """Return a back without its pattern, for a small card that is mostly covered."""
    if not skin and skins.pictures_in_use():
        return back()
    return f'<use href="#tk-edge-{skin or skins.in_use()}"/>'


def pip(suit: str) -> str:
    """Return the inner markup of a lone suit symbol in a 100 by 100 box."""
    colour = _colour(suit, shipped_skins()[skins.in_use()])
    return (
        f'<use href="#tk-{suit}" transform="translate(50 50) scale(6.2)" '
        f'style="color:var(--tk-suit-{suit},{colour})"/>'
    )


def suit_colours() -> str:
    """Return the CSS properties that colour a suit named in a sentence."""
    suits = shipped_skins()[skins.in_use()].suits
    return ";".join(f"--tk-suit-{suit}:{colour}" for suit, colour in suits)


def defs(markup: str | None = None) -> str:
    """Return a <defs> element with the parts that `markup` needs, or with every part."""
    parts = _parts()
    pending = list(parts) if markup is None else _REFERENCE.findall(markup)
    needed = set()
    while pending:
        name = pending.pop()
        if name in parts and name not in needed:
            needed.add(name)
            pending += _REFERENCE.findall(parts[name])
    return f"<defs>{''.join(part for name, part in parts.items() if name in needed)}</defs>"


def _colour(suit: str, skin: Skin) -> str:
    colours: dict[str, str] = dict(skin.suits)
    if suit not in colours:
        raise ValueError(f"unknown suit: {suit!r}")
    return colours[suit]


def _two_way(rank: str, suit: str, index: str) -> str:
    four = f'<use href="#tk-four-{suit}"/>'
    if rank == "9":
        upright, turned = f'{four}<use href="#tk-{suit}"/>', four
    elif rank == "10":
        upright = turned = f'{four}<use href="#tk-{suit}" y="-30"/>'
    elif rank == "A":
        upright, turned = f'<use href="#tk-wreath"/>{_pip(suit, (0, 0), 2.3)}', ""
    else:
        upright, turned = f'<use href="#tk-{_FIGURES[rank]}"/>', ""
    # The origin is the card's centre, so scale(-1) turns the second half upside down.
    return f'{upright}{index}<g transform="scale(-1)">{turned}{index}</g>'


def _one_way(rank: str, suit: str, index: str) -> str:
    if rank not in _FIGURES:
        return _pip(suit, (17, 36), 3.5) + index
    bust = f'<use href="#tk-{_FIGURES[rank]}-bust" transform="matrix(.9 0 0 .9 10 64)" {_OUTLINE}/>'
    return bust + index


def _pip(suit: str, at: Point, scale: float) -> str:
    matrix = f"{scale:g} 0 0 {scale:g} {at[0]:g} {at[1]:g}"
    return f'<use href="#tk-{suit}" transform="matrix({matrix})"/>'


def _index(label: str, suit: str, index: Index) -> str:
    fit = _squeeze(index.width) if len(label) > 1 or label in _WIDE_LETTERS else ""
    text = f'<text x="{index.at[0]:g}" y="{index.at[1]:g}"{fit}>{escape(label)}</text>'
    return text + _pip(suit, index.pip_at, index.pip_scale)


def _coin(points: int, at: Point) -> str:
    label, (x, y) = str(points), at
    fit = _squeeze(16) if len(label) > 1 else ""
    return (
        f'<use href="#tk-coin" x="{x:g}" y="{y:g}"/><text x="{x:g}" y="{y + 5.8:g}" '
        f'font-family="{_FONTS["sans"]}" font-size="16.5" fill="#3a2405"{fit}>{label}</text>'
    )


def _squeeze(width: float) -> str:
    """Return the attributes that hold a text to one width, whichever font is installed."""
    return f' textLength="{width:g}" lengthAdjust="spacingAndGlyphs"'


@cache
def _parts() -> dict[str, str]:
    """Return each part's markup by id, without namespaces, comments or indentation."""
    source = Path(__file__).with_name("deck.svg").read_text(encoding="utf-8")
    sheet = ElementTree.fromstring(source)
    for element in sheet.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None
    parts = {
        part.attrib["id"]: ElementTree.tostring(part, encoding="unicode")
        for part in sheet.iterfind("defs/*")
    }
    for name, skin in shipped_skins().items():
        sides = {"card": skin.ornament, "back": skin.back, "edge": skin.back[:1]}
        for side, shapes in sides.items():
            parts[f"tk-{side}-{name}"] = f'<g id="tk-{side}-{name}">{_side(skin, shapes)}</g>'
    return parts


def _side(skin: Skin, shapes: tuple[Shape, ...]) -> str:
    return (
        f'<rect x=".5" y=".5" width="99" height="139" rx="8" fill="{skin.paper}" '
        f'stroke="{skin.edge}"/><g transform="translate(50 70)">{"".join(map(_shape, shapes))}</g>'
    )


def _shape(shape: Shape) -> str:
    paint = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{shape.width:g}"'
    if shape.dashes:
        dash, gap = shape.dashes
        paint += f' stroke-dasharray="{dash:g} {gap:g}" stroke-dashoffset="{dash / 2:g}"'
    place = f"matrix({shape.scale:g} 0 0 {shape.scale:g} {shape.at[0]:g} {shape.at[1]:g})"
    quarters = ("1", "-1 1", "-1", "1 -1") if shape.mirrored else ("1",)
    step = 360 / shape.turns
    copies = (
        f'<path d="{shape.path}" transform="scale({flip}){place}rotate({n * step:g})"/>'
        for flip in quarters
        for n in range(shape.turns)
    )
    return f"<g {paint}>{''.join(copies)}</g>"
