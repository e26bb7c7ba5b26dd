"""Whether a visitor's characters may use the server's language model, and calling it for them."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import NamedTuple

from thousand.characters.model import TRAITS, Profile
from thousand.chat.endpoint import endpoint
from thousand.chat.failures import ChatFailed, cause_of
from thousand.chat.messages import Messages, Speaker, messages_for
from thousand.storage.chat_usage import ChatUsage
from thousand.text import words
from thousand.text.phrases import Problem
from thousand.text.words import _
from thousand.ui.page.base import Visitor

NOTICE_SEEN = "chat-notice"


class ChatStatus(NamedTuple):
    """What the settings say about generated talk."""

    what_is_sent: str
    is_barred: bool
    """Whether the visitor is in a class whose teacher has not turned it on."""
    calls: int
    most_calls: int
    error: str


def what_is_sent() -> str:
    """What goes to the model, and where that is. It is empty if the server has none."""
    if not (found := endpoint()):
        return ""
    return _(
        "The model {model}, {place}, writes the bots' talk. It is sent the characters, what "
        "everyone at the table has seen, and what you type to them. It gets no hidden card, and "
        "not your name.",
        model=found.model,
        place=found.place,
    )


def request_for(profile: Profile, story: Sequence[str], talk: Sequence[str], news: str) -> Messages:
    examples = [profile.line(occasion) for occasion in ("bidding", "made", "failed")]
    description, voice, bluffing, prompt = map(profile.trait, TRAITS)
    speaker = Speaker(str(profile.name), description, voice, bluffing, prompt, examples)
    return messages_for(speaker, words.language_name(words.language()), story, talk, news)


def sample_request(profile: Profile) -> Messages:
    return request_for(profile, (), (), _("{who} made the contract", who=str(profile.name)))


class Generator:
    """One visitor's use of the model, within the server's cap for the day."""

    def __init__(self, visitor: Visitor) -> None:
        self._visitor, self._endpoint = visitor, endpoint()
        self._usage = ChatUsage(visitor.class_session.database)
        self._seen = visitor.preferences.chosen(NOTICE_SEEN) if self._endpoint else ""

    @property
    def _is_barred(self) -> bool:
        snapshot = self._visitor.class_session.snapshot
        return snapshot is not None and not snapshot.plan.generated_talk

    @property
    def is_on(self) -> bool:
        settings = self._visitor.settings
        is_wanted = settings["talk"] == settings["generated"] == "on"
        return self._endpoint is not None and is_wanted and not self._is_barred

    @property
    def _destination(self) -> str:
        assert self._endpoint is not None
        place = self._endpoint.place
        return " ".join((self._endpoint.model, place.id, *place.values.values()))[:200]

    @property
    def owes_notice(self) -> bool:
        """Whether the visitor has yet to be told what is sent to this model."""
        return self.is_on and self._seen != self._destination

    def note_notice_seen(self) -> None:
        if self.owes_notice:
            self._visitor.preferences.choose(NOTICE_SEEN, self._destination)
            self._seen = self._destination

    def start(self, messages: Messages) -> Future[str] | None:
        """Begin a call, if one may be made now."""
        if not self._endpoint or not self.is_on or self.owes_notice:
            return None
        from thousand.chat.client import start_asking

        with suppress(Problem):
            if self._usage.claim_call(self._endpoint.daily_calls):
                return start_asking(self._endpoint, messages)
        return None

    def line_from(self, call: Future[str]) -> str:
        """What a finished call gave. After a failure, which is noted, it is empty."""
        try:
            return call.result()
        except ChatFailed as failure:
            with suppress(Problem):
                self._usage.note_failure(failure.code, failure.rest_seconds)
            return ""

    def status(self) -> ChatStatus | None:
        if not self._endpoint:
            return None
        calls, code = self._usage.today()
        error = words.say(cause_of(code)) if code else ""
        return ChatStatus(what_is_sent(), self._is_barred, calls, self._endpoint.daily_calls, error)
