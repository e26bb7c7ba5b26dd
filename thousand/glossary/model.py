"""The content of a glossary file. Titles, definitions and captions are keys in the catalogue."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    model_validator,
)

from thousand.engine.cards import NO_CARDS, Cards, Suit
from thousand.engine.notation import parse_cards
from thousand.glossary.conditions import holds, known_condition, known_setting
from thousand.parsing.validation import Whole
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Problem
from thousand.text.rule_figures import rule_figures
from thousand.text.words import _

LANGUAGES = ("en", "ru", "pl", "uk")
"""The languages in which every term has a word. It may have words in others too."""

SUGGESTED, SECOND_HAND = "†", "‡"
"""Marks after a word that was seen in no source, or only in text that looked translated."""

NO_WORD = Phrase("no-word", "there is no word in the language “{language}”")
NO_CARDS_SHOWN = Phrase("no-cards-shown", "an example must show some cards")
NOT_SHOWN = Phrase("not-shown", "the example speaks of {card}, but does not show it there")
TEXT_OR_SETTING = Phrase("text-or-setting", "it must have either a text or a setting")


def _cards(value: Any) -> Cards:
    return parse_cards(str(value))


SomeCards = Annotated[Cards, PlainValidator(_cards)]
Text = Annotated[str, Field(min_length=1)]
Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Condition = Annotated[str, AfterValidator(known_condition)]
SettingName = Annotated[str, AfterValidator(known_setting)]


class Word(NamedTuple):
    """One word for a term, with any mark of doubt about it."""

    text: str
    mark: str


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class _Conditional(_Strict):
    conditions: tuple[Condition, ...] = Field((), alias="if")

    def applies(self, rules: Rules) -> bool:
        return all(holds(condition, rules) for condition in self.conditions)


class Passage(_Conditional):
    """A part of a definition, with what takes its place where its conditions do not hold."""

    text: Text
    otherwise: str = Field("", alias="else")


class TableLine(_Conditional):
    """A part of what an entry says about the reader's table: a setting's value, or a text."""

    setting: SettingName | None = None
    text: str = ""

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if bool(self.setting) == bool(self.text):
            raise Problem(TEXT_OR_SETTING())
        return self


def _with_short_form(key: str) -> BeforeValidator:
    """A validator that lets a bare string stand for `{key: string}`, in a list or alone."""

    def expand(value: Any) -> Any:
        items = value if isinstance(value, list | tuple) else [value]
        return [{key: item} if isinstance(item, str) else item for item in items]

    return BeforeValidator(expand)


class TermExample(_Conditional):
    """Some cards, and claims about them that are put to the engine before they are shown."""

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
    needs: Condition | None = None
    """What the rules must have for the term to be played at all."""
    definition: Annotated[tuple[Passage, ...], Field(min_length=1), _with_short_form("text")]
    table: Annotated[tuple[TableLine, ...], _with_short_form("setting")] = ()
    """What decides the rest at the reader's table."""
    house_rules: tuple[SettingName, ...] = ()
    """Further settings, each of which is stated only where it is switched on."""
    differs: str = ""
    """How tables differ, in words that read rightly from any of them."""
    examples: tuple[TermExample, ...] = ()
    """Alternatives, of which the first that holds is shown."""
    lesson: Id | None = None
    see: tuple[Id, ...] = ()

    @model_validator(mode="after")
    def _has_every_language(self) -> Self:
        for language in LANGUAGES:
            if language not in self.words:
                raise Problem(NO_WORD(language=language))
        return self

    def is_played(self, rules: Rules) -> bool:
        return self.needs is None or holds(self.needs, rules)

    def meaning(self, rules: Rules) -> str:
        """The definition as it holds under some rules, in the reader's language."""
        texts = (each.text if each.applies(rules) else each.otherwise for each in self.definition)
        return " ".join(_(text, **rule_figures(rules)) for text in texts if text)

    def texts(self) -> Iterator[str]:
        """All that is to be translated, under any rules."""
        passages = [text for each in self.definition for text in (each.text, each.otherwise)]
        lines, captions = [x.text for x in self.table], [x.caption for x in self.examples]
        return filter(None, (*passages, *lines, self.differs, *captions))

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
            yield from term.texts()
