"""What can be checked of `deploy/` with no cluster, and the refusals of a wrong setup."""

import logging
import os
import re
import subprocess
import sys

import pytest
import yaml
from firstuseauthenticator import FirstUseAuthenticator
from jupyterhub.app import JupyterHub
from jupyterhub.auth import Authenticator
from jupyterhub.spawner import Spawner

from tests.support.hub import DEPLOY

VALUES = yaml.safe_load((DEPLOY / "values.yaml").read_text())


def refusal(folder, *command, **env):
    own = {name: value for name, value in os.environ.items() if "JUPYTERHUB" not in name}
    done = subprocess.run(
        [sys.executable, "-m", *command], cwd=folder, env=own | env, capture_output=True, text=True
    )
    assert done.returncode and "Traceback" not in done.stderr
    return done.stderr


def test_the_values_start_the_app_which_needs_a_hub(tmp_path):
    assert "needs JupyterHub" in refusal(tmp_path, *VALUES["singleuser"]["cmd"])


def test_the_hub_does_not_start_without_its_database(tmp_path):
    env = {"THOUSAND_HUB_URL": "http://127.0.0.1", "THOUSAND_DATABASE_URL": "mysql://a:s3cret@/b"}
    said = refusal(tmp_path, "jupyterhub", f"--config={DEPLOY / 'jupyterhub_config.py'}", **env)
    assert "THOUSAND_DATABASE_URL must look like" in said and "s3cret" not in said


@pytest.mark.parametrize("owner", [JupyterHub, Authenticator, FirstUseAuthenticator, Spawner])
def test_the_values_set_only_what_the_hub_has(owner):
    assert set(VALUES["hub"]["config"][owner.__name__]) <= set(owner.class_traits(config=True))


def test_the_values_keep_keys_and_codes_out_of_the_log(monkeypatch):
    log = logging.getLogger("tornado.access")
    monkeypatch.setattr(log, "filters", [])
    exec(VALUES["hub"]["extraConfig"]["private-addresses"], {})
    lines = ["/hub/home", "/hub/login?next=%3Fkey%3D7e", "?next=%253Fcode%253D123456"]
    kept = [line for line in lines if log.filter(logging.makeLogRecord({"msg": line}))]
    assert kept == ["/hub/home"]


def test_no_file_holds_a_password():
    assert list(VALUES["singleuser"]["extraEnv"]["THOUSAND_DATABASE_URL"]) == ["valueFrom"]
    texts = [path.read_text() for path in DEPLOY.iterdir() if path.is_file()]
    assert not any(re.search(r"://\S*@", text) for text in texts)
