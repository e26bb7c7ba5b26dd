"""Getting into a class, as a learner or as its teacher. Every try at a code is counted here."""

from __future__ import annotations

import re
import time
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.parsing.names import LONG_NAME, LONGEST_NAME, folded, tidy
from thousand.storage.classes import CLASS_CODE_DIGITS, PERSONAL_CODE_DIGITS, Member
from thousand.storage.database import Database
from thousand.storage.devices import Device
from thousand.storage.login_attempts import LoginAttempts
from thousand.storage.teachers import teacher_id
from thousand.text.phrases import Phrase, Problem, Reason

MOST_GUESSES, GUESS_SECONDS = 10, 60
MOST_MEMBERS = 200
SEEN_SECONDS = 3
"""How often a member's page says that it is still there."""

TOO_MANY_GUESSES = Phrase(
    "too-many-guesses", "Too many wrong codes. Wait a minute, then try again."
)
NOT_A_CODE = Phrase(
    "not-a-code", "A class code has six digits, and a personal code has eight. Check yours."
)
NO_SUCH_CODE = Phrase("no-such-code", "No class has this code. Check it with your teacher.")
NO_SUCH_MEMBER = Phrase("no-such-member", "Nobody has this personal code. Ask your teacher for it.")
WRONG_KEY = Phrase(
    "wrong-key",
    "This is not the teacher's link. Copy it whole from where the workshop was started.",
)
CLOSED = Phrase("class-closed", "This class is not taking anyone new. Ask your teacher.")
NO_NAME = Phrase("member-needs-a-name", "Type your name, so that the teacher knows you.")

_T = TypeVar("_T")


def digits_of(typed: str) -> str:
    """A typed code without its spaces, dashes and dots."""
    return re.sub(r"[\s\-‐-―.]", "", unicodedata.normalize("NFKC", typed))


def spaced_code(code: str) -> str:
    """A code for display, with a no-break space in the middle."""
    half = len(code) // 2
    return f"{code[:half]}\u00a0{code[half:]}"


def is_personal_code(code: str) -> bool:
    """Whether a well-formed code is a member's rather than a class's."""
    if not re.fullmatch(r"[0-9]+", code) or len(code) not in _LENGTHS:
        raise Problem(NOT_A_CODE())
    return len(code) == PERSONAL_CODE_DIGITS


_LENGTHS = (CLASS_CODE_DIGITS, PERSONAL_CODE_DIGITS)


def tidy_name(typed: str) -> str:
    """A member's name from what was typed, or a `Problem` if it is empty or too long.

    It is on one line, without what cannot be seen or would pass for a namesake's number.
    """
    name = tidy(typed)
    if len(name) > LONGEST_NAME:
        raise Problem(LONG_NAME(most=LONGEST_NAME))
    name = re.sub(r"( ?\(\d+\))+$", "", name)
    if not name.strip(" \u200d"):
        raise Problem(NO_NAME())
    return name


class ClassSession:
    """One browser's membership of a class, and its ways to join, leave and sign in.

    `member` and `snapshot` are as they were at the last `refresh`.
    """

    def __init__(self, database: Database, device: str, origin: str) -> None:
        self.database, self.device = database, Device(database, device)
        self._guesses = LoginAttempts(database, origin)
        self.member: Member | None = None
        self.snapshot: ClassSnapshot | None = None
        self.refresh()

    @property
    def learner(self) -> str:
        """The id that this browser's work is stored under."""
        return self.member.learner if self.member else self.device.id

    def refresh(self) -> None:
        """Read the membership and its class again, and mark the member as seen."""
        found = self.device.membership()
        if found is None:
            self.member = self.snapshot = None
            return
        self.member, row = found
        if self.snapshot is None or self.snapshot.row != row:
            self.snapshot = ClassSnapshot(self.database, row)
        if time.time() - self.member.seen > SEEN_SECONDS:
            self.device.mark_seen()

    def class_with(self, code: str) -> ClassSnapshot:
        """The class that has this code, or a `Problem` if there is none or it is closed."""
        row = self._try_code(lambda: self.device.class_with(code), NO_SUCH_CODE())
        snapshot = ClassSnapshot(self.database, row)
        if not snapshot.admits:
            raise Problem(CLOSED())
        return snapshot

    def has_namesake(self, snapshot: ClassSnapshot, typed_name: str) -> bool:
        return self.device.has_namesake(snapshot.id, folded(tidy_name(typed_name))[:200])

    def join(self, code: str, typed_name: str) -> None:
        name = tidy_name(typed_name)
        if not self.device.join(self.class_with(code).id, name, folded(name)[:200], MOST_MEMBERS):
            raise Problem(CLOSED())
        self.refresh()

    def move_here(self, personal_code: str) -> None:
        """Move the member who has this personal code to this browser."""
        self._try_code(lambda: self.device.take_over(personal_code), NO_SUCH_MEMBER())
        self.refresh()

    def leave(self) -> None:
        self.device.leave()
        self.refresh()

    def sign_in(self, key: str) -> None:
        """Make this browser the teacher's.

        A key is too long to guess, so tries are not counted, and a learner's wrong codes never keep
        the teacher out.
        """
        if not self.device.sign_in(teacher_id(key)):
            raise Problem(WRONG_KEY())

    def _try_code(self, attempt: Callable[[], _T | None], refusal: Reason) -> _T:
        """What `attempt` finds. If it finds nothing, a wrong guess is counted and refused."""
        guess = self._guesses.begin(MOST_GUESSES, GUESS_SECONDS)
        if guess is None:
            raise Problem(TOO_MANY_GUESSES())
        if not (found := attempt()):
            raise Problem(refusal)
        self._guesses.uncount(guess)
        return found
