import asyncio

import pytest

from thousand.server import kernel_pool
from thousand.server.kernel_pool import KernelPool, ReadyKernel, StartError
from thousand.server.page_slots import (
    MOST_FOR_A_BROWSER,
    MOST_FOR_A_TEACHER,
    RESERVE,
    PageSlots,
    VisitorRole,
)


def slots_for(most):
    kinds = {"m": VisitorRole.MEMBER, "t": VisitorRole.TEACHER, "s": VisitorRole.STRANGER}
    freed = []
    return PageSlots(most, lambda device: kinds[device[0]], freed.append), freed


def open_page(slots, device, address=None):
    if slot := slots.take(device, address or device):
        slot.connected = True
    return slot


def test_a_room_full_of_members_still_takes_the_teacher_and_a_reload():
    slots, freed = slots_for(2)
    taken = [open_page(slots, f"m{number}") for number in range(2 + RESERVE)]
    assert all(taken) and not open_page(slots, "m late") and not open_page(slots, "s")
    assert open_page(slots, "m0") and freed == taken[:1]
    assert all(open_page(slots, "t") for _page in range(3 * MOST_FOR_A_TEACHER))
    assert len(slots.taken) == 2 + RESERVE + MOST_FOR_A_TEACHER
    assert {slot.device for slot in freed[1:]} == {"t"}


def test_a_browser_loses_a_page_that_has_gone_before_one_in_use():
    slots, freed = slots_for(60)
    own = [open_page(slots, "s") for _page in range(MOST_FOR_A_BROWSER)]
    own[2].connected = False
    assert open_page(slots, "s") and freed == [own[2]]


def test_one_address_that_drops_its_cookies_gives_way_to_others():
    slots, freed = slots_for(10)
    open_page(slots, "m", "hoarder")
    assert sum(bool(open_page(slots, f"s{number}", "hoarder")) for number in range(30)) == 9
    assert open_page(slots, "s new", "phone") and [slot.device for slot in freed] == ["s0"]


class Starter:
    def __init__(self, fails=False):
        self.fails, self.begun, self.finish = fails, 0, asyncio.Semaphore(0)

    async def __call__(self):
        self.begun += 1
        if self.fails:
            raise RuntimeError("no kernel")
        await self.finish.acquire()
        return ReadyKernel(str(self.begun), "")


async def settle():
    for _turn in range(10):
        await asyncio.sleep(0)


def test_refilling_is_one_at_a_time_but_arrivals_never_wait_for_its_pause(monkeypatch):
    monkeypatch.setattr(kernel_pool, "PAUSE_SECONDS", 3600)

    async def run():
        kernels = KernelPool(start := Starter(), lambda: 10)
        kernels.refill()
        start.finish.release()
        await settle()
        assert (start.begun, len(kernels.ready)) == (1, 1)
        waits = [kernels.take() for _arrival in range(3)]
        await settle()
        assert [wait.done() for wait in waits] == [True, False, False] and start.begun == 3
        waits[1].cancel()
        start.finish.release()
        await settle()
        assert waits[2].done()

    asyncio.run(run())


def test_kernels_that_cannot_start_are_not_tried_for_ever():
    async def run():
        kernels = KernelPool(start := Starter(fails=True), lambda: 5)
        with pytest.raises(StartError):
            await kernels.warm_up(lambda ready: None)
        with pytest.raises(StartError):
            await kernels.take()
        await settle()
        begun = start.begun
        await settle()
        assert start.begun == begun

    asyncio.run(run())
