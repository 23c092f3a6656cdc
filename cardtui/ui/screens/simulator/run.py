"""One job on the screen, and how far it has come."""

from dataclasses import dataclass

from cardtui.simulator import LongRun, LongRunResult, Sessions, SessionsResult


@dataclass(frozen=True)
class Run:
    job: LongRun | Sessions
    result: LongRunResult | SessionsResult | None = None
    stopped: bool = False
    progression: int = 0
    """The one on show."""

    @property
    def active(self) -> bool:
        return not (self.stopped or (self.result and self.result.finished))

    @property
    def progressions(self) -> tuple[str, ...]:
        return tuple(self.job.progressions) if isinstance(self.job, Sessions) else ()

    @property
    def views(self) -> tuple[str, ...]:
        if isinstance(self.job, Sessions):
            return "bankroll", "outcomes", "compare"
        return ("edge", "hands", "count") if self.job.plan.counts else ("edge", "hands")
