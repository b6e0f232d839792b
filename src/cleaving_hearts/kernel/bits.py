"""Counting and finding the bits of an int64 mask."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import false_bit, get_or_insert_function
from numba.core.registry import cpu_target
from numba.extending import intrinsic

from cleaving_hearts.kernel.compiler import inlined


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """Wrap an LLVM instruction on an int64, for which Numba has no name of its own."""

    def typed(_context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    wrapped: Callable[[int], int] = intrinsic(typed)
    return wrapped


#: How many bits are set.
count = _instruction(lambda code, mask: code.ctpop(mask))
#: The number of the lowest bit set, or 64 for an empty mask.
lowest = _instruction(lambda code, mask: code.cttz(mask, false_bit))
#: The number of the highest bit set, or -1 for an empty mask.
highest = _instruction(lambda code, mask: code.sub(mask.type(63), code.ctlz(mask, false_bit)))

#: A small stored integer as an int64, so that its callees are compiled once.
widen: Callable[[Any], int] = np.int64  # type: ignore[assignment]
#: An index known not to be negative, so that Numba does not check whether it counts from the end.
unsigned: Callable[[int], int] = np.uint64  # type: ignore[assignment]

_EACH_BYTE = 0x0101010101010101
_NTH_IN_BYTE = np.array(
    [sorted(range(8), key=lambda bit: ~byte >> bit & 1) for byte in range(256)], np.int8
).ravel()


@inlined
def nth_by_bytes(mask: int, n: int) -> int:
    """The number of the set bit that has `n` set bits below it, in a mask of at most 56 bits.

    A loop over the bits would end on a branch that the processor cannot predict. Instead, count
    all bytes at once, find the byte in which the running count passes `n`, and look the rest up.
    """
    counts = mask - (mask >> 1 & 0x55 * _EACH_BYTE)
    counts = (counts & 0x33 * _EACH_BYTE) + (counts >> 2 & 0x33 * _EACH_BYTE)
    running = (counts + (counts >> 4) & 0x0F * _EACH_BYTE) * _EACH_BYTE
    passed = (n + 64) * _EACH_BYTE - running & 64 * _EACH_BYTE
    shift = 8 * count(passed)
    before = running << 8 >> shift & 255
    return shift + int(_NTH_IN_BYTE[(mask >> shift & 255) << 3 | n - before & 7])


@intrinsic  # type: ignore[untyped-decorator]
def _deposit(_context: Any, bits: Any, mask: Any) -> Any:
    """Spread `bits` over the set bits of `mask`."""

    def emit(_c: Any, builder: Any, _signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(ir.IntType(64), [ir.IntType(64)] * 2)
        pdep = get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pdep.64")
        return builder.call(pdep, args)

    return types.int64(types.int64, types.int64), emit


@inlined
def _nth_by_deposit(mask: int, n: int) -> int:
    return lowest(_deposit(1 << n, mask))


_HAS_BMI2 = "+bmi2" in cpu_target.target_context.codegen().magic_tuple()[2]
#: What `nth_by_bytes` finds, in two instructions on the processors that have them.
nth = _nth_by_deposit if _HAS_BMI2 else nth_by_bytes
