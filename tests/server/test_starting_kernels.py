"""Kernels need no port, and a disk that cannot take their files is named to the visitor."""

import sys

import psutil
import pytest

from tests.server.test_serving import get
from tests.support.servers import app_server, eventually

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="it sets a process's limits"),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with app_server(tmp_path_factory.mktemp("app")) as running:
        yield running


def test_a_kernel_is_reached_through_no_port_that_another_program_could_take(server):
    assert get(server, "/")[0].status == 200
    kernel = min(server.kernels(), key=psutil.Process.create_time)
    assert len({each.laddr for each in kernel.net_connections("unix")} - {""}) == 5
    assert not [each for each in kernel.net_connections("tcp") if each.raddr]


def test_a_full_disk_is_named_once_in_the_log_and_to_each_visitor_until_it_is_mended(server):
    usual = server.process.rlimit(psutil.RLIMIT_FSIZE)
    server.process.rlimit(psutil.RLIMIT_FSIZE, (len(server.output) + 1000, usual[1]))
    eventually(lambda: get(server, "/")[0].status != 200)
    for _visitor in range(3):
        response, body = get(server, "/")
        assert response.status == 503 and b"the disk is full" in body and b"refresh" in body
    assert server.output.count("the disk is full") == 1 and "Traceback" not in server.output
    server.process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert get(server, "/")[0].status == 200
