"""Shows the progress of a save's migration."""

import sys
from time import monotonic

_QUIET_S = 0.3
"""A migration that is over by then needs no bar."""
_BAR_CELLS = 30
_LOGGED_EVERY = 10


class MigrationProgress:
    """A bar on a terminal, and elsewhere a line for each tenth."""

    def __init__(self) -> None:
        self._started = 0.0
        self._shown: int | None = None

    def __call__(self, share: float) -> None:
        if not self._started:
            self._started = monotonic()
            print("Upgrading the save, after making a backup. This happens once.", file=sys.stderr)
        if monotonic() - self._started < _QUIET_S:
            return
        percent = int(100 * share)
        if sys.stderr.isatty():
            bar = ("#" * round(share * _BAR_CELLS)).ljust(_BAR_CELLS, "-")
            print(f"\r[{bar}] {percent:3}%", end="\n" if share == 1 else "", file=sys.stderr, flush=True)
        elif percent // _LOGGED_EVERY != self._shown:
            self._shown = percent // _LOGGED_EVERY
            print(f"{percent}%", file=sys.stderr)
