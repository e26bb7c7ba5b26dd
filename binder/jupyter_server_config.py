"""On Binder, Jupyter starts the standalone app and passes /thousand/ through to it."""

import sys

c = get_config()  # noqa: F821 - Jupyter provides it

c.ServerProxy.servers = {
    "thousand": {
        "command": [
            *(sys.executable, "-P", "-m", "thousand", "serve", "--no-browser"),
            *("--port", "{port}", "--base-url", "{base_url}thousand/"),
        ],
        # As in postBuild, or the solver would be compiled again within the timeout.
        "environment": {"NUMBA_CPU_NAME": "generic"},
        "absolute_url": True,
        "timeout": 60,
        "launcher_entry": {"title": "Thousand"},
    }
}
c.ServerApp.default_url = c.LabApp.default_url = "/thousand/"
