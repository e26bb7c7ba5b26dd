"""Starts a kernel for the app, without the parts that only someone writing code would use.

It is run by its path, so that nothing of the package is imported before it, or else it is called
in a forked process.
"""

import gc
import logging
import os
import sys

WARMTH_VARIABLE = "THOUSAND_WARMTH"
"""What is loaded before a visitor comes: the app's frame alone, all its `pages`, or the `coach`."""


def prepare() -> None:
    """Load what every kernel needs. This starts no thread and opens no database."""
    # Most of a kernel's objects come from imports and never die, so looking often finds nothing.
    gc.set_threshold(30_000)
    # A pool of threads in each visitor's kernel would only compete with the other visitors.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # ipykernel does without a debugger that cannot be imported.
    sys.modules["debugpy"] = None  # type: ignore[assignment]

    import ipykernel.kernelapp  # noqa: F401

    try:
        from thousand.server import warming

        warming.load(os.environ.get(WARMTH_VARIABLE, ""))
    except Exception:
        # The visitor who needs the broken part is told so.
        logging.getLogger("thousand").exception("Warming up failed")
    gc.freeze()


def run(arguments: list[str]) -> None:
    """Run a kernel in this process until it is ended."""
    import comm
    from ipykernel.kernelapp import IPKernelApp
    from ipywidgets import Widget

    app = IPKernelApp.instance()
    app.initialize(arguments)  # type: ignore[no-untyped-call]
    # A page may ask for the widget's state, but may not make widgets of its own.
    comm.get_comm_manager().register_target(
        "jupyter.widget.control", Widget.handle_control_comm_opened
    )
    app.start()  # type: ignore[no-untyped-call]


def run_forked(arguments: list[str]) -> None:
    """Run a kernel in a forked process, which ends when the server does."""
    import multiprocessing
    import threading

    def end_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(1)

    # Ctrl+C in the terminal is for the server.
    if sys.platform != "win32":
        os.setpgid(0, 0)
    threading.Thread(target=end_with_the_server, daemon=True).start()
    run([*arguments, f"--IPKernelApp.parent_handle={os.getppid()}"])


if __name__ == "__main__":
    prepare()
    run(sys.argv[1:])
