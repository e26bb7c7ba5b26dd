"""Who gets a kernel when there are not enough. Each open page holds one seat."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

MOST_FOR_A_BROWSER = 4
MOST_FOR_A_TEACHER = 8
RESERVE = 4
"""Seats past the cap, for members who are coming back."""


class Role(Enum):
    STRANGER = auto()
    MEMBER = auto()
    TEACHER = auto()


@dataclass(eq=False)
class Seat:
    device: str
    address: str
    kernel: str = ""
    connected: bool = False
    deadline: float | None = None
    """When it is given up, unless the page has connected by then."""


class Seats:
    def __init__(
        self, most: int, role_of: Callable[[str], Role], on_freed: Callable[[Seat], None]
    ) -> None:
        self.most, self._role_of, self._on_freed = most, role_of, on_freed
        self.taken: list[Seat] = []
        """The oldest is first."""

    def take(self, device: str, address: str, *, has_key: bool = False) -> Seat | None:
        """`None` if the room is full. Another page may lose its seat to this one."""
        role_of = cache(self._role_of)

        def role() -> Role:
            return Role.TEACHER if has_key else role_of(device)

        def strangers(seats: list[Seat]) -> list[Seat]:
            return [seat for seat in seats if role_of(seat.device) is Role.STRANGER]

        own = [seat for seat in self.taken if seat.device == device]
        full = len(self.taken) >= self.most
        if (
            len(own) >= MOST_FOR_A_BROWSER
            and (len(own) >= MOST_FOR_A_TEACHER or role() is not Role.TEACHER)
        ) or (full and any(not seat.connected for seat in own)):
            self._free_one_of(own)
        elif full and role() is Role.STRANGER:
            if not self._free_one_of(own or strangers(self._hoarded(address))):
                return None
        elif len(self.taken) >= self.most + RESERVE:
            is_teacher = role() is Role.TEACHER
            spare = strangers(self.taken) if is_teacher else own or strangers(self.taken)
            if not self._free_one_of(spare) and not is_teacher:
                return None
        self.taken.append(seat := Seat(device, address))
        return seat

    def _hoarded(self, asking: str) -> list[Seat]:
        """The seats of another address that has many, as a visitor who drops cookies would."""
        held = Counter(seat.address for seat in self.taken)
        address, count = held.most_common(1)[0]
        is_hoard = count > MOST_FOR_A_BROWSER + held[asking]
        return [seat for seat in self.taken if is_hoard and seat.address == address]

    def _free_one_of(self, seats: list[Seat]) -> bool:
        """The oldest whose page is not there, or else the oldest."""
        if seats:
            self.free(min(seats, key=lambda seat: seat.connected))
        return bool(seats)

    def with_kernel(self, kernel: str) -> Seat | None:
        return next((seat for seat in self.taken if seat.kernel == kernel), None)

    def free(self, seat: Seat) -> None:
        if seat in self.taken:
            self.taken.remove(seat)
            self._on_freed(seat)
