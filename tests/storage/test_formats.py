"""A save of each released format opens whole. The files in saves/ are never regenerated."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardtui.engine.moves import Move
from cardtui.storage.database import FORMAT_VERSION
from cardtui.storage.history import each_round
from cardtui.storage.paths import save_file
from cardtui.storage.progress import lapses, recent_runs
from cardtui.storage.tables import load_table


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_released_save_opens_whole(launch, home, cli, version):
    home.mkdir()
    with closing(sqlite3.connect(save_file())) as sql:
        sql.executescript(
            (Path(__file__).parent / "saves" / f"format-{version}.sql").read_text(encoding="utf-8")
        )
    stats = cli("stats", "--json").json
    assert (stats["bank"], stats["on_table"], stats["rounds"], stats["errors"]) == (965, 50, 2, 1)

    save = launch()
    assert [str(saved.record.snapshots()[-1].settlement) for saved in each_round(save.database)] == [
        "Dealer's 19 beats 16: Bet -$10",
        "Dealer does not qualify: Ante +$10, Play pushes, Pair Plus +$15",
    ]
    assert list(lapses(save.database, "blackjack")) == ["hard 16 against a 10"]
    assert [run.seconds for run in recent_runs(save.database, "hard")] == [1.5]
    seat = save.sit(load_table("blackjack", "single-deck"))
    for move in (Move.HIT, Move.STAND):
        seat, _ = save.play(seat, move)
    assert str(seat.snapshot.settlement) == "Dealer has 21: Hand 1 pushes, Hand 2 -$25"
