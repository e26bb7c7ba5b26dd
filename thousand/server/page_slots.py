"""Who gets a kernel when there are not enough. Each open page holds one slot."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

MOST_FOR_A_BROWSER = 4
MOST_FOR_A_TEACHER = 8
RESERVE = 4
"""The slots past the cap, for members who are coming back."""


class VisitorRole(Enum):
    """Who a browser is, which decides whose page gives way when the server is full."""

    STRANGER = auto()
    MEMBER = auto()
    TEACHER = auto()


@dataclass(eq=False)
class PageSlot:
    """One open page's claim to a kernel."""

    device: str
    address: str
    kernel: str = ""
    connected: bool = False
    deadline: float | None = None
    """When the slot is freed, unless the page has connected by then."""


class PageSlots:
    """The slots in use, with the limits for the server and for each browser."""

    def __init__(
        self, most: int, role_of: Callable[[str], VisitorRole], on_freed: Callable[[PageSlot], None]
    ) -> None:
        self.most, self._role_of, self._on_freed = most, role_of, on_freed
        self.taken: list[PageSlot] = []
        """The slots in use, the oldest first."""

    def take(self, device: str, address: str, *, has_key: bool = False) -> PageSlot | None:
        """A new slot, or `None` if the server is full. Another page may lose its slot to it."""
        role_of = cache(self._role_of)

        def role() -> VisitorRole:
            return VisitorRole.TEACHER if has_key else role_of(device)

        def strangers(slots: list[PageSlot]) -> list[PageSlot]:
            return [slot for slot in slots if role_of(slot.device) is VisitorRole.STRANGER]

        own = [slot for slot in self.taken if slot.device == device]
        full = len(self.taken) >= self.most
        if (
            len(own) >= MOST_FOR_A_BROWSER
            and (len(own) >= MOST_FOR_A_TEACHER or role() is not VisitorRole.TEACHER)
        ) or (full and any(not slot.connected for slot in own)):
            self._free_one_of(own)
        elif full and role() is VisitorRole.STRANGER:
            if not self._free_one_of(own or strangers(self._hoarded_slots(address))):
                return None
        elif len(self.taken) >= self.most + RESERVE:
            is_teacher = role() is VisitorRole.TEACHER
            spare = strangers(self.taken) if is_teacher else own or strangers(self.taken)
            if not self._free_one_of(spare) and not is_teacher:
                return None
        self.taken.append(slot := PageSlot(device, address))
        return slot

    def _hoarded_slots(self, asking: str) -> list[PageSlot]:
        """The slots of another address that has many, as a visitor who drops cookies would."""
        held = Counter(slot.address for slot in self.taken)
        address, count = held.most_common(1)[0]
        is_hoard = count > MOST_FOR_A_BROWSER + held[asking]
        return [slot for slot in self.taken if is_hoard and slot.address == address]

    def _free_one_of(self, slots: list[PageSlot]) -> bool:
        """Free the oldest unconnected slot, or else the oldest. False if there are none."""
        if slots:
            self.free(min(slots, key=lambda slot: slot.connected))
        return bool(slots)

    def with_kernel(self, kernel: str) -> PageSlot | None:
        return next((slot for slot in self.taken if slot.kernel == kernel), None)

    def free(self, slot: PageSlot) -> None:
        if slot in self.taken:
            self.taken.remove(slot)
            self._on_freed(slot)
