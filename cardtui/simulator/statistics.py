"""Standard errors."""

from math import sqrt

import numpy as np

from cardtui.simulator.kernels.records import Array
from cardtui.simulator.results import Estimate


def products(rows: Array, weights: Array | None = None) -> Array:
    """The sums of each row's products with each other row."""
    rows = rows.astype(float)
    # Not `@`: its threads would spin beside the kernels.
    summed: Array = np.einsum("ik,jk->ij", rows if weights is None else rows * weights, rows)
    return summed


def ratio(sums: Array, squares: Array, samples: int, top: Array, bottom: Array) -> Estimate:
    """The ratio of two mixes of some totals, with its error by the delta method.

    `sums` and `squares` add up the totals, and their `products`, over independent samples.
    """
    divisor = float((sums * bottom).sum())
    if not divisor:  # as when every round so far was sat out
        return Estimate(0.0, 0.0)
    value = float((sums * top).sum()) / divisor
    residual = top - value * bottom
    variance = float((squares * np.outer(residual, residual)).sum()) * samples / max(samples - 1, 1)
    return Estimate(value + 0.0, sqrt(max(variance, 0)) / divisor)


def std_dev(total: float, squares: float, samples: int) -> float:
    return sqrt(max(squares - total**2 / samples, 0) / max(samples - 1, 1))


def chance(hits: int, samples: int) -> Estimate:
    """The error is Agresti and Coull's, which is not zero just because something has yet to happen."""
    share = (hits + 2) / (samples + 4)
    return Estimate(hits / samples, sqrt(share * (1 - share) / (samples + 4)))
