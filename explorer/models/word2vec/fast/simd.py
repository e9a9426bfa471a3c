"""SIMD arithmetic for numba: one instruction works on a vector of 8 float32 lanes.

A block is a stretch of a row that a kernel holds in registers, as several such vectors.
Blocks take + - * / min and max, with each other and with numbers. LLVM turns the vectors
into whatever the processor has: AVX2, SSE or NEON. Left to itself, numba would write each loop over
a row back to memory, and guard it with checks that cost as much as a row of 100 does.

A block's length is part of its type. It comes from `like`: a tuple with an element for each vector.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from explorer.base.kernels import element_address

LANES = 8
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_INT = ir.IntType(32)
_FUSE = ("contract",)  # a product and a sum may become one instruction


class SimdBlock(types.Type):  # type: ignore[misc]
    def __init__(self, vectors: int) -> None:
        self.vectors = vectors
        super().__init__(f"SimdBlock{vectors}")


@register_model(SimdBlock)
class _SimdBlockModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, block: SimdBlock) -> None:
        super().__init__(manager, block, ir.ArrayType(_VECTOR, block.vectors))


def _slots(builder: Any, address: Any, count: int) -> list[Any]:
    return [builder.bitcast(builder.gep(address, [_INT(LANES * i)]), _VECTOR.as_pointer()) for i in range(count)]


def _shuffle(builder: Any, a: Any, b: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.Constant(ir.VectorType(_INT, LANES), lanes))


def _vectors(context: Any, builder: Any, value: Any, kind: Any, count: int) -> list[Any]:
    """Return a block's vectors, or a number in every lane of as many."""
    if isinstance(kind, SimdBlock):
        return list(cgutils.unpack_tuple(builder, value, count))
    one = builder.insert_element(_VECTOR(None), context.cast(builder, value, kind, types.float32), _INT(0))
    return [_shuffle(builder, one, one, [0] * LANES)] * count


@intrinsic
def load(typing: Any, array: Any, offset: Any, like: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        slots = _slots(builder, element_address(context, builder, signature, arguments), len(like))
        return cgutils.pack_array(builder, [builder.load(slot, align=4) for slot in slots])

    return SimdBlock(len(like))(array, offset, like), generate


@intrinsic
def store(typing: Any, array: Any, offset: Any, block: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        slots = _slots(builder, element_address(context, builder, signature, arguments), block.vectors)
        for slot, vector in zip(slots, cgutils.unpack_tuple(builder, arguments[2], block.vectors), strict=True):
            builder.store(vector, slot, align=4)

    return types.void(array, offset, block), generate


@intrinsic
def zeros(typing: Any, like: Any) -> Any:
    return SimdBlock(len(like))(like), lambda *_: ir.ArrayType(_VECTOR, len(like))(None)


@intrinsic
def fold(typing: Any, block: Any) -> Any:
    """Return the sum of a block's vectors, as a block of one."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sums = cgutils.unpack_tuple(builder, arguments[0], block.vectors)
        for i in reversed(range(len(sums) - 2)):  # two chains, which run side by side
            sums[i] = builder.fadd(sums[i], sums[i + 2], flags=_FUSE)
        return cgutils.pack_array(builder, [builder.fadd(*sums[:2]) if len(sums) > 1 else sums[0]])

    return SimdBlock(1)(block), generate


@intrinsic
def lane_sums(typing: Any, block: Any) -> Any:
    """Turn a block of 8 vectors into one vector, whose lane i is the sum of vector i."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def add(a: Any, b: Any, first: list[int], apart: int) -> Any:
            second = [lane + apart for lane in first]
            return builder.fadd(_shuffle(builder, a, b, first), _shuffle(builder, a, b, second))

        sums = cgutils.unpack_tuple(builder, arguments[0], LANES)
        while len(sums) > 2:
            sums = [add(*sums[i : i + 2], [0, 2, 8, 10, 4, 6, 12, 14], 1) for i in range(0, len(sums), 2)]  # type: ignore[call-arg]
        return cgutils.pack_array(builder, [add(sums[0], sums[1], [0, 1, 2, 3, 8, 9, 10, 11], 4)])

    return SimdBlock(1)(block), generate


def _lane_by_lane(function: Any, instruction: Callable[[Any, Any, Any], Any]) -> None:
    """Teach numba `function` for two blocks, or a block and a number."""

    def result(a: Any, b: Any) -> SimdBlock | None:
        if isinstance(a, SimdBlock):
            return a
        return b if isinstance(b, SimdBlock) else None

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        count = signature.return_type.vectors
        left, right = (_vectors(context, builder, *pair, count) for pair in zip(arguments, signature.args, strict=True))
        return cgutils.pack_array(builder, [instruction(builder, x, y) for x, y in zip(left, right, strict=True)])

    type_callable(function)(lambda typing: result)
    for kinds in ((SimdBlock, SimdBlock), (SimdBlock, types.Number), (types.Number, SimdBlock)):
        lower_builtin(function, *kinds)(generate)


_lane_by_lane(operator.add, lambda builder, x, y: builder.fadd(x, y, flags=_FUSE))
_lane_by_lane(operator.sub, lambda builder, x, y: builder.fsub(x, y, flags=_FUSE))
_lane_by_lane(operator.mul, lambda builder, x, y: builder.fmul(x, y, flags=_FUSE))
_lane_by_lane(operator.truediv, lambda builder, x, y: builder.fdiv(x, y))
_lane_by_lane(min, lambda builder, x, y: builder.select(builder.fcmp_ordered("<", x, y), x, y))
_lane_by_lane(max, lambda builder, x, y: builder.select(builder.fcmp_ordered(">", x, y), x, y))
