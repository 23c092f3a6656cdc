"""Loads compiled code for a command that runs once."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def compile_notice(what: str) -> Iterator[None]:
    """Wraps the import and first call of code that uses Numba. If it has to compile, stderr says so."""
    # Numba loads many objects and frees none. Collecting among them takes a third of a warm run.
    gc.disable()
    from numba.core.event import Event, Listener, install_listener

    class Notice(Listener):
        said = False

        def on_start(self, event: Event) -> None:
            if not self.said:
                print(f"Compiling {what} for this machine. This takes a few seconds, once.", file=sys.stderr)
                gc.enable()
            self.said = True

        def on_end(self, event: Event) -> None:
            pass

    try:
        with install_listener("numba:compile", Notice()):
            yield
    finally:
        gc.freeze()
        gc.enable()
