"""What the cells of one row say: numbers, suits and the words of the vocabulary."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from thousand.engine.card_words import SUIT_LETTERS, SUIT_SYMBOLS, SUIT_WORDS
from thousand.engine.marriages import ACES, value_of
from thousand.engine.outcome import Offence, OffenceKind
from thousand.rules import Rules
from thousand.scorekeeping.csv_file.cells import LONG_CELL, LONGEST_CELL
from thousand.scorekeeping.csv_file.vocabulary import (
    DEAL_WORDS,
    PLAYER_WORDS,
    Vocabulary,
    plain,
)
from thousand.scorekeeping.model import Take
from thousand.text.phrases import Phrase, Problem

NOT_UNDERSTOOD = Phrase("sheet-word", "“{word}” in “{cell}” is not understood")
NOT_WHOLE = Phrase("sheet-number", "“{cell}” is not a whole number")
CONTRADICTS = Phrase("sheet-contradiction", "“{cell}” says two things that cannot both be true")
WHICH_MARRIAGE = Phrase(
    "sheet-which-marriage", "{number} in “{cell}” is not the value of one marriage; write its suit"
)
WHICH_SUIT = Phrase("sheet-which-suit", "“{cell}” needs a suit after its last word")
WHICH_MARK = Phrase(
    "sheet-which-mark", "“{cell}” may mean a bolt, the barrel or a bomba; write the whole word"
)
IN_BRACKETS = Phrase(
    "sheet-in-brackets", "“{cell}” may be a gain or a loss; write it with no brackets"
)

_MARKS = ("no-trick", "barrel", "written-off")
_INITIALS = ("b", "б")
_THOUSANDS = re.compile(r"(?<=\b1)[\s,.](?=\d{3}\b)")
_MINUS = "-−–—‐‑"
_TRAILING_MINUS = re.compile(rf"^(\d+) ?[{_MINUS}]$")
# A dash is a minus unless it follows a word, as in “write-off - 100”.
_NUMBER = re.compile(rf"((?:(?<![^\W\d])(?:(?<![^\W\d] )[{_MINUS}] ?|[{_MINUS}]))?\d+(?:[.,]\d+)?)")
_SYMBOLS = "".join(SUIT_SYMBOLS.values())
_KINDS = ("written-off", "conceded", "bought-back", "redeal", "passed")
_OFFENCES: dict[str, tuple[OffenceKind, bool]] = {
    "revoke": ("revoke", False),
    "late-revoke": ("revoke", True),
    "talon-look": ("talon-look", False),
    "showing-hand": ("showing-hand", False),
}


def is_blank(cell: str) -> bool:
    return not cell.strip(_MINUS + " ")


def whole_number(cell: str) -> int:
    """The whole number in a cell.

    A spreadsheet may have added a zero fraction, and a word processor a longer minus.
    """
    found = re.fullmatch(rf"([{_MINUS}]?)\+?\s*(\d{{1,6}})(?:[.,]0{{1,2}})?", cell.strip())
    if not found:
        raise Problem(NOT_WHOLE(cell=cell[:80]))
    return int(found[2]) * (-1 if found[1] else 1)


def _tokens(cell: str, words: Vocabulary) -> Iterator[int | str]:
    """A cell's numbers, its words as keys of `words`, and any other words as they are."""
    pieces: list[str] = []
    if len(cell) > LONGEST_CELL:
        raise Problem(LONG_CELL(cell=cell[:30], most=LONGEST_CELL))
    for index, part in enumerate(_NUMBER.split(cell)):
        pieces += [part] if index % 2 else plain(re.sub(f"([{_SYMBOLS}])", r" \1 ", part)).split()
    while pieces:
        for length in (4, 3, 2, 1):
            if key := words.meanings.get(" ".join(pieces[:length])):
                yield key
                del pieces[:length]
                break
        else:
            piece = pieces.pop(0)
            yield whole_number(piece) if piece[-1].isdecimal() else piece


def _set_once(fields: dict[str, Any], name: str, value: Any, cell: str) -> None:
    if fields.setdefault(name, value) != value:
        raise Problem(CONTRADICTS(cell=cell[:80]))


def parse_deal_cell(cell: str) -> dict[str, Any]:
    """The fields of a `DealRow` in the contract's and the result's text, and `made` if given.

    `is_quick` is there, true or false, if the text says that the row has only scores.
    """
    fields: dict[str, Any] = {}
    for token in _tokens(cell, DEAL_WORDS):
        if isinstance(token, int) or token in ("mizere", "open-hand", "slam"):
            _set_once(fields, "contract", token, cell)
        elif token in _KINDS:
            _set_once(fields, "kind", token, cell)
        elif token in ("contra", "redouble"):
            fields["contra"] = max(token, fields.get("contra", ""))
        elif token in ("blind", "misdeal", "third-bad-cut"):
            fields[token.replace("-", "_")] = True
        elif token in ("as-written", "quick"):
            fields["is_quick"] = token == "quick"
        elif token in ("made", "failed"):
            _set_once(fields, "made", token == "made", cell)
        elif token != "remark":
            raise Problem(NOT_UNDERSTOOD(word=token[:80], cell=cell[:80]))
    return fields


def parse_player_cell(
    cell: str, seat: int, rules: Rules, *, with_points: bool = True
) -> tuple[Take, list[Offence]]:
    """What a player's cell says that they took, and their offences.

    The first number is the card points, and any other is a marriage by its value.
    """
    fields: dict[str, Any] = {"marriages": [], "drowned": [], "captured": []}
    offences, pile = [], "marriages"
    for token in _tokens(cell, PLAYER_WORDS):
        if isinstance(token, int) and with_points and "points" not in fields:
            fields["points"] = token
        elif token in ("trick", "no-trick"):
            _set_once(fields, "trick", token == "trick", cell)
        elif token == "last-trick":
            fields["last_trick"] = True
        elif token in ("drowned", "captured"):
            pile = str(token)
        elif token in _OFFENCES:
            kind, late = _OFFENCES[str(token)]
            offences.append(Offence(kind, seat, late))
        elif token not in (0, "barrel", "written-off"):
            fields[pile] += _marriages(token, cell, rules)
    if pile != "marriages" and not fields[pile]:
        raise Problem(WHICH_SUIT(cell=cell[:80]))
    return Take(**fields), offences


def marks_in(cell: str) -> set[str]:
    """The marks in a player's cell, for a bolt (`no-trick`), the barrel and a write-off."""
    return {token for token in _tokens(cell, PLAYER_WORDS) if token in _MARKS}


def parse_score_cell(cell: str) -> int | None:
    """The figure in a cell that holds a score or a total, with any marks."""
    fields: dict[str, int] = {}
    joined = _TRAILING_MINUS.sub(r"-\1", _THOUSANDS.sub("", cell))
    for token in _tokens(joined, PLAYER_WORDS):
        if isinstance(token, int):
            _set_once(fields, "figure", token, cell)
        elif token in _INITIALS:
            raise Problem(WHICH_MARK(cell=cell[:80]))
        elif token not in _MARKS:
            raise Problem(NOT_UNDERSTOOD(word=token[:80], cell=cell[:80]))
    if re.fullmatch(r"\(\s*\d+\s*\)", cell):
        raise Problem(IN_BRACKETS(cell=cell[:80]))
    return fields.get("figure")


def _marriages(token: int | str, cell: str, rules: Rules) -> list[str]:
    if isinstance(token, int):
        names = [*SUIT_WORDS, *([ACES] if rules.marriages.aces else [])]
        worth_it = [name for name in names if value_of(name, rules) == token]
        if len(worth_it) != 1:
            raise Problem(WHICH_MARRIAGE(number=token, cell=cell[:80]))
        return worth_it
    if token == ACES:
        return [ACES]
    if named := [suit for suit, pattern in SUIT_WORDS.items() if re.fullmatch(pattern, token)]:
        return named
    signs = {sign: s for s in SUIT_WORDS for sign in SUIT_LETTERS[s] + SUIT_SYMBOLS[s]}
    if not set(token) <= set(signs):
        raise Problem(NOT_UNDERSTOOD(word=token[:80], cell=cell[:80]))
    return [signs[sign] for sign in token]


def combined_take(takes: Sequence[Take]) -> Take:
    """A side's take, from the cells of its players."""
    points = [take.points for take in takes if take.points is not None]
    tricks = [take.trick for take in takes if take.trick is not None]
    only_a_partner_has_none = any(take.points and take.trick is None for take in takes)
    return Take(
        points=sum(points) if points else None,
        trick=any(tricks) if tricks and not only_a_partner_has_none else None,
        marriages=tuple(name for take in takes for name in take.marriages),
        drowned=tuple(name for take in takes for name in take.drowned),
        captured=tuple(name for take in takes for name in take.captured),
        last_trick=any(take.last_trick for take in takes),
    )
