import pytest

from tests.support.chat_server import chat_server


@pytest.fixture
def service(monkeypatch):
    with chat_server(monkeypatch) as server:
        yield server
