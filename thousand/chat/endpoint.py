"""Where the language model is. Only the environment says, and no page is ever told."""

from __future__ import annotations

import ipaddress
import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from thousand.text.phrases import Phrase, Problem, Reason

URL_VARIABLE, MODEL_VARIABLE, KEY_VARIABLE = (
    f"THOUSAND_CHAT_{name}" for name in ("URL", "MODEL", "KEY")
)
DAILY_VARIABLE = "THOUSAND_CHAT_DAILY_CALLS"
VARIABLES = (URL_VARIABLE, MODEL_VARIABLE, KEY_VARIABLE, DAILY_VARIABLE)
DAILY_CALLS = 500

NOT_SET = Phrase("chat-not-set", "Generated talk is off, since {name} is not set.")
BAD_URL = Phrase(
    "chat-bad-url",
    "THOUSAND_CHAT_URL must look like http://127.0.0.1:8080/v1, with no password or query in it.",
)
BAD_KEY = Phrase("chat-bad-key", "THOUSAND_CHAT_KEY has a character that no key can have.")
BAD_DAILY = Phrase("chat-bad-daily", "THOUSAND_CHAT_DAILY_CALLS must be a whole number.")
HERE = Phrase("chat-here", "on the computer that runs Thousand")
NEARBY = Phrase("chat-nearby", "on another computer in the server's own network")
OUTSIDE = Phrase("chat-outside", "at an outside service")
OUTSIDE_AT = Phrase("chat-outside-at", "at an outside service, {domain}")


@dataclass(frozen=True)
class Endpoint:
    """An OpenAI-compatible service. Its `repr` leaves the address and the key out."""

    url: str = field(repr=False)
    key: str = field(repr=False)
    model: str
    daily_calls: int = DAILY_CALLS

    @property
    def place(self) -> Reason:
        """Who gets what is sent, without the address."""
        host = urlsplit(self.url).hostname or ""
        try:
            number = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
        except ValueError:
            if "." not in host or host.endswith((".local", ".lan", ".internal", ".home.arpa")):
                return NEARBY()
            return OUTSIDE_AT(domain=host.partition(".")[2] if host.count(".") > 1 else host)
        return HERE() if number.is_loopback else NEARBY() if number.is_private else OUTSIDE()

    @property
    def is_local(self) -> bool:
        return self.place.phrase in (HERE, NEARBY)


def is_asked_for() -> bool:
    return any(os.environ.get(name, "").strip() for name in (URL_VARIABLE, MODEL_VARIABLE))


def checked_endpoint() -> Endpoint:
    """The endpoint that the environment names. A `Problem` says what is missing or wrong."""
    url, model, key, daily = (os.environ.get(name, "").strip() for name in VARIABLES)
    if not url or not model:
        raise Problem(NOT_SET(name=MODEL_VARIABLE if url else URL_VARIABLE))
    try:
        parts = urlsplit(url)
        is_plain = parts.port != 0 and "@" not in parts.netloc and not parts.query
    except ValueError:
        raise Problem(BAD_URL()) from None
    if parts.scheme not in ("http", "https") or not parts.hostname or not is_plain:
        raise Problem(BAD_URL())
    if not (key.isascii() and key.isprintable()):
        raise Problem(BAD_KEY())
    if daily and not (daily.isdecimal() and len(daily) < 10):
        raise Problem(BAD_DAILY())
    base = url.rstrip("/").removesuffix("/chat/completions")
    return Endpoint(base, key, model, int(daily or DAILY_CALLS))


def endpoint() -> Endpoint | None:
    """The endpoint, if generated talk is set up. A server does not start with a faulty one."""
    try:
        return checked_endpoint()
    except Problem:
        return None
