"""Kernels and servers come and go. The learner's place does not."""

import pytest

from tests.support.servers import WorkshopServer, eventually, free_port

pytestmark = pytest.mark.slow


LOST = "[data-role=connection-lost]"


def in_class(new_tab, server):
    tab = new_tab(f"{server.url}?page=class&code={server.code}")
    tab.settle()
    tab.page.fill("form[data-do=name] input", "Ann")
    tab.press("form[data-do=name] button")
    return tab


def in_mid_deal(new_tab, server):
    tab = in_class(new_tab, server)
    tab.visit("page=practice&seed=5")
    tab.await_turn()
    for _move in range(3):
        tab.follow_hint()
    return tab


def comes_back_by_itself(tab, interruption):
    before = tab.position()
    with tab.page.expect_event("load", timeout=120_000):
        interruption()
    tab.await_turn()
    assert tab.position() == before
    assert tab.has(".tk-in-class") and not tab.page.is_visible(LOST)
    for _move in range(2):
        tab.follow_hint()
    assert tab.position() != before


def test_the_page_resumes_after_its_kernel_dies_and_after_the_server_is_killed(new_tab, tmp_path):
    servers = [WorkshopServer(tmp_path, "--port", str(free_port()))]

    def restart():
        servers[0].stop(kill=True)
        tab.page.wait_for_selector(LOST, state="visible")
        servers.append(WorkshopServer(tmp_path))

    try:
        tab = in_mid_deal(new_tab, servers[0])
        in_use = min(servers[0].kernels(), key=lambda kernel: kernel.create_time())
        comes_back_by_itself(tab, in_use.kill)
        comes_back_by_itself(tab, restart)
    finally:
        for server in servers:
            server.stop()


def test_no_kernel_outlives_its_page_or_the_server(new_tab, tmp_path):
    with WorkshopServer(tmp_path, "--port", "0") as server:
        tab = in_class(new_tab, server)
        for _refresh in range(2):
            tab.settle()
            tab.page.reload()
        tab.settle()
        # One for the page and one kept warm, well before the server would cull any.
        eventually(lambda: len(server.kernels()) == 2, seconds=12)
        # Closing the whole profile gives the page no chance to say goodbye.
        tab.context.close()
        eventually(lambda: len(server.kernels()) == 1)
        kernels = server.kernels()
        server.process.terminate()
        server.process.wait(30)
        assert not any(kernel.is_running() for kernel in kernels)
