"""A QR code in the terminal."""

from __future__ import annotations

from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

QUIET_ZONE = 3
# Not the terminal's own black and white, which a theme may have changed.
_INKS = ("#ffffff", "#000000")


def qr_code(address: str, console: Console) -> Text:
    """A QR code as text, with two rows to a line.

    It is painted with backgrounds, so that wide line spacing leaves no gaps in it, and its one
    character is in every Windows console's font.
    """
    rows = [list(row) for row in segno.make_qr(address).matrix_iter(border=QUIET_ZONE)]
    code = Text(no_wrap=True, overflow="ignore")
    has_colour = console.color_system is not None and not console.no_color
    for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows)):
        for top, bottom in zip(upper, lower, strict=True):
            if has_colour:
                code.append(" " if top == bottom else "▄", f"{_INKS[bottom]} on {_INKS[top]}")
            else:
                code.append("█▀▄ "[2 * top + bottom])
        code.append("\n")
    return code
