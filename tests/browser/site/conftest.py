import os

import pytest

from tests.support.sites import built_site, file_server


@pytest.fixture(scope="session")
def site_root(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    return built_site(own.parent if "PYTEST_XDIST_WORKER" in os.environ else own)


@pytest.fixture(scope="session")
def site(site_root, tmp_path_factory):
    with file_server(tmp_path_factory.mktemp("files"), site_root) as running:
        yield running
