"""From the bytes that terminals send to the keys that screens get."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from cardtui.ui.terminal import parser
from cardtui.ui.terminal.keys import is_other_alphabet, plain_keys


def received(*reads):
    reader = parser.KeyParser()
    return [event for data in reads for event in reader.feed(data.decode(errors="surrogateescape"))]


def keys(*reads):
    return [key for event in received(*reads) if isinstance(event, events.Key) for key in plain_keys(event)]


@pytest.mark.parametrize(
    ("reads", "names"),
    [
        ([b"\x1b", b"\r"], "escape enter"),
        ([b"\x1b\r"], "escape enter"),
        ([b"\x1b\x1b 1"], "escape escape space 1"),
        ([b"\x1b\x1b[A"], "escape up"),
        ([b"\x1b", b"[", b"B"], "down"),
        ([b"\x1b[?62;4cs\x1b[1;2:3u\x1b[12\xa3"], "s"),
        ([b"\x1b[?2026;2$", b"y\x1b[[A"], "f1"),
        ([b"\n"], "enter"),
        ([b"H?"], "h question_mark"),
        (["\u3000ｈ１？".encode()], "space h 1 question_mark"),
        ([b"h\xa3s\xe9d"], "h s d"),
        ([b"\x1b[57441;2u\x1b[104;2;72u\x1b[57442;5u\x1b[57358;65u"], "h"),
        ([b"\x1b[12288;u\x1b[65352;u\x1b[65311;u"], "space h question_mark"),
        ([b"\x1b[32;2;32u"], "space"),
        ([b"\x1b[99;5u"], "ctrl+c"),
        ([b"\x1b[57413;129;43u"], "plus"),
    ],
    ids=repr,
)
def test_keys_get_the_names_of_their_bindings(reads, names):
    assert [key.key for key in keys(*reads)] == names.split()


@pytest.mark.parametrize(("sent", "names"), [("\x1b", ["escape"]), ("\x1b[<0;12", [])])
def test_an_unfinished_sequence_is_an_esc_or_nothing(monkeypatch, sent, names):
    monkeypatch.setattr(parser, "ESCAPE_WAIT_S", 0)
    monkeypatch.setattr(parser, "SEQUENCE_WAIT_S", 0)
    reader = parser.KeyParser()
    assert [event.key for event in (*reader.feed(sent), *reader.tick())] == names


def test_an_input_methods_text_arrives_whole():
    text = "ラスベガスの卓 Ｖ１"
    report = f"\x1b[0;;{':'.join(str(ord(each)) for each in text)}u".encode()
    assert "".join(key.character for key in keys(report[:9], report[9:])) == text


def test_an_old_mouse_report_past_column_95_is_a_click():
    down, up = received(b"\x1b[M" + bytes([32, 32 + 180, 32 + 7]), b"\x1b[M#" + bytes([32 + 180]), b"'")
    assert (type(down), down.screen_offset, down.button) == (events.MouseDown, (179, 6), 1)
    assert (type(up), up.button) == (events.MouseUp, 1)


def test_a_paste_stays_one_event():
    [paste] = received(b"\x1b[200~hit 1", b"0\x1b[201~")
    assert paste.text == "hit 10"


def test_only_letters_of_another_alphabet_call_for_a_hint():
    assert [is_other_alphabet(key) for key in keys("рあhｈé£".encode())] == [True] * 2 + [False] * 4


@given(st.lists(st.binary(max_size=6) | st.sampled_from([b"\x1b", b"\x1b[", b"\x1b[M", b"0;;1:9999999u"])))
def test_any_bytes_leave_the_keyboard_working(reads):
    assert keys(*reads, b" " * 40, b"q")[-1].key == "q"
