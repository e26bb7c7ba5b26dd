"""A real JupyterHub on loopback, with the configuration in `deploy/`."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import requests

from benchmarks.client import Browser, Page
from tests.support.servers import Server, eventually, free_port

DEPLOY = Path(__file__).parents[2] / "deploy"


class Hub(Server):
    """Only the ports are the test's own."""

    def __init__(self, folder, database_url, path="/", **env):
        if not shutil.which("configurable-http-proxy"):
            assert not os.environ.get("CI"), "CI must install configurable-http-proxy"
            pytest.skip("configurable-http-proxy is not installed")
        listen, self.folder = f"127.0.0.1:{free_port()}", folder
        self.home = f"http://{listen}{path}"
        self.env = {"HOME": str(folder), "THOUSAND_DATABASE_URL": database_url, **env}
        super().__init__(
            folder,
            "jupyterhub",
            f"--config={DEPLOY / 'jupyterhub_config.py'}",
            f"--JupyterHub.hub_port={free_port()}",
            f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
            env={**self.env, "THOUSAND_HUB_URL": self.home, "THOUSAND_HUB_LISTEN": listen},
        )

    def _address(self):
        assert self.process.poll() is None, self.output
        return "is now running" in self.output and (self.home, urlsplit(self.home).port)

    def teachers_link(self):
        command = [sys.executable, "-m", "thousand", "teacher-link", "--data-dir", self.folder]
        command += ["--url", f"{self.home}hub/user-redirect/"]
        return subprocess.check_output(command, env=os.environ | self.env, text=True).strip()

    def server_of(self, name):
        (found,) = (
            child
            for child in self.process.children()
            if child.environ().get("JUPYTERHUB_USER") == name
        )
        return found


class Visit:
    """A new browser that opens an address, logs in, and follows the hub to the app."""

    def __init__(self, address, name):
        self.session = requests.Session()
        form = self.session.get(address)
        typed = {"username": name, "password": f"password of {name}"}
        page = self.session.post(form.url, {**typed, "_xsrf": self.session.cookies["_xsrf"]})

        def arrived():
            nonlocal page
            page.raise_for_status()
            if "/spawn-pending/" not in page.url:
                return True
            time.sleep(0.4)
            page = self.session.get(page.url)
            return False

        eventually(arrived, 120)
        self.url, _, self.query = page.url.partition("?")
        self._loaded = page.text

    def browser(self, url):
        """With the cookies that are for its own server, wherever it is pointed."""
        browser, own = Browser(url), urlsplit(self.url).path
        browser.cookies = {c.name: c.value for c in self.session.cookies if own.startswith(c.path)}
        return browser

    async def page(self):
        page = Page(self.browser(self.url), self.query, self._loaded)
        await page.connect()
        await page.say_hello()
        return page
