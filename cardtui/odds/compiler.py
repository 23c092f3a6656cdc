"""Numba, with the options that every kernel has, and a cache whose faults cost only time."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache

Function = TypeVar("Function", bound=Callable[..., Any])


class _ForgivingCache(FunctionCache):
    """Numba's own stops the program at a damaged file or a full disk."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)  # type: ignore[no-untyped-call]
        except Exception:  # unpickling a damaged file can raise anything
            self._forget()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        try:
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]
        except Exception:  # the index is written first, and must not be left to point at older code
            self._forget()

    def _forget(self) -> None:
        with suppress(OSError):
            self.flush()  # type: ignore[no-untyped-call]


def compiled(function: Function, fastmath: frozenset[str] = frozenset()) -> Function:
    kernel: Any = njit(nogil=True, error_model="numpy", fastmath=set(fastmath))(function)
    with suppress(RuntimeError):  # no folder can hold the cache, so every run compiles
        # This is all that `cache=True` does, and it takes no class.
        kernel._cache = _ForgivingCache(function)  # type: ignore[no-untyped-call]
    return cast(Function, kernel)
