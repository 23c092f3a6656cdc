"""Says why a first run is slow."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def compile_notice(what: str) -> Iterator[None]:
    """Print one line on stderr if Numba has to compile, which it does only when its cache is cold."""
    from numba.core.event import Event, Listener, install_listener

    class Notice(Listener):
        said = False

        def on_start(self, event: Event) -> None:
            if not self.said:
                print(f"Compiling {what} for this machine. This takes a few seconds, once.", file=sys.stderr)
            self.said = True

        def on_end(self, event: Event) -> None:
            pass

    with install_listener("numba:compile", Notice()):
        yield
