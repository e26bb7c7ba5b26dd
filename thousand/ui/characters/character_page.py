"""One character: read it, try its talk, copy it, and if it is one's own, edit it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import Future

from markupsafe import Markup

from thousand.characters import files
from thousand.characters.model import (
    LONGEST,
    LONGEST_LINE,
    OCCASIONS,
    TRAITS,
    OwnCharacter,
    Profile,
)
from thousand.parsing.names import tidy
from thousand.text import words
from thousand.text.phrases import N_, Phrase, Problem, Reason
from thousand.ui.characters.generating import Generator, sample_request, what_is_sent
from thousand.ui.characters.library import CharacterLibrary
from thousand.ui.kit.component import MOST_FILE_BYTES, Event
from thousand.ui.kit.file_transfer import Download, Upload
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, PageMoved, Visitor

LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
TITLES = {
    "name": N_("Name"),
    "description": N_("Description"),
    "voice": N_("Voice"),
    "bluffing": N_("Way of bluffing"),
    "prompt": N_("Prompt for the language model"),
    "dealing": N_("When dealing"),
    "on_the_barrel": N_("On reaching the barrel"),
    "bidding": N_("When bidding"),
    "declaring": N_("On naming a contract"),
    "marrying": N_("On announcing a marriage"),
    "rich_trick": N_("On winning a rich trick"),
    "made": N_("On making a contract"),
    "failed": N_("On failing a contract"),
    "answering": N_("When spoken to"),
}

NO_NAME = Phrase("character-no-name", "A character needs a name.")
TOO_LONG = Phrase("text-too-long", "That is too long. The limit in characters is {most}.")


def moved_to(key: str = "") -> PageMoved:
    """The move to a character's page, or with no key to the list."""
    return PageMoved({"page": "characters", **({"character": key} if key else {})})


class CharacterPage(Page):
    """The page of one character. Each change is stored at once."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._library, self._key = CharacterLibrary(visitor), query["character"]
        self._profile, self._generator = self._library.find(self._key), Generator(visitor)
        self._refusals: dict[str, Reason] = {}
        self._asking = ""
        """The event that is waiting to be confirmed."""
        self._download: Download | None = None
        self._tries, self._generated = 0, ""
        self._call: Future[str] | None = None
        self._resets = 0

    @property
    def title(self) -> str:
        return self._profile.name

    @property
    def screen(self) -> str:
        return f"character {self._key}"

    def _change(self, field: str, changed: Callable[[OwnCharacter], OwnCharacter]) -> None:
        """Change the character as it is now stored. A refusal is shown beside `field`."""
        self._refusals, self._asking, self._download = {}, "", None
        try:
            if own := self._library.find(self._key).own:
                self._library.replace(self._key, changed(own))
                self._profile = self._library.find(self._key)
        except Problem as problem:
            self._refusals[field] = problem.reason

    def on_set(self, event: Event) -> None:
        """Change one text. The moment is the field's name."""
        field, text, original = event.moment, tidy(event.value), Profile(self._profile.base)

        def changed(own: OwnCharacter) -> OwnCharacter:
            if len(text) > (most := LONGEST.get(field, LONGEST_LINE)):
                raise Problem(TOO_LONG(most=most))
            if field == "name":
                if not text:
                    raise Problem(NO_NAME())
                return own.changed(name=text)
            differing = "" if text == _text_of(original, field) else text
            if field in OCCASIONS:
                lines = {**own.lines, field: differing}
                return own.changed(lines={name: line for name, line in lines.items() if line})
            return own.changed(**{field: differing})

        if field in TITLES:
            self._change(field, changed)

    def on_level(self, event: Event) -> None:
        if event.value in LEVELS:
            level = None if event.value == Profile(self._profile.base).level else event.value
            self._change("level", lambda own: own.changed(level=level))

    def on_face(self, event: Event) -> None:
        upload = Upload(event)
        self._change(
            "face", lambda own: own.changed(face=files.face_from(upload.name, upload.read_bytes()))
        )

    def on_usual_face(self, event: Event) -> None:
        self._change("face", lambda own: own.changed(face=""))

    def on_copy(self, event: Event) -> None:
        profile = self._profile
        own = profile.own or OwnCharacter(name=str(profile.name), based_on=profile.base)
        raise moved_to(self._library.add(own))

    def on_ask(self, event: Event) -> None:
        self._asking = event.value if event.value in ("reset", "delete") else ""

    def on_reset(self, event: Event) -> None:
        if self._asking == "reset":
            self._change("name", lambda own: OwnCharacter(name=own.name, based_on=own.based_on))
            self._resets += 1

    def on_delete(self, event: Event) -> None:
        if self._asking == "delete" and self._profile.own:
            self._library.remove(self._key)
            raise moved_to()

    def on_export(self, event: Event) -> None:
        if own := self._profile.own:
            self._download = Download(f"thousand-character-{self._key}.json", files.to_json(own))

    def on_try(self, event: Event) -> None:
        """Say the next written line, or a generated one. What that sends stands by the button."""
        if self._call is None:
            self._tries, self._generated = self._tries + 1, ""
            self._generator.note_notice_seen()
            self._call = self._generator.start(sample_request(self._profile))

    def catch_up(self) -> None:
        if self._call and self._call.done():
            self._generated, self._call = self._generator.line_from(self._call), None

    def render(self) -> Markup:
        profile, original = self._profile, Profile(self._profile.base)
        written = profile.line(OCCASIONS[(self._tries - 1) % len(OCCASIONS)]) if self._tries else ""
        return render(
            "characters/character",
            profile=profile,
            original=original,
            texts={
                field: (_text_of(profile, field), _text_of(original, field)) for field in TITLES
            },
            titles=TITLES,
            traits=TRAITS,
            occasions=OCCASIONS,
            longest={field: LONGEST.get(field, LONGEST_LINE) for field in TITLES},
            levels=LEVELS,
            refusals={field: words.say(reason) for field, reason in self._refusals.items()},
            asking=self._asking,
            download=self._download,
            most=MOST_FILE_BYTES,
            resets=self._resets,
            is_thinking=self._call is not None,
            sample=self._generated or written,
            is_generated=bool(self._generated),
            what_is_sent=what_is_sent() if self._generator.is_on else "",
        )


def _text_of(profile: Profile, field: str) -> str:
    for trait in TRAITS:
        if trait == field:
            return profile.trait(trait)
    return profile.name if field == "name" else profile.line(field)
