"""Ends the process once its terminal has gone.

An orderly exit cannot be relied on then: SIGHUP may never come, and Textual's shutdown can block for good on
output that nothing drains. Every move is already committed, and there is no screen left to restore.
"""

import os
import threading
import time

_CHECK_EVERY_S = 0.5
_HUNG_UP = 129  # as a shell reports death by SIGHUP


def end_with_terminal() -> None:
    threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    while os.isatty(0):
        time.sleep(_CHECK_EVERY_S)
    os._exit(_HUNG_UP)
