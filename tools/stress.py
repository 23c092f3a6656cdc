"""Random input and sudden kills on a real pty: python -m tools.stress [--events N] [--kills N] [--seed N]

The input is seeded. The cards are not, since a seeded game is practice and saves nothing.
"""

import argparse
import contextlib
import os
import re
import select
import signal
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import pexpect

CARDTUI = str(Path(sys.executable).with_name("cardtui"))
_ESCAPE = "\x1b[27u"  # a bare escape would join the next key as Alt
_ARROWS = [f"\x1b[{code}" for code in ("A", "B", "C", "D", "H", "F", "Z", "5~", "6~")]
KEYS = [
    *"     hhsssddpprinfbtcvlomexag?0123456789-+HSé[",
    "\r",
    "\r",
    "\t",
    "\x7f",
    *_ARROWS * 2,
    *[_ESCAPE] * 4,
]
SIZES = [(80, 24)] * 4 + [(120, 40), (200, 60), (100, 30), (81, 37), (160, 25), (79, 24), (20, 5), (1, 1)]
_HEADING = re.compile(rb"\x1b\[1;1H[^\n]{0,90}?m ?([A-Z]{3,}(?:[ -][A-Z]+)*)")


def check_books(save: Path) -> int:
    """Check by plain SQL that bank = buy-ins + history - chips on the table. Returns the number of rounds."""
    with contextlib.closing(sqlite3.connect(save)) as sql:
        bank, bought, net, staked, rounds = sql.execute(
            "SELECT bank, (SELECT sum(cents) FROM buy_ins), (SELECT total(net) FROM rounds), "
            "(SELECT total(staked) FROM seats), (SELECT count(*) FROM rounds) FROM account"
        ).fetchone()
    assert bank == bought + net - staked, f"the bank is {bank}, not {bought} + {net} - {staked}"
    return int(rounds)


class Run:
    """The app on a pty, with only the tail of its output kept."""

    def __init__(self, home: Path, *arguments: str) -> None:
        env = os.environ | {"CARDTUI_HOME": str(home), "TERM": "xterm-256color"}
        self.child = pexpect.spawn(CARDTUI, list(arguments), env=env, dimensions=(24, 80))
        self.size, self.tail, self.pages = (80, 24), b"", Counter[str]()
        self.child.expect("Quit", timeout=30)

    def send(self, text: str, quiet: float = 0.012, most: float = 0.25) -> bool:
        """Type, then read until the app falls quiet. False once it has ended."""
        deadline = time.monotonic() + most
        try:
            os.write(self.child.child_fd, text.encode())
            while time.monotonic() < deadline and select.select([self.child.child_fd], [], [], quiet)[0]:
                output = os.read(self.child.child_fd, 1 << 20)
                self.tail = (self.tail + output)[-6000:]
                self.pages.update(name.decode().strip() for name in _HEADING.findall(output))
        except OSError:
            return False
        return True

    def finish(self) -> None:
        """Quit, and check that it had not crashed or hung."""
        running, deadline = self.send("\x03"), time.monotonic() + 60
        while running and time.monotonic() < deadline:
            running = self.send("", quiet=0.2)
        while self.child.isalive() and time.monotonic() < deadline:
            time.sleep(0.01)
        self.child.close()
        # A random click may have quit already, and then that Ctrl+C interrupts the last of the exit.
        ended = self.child.exitstatus in (0, 130) or self.child.signalstatus == signal.SIGINT
        assert ended and b"Traceback" not in self.tail, self.tail.decode(errors="replace")


def random_event(random: Random, run: Run) -> str:
    (columns, rows), roll = run.size, random.random()
    if roll < (0.01 if columns >= 80 else 0.2):
        run.size = columns, rows = random.choice(SIZES)
        run.child.setwinsize(rows, columns)
        return ""
    if roll > 0.25:
        return random.choice(KEYS)
    x, y = (
        random.randint(1, columns),
        random.choice((random.randint(1, rows), max(1, rows - random.randint(0, 3)))),
    )
    button = random.choice((0, 0, 0, 0, 2, 64, 65))
    return f"\x1b[<{button};{x};{y}M" + f"\x1b[<{button};{x};{y}m" * (button < 64)


def monkey(home: Path, events: int, seed: int) -> Counter[str]:
    """Returns how often each page's title was painted."""
    random, pages = Random(seed), Counter[str]()
    while events > 0:
        run = Run(home, *random.choice(((), (), ("blackjack",), ("poker",), ("--ascii",))))
        for _ in range(min(events // 5 + 1, 200)):
            events -= 5
            if not run.send("".join(random_event(random, run) for _ in range(5))):
                break
            check_books(home / "cardtui.db")
        run.finish()
        pages += run.pages
    return pages


def kills(home: Path, count: int, seed: int) -> int:
    """Kill the app while it works through a burst of moves. Returns the number of rounds saved."""
    random, rounds = Random(seed), 0
    for _ in range(count):
        run = Run(home, random.choice(("blackjack", "poker")), "--no-animation")
        run.send("".join(random.choices(" 1 bhsdpnif", k=150)), quiet=0.1, most=random.uniform(0, 0.2))
        assert run.child.isalive(), run.tail.decode(errors="replace")
        run.child.kill(signal.SIGKILL)
        run.child.close()
        before, rounds = rounds, check_books(home / "cardtui.db")
        assert rounds >= before
    return rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        pages = monkey(Path(home), options.events, options.seed)
        print(f"{options.events:,} events, over the pages {dict(pages)}")
        print(f"{options.kills} kills; {kills(Path(home), options.kills, options.seed):,} rounds saved")


if __name__ == "__main__":
    main()
