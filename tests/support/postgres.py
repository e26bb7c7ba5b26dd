"""A real PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.support.servers import free_port

PASSWORD = "s3cret@/%word"


def _programs():
    """Debian keeps the server's programs off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if found := debians[-1] if debians else shutil.which("initdb"):
        return Path(found).parent
    assert not os.environ.get("CI"), "CI must install PostgreSQL"
    pytest.skip("PostgreSQL is not installed")


class Postgres:
    def __init__(self):
        self._programs, self.port = _programs(), free_port()
        # It refuses to run as root, and no other user may enter pytest's folders.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="thousand-postgres-"))

    def __enter__(self):
        password = self._folder / "password"
        password.write_text(PASSWORD)
        for path in (self._folder, password) if self._user else ():
            shutil.chown(path, self._user)
        login = ("--username=thousand", "--auth=scram-sha-256", f"--pwfile={password}")
        self._run("initdb", "--no-sync", "--no-locale", "--encoding=UTF8", *login)
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write("unix_socket_directories = ''\nfsync = off\n")
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--log=log")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True)

    def url(self, name):
        return f"postgresql://thousand:{quote(PASSWORD, safe='')}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The URL of an empty one."""
        import psycopg  # On Windows on ARM, it loads only where PostgreSQL is installed.

        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)
