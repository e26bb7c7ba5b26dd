"""How nbval starts the kernels that run the lessons, and which notebooks are slow."""

import tempfile
from pathlib import Path

import nbval.kernel
import pytest

from thousand.server.connections import use_socket_files


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop():
    """Their TCP ports could be taken by another worker's connections before they are bound."""
    usual = nbval.kernel.KernelManager
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:

        def with_socket_files(**options):
            kernel = usual(**options)
            use_socket_files(kernel, Path(folder))
            return kernel

        patch.setattr(nbval.kernel, "KernelManager", with_socket_files)
        return (yield)


def pytest_itemcollected(item):
    if item.path.parent.name == "explore" and item.path.suffix == ".ipynb":
        item.add_marker("slow")
