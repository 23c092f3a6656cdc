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
from itertools import cycle
from pathlib import Path
from random import Random

import pexpect

from cardtui.ui.routes import ROUTES

CARDTUI = str(Path(sys.executable).with_name("cardtui"))
ESCAPE = "\x1b[27u"  # a bare escape would join the next key as Alt
PALETTE, CTRL_C, CTRL_S = "\x10", "\x03", "\x13"
ARROWS = [f"\x1b[{code}" for code in ("A", "B", "C", "D", "H", "F", "Z", "5~", "6~")]
KEYS = [
    *"     hhsssddpprinfbtcvlomexagkwuyj?/0123456789-+HSé[\u3000あ",
    *("\r", "\r", "\r", "\t", "\x7f", CTRL_S, "\x1b[200~[b]1,5\r\n日本\x1b[201~"),
    *ARROWS * 2,
    ESCAPE,
]
PLAYING_KEYS = " 1 2\r\r bhssdpnif"
SIZES = [(80, 24)] * 4 + [(120, 40), (200, 60), (100, 30), (81, 37), (160, 25), (79, 24), (20, 5), (1, 1)]
LEFT, RIGHT, MOVE, WHEEL_UP, WHEEL_DOWN = 0, 2, 35, 64, 65
BURST = 5
BURSTS_A_VISIT = 30

FULL_TABLE = ("blackjack", "--rule", "other_players=4")
LAUNCHES = [(), ("blackjack",), ("poker",), FULL_TABLE, ("tour",), ("daily",), ("--ascii",)]
PLACES = [route.title for route in ROUTES.values() if route.title] + ["Learn blackjack", "Learn poker"]
"""What is typed into the command palette."""
_HEADING = re.compile(rb"\x1b\[1;1H[^\n]{0,120}?m ?([A-Z]{3,}(?:[ '-][A-Z]+)*)")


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
        # In that folder, as some screens export files to the current one.
        self.child = pexpect.spawn(CARDTUI, list(arguments), env=env, cwd=home, dimensions=(24, 80))
        self.size, self.tail, self.pages = (80, 24), b"", Counter[str]()
        self.child.expect("Quit", timeout=60)

    def send(self, text: str, quiet: float = 0.012, most: float = 0.25) -> bool:
        """Type, then read until the app falls quiet. False once it has ended."""
        deadline = time.monotonic() + most
        try:
            os.write(self.child.child_fd, text.encode())
            while time.monotonic() < deadline and select.select([self.child.child_fd], [], [], quiet)[0]:
                output = os.read(self.child.child_fd, 1 << 20)
                self.tail = (self.tail + output)[-12_000:]
                self.pages.update(name.decode().strip() for name in _HEADING.findall(output))
        except OSError:
            return False
        return True

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.child.setwinsize(*reversed(size))

    def go_to(self, place: str) -> bool:
        """By the command palette, once the input so far is worked off."""
        self.resize((80, 24))
        return all(self.send(keys, quiet=0.4, most=3) for keys in ("", PALETTE + place, "\r"))

    def finish(self) -> None:
        """Quit, and check that it had not crashed or hung."""
        running, deadline = self.send(CTRL_C), time.monotonic() + 60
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
        run.resize(random.choice(SIZES))
        return ""
    if roll > 0.3:
        return random.choice(KEYS)
    x = random.randint(1, columns)
    y = random.choice((random.randint(1, rows), max(1, rows - random.randint(1, 6))))
    button = random.choice((LEFT, LEFT, LEFT, LEFT, RIGHT, MOVE, WHEEL_UP, WHEEL_DOWN))
    press, release = (f"\x1b[<{button};{x};{y}{end}" for end in "Mm")
    return press + release if button in (LEFT, RIGHT) else press


def monkey(home: Path, events: int, seed: int) -> Counter[str]:
    """Each run starts at one screen and is taken to three more. Returns how often each title was painted."""
    random, pages = Random(seed), Counter[str]()
    launches, places = (cycle(random.sample(each, len(each))) for each in (LAUNCHES, PLACES))
    while events > 0:
        run = Run(home, *next(launches))
        for burst in range(1, 4 * BURSTS_A_VISIT):
            events -= BURST
            if burst % BURSTS_A_VISIT == 0 and not run.go_to(next(places)):
                break
            if not run.send("".join(random_event(random, run) for _ in range(BURST))):
                break
            check_books(home / "cardtui.db")
        run.finish()
        pages += run.pages
    return pages


def kills(home: Path, count: int, seed: int) -> int:
    """Kill the app while it works through a burst of moves. Returns the number of rounds saved."""
    random, rounds = Random(seed), 0
    for _ in range(count):
        run = Run(home, *random.choice([launch for launch in LAUNCHES if launch]), "--no-animation")
        run.send("".join(random.choices(PLAYING_KEYS, k=150)), quiet=0.1, most=random.uniform(0, 0.4))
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
