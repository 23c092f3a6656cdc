"""The least that a Textual app can be: the peer for the first frame."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Bare(App[None]):
    def compose(self) -> ComposeResult:
        yield Static("Ready")


if __name__ == "__main__":
    Bare().run()
