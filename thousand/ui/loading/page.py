"""The parts of the loading page that both hosts have: its words, its HTML and its script."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from thousand.drawing import faces
from thousand.text import words
from thousand.text.phrases import N_
from thousand.ui.kit import assets
from thousand.ui.kit.markup import render
from thousand.ui.loading.first_screen import FirstScreen

PARTS = Path(__file__).with_name("early")
"""The folder of the page's head, styles and scripts."""

TEXTS = {
    "title": N_("Thousand"),
    "loading": N_("Shuffling the cards…"),
    "kept": N_("Shuffling the cards… Your tap is kept."),
    "slow": N_("This is taking too long. Try again."),
    "old": N_(
        "This browser is too old for Thousand. It needs at least Safari 16.2 (iOS 16.2), "
        "Chrome 117, Edge 117 or Firefox 121."
    ),
    "no_script": N_("Thousand needs JavaScript."),
}


def texts_in(language: str) -> dict[str, str]:
    with words.using_language(language):
        return {name: words.translate(text) for name, text in TEXTS.items()}


def loading_html(language: str, screens: Sequence[FirstScreen], *, styled: bool) -> Markup:
    """The element that stands in for the app. It shows the first of the screens, if there are any.

    If it is `styled`, it carries the app's styles and artwork, which go when it does.
    """
    return render(
        "loading/loading",
        texts=texts_in(language),
        screens=screens,
        styles=Markup(assets.stylesheet()) if styled and screens else "",
        art=Markup(faces.defs()) if styled and screens else "",
    )


def early_script(*more: str) -> str:
    """The script that keeps the taps made on a first screen. `more` shares its scope."""
    shared = [assets.UI / "kit" / "static" / name for name in ("controls.js", "kept_press.js")]
    parts = [path.read_text(encoding="utf-8") for path in (*shared, PARTS / "first_screen.js")]
    return "{\n" + "\n".join([*parts, *more]) + "}\n"
