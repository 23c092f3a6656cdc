"""Times the game on a real pty: python -m benchmarks.screens [--history 100000]"""

import argparse
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.big_save import make_save
from tools.drive import Terminal

CARDTUI = str(Path(sys.executable).with_name("cardtui"))
BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
THINK_S = 0.12


def first_frames(env: dict[str, str], runs: int = 15) -> None:
    launches = {"bare Textual app": (BARE, "Ready")}
    launches |= {
        name: ([CARDTUI, *game], "Quit")
        for name, game in (("lobby", []), ("blackjack", ["blackjack"]), ("poker", ["poker"]))
    }
    times: dict[str, list[float]] = {name: [] for name in launches}
    for _ in range(runs):
        for name, (command, mark) in launches.items():
            with Terminal(command, env=env) as terminal:
                times[name].append(terminal.wait(mark).ms)
    bare = statistics.median(times["bare Textual app"])
    for name, each in times.items():
        print(f"first frame, {name}: {statistics.median(each):.0f} ms, {statistics.median(each) / bare:.2f}x")


def play(terminal: Terminal, rounds: int, think: float) -> Iterator[float]:
    """Stand or play every hand, yielding the milliseconds from each key to its paint."""
    last = ""
    while True:
        terminal.pause(think)
        before = terminal.text
        prompts = {"Insurance costs": "n", "You have ": "s", "Play for another": "p", "B Buy in": "b"}
        key = next((key for prompt, key in prompts.items() if prompt in before), " ")
        if key == " " and (rounds := rounds - 1) < 0:
            return
        terminal.send("x" * (key == last) + key)  # another key between shows that this one was let go
        if "That needs" in before:
            terminal.send("1 ")
        last, top = key, _felt(before)
        yield terminal.wait(lambda text, top=top: _felt(text) != top).ms  # type: ignore[misc]


def _felt(text: str) -> list[str]:
    """The screen without the coach, whose answers come by themselves."""
    lines = text.splitlines()
    felt = lines[: len(lines) - (4 if len(lines) < 38 else 6)]
    return [lines[0], *(line if len(lines) < 38 else line[: max(map(len, lines)) - 34] for line in felt)]


def keys(env: dict[str, str], rounds: int) -> None:
    for game in ("blackjack", "poker"):
        for size in ((80, 24), (120, 40), (200, 60)):
            with Terminal([CARDTUI, game, "--no-animation"], size, env) as terminal:
                terminal.wait("edge", timeout=60)
                times = list(play(terminal, rounds, THINK_S))
            median, p99 = statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[-1]
            print(f"key to paint, {game} {size[0]}x{size[1]}: median {median:.1f} ms, p99 {p99:.1f} ms")


def idle_and_memory(env: dict[str, str], rounds: int) -> None:
    with Terminal([CARDTUI, "blackjack", "--no-animation"], env=env) as terminal:
        terminal.wait("edge", timeout=60)
        sizes = []
        for _ in range(6):
            sum(play(terminal, rounds // 6, 0))
            sizes.append(f"{terminal.rss_mb:.1f}")
        print(f"memory after each {rounds // 6} rounds: {', '.join(sizes)} MB")
        terminal.pause(3)
        processes = [terminal.process, *terminal.process.children()]
        start = sum(sum(process.cpu_times()[:2]) for process in processes)
        terminal.pause(10)
        print(f"idle: {(sum(sum(process.cpu_times()[:2]) for process in processes) - start) * 10:.1f}% CPU")


def pages(env: dict[str, str], runs: int = 5) -> None:
    """Each from a fresh launch, so that its imports are counted."""
    marks = {
        "statistics": ("s", "Net result"),
        "its plot": ("s", "[\u2801-\u28ff]"),
        "log": ("l", "To replay"),
    }
    marks |= {
        "drills": ("d", "Next:"),
        "editor": ("e", "Decks|Ante Bonus  "),
        "simulator": ("m", "SIMULATOR"),
        "help": ("?", "The aim"),
    }
    for name, (key, mark) in marks.items():
        times = []
        for _ in range(runs):
            with Terminal([CARDTUI], env=env) as terminal:
                terminal.wait(lambda text: "Quit" in text and "…" not in text, timeout=60)
                terminal.send(key)
                times.append(terminal.wait(mark).ms)
        print(f"open {name}: {statistics.median(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--history", type=int, default=0, help="saved rounds to start with")
    parser.add_argument("--only", nargs="+", default=["launch", "keys", "pages", "memory"])
    parser.add_argument("--rounds", type=int, default=100, help="rounds to time keys over")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        env = {"CARDTUI_HOME": home}
        if options.history:
            make_save(Path(home, "cardtui.db"), options.history)
        if "launch" in options.only:
            first_frames(env)
        if "keys" in options.only:
            keys(env, options.rounds)
        if "pages" in options.only:
            pages(env)
        if "memory" in options.only:
            idle_and_memory(env, 3000)


if __name__ == "__main__":
    main()
