"""The address at which learners reach a class, which only the server knows."""

from __future__ import annotations

import os
import re
from contextvars import ContextVar

from markupsafe import Markup

from thousand.classroom.visitor_origin import USER_VARIABLE

ADDRESS_VARIABLE = "THOUSAND_PUBLIC_URL"

browsers_address = ContextVar("browsers_address", default="")
"""The home page's address as this session's browser gave it. Only that browser is shown it."""


def public_address() -> str:
    """The app's home page as other devices reach it. Empty if they cannot."""
    return os.environ.get(ADDRESS_VARIABLE, "")


def address_to_share() -> str:
    """The app's home page for an invitation: as this browser reaches it, if others can too.

    On a hub they cannot, since each user has a server of their own.
    """
    own = browsers_address.get()
    own = own if own.startswith(("http://", "https://")) else ""
    is_private = not own or is_loopback(own) or USER_VARIABLE in os.environ
    return (public_address() or own) if is_private else own


def is_loopback(address: str) -> bool:
    """Whether an address reaches only the computer that it is opened on."""
    return bool(re.match(r"https?://(localhost|127\.[\d.]+|\[::1\])[:/]", address))


def join_address(code: str) -> str:
    """The link that enters a class code or a personal code. Empty with no public address."""
    base = public_address()
    return base and f"{base}?page=class&code={code}"


def qr_svg(address: str) -> Markup:
    """A QR code as SVG: black on white with its quiet zone, and as large as its container."""
    import segno

    code = segno.make(address, error="m")
    return Markup(code.svg_inline(omitsize=True, dark="#000", light="#fff", svgclass="tk-qr"))
