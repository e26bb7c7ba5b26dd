"""What the model is told, and what is kept of its answer."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from thousand.parsing.names import tidy

LONGEST_BUBBLE = 90

Messages = list[dict[str, str]]

_THINKING = re.compile(r"<think>.*?(</think>|$)", re.DOTALL)
_SPEAKER = re.compile(r"^[^:.!?]{1,40}: (?=[\"“„«])")
_SENTENCE_END = re.compile(r"(?<=[.!?…])[\"”»]? ")


class Speaker(NamedTuple):
    """Who the model is to be."""

    name: str
    description: str
    voice: str
    bluffing: str
    prompt: str
    examples: Sequence[str]


def messages_for(
    speaker: Speaker, language: str, story: Sequence[str], talk: Sequence[str], news: str
) -> Messages:
    """A request for one remark on the `news`. `story` is what an onlooker has seen before it."""
    role = (
        f"You are {speaker.name}, a player at the card game Thousand. {speaker.description}",
        f"Your voice: {speaker.voice}",
        f"How you bluff: {speaker.bluffing}",
        speaker.prompt,
        f"You say things like: {' '.join(speaker.examples)}",
        "You do not know anyone's cards, not even your own. Never explain a rule or give advice.",
        "Be friendly. Children may be listening.",
        f"Answer with one short sentence in this language: {language}. Write only what you say.",
    )
    scene = (*story, *talk, f"Just now: {news}", f"What do you, {speaker.name}, say?")
    return [
        {"role": "system", "content": "\n".join(role)},
        {"role": "user", "content": "\n".join(scene)},
    ]


def bubble(answer: str) -> str:
    """The start of an answer, as one line that fits a bubble. It ends at a sentence if it can."""
    lines = _THINKING.sub("", answer[:4000]).strip().splitlines() or [""]
    text = _SPEAKER.sub("", tidy(lines[0])).strip('"“”„«» ')
    if len(text) <= LONGEST_BUBBLE:
        return text
    ends = [found.start() for found in _SENTENCE_END.finditer(text[: LONGEST_BUBBLE + 1])]
    head = text[: LONGEST_BUBBLE - 1]
    return text[: ends[-1]] if ends else (head.rpartition(" ")[0] or head).rstrip(",;: ") + "…"
