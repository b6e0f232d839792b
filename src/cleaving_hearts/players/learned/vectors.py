"""A network layer as whole-vector instructions.

Plain Numba loops load and store every running sum for each input. Here the sums stay in
registers, and only the inputs that are not zero are visited.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from cleaving_hearts.kernel.state import layout

_FLOAT, _INT = ir.FloatType(), ir.IntType(64)
_LANES = 16
_ZEROS = ir.VectorType(_FLOAT, _LANES)(None)
_REGISTER_FLOATS = 96  # what AVX2 can hold, with room to spare for the multiplier


def features(**sizes: int) -> np.dtype[np.void]:
    """A record of named float32 inputs, each a number or a row, padded to a multiple of eight."""
    fields = {name: "f4" if size == 1 else ("f4", size) for name, size in sizes.items()}
    spare = -sum(sizes.values()) % 8
    return layout(**fields, padding=("f4", spare)) if spare else layout(**fields)


def _floats(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    """A pointer to the floats of a record, or of an array inside a record."""
    if isinstance(kind, types.Array):
        value = context.make_array(kind)(context, builder, value).data
    return builder.bitcast(value, _FLOAT.as_pointer())


def _vector_at(builder: Any, floats: Any, start: int, width: int = _LANES) -> Any:
    vector = ir.VectorType(_FLOAT, width)
    return builder.bitcast(builder.gep(floats, [_INT(start)]), vector.as_pointer())


def _each_nonzero(builder: Any, inputs: Any, first: int, size: int) -> Iterator[Any]:
    """Emit a loop over the places of the inputs that are not zero; the caller emits its body."""
    chunk = builder.load(_vector_at(builder, inputs, first, size), align=4)
    flags = builder.bitcast(builder.fcmp_ordered("!=", chunk, chunk.type(None)), ir.IntType(size))
    pending = cgutils.alloca_once_value(builder, builder.zext(flags, _INT))
    check, body, done = (builder.append_basic_block(name) for name in ("check", "body", "done"))
    builder.branch(check)
    builder.position_at_end(check)
    mask = builder.load(pending)
    builder.cbranch(cgutils.is_not_null(builder, mask), body, done)
    builder.position_at_end(body)
    builder.store(builder.and_(mask, builder.sub(mask, _INT(1))), pending)
    yield builder.add(builder.cttz(mask, cgutils.true_bit), _INT(first))
    builder.branch(check)
    builder.position_at_end(done)


def _add_row(builder: Any, sums: dict[int, Any], row: Any, scale: Any) -> None:
    """Add `scale` times a row of weights to the running sums, which are keyed by column."""
    lane = builder.insert_element(_ZEROS, scale, _INT(0))
    scales = builder.shuffle_vector(lane, lane, ir.VectorType(ir.IntType(32), _LANES)(None))
    for column, total in sums.items():
        weights = builder.load(_vector_at(builder, row, column), align=4)
        product = builder.fmul(weights, scales, flags=["contract"])
        builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)


def _layer(*, rectify: bool) -> Any:
    def typed(_context: Any, out: Any, start: Any, inputs: Any, weights: Any) -> Any:
        rows, columns = weights.shape
        width = columns if columns <= _REGISTER_FLOATS else 64

        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            target, bias, source, matrix = (
                _floats(context, builder, *pair) for pair in zip(signature.args, args, strict=True)
            )
            for block in range(0, columns, width):
                sums = {
                    column: cgutils.alloca_once_value(
                        builder, builder.load(_vector_at(builder, bias, column), align=4)
                    )
                    for column in range(block, block + width, _LANES)
                }
                for first in range(0, rows, 64):
                    for index in _each_nonzero(builder, source, first, min(64, rows - first)):
                        row = builder.gep(matrix, [builder.mul(index, _INT(columns))])
                        _add_row(builder, sums, row, builder.load(builder.gep(source, [index])))
                for column, slot in sums.items():
                    total = builder.load(slot)
                    if rectify:
                        positive = builder.fcmp_ordered(">", total, _ZEROS)
                        total = builder.select(positive, total, _ZEROS)
                    builder.store(total, _vector_at(builder, target, column), align=4)
            return context.get_dummy_value()

        return types.void(out, start, inputs, weights), emit

    return intrinsic(typed)


#: `linear(out, start, inputs, weights)` sets `out` to `start + inputs @ weights`.
linear = _layer(rectify=False)
#: The same, with negative results set to zero.
rectified = _layer(rectify=True)


def _zero(_context: Any, record: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        cgutils.memset(builder, args[0], _INT(record.size), 0)
        return context.get_dummy_value()

    return types.void(record), emit


#: `zero(record)` clears every field.
zero: Any = intrinsic(_zero)
