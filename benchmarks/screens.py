"""Times the game on a real pty: python -m benchmarks.screens [--history 1000000] [--only launch keys ...]"""

import argparse
import re
import statistics
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise
from pathlib import Path

from benchmarks.big_save import make_save
from tools.drive import Terminal

CARDTUI = str(Path(sys.executable).with_name("cardtui"))
BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
SIZES = [(80, 24), (120, 40), (200, 60)]
FULL_TABLE = ["blackjack", "--rule", "other_players=6"]
GAMES = {"blackjack": ["blackjack"], "poker": ["poker"], "full table": FULL_TABLE, "Tour": ["tour"]}
READY = {"blackjack": "SHOE", "poker": "1 deck", "tour": "Quit"}
"""A table's felt is painted a moment after its frame, and the launch is timed to the felt."""
END_OF_FRAME = re.compile(rb"\x1b\[\d+;\d+H$")
"""Textual parks the cursor after each frame."""
THINK_S = 0.12
WARM_UP_S = 1.5
"""For the child process to load the odds, which shares a core with the app on a small machine."""
PAUSE_S = 0.1
"""A longer wait between two frames is a pause in the dealing, and not a slow frame."""
KEY_FOR_BUTTON = {
    "I Insure": "n",
    "N New run": "n",
    "S Stand": "s",
    "P Play": "p",
    "B Buy in": "b",
    "Space Deal": " ",
}
"""Any other screen, such as one between the Tour's rooms, takes Enter."""
UNTIMED_KEYS = ("n", "b", "\r")
"""They may leave the cards as they are, or open another screen."""
MOST_UNTIMED = 15
PAGES = {
    "tables": ("a", "house edge"),
    "statistics": ("s", "Net result|No rounds"),
    "log": ("l", "LOG"),
    "records": ("r", "Peak bank"),
    "drills": ("d", "DRILLS"),
    "chart": ("c", "CHART|ODDS"),
    "workbench": ("w", "WORKBENCH"),
    "simulator": ("m", "SIMULATOR"),
    "editor": ("e", "EDITOR"),
    "options": ("o", "Animation"),
    "help": ("?", "The aim"),
    "palette": ("\x10", "Back to the front"),
    "table": ("b", "DEALER"),
    "Tour": ("t", "^ (THE )?TOUR"),
    "daily shoe": ("y", "^ DAILY"),
}

Environment = dict[str, str]


def launch(env: Environment, runs: int = 9) -> None:
    launches = {"bare Textual app": (BARE, "Ready"), "lobby": ([CARDTUI], "Quit")}
    launches |= {name: ([CARDTUI, *game], READY[game[0]]) for name, game in GAMES.items()}
    times: dict[str, list[float]] = {name: [] for name in launches}
    for _ in range(runs):
        for name, (command, mark) in launches.items():
            with Terminal(command, env=env) as terminal:
                times[name].append(terminal.wait(mark).ms)
    bare = statistics.median(times["bare Textual app"])
    for name, each in times.items():
        print(f"first frame, {name}: {statistics.median(each):.0f} ms, {statistics.median(each) / bare:.2f}x")


def seated(game: list[str], size: tuple[int, int], env: Environment, *flags: str) -> Terminal:
    terminal = Terminal([CARDTUI, *game, *flags], size, env)
    terminal.wait("Quit", timeout=60)
    terminal.pause(WARM_UP_S)
    return terminal


def next_key(terminal: Terminal) -> str:
    text = terminal.text
    return next((key for button, key in KEY_FOR_BUTTON.items() if button in text), "\r")


def play(terminal: Terminal, think: float) -> Iterator[float]:
    """Stand or play every hand, yielding the milliseconds from each key at the table to its paint."""
    untimed = 0
    while untimed < MOST_UNTIMED:
        terminal.send("z")  # another key shows that the last one was let go
        terminal.pause(think)
        key, before = next_key(terminal), _upper_half(terminal.text)
        terminal.send(key)
        if key in UNTIMED_KEYS:
            untimed += 1
            terminal.pause(0.3)
        else:
            untimed = 0
            yield terminal.wait(partial(_repainted, terminal, before)).ms
    raise RuntimeError(f"No key leads on from this screen:\n{terminal.text}")


def _repainted(terminal: Terminal, before: list[str], text: str) -> bool:
    return _upper_half(text) != before and bool(END_OF_FRAME.search(terminal.raw[-20:]))


def _upper_half(text: str) -> list[str]:
    """The dealer's cards and the bank, without the coach, whose answers come by themselves."""
    lines = text.splitlines()
    width = max(map(len, lines))
    return [lines[0], *(line[: width * 2 // 3] for line in lines[1 : len(lines) // 2])]


def keys(env: Environment, count: int) -> None:
    for name, game in GAMES.items():
        for size in SIZES:
            with seated(game, size, env, "--no-animation") as terminal:
                times = list(islice(play(terminal, THINK_S), count))
            median, p99 = statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[-1]
            print(f"key to paint, {name} {size[0]}x{size[1]}: median {median:.1f} ms, p99 {p99:.1f} ms")


def animation(env: Environment, moves: int = 3) -> None:
    for name in ("blackjack", "full table"):
        for size in SIZES:
            gaps = []
            with seated(GAMES[name], size, env) as terminal:
                for _ in range(moves):
                    terminal.send("z" + next_key(terminal))
                    gaps += [late - early for early, late in pairwise(terminal.frame_times(quiet=0.6))]
            moving = [gap for gap in gaps if gap < PAUSE_S]
            print(
                f"animation, {name} {size[0]}x{size[1]}: {1 / statistics.median(moving):.0f} frames a second"
            )


def pages(env: Environment, runs: int = 3) -> None:
    """Each from a fresh launch, so that its imports are counted."""
    for name, (key, mark) in PAGES.items():
        times = []
        for _ in range(runs):
            with Terminal([CARDTUI], env=env) as terminal:
                terminal.wait("Quit", timeout=60)
                terminal.pause(0.3)
                terminal.send(key)
                times.append(terminal.wait(mark).ms)
        print(f"open {name}: {statistics.median(times):.0f} ms")


def memory(env: Environment, count: int = 400, idle_s: int = 5) -> None:
    with seated(GAMES["blackjack"], SIZES[0], env, "--no-animation") as terminal:
        sizes = []
        for _ in range(6):
            sum(islice(play(terminal, 0), count))
            sizes.append(f"{terminal.rss_mb:.1f}")
        print(f"memory after each {count} keys: {', '.join(sizes)} MB")
        terminal.pause(8)  # for the grading to catch up, and any toast to go
        processes = [terminal.process, *terminal.process.children()]
        start = sum(sum(process.cpu_times()[:2]) for process in processes)
        terminal.pause(idle_s)
        used = sum(sum(process.cpu_times()[:2]) for process in processes) - start
        print(f"idle: {used / idle_s:.1%} of a core")


def main() -> None:
    parts = {
        "launch": launch,
        "keys": lambda env: keys(env, options.keys),
        "animation": animation,
        "pages": pages,
        "memory": memory,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--history", type=int, default=0, help="saved rounds to start with")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--keys", type=int, default=40, help="keys to time at each table and size")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        if options.history:
            make_save(Path(home, "cardtui.db"), options.history)
        for part in options.only:
            parts[part]({"CARDTUI_HOME": home})


if __name__ == "__main__":
    main()
