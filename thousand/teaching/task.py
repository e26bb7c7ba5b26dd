"""What every kind of exercise has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from thousand.engine.cards import Card, Cards, Suit
from thousand.engine.dealing import check_distinct
from thousand.engine.notation import parse_card, parse_cards, parse_suit
from thousand.engine.tricks import Trick
from thousand.positions.setup import UNNAMED, as_rules
from thousand.rules import Rules
from thousand.teaching.arguments import KeepsArguments
from thousand.teaching.comparison import CoachText, Comparison
from thousand.teaching.skills import SKILLS
from thousand.text.phrases import Phrase, Problem, Reason

LEARNER = 0

NO_CARDS_GIVEN = Phrase("no-cards-given", "“{name}” must name at least one card")
NOT_A_CHOICE = Phrase("not-a-choice", "“{name}” must be one of: {choices}")
TOO_MANY_HINTS = Phrase(
    "too-many-hints", "“hints” takes a question and a principle; the last two hints are computed"
)
LONG_TRICK = Phrase("long-trick", "“trick” has too many cards; it can have {most}")
UNUSED_REPLY = Phrase(
    "unused-reply", "“{name}” has a reply for {answer}, which is not a wrong answer here"
)
NOT_HERE = Phrase("not-here", "{card} is not one of these cards.")

Text = str | Reason | CoachText
"""An author's words, which are a key in the translation catalogue, a reason, or the coach's."""


class PlayedTrick(NamedTuple):
    """A finished trick, as it is shown after an answer."""

    trick: Trick
    married: bool
    """Whether its lead announced a marriage."""


class Verdict(NamedTuple):
    """The reply to one answer. The exercise is solved if it is `right` and nothing `remains`."""

    right: bool
    says: tuple[Text, ...] = ()
    remains: bool = False
    line: tuple[PlayedTrick, ...] = ()
    """The tricks that a wrong answer leads to."""

    @property
    def comparison(self) -> Comparison | None:
        """The coach's comparison that the reply comes from, if it does."""
        return next((text.comparison for text in self.says if isinstance(text, CoachText)), None)


class Hint(NamedTuple):
    """One of an exercise's four hints."""

    says: Text
    marks: tuple[str, ...] = ()
    """The answers to highlight."""
    why: Text = ""
    answer: str = ""
    """What the last hint tells the learner to do."""
    rival_from: Comparison | None = None
    """A comparison whose most tempting wrong answer is to be highlighted too."""


class Task(KeepsArguments, ABC):
    """The base class of exercises.

    The engine works out the answer, so that changing an exercise's cards keeps it true.
    """

    skill = "rank"
    turns_on = ""
    """The setting that decides an exercise at another table, which a page states beside it."""
    replies: Mapping[Any, str]
    """The author's reply to each likely wrong first answer."""

    def __init__(
        self,
        *,
        ask: Text,
        hints: Sequence[str] = (),
        why: str | Reason = "",
        points: bool = False,
        rules: Rules | str = UNNAMED,
        skill: str | None = None,
    ) -> None:
        self.skill = check_choice("skill", skill or self.skill, SKILLS)
        self.ask, self.why, self.points = ask, why, points
        self.rules = as_rules(rules)
        self.written_hints = (hints,) if isinstance(hints, str) else tuple(hints)
        if len(self.written_hints) > 2:
            raise Problem(TOO_MANY_HINTS())

    def read(self, typed: str) -> str:
        """An answer in its plain form. Nonsense raises a `Problem`."""
        return parse_card(typed.removeprefix("play "))

    def check_key(self) -> None:
        """Raise a `Problem` if answers that the author wrote down are not the right ones."""

    @abstractmethod
    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        """Reply to an answer, given the right ones before it."""

    @abstractmethod
    def solution(self) -> list[str]:
        """Answers that solve it, in order."""

    @abstractmethod
    def computed_hints(self, so_far: Sequence[str]) -> tuple[Hint, Hint, Hint, Hint]:
        """The four hints: a question, the principle, the candidates, then the answer and why."""

    def hints(self, so_far: Sequence[str] = ()) -> tuple[Hint, ...]:
        """The four hints, with the author's own in place of the first ones."""
        written = tuple(Hint(text) for text in self.written_hints)
        return written + self.computed_hints(so_far)[len(written) :]

    def __repr__(self) -> str:
        return f"{type(self).__name__}: {self.ask}"


def wrong_verdict(reply: str | None, explain: Callable[[], Text], legal: bool) -> Verdict:
    """The verdict on a wrong move: the author's reply, or else the explanation.

    A move that the rules forbid gets both.
    """
    if reply and legal:
        return Verdict(False, (reply,))
    return Verdict(False, (reply, explain()) if reply else (explain(),))


def rules_in(common: Mapping[str, Any]) -> Rules:
    """The rules among an exercise's arguments, for one that needs them before it calls `Task`."""
    return as_rules(common.get("rules", UNNAMED))


def required_cards(name: str, text: str) -> Cards:
    """The cards in the argument `name`, which must have at least one."""
    cards = parse_cards(text)
    if not cards:
        raise Problem(NO_CARDS_GIVEN(name=name))
    return cards


def card_among(answer: str, cards: Cards) -> Card:
    card = parse_card(answer)
    if card not in cards:
        raise Problem(NOT_HERE(card=card))
    return card


def check_choice(name: str, value: str, choices: Mapping[str, Any]) -> str:
    """The value of the argument `name`, which must be one of the choices."""
    if value not in choices:
        raise Problem(NOT_A_CHOICE(name=name, choices=", ".join(choices)))
    return value


def suit_named(text: str | None) -> Suit | None:
    return parse_suit(text) if text else None


def replies_for(name: str, replies: Mapping[str, str] | None, wrong: Cards) -> dict[Card, str]:
    """An author's replies by card. One that can never be shown is a mistake in the lesson."""
    found = {card: text for key, text in (replies or {}).items() for card in parse_cards(key)}
    for card in found:
        if card not in wrong:
            raise Problem(UNUSED_REPLY(name=name, answer=card))
    return found


def trick_of(rules: Rules, cards: Cards, trump: Suit | None, *, learner_plays_next: bool) -> Trick:
    """A trick under way, with the others seated so that it reaches the learner when it should."""
    count = rules.layout.players
    check_distinct(cards)
    if len(cards) > count - learner_plays_next:
        raise Problem(LONG_TRICK(most=count - learner_plays_next))
    leader = LEARNER - len(cards) if learner_plays_next else LEARNER + 1
    trick = Trick(tuple((leader + n) % count for n in range(count)), trump, rules.cards.strength)
    for card in cards:
        trick = trick.with_card(card)
    return trick
