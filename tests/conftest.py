import json
import signal
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from cardtui.cli import main

settings.register_profile("cardtui", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("cardtui")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real save or settings."""
    monkeypatch.setenv("CARDTUI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "home"


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run the command line in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["cardtui", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code or 0, *capsys.readouterr())

    on_ctrl_c = signal.getsignal(signal.SIGINT)
    yield run
    signal.signal(signal.SIGINT, on_ctrl_c)
