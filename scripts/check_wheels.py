"""Check from the package index that `run.py` and `run.py test` can install on every platform.

    python -m scripts.check_wheels

It needs uv on the PATH, and installs nothing. A platform passes if every package has a wheel for
it, and numba's is no pre-release. One that `run.py` refuses must indeed fail.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys

import run

PYTHONS = [(3, 11), (3, 12), (3, 13), (3, 14)]
MACHINES = {
    "linux-x86_64": "x86_64-manylinux_2_28",
    "linux-aarch64": "aarch64-manylinux_2_28",
    run.INTEL_MAC: "x86_64-apple-darwin",
    "macosx-arm64": "aarch64-apple-darwin",
    "win-amd64": "x86_64-pc-windows-msvc",
    run.ARM_WINDOWS: "aarch64-pc-windows-msvc",
}
"""uv's name for each platform, by the name that `run.py` uses."""
OLDEST_MACOS = "14.0"


def numba_for(machine: str, python: tuple[int, int], *extra: str) -> str | None:
    """The version of numba that would be installed, or `None` if the install would fail."""
    command = ["uv", "pip", "compile", "pyproject.toml", *extra, "--only-binary", ":all:"]
    command += ["--python-platform", MACHINES[machine], "--python-version", "{}.{}".format(*python)]
    done = subprocess.run(
        [*command, *run.versions_for(machine, python)],
        cwd=run.ROOT,
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
        capture_output=True,
        encoding="utf-8",
    )
    found = re.search(r"^numba==([\d.]+)$", done.stdout, re.MULTILINE)
    return found[1] if found else None


def main() -> int:
    surprises = 0
    for machine in MACHINES:
        for python in PYTHONS:
            app, tests = numba_for(machine, python), numba_for(machine, python, "--extra", "test")
            refusal = run.unsupported(machine, python)
            expected = not app if refusal else bool(app and tests)
            surprises += not expected
            found = refusal or f"numba {app} for the app, {tests} for the tests"
            print(f"{'ok' if expected else 'FAILED':7}{machine:14}{python[0]}.{python[1]}  {found}")
    return int(surprises > 0)


if __name__ == "__main__":
    sys.exit(main())
