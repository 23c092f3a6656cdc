"""Numba, with the options that every kernel has."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F, fastmath: frozenset[str] = frozenset()) -> F:
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "fastmath": set(fastmath)}
    try:
        return cast(F, njit(cache=True, **options)(function))
    except RuntimeError:  # no folder can hold the cache, so every run compiles
        return cast(F, njit(**options)(function))
