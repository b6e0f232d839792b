"""A network layer as whole-vector instructions.

Plain Numba loops load and store every running sum for each input. Here the sums stay in
registers, and only the inputs that are not zero are visited. Weights are float32, or `halved`.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from cleaving_hearts.kernel.state import layout

_FLOAT, _INT = ir.FloatType(), ir.IntType(64)
_LANES = 16
_ZEROS = ir.VectorType(_FLOAT, _LANES)(None)
_WORDS = ir.VectorType(ir.IntType(32), _LANES)
#: The sums that the processor's registers hold, with room to spare for the multiplier.
_REGISTER_FLOATS = 256 if binding.get_host_cpu_features().get("avx512f") else 96


def features(**sizes: int) -> np.dtype[np.void]:
    """A record of named float32 inputs, each a number or a row, padded to a multiple of eight."""
    fields = {name: "f4" if size == 1 else ("f4", size) for name, size in sizes.items()}
    spare = -sum(sizes.values()) % 8
    return layout(**fields, padding=("f4", spare)) if spare else layout(**fields)


def _floats(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    """A pointer to the floats of a record, or of an array inside a record."""
    if isinstance(kind, types.Array):
        return context.make_array(kind)(context, builder, value).data
    return builder.bitcast(value, _FLOAT.as_pointer())


def _vector_at(builder: Any, floats: Any, start: int, width: int = _LANES) -> Any:
    vector = ir.VectorType(floats.type.pointee, width)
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


def halved(matrix: NDArray[np.float32]) -> NDArray[np.uint16]:
    """A matrix in bfloat16, with columns paired so that one load gives two vectors of weights."""
    halves = (matrix.view(np.uint32) + 0x8000 >> 16).astype(np.uint16)
    return halves.reshape(-1, 2, _LANES).swapaxes(1, 2).reshape(matrix.shape)


def _weights_at(builder: Any, row: Any, column: int) -> Any:
    if row.type.pointee == _FLOAT:
        return builder.load(_vector_at(builder, row, column), align=4)
    second = column % (2 * _LANES)
    pairs = builder.bitcast(_vector_at(builder, row, column - second), _WORDS.as_pointer())
    keep, bits = (builder.and_, -1 << 16) if second else (builder.shl, 16)
    return builder.bitcast(keep(builder.load(pairs, align=4), _WORDS([bits] * _LANES)), _ZEROS.type)


def _add_row(builder: Any, sums: dict[int, Any], row: Any, scale: Any) -> None:
    """Add `scale` times a row of weights to the running sums, which are keyed by column."""
    lane = builder.insert_element(_ZEROS, scale, _INT(0))
    scales = builder.shuffle_vector(lane, lane, _WORDS(None))
    for column, total in sums.items():
        product = builder.fmul(_weights_at(builder, row, column), scales, flags=["contract"])
        builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)


def _layer(*, rectify: bool) -> Any:
    def typed(_context: Any, out: Any, start: Any, inputs: Any, weights: Any) -> Any:
        rows, columns = weights.shape
        width = max(n for n in range(_LANES, _REGISTER_FLOATS + 1, _LANES) if columns % n == 0)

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
