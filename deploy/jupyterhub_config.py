"""A JupyterHub on one machine, which starts Thousand for each user. See docs/running/deployment.md.

It needs THOUSAND_DATABASE_URL and THOUSAND_HUB_URL in the environment.
UNTESTED: HTTPS, which a proxy in front of it must provide.
"""

import logging
import os
import re
import sys
from pathlib import Path
from urllib.parse import urlsplit

from thousand.parsing.names import names_in
from thousand.server.compiling import compile_solver
from thousand.storage.database import Database
from thousand.text.phrases import Problem

c = get_config()  # noqa: F821 - JupyterHub provides it

for needed in ("THOUSAND_DATABASE_URL", "THOUSAND_HUB_URL"):
    if not os.environ.get(needed):
        sys.exit(f"Set {needed}; see docs/running/deployment.md.")
try:
    Database().close()
except Problem as problem:
    sys.exit(str(problem))
compile_solver()

public_url = os.environ["THOUSAND_HUB_URL"].rstrip("/") + "/"
c.JupyterHub.public_url = public_url
listen = os.environ.get("THOUSAND_HUB_LISTEN", "127.0.0.1:8000")
c.JupyterHub.bind_url = f"http://{listen}{urlsplit(public_url).path}"
c.JupyterHub.active_server_limit = 60
# Where Debian's configurable-http-proxy has its modules, which only Debian's own Node.js knows.
os.environ.setdefault("NODE_PATH", "/usr/share/nodejs")

# Each user chooses a password at their first login. Any other authenticator can take its place.
c.JupyterHub.authenticator_class = "firstuseauthenticator.FirstUseAuthenticator"
listed = os.environ.get("THOUSAND_HUB_USERS", "")
roster = {name for entry in names_in(listed) for name in entry.split()}
if re.search("[,;]", listed) and (not roster or roster != set(names_in(listed))):
    sys.exit("THOUSAND_HUB_USERS must list names of one word each, all parted in the same way.")
sign_up = os.environ.get("THOUSAND_HUB_SIGN_UP", "").strip().lower() or "closed"
if sign_up not in ("open", "closed"):
    sys.exit("THOUSAND_HUB_SIGN_UP must be open or closed.")
is_open = sign_up == "open"
if is_open and roster:
    sys.exit("Set THOUSAND_HUB_USERS or THOUSAND_HUB_SIGN_UP=open, not both.")
if not is_open and not roster:
    print(
        "Only those who have an account already can log in. To let others in, list them all in "
        "THOUSAND_HUB_USERS, or set THOUSAND_HUB_SIGN_UP=open; see docs/running/deployment.md.",
        file=sys.stderr,
    )
c.Authenticator.allowed_users = roster
c.Authenticator.allow_all = c.FirstUseAuthenticator.create_users = is_open
c.Authenticator.allow_existing_users = not roster

# Every server runs under the hub's own account. That is safe only because it is the standalone
# app, which runs no code for a client. Never start Jupyter's own server with this spawner.
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = str(Path.home())
c.Spawner.cmd = [sys.executable, "-P", "-m", "thousand", "hub-server"]
c.Spawner.env_keep = ["PATH", "LANG", "LC_ALL", "XDG_CACHE_HOME"]
c.Spawner.env_keep += ["NUMBA_CACHE_DIR", "NUMBA_CPU_NAME"]
c.Spawner.env_keep += ["THOUSAND_DATABASE_URL", "THOUSAND_LESSONS"]
c.Spawner.env_keep += [f"THOUSAND_CHAT_{name}" for name in ("URL", "MODEL", "KEY", "DAILY_CALLS")]
c.Spawner.environment = {"THOUSAND_PUBLIC_URL": f"{public_url}hub/user-redirect/"}
c.Spawner.http_timeout = 180  # A whole class arrives at once.

# The hub would log keys and codes, as part of the address to go to after logging in.
is_private = re.compile(r"(key|code)(=|%(25)*3D)").search
logging.getLogger("tornado.access").addFilter(lambda line: not is_private(line.getMessage()))
