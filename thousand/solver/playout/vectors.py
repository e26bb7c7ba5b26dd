"""The one operation that the networks spend their time in, written as vector instructions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

_intrinsic: Any = extending.intrinsic
_ir: Any = cgutils

LANES = 8
"""The numbers in one vector. Every width is a multiple of it."""
RowSum = Callable[[Any, Any, Any, Any, Any, int], None]


def row_sum(width: int) -> RowSum:
    """A compiled function `(out, start, matrix, rows, factors, count)` for rows of that width.

    It sets `out` to `start` plus each of the first `count` rows times its factor. The sum stays in
    registers, which a loop in numba does not manage. The order of the additions is fixed, so every
    CPU gets the very same numbers.
    """
    vector = ir.VectorType(ir.FloatType(), LANES)
    first_lane = ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        out, start, matrix, rows, factors = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args[:-1], arguments, strict=False)
        )

        def vectors(row: Any) -> list[Any]:
            first = builder.bitcast(row, vector.as_pointer())
            return [builder.gep(first, [ir.IntType(64)(n)]) for n in range(width // LANES)]

        totals = [_ir.alloca_once_value(builder, builder.load(v, align=4)) for v in vectors(start)]
        with _ir.for_range(builder, arguments[-1]) as loop:
            row, factor = (builder.load(builder.gep(a, [loop.index])) for a in (rows, factors))
            cells = builder.gep(matrix, [builder.mul(row, row.type(width))])
            single = builder.insert_element(vector(ir.Undefined), factor, ir.IntType(32)(0))
            spread = builder.shuffle_vector(single, single, first_lane)
            for total, cell in zip(totals, vectors(cells), strict=True):
                term = builder.fmul(spread, builder.load(cell, align=4))
                builder.store(builder.fadd(builder.load(total), term), total)
        for total, cell in zip(totals, vectors(out), strict=True):
            builder.store(builder.load(total), cell, align=4)
        return context.get_dummy_value()

    def typed(
        typing_context: Any, out: Any, start: Any, matrix: Any, rows: Any, factors: Any, count: Any
    ) -> Any:
        return types.none(out, start, matrix, rows, factors, types.int64), generate

    return cast(RowSum, _intrinsic(typed))
