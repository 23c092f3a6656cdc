"""The app on terminals that differ from the usual one."""

import os
from unicodedata import east_asian_width

import pyte.screens
import pytest

from tools.drive import Terminal
from tools.stress import CARDTUI

TABLE = [CARDTUI, "blackjack", "--cards", "Ts 9h 6c 8d 2h", "--no-animation"]


class Answering(Terminal):
    """It replies when it is asked where its cursor is."""

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.screen.write_process_input = self.send


def column_of(terminal, text):
    """In cells, where a wide character takes two."""
    for row in terminal.screen.buffer.values():
        cells = "".join(row[x].data or "_" for x in range(terminal.screen.columns))
        if text in cells:
            return cells.index(text)
    raise AssertionError(terminal.text)


def test_double_width_symbols_leave_the_table_intact_and_take_no_key(monkeypatch):
    places = []
    for ambiguous in (1, 2):
        widths = {"A": ambiguous, "W": 2, "F": 2}
        monkeypatch.setattr(pyte.screens, "wcwidth", lambda c, w=widths: w.get(east_asian_width(c), 1))
        with Answering(TABLE) as terminal:
            terminal.send(" ")  # typed before the app is up
            terminal.wait("(?s)HARD 16.*Surrender.*Quit", timeout=60)
            terminal.send("h")
            terminal.wait("HARD 18")
            terminal.pause(0.3)
            assert {"♠", "♥", "♣"} <= set(terminal.text)
            places.append([column_of(terminal, text) for text in ("HARD 18", "21+3", "fresh", "Quit")])
    assert places[0] == places[1]


def test_a_terminal_that_reads_latin_1_gets_ascii():
    with Answering(TABLE) as terminal:
        terminal._stream.use_utf8 = False
        # The first frame may beat the answer. pyte would take its bytes for an endless control string.
        feed = terminal._stream.feed
        terminal._stream.feed = lambda data: feed(data.translate(None, bytes(range(0x80, 0xA0))))
        terminal.send(" ")
        terminal.wait(lambda text: "HARD 16" in text and text.isascii(), timeout=60)


@pytest.mark.parametrize("encoding", ["latin-1", "euc-jp"])
def test_output_that_cannot_encode_the_art_is_ascii(encoding):
    with Terminal(TABLE, env={"PYTHONIOENCODING": encoding}) as terminal:
        terminal.send(" ")
        terminal.wait("HARD 16", timeout=60)
        assert terminal.raw.isascii()
        assert b"\\u" not in terminal.raw


def test_ascii_by_choice_sends_nothing_else():
    with Terminal([*TABLE, "--ascii"]) as terminal:
        terminal.wait("Deal", timeout=60)
        assert terminal.raw.isascii()


def test_stray_bytes_full_width_keys_other_alphabets_and_a_quick_esc():
    with Terminal([*TABLE, "--seed", "1"], (120, 40), env={"TERM": "xterm", "COLORTERM": ""}) as terminal:
        terminal.wait("Deal", timeout=60)
        assert terminal.screen.buffer[20][1].bg == "green"
        os.write(terminal.child.child_fd, b"\xa3\x1b[MC\xd0%")
        terminal.send("\u3000")
        terminal.wait("HARD 16")
        terminal.send("р")
        terminal.wait("Switch the keyboard")
        terminal.send("Ｓ")
        terminal.wait(r"Deal \$10")
        terminal.send("\x1b\r")  # to the lobby and back, and not a deal
        terminal.send("?")
        terminal.wait("HELP")
        terminal.send("\x1b")
        assert "Bank $990" in terminal.wait(r"Deal \$10").text
