"""Set up and run Thousand with nothing but Python 3.11 or newer.

    python run.py            serve the app
    python run.py test       run the quick tests; further arguments go to pytest
    python run.py test --all run the slow ones too
    python run.py lint       run ruff, mypy and import-linter
    python run.py install    only install what those two need
    python run.py lab        or any other `thousand` command

The first run installs into `.venv`, with uv if that is on the PATH. Later runs need no network.
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PROGRAMS = HOME / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))

OLDEST = (3, 11)
NEWEST_PINNED = (3, 13)
"""A newer Python may have no builds of the pinned versions, so it gets the latest instead."""
INTEL_MAC, ARM_WINDOWS = "macosx-x86_64", "win-arm64"
"""Some pinned versions have no builds for these either."""

NO_NUMBA = (
    "The coach needs numba, which is not built for Python {python} on {machine}. Use {other}."
)
NO_VENV = "This Python cannot make an environment. On Debian or Ubuntu, get python3-venv."
FAILED = "The installation failed; see above. The first run needs the internet."
LONG_PATHS = " If a path was too long, move this folder to a short one, such as C:\\thousand."

MOST_WORKERS = 4
CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def run(*command: str, folder: Path | None = None) -> int:
    with subprocess.Popen(command, cwd=folder) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue  # The child has had the same Ctrl+C, and is stopping.


def create_environment() -> None:
    try:
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit(NO_VENV)


def install_with_uv(*arguments: str) -> bool:
    """Several times quicker than pip, which is still there for when uv is missing or fails."""
    if not (uv := shutil.which("uv")):
        return False
    if not Path(PYTHON).exists():
        venv.create(HOME, symlinks=os.name != "nt")
    return not run(uv, "pip", "install", "--python", PYTHON, *arguments, folder=ROOT)


def install_with_pip(*arguments: str) -> bool:
    # An environment that uv filled has no pip. It may be of another Python than this one, so its
    # own Python adds pip to it.
    if not Path(PYTHON).exists():
        create_environment()
    elif not any(PROGRAMS.glob("pip*")) and run(PYTHON, "-m", "ensurepip"):
        sys.exit(NO_VENV)
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    return not run(*pip, *arguments, folder=ROOT)


def link_by_relative_path(home: Path, root: Path) -> None:
    """The installer writes the project's path in UTF-8. Before 3.12.4, Python on Windows reads it
    in the local code page, and so cannot find a project in a folder such as `Ольга`."""
    for link in home.glob("[Ll]ib/**/*thousand.pth"):
        link.write_text(os.path.relpath(root, link.parent), "ascii")


def this_machine() -> str:
    """The kind of Python, which may be an emulated one. A Mac's is often built for both kinds."""
    return f"macosx-{platform.machine()}" if sys.platform == "darwin" else sysconfig.get_platform()


def unsupported(machine: str, python: tuple[int, int]) -> str:
    """Why Thousand cannot be installed there, or nothing if it can."""
    version = "{}.{}".format(*python)
    if machine == INTEL_MAC and python > (3, 13):
        return NO_NUMBA.format(python=version, machine="an Intel Mac", other="3.11 to 3.13")
    if machine == ARM_WINDOWS and python < (3, 12):
        return NO_NUMBA.format(python=version, machine="Windows on ARM", other="3.12 or newer")
    return ""


def versions_for(machine: str, python: tuple[int, int]) -> list[str]:
    """The installer's options: the pinned versions, or else the newest that need no compiler."""
    is_pinned = python <= NEWEST_PINNED and machine not in (INTEL_MAC, ARM_WINDOWS)
    return ["-c", "constraints.txt"] if is_pinned else ["--only-binary", ":all:"]


def install(*extras: str) -> None:
    """Install the project, unless this same recipe has been installed from this same folder."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamps = [HOME / f"installed-{name}" for name in ("app", *extras)]
    is_current = all(stamp.exists() and stamp.read_text("ascii") == wanted for stamp in stamps)
    if is_current and Path(PYTHON).exists():
        return
    machine, python = this_machine(), sys.version_info[:2]
    if cause := unsupported(machine, python):
        sys.exit(cause)
    print("Installing into .venv. This happens once, and takes a minute or two.", flush=True)
    project = f".[{','.join(extras)}]" if extras else "."
    arguments = ["--quiet", *versions_for(machine, python), "-e", project]
    if not install_with_uv(*arguments) and not install_with_pip(*arguments):
        sys.exit(FAILED + (LONG_PATHS if os.name == "nt" else ""))
    link_by_relative_path(HOME, ROOT)
    for stamp in stamps:
        stamp.write_text(wanted, "ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST:
        sys.exit("Thousand needs Python 3.11 or newer; this is " + sys.version.split()[0])
    # Each page load is a new process, which without bytecode would compile every module again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if arguments == ["install"]:
        install("lint", "test")
        return 0
    if arguments[:1] == ["test"]:
        install("test")
        # In file order, so that the long browser tests are not left until last.
        workers = min(os.cpu_count() or 1, MOST_WORKERS)
        in_parallel = ["-n", str(workers), "--dist", "loadfile", "--no-loadscope-reorder"]
        chosen = [] if "--all" in arguments else ["-m", "not slow"]
        rest = [each for each in arguments[1:] if each != "--all"]
        return run(PYTHON, "-m", "pytest", *in_parallel, *chosen, *rest, folder=ROOT)
    if arguments[:1] == ["lint"]:
        install("lint")
        return max(run(str(PROGRAMS / tool), *rest, folder=ROOT) for tool, *rest in CHECKS)
    install(*(["site"] if arguments[:1] == ["site"] else []))
    command = [PYTHON, "-m", "thousand", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that a signal sent to this process reaches the server.
    return run(*command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
