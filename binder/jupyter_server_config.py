"""On Binder, Jupyter starts the standalone app and passes /thousand/ through to it.

The app's home page links to the notebooks in JupyterLab, whose launcher leads back to the app.
"""

import sys

c = get_config()  # noqa: F821 - Jupyter provides it

c.ServerProxy.servers = {
    "thousand": {
        "command": [
            *(sys.executable, "-P", "-m", "thousand", "serve", "--no-browser"),
            *("--port", "{port}", "--base-url", "{base_url}thousand/"),
        ],
        "environment": {"THOUSAND_NOTEBOOKS_URL": "{base_url}lab/tree/lessons/explore/index.ipynb"},
        "absolute_url": True,
        "timeout": 60,
        "launcher_entry": {"title": "Thousand"},
    }
}
c.ServerApp.default_url = c.LabApp.default_url = "/thousand/"
