"""`thousand check-chat`: whether generated table talk works, and if not, why."""

from __future__ import annotations

import time

from thousand.chat.endpoint import checked_endpoint
from thousand.cli.terminal import printable
from thousand.text.words import _


def announce() -> None:
    """Say what will be sent and to where. A faulty setting is a `Problem`."""
    endpoint = checked_endpoint()
    text = _(
        "Table talk is written by the model {model}, {place}. It is sent the characters, what "
        "everyone at the table has seen, and what players type to it.",
        model=endpoint.model,
        place=endpoint.place,
    )
    print(printable(text), flush=True)


def check_chat() -> None:
    from thousand.characters.model import Profile
    from thousand.chat.client import ask
    from thousand.ui.characters.generating import sample_request

    announce()
    boris, began = Profile("boris"), time.monotonic()
    line = ask(checked_endpoint(), sample_request(boris))
    seconds = f"{time.monotonic() - began:.1f}"
    text = _(
        "It works. After {seconds} s, {who} says: {line}",
        seconds=seconds,
        who=boris.name,
        line=line,
    )
    print(printable(text))
