"""Deciding which typed ranks go with which typed suit, without ever guessing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from thousand.text.phrases import Phrase, Problem

AMBIGUOUS_CARD = Phrase("ambiguous-card", "“{text}” could mean more than one thing")
NO_SUIT = Phrase("no-suit", "“{text}” needs a suit")
NO_RANK = Phrase("no-rank", "“{text}” needs a rank")

JOINED, SPACE, COMMA, SEMICOLON = range(4)


class Token(NamedTuple):
    """A rank, a suit, or both, with what was typed for it."""

    text: str
    rank: str = ""
    suit: str = ""
    also_ranks: bool = False
    """Whether this card could be read as ranks too: `KD` is a Polish king and queen."""
    before: str = ""
    """What was typed between the last token and this one."""

    @property
    def gap(self) -> int:
        """How firmly it is parted from the last token."""
        if not self.before or self.before.strip().lower() == "of":
            return JOINED
        if any(mark in self.before for mark in ";\n/|"):
            return SEMICOLON
        return COMMA if "," in self.before else SPACE

    @property
    def is_card(self) -> bool:
        return bool(self.rank and self.suit)

    @property
    def is_word(self) -> bool:
        return self.text.isalpha() and len(self.text) > 1


def paired(tokens: list[Token]) -> list[Token]:
    """The tokens joined into whole cards.

    `as` is the ace of spades, unless a suit beside it needs a Polish ace.
    """
    try:
        return list(_cards(tokens))
    except Problem:
        polish = [_as_polish_ace(tokens, index) for index in range(len(tokens))]
        if polish == tokens:
            raise
        return list(_cards(polish))


def _as_polish_ace(tokens: list[Token], index: int) -> Token:
    token = tokens[index]
    if token.text.lower() == "as" and any(
        run[0].suit for run in _runs_beside(tokens, index) if run
    ):
        return token._replace(rank="A", suit="")
    return token


def _runs_beside(tokens: list[Token], index: int) -> tuple[list[Token], list[Token]]:
    """The bare ranks and suits on either side, as far as a comma, the nearest first."""

    def run(places: Iterable[int], later: int) -> list[Token]:
        near = takewhile(lambda n: not tokens[n].is_card and tokens[n + later].gap < COMMA, places)
        return [tokens[n] for n in near]

    return run(range(index - 1, -1, -1), 1), run(range(index + 1, len(tokens)), 0)


def _cards(tokens: list[Token]) -> Iterator[Token]:
    run: list[Token] = []
    for index, token in enumerate(tokens):
        if token.is_card:
            _refuse_if_ranks_fit(tokens, index)
            yield from _grouped(run)
            yield token
            run = []
        else:
            run.append(token)
    yield from _grouped(run)


def _refuse_if_ranks_fit(tokens: list[Token], index: int) -> None:
    """Refuse a card that might as well be more ranks of a suit that stands apart: `♥ A KD`."""
    card = tokens[index]
    for step, run in zip((-1, 1), _runs_beside(tokens, index), strict=True):
        if not run or not run[-1].suit:
            continue
        ranks = list(takewhile(lambda token: token.rank, run))
        place = index + step * (len(ranks) + 1)
        suit = tokens[place]
        if card.text.lower() == "as":
            fits = suit.is_word and suit.suit != "S" and all(r.rank != "A" for r in ranks)
        else:
            in_letters = bool(ranks) and not any(rank.is_word for rank in ranks)
            fits = card.also_ranks and (in_letters or not suit.is_word)
        if fits and all(token.gap != JOINED for token in tokens[max(place, 1) : place + 2]):
            raise _ambiguous(tokens[min(index, place) : max(index, place) + 1])


def _grouped(run: list[Token]) -> Iterator[Token]:
    """The cards in a run of bare ranks and suits. A suit may lead its ranks or follow them."""
    leader: Token | None = None
    ranks: list[Token] = []
    for token, following in zip(run, [*run[1:], None], strict=False):
        if token.rank:
            ranks.append(token)
            continue
        if _leads(token, following, ranks, leader):
            yield from _of_suit(leader, ranks, leads=True)
            leader = token
        else:
            cut = _cut(leader, ranks, token) if leader else 0
            yield from _of_suit(leader, ranks[:cut], leads=True)
            yield from _of_suit(token, ranks[cut:], leads=False)
            leader = None
        ranks = []
    yield from _of_suit(leader, ranks, leads=True)


def _leads(suit: Token, following: Token | None, ranks: list[Token], leader: Token | None) -> bool:
    """Whether a suit belongs to the ranks after it.

    A suit goes with its nearer neighbour. Midway between two, it does as the last suit did.
    """
    if not ranks or following is None or not following.rank:
        return not ranks
    return leader is not None if following.gap == suit.gap else following.gap < suit.gap


def _cut(leader: Token, ranks: list[Token], follower: Token) -> int:
    """Where the ranks between two suits divide: at one gap that is wider than all the others."""
    gaps = [token.gap for token in (*ranks, follower)]
    cut = gaps.index(max(gaps))
    if gaps.count(gaps[cut]) > 1 or cut in (0, len(ranks)):
        raise _ambiguous([leader, *ranks, follower])
    return cut


def _of_suit(suit: Token | None, ranks: list[Token], *, leads: bool) -> Iterator[Token]:
    if suit is None:
        if ranks:
            raise Problem(NO_SUIT(text=_typed(ranks)))
        return
    if not ranks:
        raise Problem(NO_RANK(text=suit.text))
    mixed = len({rank.is_word for rank in ranks if not rank.text[0].isdecimal()}) > 1
    if mixed or (not leads and _has_article(ranks, suit)):
        # The letter in “a queen of hearts” may be no rank at all.
        raise _ambiguous([suit, *ranks] if leads else [*ranks, suit])
    for rank in ranks:
        first = ranks[0].before
        pair = [suit, rank._replace(before=first)] if leads else [rank, suit]
        yield Token(_typed(pair), rank.rank, suit.suit)


def _has_article(ranks: list[Token], suit: Token) -> bool:
    """Whether the first rank may be the English article, as in “a 10 of hearts”."""
    if len(ranks) != 2 or suit.before.strip().lower() != "of":
        return False
    return ranks[0].text in ("a", "A") and ranks[1].before.isspace()


def _ambiguous(tokens: Sequence[Token]) -> Problem:
    return Problem(AMBIGUOUS_CARD(text=_typed(tokens)))


def _typed(tokens: Sequence[Token]) -> str:
    return (tokens[0].text + "".join(token.before + token.text for token in tokens[1:]))[:80]
