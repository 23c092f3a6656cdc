"""Times the table on a real pty, empty and full: python -m benchmarks.table [--rounds 25]

Key to paint is timed with the save included, first with no animation and then with it.
"""

import argparse
import re
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.drive import Terminal

CARDTUI = str(Path(sys.executable).with_name("cardtui"))
SIZES = ((80, 24), (120, 40), (200, 60))
TABLES = {
    "blackjack": ["blackjack"],
    "full table": ["blackjack", "--rule", "other_players=6"],
    "poker": ["poker"],
}
THINK_S = 0.1
_KEYS = {"Insurance costs": "n", "You have ": "s", "Play for another": "p", "B Buy in": "b"}
_PANEL_WIDTH = 34
_FRAME_END = re.compile(rb"\x1b\[1;1H(?!\x1b\[[\d;]*m)")
"""Textual parks the cursor after each paint."""


def key_times(terminal: Terminal, rounds: int) -> Iterator[float]:
    """Stand or play every hand. A key that comes during an animation skips it, as in quick play."""
    while rounds:
        terminal.send("z")  # it ends any animation, and shows that the last key was let go
        terminal.pause(THINK_S)
        terminal.wait("|".join((*_KEYS, "Space Deal")))
        before = _table(terminal)
        key = next((key for prompt, key in _KEYS.items() if prompt in terminal.text), " ")
        rounds -= 1 if key == " " else 0
        terminal.send(key)
        yield terminal.wait(lambda _, before=before: _table(terminal) != before).ms  # type: ignore[misc]


def _table(terminal: Terminal) -> list[str]:
    """The screen without the coach, whose answers come by themselves."""
    lines, wide = terminal.screen.display, terminal.screen.columns >= 120
    return [lines[0], *(line[:-_PANEL_WIDTH] if wide else line for line in lines[1:-7])]


def frames_a_second(terminal: Terminal, seconds: float = 0.7) -> float:
    """While a round is dealt."""
    while "Space Deal" not in terminal.text:
        terminal.send("nspz")
        terminal.pause(0.3)
    terminal.send(" ")
    terminal.pause(0.1)
    start = len(terminal.raw)
    terminal.pause(seconds)
    return len(_FRAME_END.findall(terminal.raw, start)) / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="rounds to time at each table and size")
    parser.add_argument("--only", nargs="+", default=list(TABLES), choices=list(TABLES))
    options = parser.parse_args()
    for name in options.only:
        for size in SIZES:
            figures = []
            for flags in (["--no-animation"], []):
                with (
                    tempfile.TemporaryDirectory() as home,
                    Terminal([CARDTUI, *TABLES[name], *flags], size, {"CARDTUI_HOME": home}) as terminal,
                ):
                    terminal.wait("edge", timeout=120)
                    times = list(key_times(terminal, options.rounds))
                    figures.append(f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
                    if not flags:
                        figures.append(f"{frames_a_second(terminal):.0f} frames a second")
            print(f"{name} {size[0]}x{size[1]}: still {figures[0]}; animated {figures[1]}; {figures[2]}")


if __name__ == "__main__":
    main()
