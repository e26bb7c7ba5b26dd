"""The order in which a class is listed."""

from __future__ import annotations

import unicodedata

from thousand.storage.classes import Member

_ALPHABET = "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźżабвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя"
"""The four languages' alphabets, merged. Unicode puts Ł after Z, and Є and І after Я."""


def _letter_rank(letter: str) -> int:
    plain = letter if letter in _ALPHABET else unicodedata.normalize("NFD", letter)[0]
    if plain in _ALPHABET:
        return ord("a") + _ALPHABET.index(plain)
    return ord(plain) if plain < "a" else ord(plain) + len(_ALPHABET)


def alphabetically(member: Member) -> tuple[list[int], int]:
    """A key for sorting. Apostrophes do not count, and namesakes go by their numbers."""
    letters = [each for each in member.name.casefold() if each not in "'’ʼ"]
    return [_letter_rank(each) for each in letters], member.number
