from types import SimpleNamespace

import pytest


@pytest.fixture
def clock(monkeypatch):
    """The time of the animation and of the guard against stray clicks. It moves only when a test moves it."""
    clock = SimpleNamespace(now=0.0)
    for module in ("widgets.felt", "screens.table.playing"):
        monkeypatch.setattr(f"cardtui.ui.{module}.monotonic", lambda: clock.now)
    return clock
