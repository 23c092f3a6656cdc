from itertools import pairwise
from random import Random

import pyte
from rich.console import Console
from rich.segment import Segment
from textual._compositor import ChopsUpdate
from textual.strip import Strip

from cardtui.ui.terminal.runs import RunsUpdate

WIDTH = 20


def repaint(row, cuts, left, right):
    chops = {start: Strip([Segment(row[start:end])]) for start, end in pairwise(cuts)}
    return ChopsUpdate([chops], [(0, left, right)], [cuts[1:]])


def test_the_terminal_ends_up_showing_each_frame_however_its_parts_are_cut():
    random, screen, written = Random(1), pyte.Screen(WIDTH + 1, 1), {}
    row, stream = " " * WIDTH, pyte.Stream(screen)
    for _ in range(500):
        left, right = sorted(random.sample(range(0, WIDTH + 1, 2), 2))
        row = row[:left] + random.choice("ab") * (right - left) + row[right:]
        cuts = [0, *sorted(random.sample(range(4, WIDTH, 4), 2)), WIDTH]
        stream.feed(RunsUpdate(repaint(row, cuts, left, right), written).render_segments(Console()))
        assert screen.display[0][:WIDTH] == row


def test_a_run_takes_one_move_and_an_unchanged_part_is_not_sent():
    written = {}
    sent = [
        RunsUpdate(repaint(row, [0, 2, 4, 6], 0, 6), written).render_segments(Console())
        for row in ("aabbcc", "aabbcc", "aaxxcc")
    ]
    assert sent == ["\x1b[1;1Haabbcc", "", "\x1b[1;3Hxx"]
