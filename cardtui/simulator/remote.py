"""The two calls by which another process drives a run in this one."""

from collections.abc import Iterator

from cardtui.simulator import LongRun, LongRunResult, Sessions, SessionsResult, stream

_runs: list[Iterator[LongRunResult | SessionsResult]] = []


def begin(job: LongRun | Sessions) -> None:
    """Returns at once: the slow loading is left to the first `advance`."""

    def run() -> Iterator[LongRunResult | SessionsResult]:
        yield from stream(job)

    _runs[:] = [run()]


def advance() -> LongRunResult | SessionsResult:
    return next(_runs[0])
