"""The address at which learners reach a class, which only the server knows."""

from __future__ import annotations

import os

from markupsafe import Markup

ADDRESS_VARIABLE = "THOUSAND_PUBLIC_URL"


def public_address() -> str:
    """The app's home page as other devices reach it. Empty if they cannot."""
    return os.environ.get(ADDRESS_VARIABLE, "")


def join_address(code: str) -> str:
    """The link that enters a class code or a personal code. Empty with no public address."""
    base = public_address()
    return base and f"{base}?page=class&code={code}"


def qr_svg(address: str) -> Markup:
    """A QR code as SVG: black on white with its quiet zone, and as large as its container."""
    import segno

    code = segno.make(address, error="m")
    return Markup(code.svg_inline(omitsize=True, dark="#000", light="#fff", svgclass="tk-qr"))
