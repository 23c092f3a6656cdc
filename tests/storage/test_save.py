import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from cardtui.engine.errors import IllegalMove
from cardtui.engine.moves import Bets, Move
from cardtui.storage.database import Database, SaveError
from cardtui.storage.history import each_round
from cardtui.storage.paths import save_file
from cardtui.storage.save import Save, SeatTaken
from cardtui.storage.tables import load_table
from tools.stress import check_books

STRIP, CASINO = load_table("blackjack"), load_table("poker")


def play(save, table, *moves):
    seat = save.sit(table)
    for move in moves:
        seat, _ = save.play(seat, move)
    return seat


def test_a_round_resumes_with_the_same_cards_and_no_refund(launch):
    left = play(launch("8 T 8 9 7"), STRIP, Bets(50), Move.SPLIT)
    resumed = launch().sit(STRIP)
    assert resumed.snapshot == left.snapshot
    assert resumed.snapshot.bank == 90_000


def test_the_shoe_carries_on_between_rounds(launch):
    left = play(launch("T 9 T 9"), STRIP, Bets(10), Move.STAND)
    assert launch().sit(STRIP).snapshot.apply(Bets(10)) == left.snapshot.apply(Bets(10))


def test_new_shoes_are_not_alike(launch):
    assert launch().sit(STRIP).snapshot.shoe.cards != launch().sit(STRIP).snapshot.shoe.cards


def test_a_finished_round_is_kept_whole(launch):
    save = launch("5s 6h 6d Tc 9s Kh")
    play(save, STRIP, Bets(10, perfect_pairs=1), Move.DOUBLE)
    (saved,) = each_round(launch().database)
    assert (saved.table, saved.record.bets, saved.record.moves) == (STRIP, Bets(10, 1), ("double",))
    assert " ".join(map(str, saved.record.cards)) == "5s 6h 6d Tc 9s Kh"
    assert str(saved.settlement) == "Dealer busts with 26: Bet +$20, Perfect Pairs -$1"


def test_an_illegal_move_changes_nothing(launch):
    save = launch("T 9 6 9")
    seat = play(save, STRIP, Bets(10))
    with pytest.raises(IllegalMove):
        save.play(seat, Move.SPLIT)
    assert save.sit(STRIP) == seat


def test_a_second_copy_cannot_play_the_same_hand_again(launch):
    first, second = launch("T 9 T 9"), launch()
    seat = play(first, STRIP, Bets(10))
    stale = second.sit(STRIP)
    first.play(seat, Move.STAND)
    with pytest.raises(SeatTaken):
        second.play(stale, Move.STAND)
    assert second.bank() == 101_000


def test_copies_playing_at_once_neither_lose_nor_make_chips():
    def copy(table):
        with closing(Database(save_file())) as database:
            save = Save(database)
            seat = save.sit(table)
            for _ in range(80):
                try:
                    seat, _ = save.play(seat, seat.snapshot.legal[-1] if seat.snapshot.in_round else Bets(5))
                except SeatTaken:
                    seat = save.sit(table)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(copy, (STRIP, STRIP, CASINO, CASINO)))
    assert check_books(save_file()) >= 40


def test_copies_that_start_together_on_a_new_save_share_one_bank(tmp_path):
    def start(path):
        with closing(Database(path)) as database:
            return Save(database).bank()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(start, [tmp_path / f"{number // 4}.db" for number in range(200)])) == {100_000}


def test_changed_rules_wait_for_the_round_in_progress(launch):
    save = launch("T 6 7 A 4")
    play(save, STRIP, Bets(10))
    edited = STRIP._replace(rules=STRIP.rules.changed({"h17": True}))
    assert play(save, edited, Move.STAND).snapshot.settlement.net == 0
    assert save.sit(edited).snapshot.rules.h17
    assert not next(each_round(save.database)).table.rules.h17


def test_only_a_broke_player_can_buy_in_and_it_is_recorded(launch):
    save = launch("T T 9 T T T 9 T")
    with pytest.raises(IllegalMove):
        launch().buy_in(launch().sit(STRIP))
    seat = play(save, STRIP, Bets(500), Move.STAND, Bets(500), Move.STAND)
    assert save.buy_in(seat).snapshot.bank == 100_000
    assert check_books(save_file()) == 2


def test_an_ante_left_waiting_can_still_be_played_after_losing_elsewhere(launch):
    save = launch("T T 9 T")
    blackjack = save.sit(STRIP)
    play(save, CASINO, Bets(500))
    save.play(save.play(blackjack, Bets(500))[0], Move.STAND)
    seat = save.sit(CASINO)
    assert seat.snapshot.legal == (Move.FOLD,)
    save.play(save.buy_in(seat), Move.PLAY)
    assert all(
        saved.record.snapshots()[-1].settlement == saved.settlement for saved in each_round(save.database)
    )


def change(statement):
    def spoil(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            sql.execute(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database, but long enough" * 9), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:1]), "damaged"),
        (change("PRAGMA application_id = 7"), "not a cardtui save"),
        (change("PRAGMA user_version = 99"), "newer cardtui"),
        (change("UPDATE seats SET shoe = '{}'"), "damaged"),
        (change("UPDATE seats SET moves = 'fold'"), "damaged"),
        (change("DELETE FROM account"), "damaged"),
    ],
)
def test_a_bad_save_is_explained_and_left_untouched(launch, spoil, cause):
    save = launch()
    play(save, STRIP, Bets(10))
    save.database.close()
    spoil(save_file())
    before = save_file().read_bytes()
    with pytest.raises(SaveError, match=cause), closing(Database(save_file())) as database:
        Save(database).sit(STRIP)
    assert save_file().read_bytes() == before


def test_an_unwritable_place_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SaveError, match="Cannot use the save"):
        Database(tmp_path / "file" / "cardtui.db")


def test_a_move_that_cannot_be_saved_is_not_made(launch):
    save = launch()
    seat = save.sit(STRIP)
    with save.database.transaction() as sql:
        sql.execute("PRAGMA query_only = ON")
    with pytest.raises(SaveError, match="readonly"):
        save.play(seat, Bets(10))
    assert save.bank() == 100_000
