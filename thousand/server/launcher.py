"""Starts a kernel for the app, without the parts that only someone writing code would use.

It is run by its path, so that nothing of the package is imported before it.
"""

import gc
import os
import sys

if __name__ == "__main__":
    # Most of a kernel's objects come from imports and never die, so looking often finds nothing.
    gc.set_threshold(30_000)
    # A pool of threads in each visitor's kernel would only compete with the other visitors.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # ipykernel does without a debugger that cannot be imported.
    sys.modules["debugpy"] = None  # type: ignore[assignment]

    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance()
