"""The call by which another process drives a run in this one."""

from collections.abc import Iterator

from cardtui.simulator import LongRun, LongRunResult, Sessions, SessionsResult, stream

_runs: dict[int, Iterator[LongRunResult | SessionsResult]] = {}


def advance(number: int, job: LongRun | Sessions) -> LongRunResult | SessionsResult:
    """The next results of the run with this number. A new number drops the last run and starts the job."""
    if number not in _runs:
        _runs.clear()
        _runs[number] = stream(job)
    return next(_runs[number])
