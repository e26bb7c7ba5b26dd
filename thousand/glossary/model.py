"""The content of a glossary file. Titles, definitions and captions are keys in the catalogue."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, model_validator

from thousand.engine.cards import NO_CARDS, Cards, Suit
from thousand.engine.notation import parse_cards
from thousand.parsing.validation import Whole
from thousand.text.phrases import Phrase, Problem

LANGUAGES = ("en", "ru", "pl", "uk")
"""The languages in which every term has a word. It may have words in others too."""

SUGGESTED, SECOND_HAND = "†", "‡"
"""Marks after a word that was seen in no source, or only in text that looked translated."""

NO_WORD = Phrase("no-word", "there is no word in the language “{language}”")
NO_CARDS_SHOWN = Phrase("no-cards-shown", "an example must show some cards")
NOT_SHOWN = Phrase("not-shown", "the example speaks of {card}, but does not show it there")


def _cards(value: Any) -> Cards:
    return parse_cards(str(value))


SomeCards = Annotated[Cards, PlainValidator(_cards)]
Text = Annotated[str, Field(min_length=1)]
Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]


class Word(NamedTuple):
    """One word for a term, with any mark of doubt about it."""

    text: str
    mark: str


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class TermExample(_Strict):
    """Some cards, and claims about them under the base game, which a test puts to the engine."""

    caption: Text
    cards: SomeCards = NO_CARDS
    played: SomeCards = NO_CARDS
    trick: SomeCards = NO_CARDS
    hand: SomeCards = NO_CARDS
    trump: Suit | None = None

    winner: SomeCards = NO_CARDS
    legal: SomeCards = NO_CARDS
    master: SomeCards = NO_CARDS
    ordered: bool = False
    points: Whole | None = None
    rounded: Whole | None = None
    marriage: Whole | None = None

    @model_validator(mode="after")
    def _claims_are_about_its_cards(self) -> Self:
        if not (self.cards or self.trick or self.hand):
            raise Problem(NO_CARDS_SHOWN())
        claims = (self.winner, self.trick), (self.legal, self.hand), (self.master, self.hand)
        for claimed, shown in claims:
            for card in claimed.without(*shown):
                raise Problem(NOT_SHOWN(card=card))
        return self


class Term(_Strict):
    """One entry of the glossary."""

    id: Id
    words: dict[str, Annotated[tuple[Text, ...], Field(min_length=1)]]
    """The term's words by language: the main one, and then others that players use."""
    definition: Text
    differs: str = ""
    """How other tables play it."""
    example: TermExample | None = None
    lesson: Id | None = None
    see: tuple[Id, ...] = ()

    @model_validator(mode="after")
    def _has_every_language(self) -> Self:
        for language in LANGUAGES:
            if language not in self.words:
                raise Problem(NO_WORD(language=language))
        return self

    def words_in(self, language: str) -> list[Word]:
        """The term's words in a language, or in English if it has none in that one."""
        marked = self.words.get(language, self.words["en"])
        plain = [word.rstrip(SUGGESTED + SECOND_HAND) for word in marked]
        return [Word(text, word[len(text) :]) for text, word in zip(plain, marked, strict=True)]

    def name(self, language: str) -> str:
        text = self.words_in(language)[0].text
        return text[:1].upper() + text[1:]


class Topic(_Strict):
    """The content of one glossary file: a title and its terms."""

    format: int
    title: Text
    terms: tuple[Term, ...]

    def texts(self) -> Iterator[str]:
        """All that is to be translated."""
        yield self.title
        for term in self.terms:
            caption = term.example.caption if term.example else ""
            yield from filter(None, (term.definition, term.differs, caption))
