"""What `run.py` installs on each kind of machine. `scripts/check_wheels.py` asks the index."""

import pytest

import run


@pytest.mark.parametrize(
    ("machine", "python", "pinned"),
    [
        ("linux-x86_64", (3, 11), True),
        ("macosx-arm64", (3, 13), True),
        ("win-amd64", (3, 14), False),
        (run.INTEL_MAC, (3, 12), False),
        (run.ARM_WINDOWS, (3, 12), False),
    ],
)
def test_the_pins_are_used_only_where_they_have_wheels(machine, python, pinned):
    assert not run.unsupported(machine, python)
    options = run.versions_for(machine, python)
    assert ("constraints.txt" in options, "--only-binary" in options) == (pinned, not pinned)


def test_a_python_without_numba_is_told_which_to_use():
    assert run.unsupported(run.INTEL_MAC, (3, 14)).endswith("an Intel Mac. Use 3.11 to 3.13.")
    assert run.unsupported(run.ARM_WINDOWS, (3, 11)).endswith("Use 3.12 or newer.")


def test_falling_back_on_pip_keeps_the_environment_that_is_there(tmp_path, monkeypatch):
    python, commands = tmp_path / "python", []
    python.touch()
    for name, value in {"HOME": tmp_path, "PROGRAMS": tmp_path, "PYTHON": str(python)}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(run, "run", lambda *command, folder=None: commands.append(command[:3]))
    assert run.install_with_pip(".")
    assert commands == [(str(python), "-m", "ensurepip"), (str(python), "-m", "pip")]
    assert list(tmp_path.iterdir()) == [python]
