from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from cardtui.engine import record
from cardtui.engine.blackjack import snapshot
from cardtui.engine.blackjack.box import Offer
from cardtui.engine.blackjack.perks import PERKS
from cardtui.engine.blackjack.snapshot import BlackjackSnapshot
from cardtui.engine.errors import IllegalMove
from cardtui.engine.moves import Bets, Move
from cardtui.engine.record import ReplayMismatch
from cardtui.engine.wagers import Wagers
from cardtui.review.grading import grade_records
from cardtui.storage.database import Database
from cardtui.storage.history import each_round
from cardtui.storage.paths import save_file
from cardtui.storage.save import Save, SeatTaken
from cardtui.storage.settings import Settings
from cardtui.storage.tables import load_table
from tests.storage.support import ALWAYS_STAND, CASINO, GTA, STRIP, play
from tools.stress import check_books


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
    assert (saved.table, saved.record.wagers.boxes, saved.record.moves) == (
        STRIP,
        (Bets(10, 1),),
        ("double",),
    )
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
    assert [saved.record.banks for saved in each_round(save.database)] == [(50_000, 0), (100_000, 100_000)]
    assert [saved.record.snapshots()[0].bank for saved in each_round(save.database)] == [0, 100_000]


def test_a_buy_in_counts_the_chips_staked_at_other_tables(launch):
    save = launch("6 6 5 T")
    play(save, GTA, Bets(1000))
    with pytest.raises(IllegalMove, match=r"\$1,000 on the blackjack table gta"):
        save.buy_in(save.sit(STRIP))
    assert save.bank() == 0


def test_a_move_is_graded_with_the_bank_that_the_player_had_then(launch):
    other = launch("T 9 T 9")
    waiting = play(other, STRIP, Bets(400))
    save = launch("6 6 5 T 9")
    all_in = play(save, GTA, Bets(600), Move.HIT)
    other.play(waiting, Move.STAND)  # it wins, so that the bank could now cover a double
    save.play(all_in, Move.STAND)
    (review,) = grade_records([list(each_round(save.database))[-1].record], Settings())
    assert [(Move.DOUBLE in grade.values, grade.mistake) for grade in review.grades] == [(False, False)] * 2


def test_a_full_table_resumes_and_is_kept_with_its_seat_and_the_other_players_chart(launch):
    table = load_table("blackjack", rules=["other_players=2"])
    wagers = Wagers((Bets(10, perfect_pairs=1), Bets(25)), seat=2, others=ALWAYS_STAND)
    left = play(launch("2 T 9 3 7 2 T 9 3 T"), table, wagers, Move.STAND)
    save = launch()
    assert save.sit(table) == left
    play(save, table, Move.STAND, Wagers(others=ALWAYS_STAND))
    played, watched = each_round(launch().database)
    assert (played.record.wagers, watched.record.wagers.boxes) == (wagers, ())
    assert [box.hands[0].tally.total for box in played.record.snapshots()[-1].boxes] == [4, 20, 18, 6]
    assert launch().sit(table).snapshot.settlement == watched.settlement
    assert check_books(save_file()) == 2


def test_a_table_with_perks_is_practice(launch):
    save = launch()
    table = load_table("blackjack", rules=[f"perks={next(iter(PERKS))}"])
    seat = play(save, table, Bets(10))
    assert (save.at(table).practice, save.at(STRIP).practice) == (True, False)
    assert save.sit(table) == seat
    assert (save.bank(), save.seats()) == (100_000, [])


@pytest.fixture(params=["order", "version"])
def change_the_dealing(request, monkeypatch):
    """As a later version might, whether or not it remembers to say so."""

    def up_card_first(table):
        table = yield from replace(table, boxes=table._seated())._draw_to("dealer")
        table = yield from table._deal_to(0)
        table = yield from table._deal_to(0)
        table = yield from table._draw_to("hole")
        yield from table._make_offer(Offer.SURRENDER)

    def change():
        if request.param == "order":
            monkeypatch.setattr(BlackjackSnapshot, "_deal", up_card_first)
            monkeypatch.setattr(snapshot, "side_results", lambda *_: ())
        else:
            monkeypatch.setattr(record, "DEALING", 2)

    return change


def test_a_finished_round_stands_when_the_dealing_changes(launch, cli, change_the_dealing):
    play(launch("A 9 K 7"), STRIP, Bets(10))
    change_the_dealing()
    seat = launch().sit(STRIP)
    assert (seat.snapshot.in_round, seat.snapshot.bank, seat.notice) == (False, 101_500, "")
    with pytest.raises(ReplayMismatch):
        next(each_round(launch().database)).record.snapshots()
    assert cli("stats", "--json").json["net"] == 15
    assert "+$15" in cli("history").out


def test_a_round_in_progress_is_called_off_when_the_dealing_changes(launch, change_the_dealing):
    play(launch("T 9 6 7"), STRIP, Bets(10))
    change_the_dealing()
    seat = launch().sit(STRIP)
    assert (seat.snapshot.in_round, seat.snapshot.bank) == (False, 100_000)
    assert "$10 is returned" in seat.notice
    assert check_books(save_file()) == 0


def test_a_commit_waits_for_the_disk(launch):
    with launch().database.transaction() as sql:
        assert sql.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


def test_a_log_that_a_closing_copy_deletes_meanwhile_is_not_a_fault(tmp_path, monkeypatch):
    Database(tmp_path / "save.db").close()
    monkeypatch.setattr("cardtui.storage.stale_log.has_log", lambda save: True)
    with closing(Database(tmp_path / "save.db")) as database:
        assert Save(database).bank() == 100_000
