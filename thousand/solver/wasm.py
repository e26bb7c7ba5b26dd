"""Calling the search where it is compiled to WebAssembly, as on the static site.

`thousand.site.kernel` builds the library, and the modules that declare its entry points.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

LIBRARY = Path(__file__).with_name("kernel.wasm")

Kind = tuple[int, int] | str
"""An array's dimensions and the size of its items, or `int` or `float`."""

_RETURNED_NONE = -2
"""numba's status for a function with no result. That for one with a result is 0."""


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(LIBRARY))


def entry(name: str, kinds: Sequence[Kind]) -> Callable[..., int]:
    """A function that calls an entry point by numba's convention, on numpy's own memory."""

    def call(*arguments: Any) -> int:
        result, error = ctypes.c_int64(), ctypes.c_void_p()
        pairs = zip(kinds, arguments, strict=True)
        flat = [part for kind, value in pairs for part in _flattened(kind, value)]
        status = _library()[name](ctypes.byref(result), ctypes.byref(error), *flat)
        if status not in (0, _RETURNED_NONE):
            raise RuntimeError(f"{name} failed with status {status}")
        return result.value

    return call


def _flattened(kind: Kind, value: Any) -> Iterator[object]:
    if isinstance(kind, str):
        yield ctypes.c_int64(value) if kind == "int" else ctypes.c_double(value)
        return
    # numpy's default integer has only 32 bits here, so a wrong type is an easy mistake.
    if (value.ndim, value.itemsize) != kind or not value.flags.c_contiguous:
        raise TypeError(f"expected a contiguous array of {kind}, not {value.shape} {value.dtype}")
    yield from (None, None, ctypes.c_int64(value.size), ctypes.c_int64(value.itemsize))
    yield ctypes.c_void_p(value.ctypes.data)
    yield from map(ctypes.c_int64, (*value.shape, *value.strides))
