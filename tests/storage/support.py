import json
import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

from cardtui.engine.moves import Bets
from cardtui.storage.paths import save_file
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import Chart

STRIP, GTA, CASINO = load_table("blackjack"), load_table("blackjack", "gta"), load_table("poker")
ALWAYS_STAND = Chart.build(lambda cell: "S")
SAVES = Path(__file__).parent / "saves"


def play(save, table, *moves):
    seat = save.sit(table)
    for move in moves:
        seat, _ = save.play(seat, move)
    return seat


def fold(save, rounds):
    """Each of these rounds costs exactly $5."""
    play(save, CASINO, *[Bets(5), "fold"] * rounds)


def execute(statement, path=None):
    """As another program would."""
    with closing(sqlite3.connect(path or save_file(), isolation_level=None)) as sql:
        return sql.execute(statement).fetchall()


def kill(database):
    """Leave the files as a kill would: the latest moves are in the write-ahead log alone."""
    files = {path: path.with_name(f"kept-{path.name}") for path in save_file().parent.glob("cardtui.db*")}
    for path, kept in files.items():
        shutil.copyfile(path, kept)
    database.close()
    for path, kept in files.items():
        kept.replace(path)


def unpack(version, home):
    """Put a frozen home in place, and return what the release that wrote it made of it."""
    with tarfile.open(SAVES / f"format-{version}.tar.xz") as archive:
        archive.extractall(home.parent, filter="data")
    return json.loads((home.parent / "expected.json").read_text(encoding="utf-8"))
