"""How kernels are compiled and cached."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, cast

from llvmlite.ir import FunctionType  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, register_jitable

from cardtui.odds.compiler import Function, compiled

uint64 = cast(Callable[[int], int], types.uint64)
"""An unsigned index spares the test for a negative one."""
int64 = cast(Callable[[int], int], types.int64)
uint8 = cast(Callable[[int], int], types.uint8)

_SOURCES = sha256(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))


def kernel(function: Function, play_round: Callable[..., None]) -> Function:
    """Compile a function that Python calls, for one game. It runs without the GIL."""
    game = play_round.__module__.rpartition(".")[2] + "_" + play_round.__name__
    # Numba watches only the function's own file. Its cache goes by name, so the name covers the others.
    function.__qualname__ += f"_{game}_{_SOURCES.hexdigest()[:12]}"
    return compiled(function)


def step(function: Function) -> Function:
    """Compile a function into the kernels that call it."""
    return register_jitable(forceinline=True, error_model="numpy")(function)


def subroutine(function: Function) -> Function:
    """A step that is long or seldom taken, and need not be inlined."""
    return register_jitable(error_model="numpy")(function)


def _unlikely(_: Any, condition: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        bit = arguments[0].type
        expect = builder.module.declare_intrinsic("llvm.expect", [bit], FunctionType(bit, [bit, bit]))
        return builder.call(expect, [*arguments, bit(0)])

    return types.boolean(types.boolean), build


unlikely = cast(Callable[[bool], bool], intrinsic(_unlikely))
"""The condition itself. The compiler keeps its registers for the other branch."""
