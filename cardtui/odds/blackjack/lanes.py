"""A row of floats as one value in compiled code, so that it stays in the processor's vector registers.

Numba vectorises one plain loop at a time, and pays for checks and stores at each. The kernels' rows are too
short for that. LLVM fits these values to whatever registers the machine has.
"""

# Numba's extension API has no types.
# mypy: disable-error-code="no-untyped-call, untyped-decorator"

import operator
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

_FLOAT_BYTES = 8
_CACHE_LINE_BYTES = 64


def aligned_rows(rows: int, width: int) -> NDArray[np.float64]:
    """Working space that starts on a cache line: loads that straddle two take nearly twice as long."""
    space = np.empty(rows * width + _CACHE_LINE_BYTES // _FLOAT_BYTES)
    start = -space.ctypes.data % _CACHE_LINE_BYTES // _FLOAT_BYTES
    return space[start : start + rows * width].reshape(rows, width)


class _Lanes(types.Type):
    def __init__(self, width: int) -> None:
        super().__init__(f"Lanes({width})")
        # LLVM would shuffle a vector of ten at every step, so a row is held as powers of two.
        self.pieces = [1 << bit for bit in reversed(range(width.bit_length())) if width >> bit & 1]


@register_model(_Lanes)
class _InRegisters(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: _Lanes) -> None:
        vectors = [ir.VectorType(ir.DoubleType(), piece) for piece in lanes.pieces]
        super().__init__(manager, lanes, ir.LiteralStructType(vectors))


def _pointers(context: Any, builder: Any, signature: Any, arguments: Any, lanes: _Lanes) -> Iterator[Any]:
    """To each piece of the row that an array and an index name."""
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    starts = accumulate(lanes.pieces, initial=0)
    for vector, start in zip(context.get_value_type(lanes).elements, starts, strict=False):
        index = [*cgutils.unpack_tuple(builder, arguments[1]), context.get_constant(types.intp, start)]
        first = cgutils.get_item_pointer(context, builder, signature.args[0], array, index)
        yield builder.bitcast(first, vector.as_pointer())


def _load(_: Any, array: Any, index: Any, width: Any) -> Any:
    lanes = _Lanes(width.literal_value)

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointers = _pointers(context, builder, signature, arguments, lanes)
        return cgutils.pack_struct(builder, [builder.load(each, align=_FLOAT_BYTES) for each in pointers])

    return lanes(array, types.UniTuple(types.intp, array.ndim - 1), width), build


def _store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        pointers = _pointers(context, builder, signature, arguments, lanes)
        for piece, pointer in zip(cgutils.unpack_tuple(builder, arguments[2]), pointers, strict=True):
            builder.store(piece, pointer, align=_FLOAT_BYTES)

    return types.void(array, types.UniTuple(types.intp, array.ndim - 1), lanes), build


def _zeros(_: Any, width: Any) -> Any:
    lanes = _Lanes(width.literal_value)
    return lanes(width), lambda context, *_: context.get_constant_null(lanes)


def _repeated(builder: Any, number: Any, like: Any) -> Any:
    first = builder.insert_element(like, number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), like.type.count)(None))


def _define(operation: Callable[..., Any], instruction: str) -> None:
    """The operation on two rows, or on a row and then a number."""

    @type_callable(operation)
    def typing(_: Any) -> Any:
        return lambda left, right: left if isinstance(left, _Lanes) else None

    @lower_builtin(operation, _Lanes, types.Any)
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        lefts = cgutils.unpack_tuple(builder, arguments[0])
        if isinstance(signature.args[1], _Lanes):
            rights = cgutils.unpack_tuple(builder, arguments[1])
        else:
            number = context.cast(builder, arguments[1], signature.args[1], types.float64)
            rights = [_repeated(builder, number, piece) for piece in lefts]
        return cgutils.pack_struct(builder, list(map(getattr(builder, instruction), lefts, rights)))


load: Callable[..., Any] = intrinsic(prefer_literal=True)(_load)
"""`load(array, index, width)` is `array[index][:width]`. The index is a tuple, and the width a constant."""
store: Callable[..., None] = intrinsic(_store)
"""`store(array, index, lanes)` is `array[index][:width] = lanes`."""
zeros: Callable[..., Any] = intrinsic(prefer_literal=True)(_zeros)

_define(operator.add, "fadd")
_define(operator.iadd, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
