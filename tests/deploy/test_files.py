"""What can be checked of `deploy/` with no cluster, and the refusals of a wrong setup."""

import io
import logging
import os
import re
import runpy
import subprocess
import sys
from types import SimpleNamespace

import pytest
import yaml
from firstuseauthenticator import FirstUseAuthenticator
from jupyterhub.app import JupyterHub
from jupyterhub.auth import Authenticator
from jupyterhub.spawner import Spawner
from traitlets.config import Config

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


@pytest.mark.slow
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


def hub_settings(monkeypatch, **env):
    monkeypatch.setattr(
        os, "environ", {"THOUSAND_DATABASE_URL": "x", "THOUSAND_HUB_URL": "x", **env}
    )
    monkeypatch.setattr("thousand.storage.database.Database", io.StringIO)
    monkeypatch.setattr("thousand.server.compiling.compile_solver", lambda: None)
    monkeypatch.setattr(logging.getLogger("tornado.access"), "filters", [])
    config = Config()
    runpy.run_path(str(DEPLOY / "jupyterhub_config.py"), {"get_config": lambda: config})
    return config


@pytest.mark.parametrize(
    ("env", "admitted"),
    [
        ({}, ["old"]),
        ({"THOUSAND_HUB_USERS": "ann"}, ["ann"]),
        ({"THOUSAND_HUB_SIGN_UP": " Open"}, ["ann", "old", "stranger"]),
    ],
)
def test_a_hub_is_closed_unless_its_owner_opens_it(monkeypatch, env, admitted):
    login = FirstUseAuthenticator(config=hub_settings(monkeypatch, **env))
    login.add_user(SimpleNamespace(name="old"))
    names = ("ann", "old", "stranger")
    assert [name for name in names if login.allow_all or login.check_allowed(name)] == admitted
    assert login.create_users == ("stranger" in admitted)


@pytest.mark.parametrize(("sign_up", "users"), [("yes", ""), ("open", "ann")])
def test_an_unclear_sign_up_stops_the_hub(monkeypatch, sign_up, users):
    with pytest.raises(SystemExit, match="THOUSAND_HUB_SIGN_UP"):
        hub_settings(monkeypatch, THOUSAND_HUB_SIGN_UP=sign_up, THOUSAND_HUB_USERS=users)


def test_binder_runs_the_solver_for_the_cpu_that_it_was_built_for():
    binder = DEPLOY.parent / "binder"
    built_for = re.search(r"NUMBA_CPU_NAME=(\w+) .*warmup", (binder / "postBuild").read_text())[1]
    assert f"export NUMBA_CPU_NAME={built_for}\nexec " in (binder / "start").read_text()
