"""How the kernel's functions are compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from thousand.solver import cache

F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba
# The kernel allocates nothing, so it can do without numba's memory runtime.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """Compile a function that only compiled code calls. It is cached as a part of its callers."""
    return cast(F, _numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """Compile an inner function inline, as it is too hot to be worth a call."""
    return cast(F, _numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def entry(*arguments: object) -> Callable[[F], F]:
    """Compile a function that Python calls, at once, or load it from the cache."""

    def compiled(function: F) -> F:
        dispatcher = _numba.njit(**_OPTIONS)(function)
        if folder := cache.folder():
            # Numba reads this setting once for each function, so other users of it keep theirs.
            usual, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, str(folder)
            try:
                dispatcher.enable_caching()
            finally:
                _numba.config.CACHE_DIR = usual
        try:
            dispatcher.compile(arguments)
        except OSError:
            # A full disk stops only the saving.
            if not dispatcher.signatures:
                raise
        dispatcher.disable_compile()
        return cast(F, dispatcher)

    return compiled
