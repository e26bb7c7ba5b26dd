"""The compiled search as WebAssembly, made from the very code that numba has compiled.

numba's LLVM code is given another target, and linked as a library that `ctypes` can load.
"""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
from numba import types
from numba.core.dispatcher import Dispatcher
from numba.np.numpy_support import as_dtype

from thousand.solver.wasm import LIBRARY, Kind

ENTRY_MODULES = ("thousand.solver.kernel.entries", "thousand.solver.playout.entries")
TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+bulk-memory,+mutable-globals,+sign-ext,+nontrapping-fptoint"


def kernel_files() -> dict[str, bytes]:
    """The library, and the modules that call it in place of numba's, by their paths."""
    files = {f"thousand/solver/{LIBRARY.name}": _linked(_object_code())}
    for module in ENTRY_MODULES:
        lines = [
            f"{name} = entry({name!r}, {_argument_kinds(function)!r})"
            for name, function in _entries(module)
        ]
        source = "\n".join(["from thousand.solver.wasm import entry", *lines])
        files[f"{module.replace('.', '/')}.py"] = source.encode()
    return files


def _entries(module: str) -> Iterator[tuple[str, Any]]:
    for name, value in vars(import_module(module)).items():
        is_own = isinstance(value, Dispatcher) and value.py_func.__module__ == module
        if is_own and not name.startswith("_"):
            yield name, value


def _argument_kinds(function: Any) -> list[Kind]:
    (signature,) = function.signatures
    return [_kind_of(argument) for argument in signature]


def _kind_of(argument: Any) -> Kind:
    if not isinstance(argument, types.Array):
        return "int" if isinstance(argument, types.Integer) else "float"
    return argument.ndim, as_dtype(argument.dtype).itemsize


def _object_code() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, reloc="pic", opt=2, codemodel="default"
    )
    entries = [entry for module in ENTRY_MODULES for entry in _entries(module)]
    whole = llvm.parse_assembly("")
    whole.triple, whole.data_layout = TRIPLE, str(machine.target_data)
    for name, function in entries:
        whole.link_in(_module_of(name, function, machine))
    code: bytes = machine.emit_object(whole)
    return code


def _module_of(name: str, function: Any, machine: Any) -> Any:
    """One entry point under its plain name, without the wrapper that Python calls natively."""
    (compiled,) = function.overloads.values()
    code = str(compiled.library._get_module_for_linking())
    # What the host's CPU can do means nothing to another target.
    module = llvm.parse_assembly(re.sub(r'"(target|tune)-(cpu|features)"="[^"]*"', "", code))
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if value.name == compiled.fndesc.mangled_name:
            value.name, value.linkage = name, "external"
        elif not value.is_declaration:
            value.linkage = "internal"
    passes = llvm.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options()))
    return module


def _linked(object_code: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as name:
        source, library = Path(name) / "kernel.o", Path(name) / LIBRARY.name
        source.write_bytes(object_code)
        linker = [sys.executable, "-m", "ziglang", "wasm-ld"]
        options = ["--experimental-pic", "--shared", "--export-dynamic", "--strip-all"]
        subprocess.run([*linker, *options, str(source), "-o", str(library)], check=True)
        return library.read_bytes()
