"""Code pages, closed pipes, full disks and damaged caches, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

REPLAY = ["replay", "poker", "--cards", "Kh 9h 3h Jc 7d 4s"]
KERNEL = (
    "from cardtui.odds.compiler import compiled\n@compiled\ndef twice(n): return 2 * n\nprint(twice(21))\n"
)


def run(*arguments, before="", stdout=subprocess.PIPE, **environment):
    script = f"{before}\nfrom cardtui.cli import main; main()"
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment)


def test_redirected_output_is_utf8_whatever_the_code_page():
    assert "K♥ 9♥ 3♥" in run(*REPLAY, PYTHONIOENCODING="cp1252").stdout.decode()
    assert "'卓'" in run("卓", PYTHONIOENCODING="cp1252").stderr.decode()


@pytest.mark.parametrize("form", [[], ["--json"]], ids=["text", "json"])
def test_a_closed_pipe_ends_quietly(form):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(*REPLAY, *form, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_closed_pipe_as_windows_reports_it_ends_quietly():
    closed_pipe = (
        "import errno, io, sys\n"
        "class Pipe(io.RawIOBase):\n"
        "    def writable(self): return True\n"
        "    def write(self, data): raise OSError(errno.EINVAL, 'Invalid argument')\n"
        "sys.stdout = io.TextIOWrapper(io.BufferedWriter(Pipe()))"
    )
    done = run(*REPLAY, "--json", before=closed_pipe)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("form", [[], ["--json"]], ids=["text", "json"])
def test_a_full_disk_is_one_line(form):
    with Path("/dev/full").open("w") as full:
        done = run(*REPLAY, *form, stdout=full)
    assert (done.returncode, done.stderr) == (2, b"Error: No space left on device.\n")


@pytest.mark.parametrize("command", ["history", "stats"])
def test_a_home_that_cannot_be_looked_into_is_one_line(cli, monkeypatch, tmp_path, command):
    monkeypatch.setenv("CARDTUI_HOME", str(tmp_path / ("x" * 300)))  # refused even to root
    done = cli(command)
    assert (done.code, done.err.count("\n")) == (2, 1)
    assert "x" * 300 in done.err


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_a_chart_reads_as_windows_saves_it_and_its_json_stays_clean(cli, tmp_path, encoding):
    text = cli("chart", "blackjack", "--csv").out.replace("Dh", "D")
    (tmp_path / "mine.csv").write_text(f"Stratégie\n{text}", encoding, newline="\r\n")
    done = cli("edge", "blackjack", "--chart", tmp_path / "mine.csv", "--json")
    assert done.json["house_edge_percent"]["chart"] == pytest.approx(done.json["house_edge_percent"]["basic"])
    assert "mine.csv: Where a plain double is not allowed: hit." in done.err


def test_a_damaged_or_unwritable_numba_cache_is_compiled_around(tmp_path):
    (tmp_path / "kernel.py").write_text(KERNEL)

    def answer():
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "NUMBA_DEBUG_CACHE": "1"}
        done = subprocess.run([sys.executable, tmp_path / "kernel.py"], capture_output=True, env=environment)
        assert (done.stdout.split()[-1:], done.stderr) == ([b"42"], b"")
        return done.stdout

    answer()
    [index], [code] = tmp_path.rglob("*.nbi"), tmp_path.rglob("*.nbc")
    index.write_bytes(b"")
    answer()
    assert b"data loaded" in answer()
    code.unlink()
    code.mkdir()  # neither read nor written
    answer()
