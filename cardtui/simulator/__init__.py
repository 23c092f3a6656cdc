"""Monte Carlo for both games. docs/simulator.md gives the method.

NumPy and Numba load when a run starts, so a process that only plans and reads never pays for them.
"""

from collections import deque
from collections.abc import Iterator
from typing import overload

from cardtui.simulator.plan import LongRun, Plan, Sessions
from cardtui.simulator.results import Estimate, LongRunResult, SessionsResult

__all__ = ["Estimate", "LongRun", "LongRunResult", "Plan", "Sessions", "SessionsResult", "simulate", "stream"]


def stream(job: LongRun | Sessions) -> Iterator[LongRunResult | SessionsResult]:
    """The results so far, about ten times a second, and last the whole. To cancel, stop reading."""
    from cardtui.simulator.long_run import play_long_run
    from cardtui.simulator.sessions import play_sessions

    return play_long_run(job) if isinstance(job, LongRun) else play_sessions(job)


@overload
def simulate(job: LongRun) -> LongRunResult: ...
@overload
def simulate(job: Sessions) -> SessionsResult: ...
def simulate(job: LongRun | Sessions) -> LongRunResult | SessionsResult:
    """Run the job to its end."""
    return deque(stream(job), maxlen=1).pop()
