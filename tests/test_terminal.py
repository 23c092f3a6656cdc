"""The installed command, on a real pty."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tools.drive import Terminal
from tools.stress import CARDTUI, kills, monkey

LEAVE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def felt(terminal):
    return terminal.text.splitlines()[1:16]


def ended(process, timeout=30):
    """Leaves the exit status for the parent to collect."""
    deadline = time.monotonic() + timeout
    with suppress(psutil.NoSuchProcess):
        while process.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.05)
    return True


def test_a_round_by_keys_and_clicks_is_graded_by_the_child_process(home):
    with Terminal([CARDTUI, "blackjack", "--cards", "Ts Th 6d 9c", "--no-animation"]) as terminal:
        terminal.wait("Deal", timeout=60)
        terminal.send(" ")
        terminal.wait("HARD 16")
        terminal.click_text("S Stand")
        terminal.wait(r"Surrendering is worth \$0.41 more", timeout=120)
    assert not home.exists()


def test_keys_typed_ahead_across_pages_all_land():
    with Terminal([CARDTUI, "blackjack", "--cards", "T 9 T 8 " * 3]) as terminal:
        terminal.wait("Deal", timeout=60)
        terminal.send(" scc s?? sx")
        assert "Practice +$30" in terminal.wait(r"Bank \$1,030").text


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGHUP, signal.SIGTERM, "\x03", "q"], ids=repr)
def test_however_it_ends_the_round_resumes_and_no_process_is_left(how):
    with Terminal([CARDTUI, "poker", "--no-animation"]) as terminal:
        terminal.wait("edge", timeout=120)
        terminal.send(" ")
        terminal.wait("Play for another")
        terminal.pause(0.2)
        dealt, children = felt(terminal), terminal.process.children()
        terminal.send(how) if isinstance(how, str) else terminal.child.kill(how)
        terminal.pause(30)
        assert (LEAVE_ALTERNATE_SCREEN in terminal.raw) == (how != signal.SIGKILL)
    assert children
    assert all(map(ended, children))
    with Terminal([CARDTUI, "poker"]) as terminal:
        assert "Bank $990" in terminal.wait(lambda _: felt(terminal) == dealt, timeout=60).text


@pytest.mark.parametrize("blocked", [[], [int(signal.SIGHUP)]], ids=["with SIGHUP", "without"])
@pytest.mark.parametrize("keys", ["", "??" * 40], ids=["idle", "painting"])
def test_closing_the_terminal_ends_the_app_and_its_child(blocked, keys):
    script = (
        f"import signal, cardtui.cli; signal.pthread_sigmask(signal.SIG_BLOCK, {blocked}); cardtui.cli.main()"
    )
    with Terminal([sys.executable, "-c", script, "poker"]) as terminal:
        terminal.wait("edge", timeout=120)
        [child] = terminal.process.children()
        terminal.send(keys)
        terminal.child.ptyproc.fileobj.close()
        assert ended(terminal.process)
        assert ended(child)


@pytest.mark.parametrize("arguments", [["tables"], []], ids=["a command", "the app"])
def test_ctrl_c_while_the_exit_waits_for_a_thread_is_quiet(arguments):
    script = (
        "import threading, time, cardtui.cli\n"
        "def linger(): threading.main_thread().join(); print('lingering', flush=True); time.sleep(60)\n"
        "threading.Thread(target=linger).start(); cardtui.cli.main()"
    )
    with Terminal([sys.executable, "-c", script, *arguments]) as terminal:
        if not arguments:
            terminal.wait("Quit", timeout=60)
            terminal.send("\x03")
        terminal.wait("lingering", timeout=60)
        terminal.send("\x03")
        terminal.pause(30)
        assert ended(terminal.process)
        assert b"Traceback" not in terminal.raw


def test_without_a_terminal_it_names_the_text_commands():
    run = subprocess.run(
        [sys.executable, "-m", "cardtui"], stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert run.returncode == 2
    assert "needs a terminal" in run.stderr
    assert "simulate" in run.stderr


def test_a_table_opens_without_numpy_or_numba():
    script = (
        "import atexit, sys, cardtui.cli;"
        "atexit.register(lambda: print('heavy:', {'numpy', 'numba'} & set(sys.modules))); cardtui.cli.main()"
    )
    with Terminal([sys.executable, "-c", script, "blackjack", "--cards", "T 9 7 8"]) as terminal:
        terminal.wait("edge", timeout=120)
        terminal.send(" t")
        terminal.wait("A hit busts", timeout=60)
        terminal.send("q")
        assert "heavy: set()" in terminal.wait("heavy:").text


@pytest.mark.parametrize(
    "command", ["tables", "stats", "history", "replay poker", "edge blackjack", "simulate poker --rounds 10"]
)
def test_text_commands_do_not_load_textual(command):
    run = subprocess.run(
        [CARDTUI, *command.split()],
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0
    assert "textual" not in run.stderr


def test_random_input_crashes_nothing_and_keeps_the_books(tmp_path):
    assert len(monkey(tmp_path, 300, seed=1)) > 1


def test_sudden_kills_keep_the_books(tmp_path):
    # On a slow machine, the first kills may all come before a round is saved.
    assert any(kills(tmp_path, 4, seed) for seed in range(1, 20))


def test_repainting_only_what_changed_leaves_what_a_full_repaint_would():
    with Terminal([CARDTUI, "blackjack", "--seed", "2", "--no-animation"], (120, 40)) as terminal:
        terminal.wait("edge", timeout=120)
        for key in (*" ns" * 4, "\x1b[27u", "s"):
            terminal.send(key)
            terminal.pause(0.1)
        terminal.wait("[\u2801-\u28ff]", timeout=60)
        for key, mark in (("2", "(?s)lately.*100% "), ("1", "Net result")):
            terminal.send(key)
            terminal.wait(mark, timeout=60)
        terminal.pause(1)
        patched = terminal.text
        terminal.resize(121, 40)
        terminal.pause(1)
        terminal.resize(120, 40)
        terminal.wait(lambda text: text == patched, timeout=60)
