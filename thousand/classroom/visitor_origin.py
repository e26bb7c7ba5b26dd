"""Where a visitor comes from, which wrong codes are counted against.

Only the server sees a visitor's address, and only their kernel sees their codes. So the server
gives the page a signed stamp to pass on. A page that shows none shares one count with all such.
"""

from __future__ import annotations

import hmac
import os
import secrets

SECRET_VARIABLE = "THOUSAND_ORIGIN_SECRET"
USER_VARIABLE = "THOUSAND_HUB_USER"
"""The variable that names the JupyterHub user.

Set on a server that is one user's alone. They are then one learner and one origin anywhere.
"""
UNKNOWN = "unknown"


def _signature(text: str) -> str:
    """A text's HMAC under the server's secret.

    The server makes the secret before it starts a kernel, which then inherits it.
    """
    secret = os.environ.setdefault(SECRET_VARIABLE, secrets.token_hex(32))
    return hmac.new(secret.encode(), text.encode(errors="replace"), "sha256").hexdigest()[:32]


def make_secret() -> None:
    """Put a secret in the environment for kernels to inherit, unless one is there."""
    _signature("")


def stamp_for(address: str) -> str:
    """A signed stamp that stands for an address without showing it."""
    origin = _signature(f"address {address}")
    return origin + _signature(origin)


def origin_of(stamp: str) -> str:
    """The origin in a stamp, or `UNKNOWN` if its signature is wrong."""
    origin, signed = stamp[:32], stamp[32:].encode(errors="replace")
    return origin if hmac.compare_digest(signed, _signature(origin).encode()) else UNKNOWN
