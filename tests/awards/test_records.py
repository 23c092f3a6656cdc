"""Records and badges, from rounds played with known cards."""

from contextlib import closing

import pytest

from cardtui.awards import book as book_module
from cardtui.awards.badges import BADGES, BADGES_FOR_BACK, unlocked_backs
from cardtui.awards.book import AwardBook
from cardtui.awards.records import after_rounds
from cardtui.engine.moves import Bets
from cardtui.engine.notation import parse_cards, parse_moves
from cardtui.engine.shoe import key_from_seed
from cardtui.review.grading import grade_records
from cardtui.storage.database import Database
from cardtui.storage.documents import write_document
from cardtui.storage.history import ungraded
from cardtui.storage.reviews import store_reviews
from cardtui.storage.save import Save
from cardtui.storage.settings import Settings
from cardtui.storage.tables import load_table
from cardtui.tour.standing import TOUR, tour_document
from cardtui.ui.art.backs import BACKS

WON_WITH_20, LOST_WITH_20 = "Kh 9s Qd Tc", "Kh 9s Qd 7c 5d"


@pytest.fixture
def database():
    with closing(Database(None)) as opened:
        yield opened


def play(database, game, cards, *rounds, bet=10, grading="chart"):
    """Each round is its moves, and all are dealt from `cards`."""
    table = load_table(game)
    save = Save(database, key_from_seed(0), parse_cards(cards, table.rules.shoe_decks, need_suits=False))
    seat = save.sit(table)
    for moves in rounds:
        for move in (Bets(bet), *parse_moves(moves)):
            seat, _ = save.play(seat, move)
    if grading:
        finished = ungraded(database, len(rounds))
        reviews = grade_records([saved.record for saved in finished], Settings(grading=grading))
        store_reviews(database, zip(finished, reviews, strict=True))


def counted(database):
    book = AwardBook(database)
    book.count(after_rounds(book.showing.records, book.uncounted_rounds(1000)))
    return book


@pytest.mark.parametrize(
    ("game", "cards", "moves", "badges"),
    [
        ("blackjack", "As 9d Ks 8c", "", {"suited"}),
        ("blackjack", "As 9d Kh 8c", "", set()),
        ("blackjack", "2s 9d 3h 8c 4c 5d 7s", "hit hit hit", {"long_21"}),
        ("blackjack", "2s 9d 3h 8c 6c Td", "hit hit", set()),
        ("blackjack", "7s 9d 7h 8c 7c", "hit", {"sevens"}),
        ("blackjack", "8s 7d 8h Tc 8c Td Th Ts", "split split stand stand stand", {"sweep"}),
        ("blackjack", "8s 7d 8h Tc 8c Td 9h Ts", "split split stand stand stand", set()),
        ("poker", "5s 5d 5h Ac 8c 2d", "play", {"trips"}),
        ("poker", "As 2s 3s Ac 8c 2d", "play", {"straight_flush"}),
        ("poker", "Ks 2d 3h 9c Tc Jc", "play", set()),
    ],
)
def test_a_rare_hand_earns_its_badge_and_a_near_miss_none(database, game, cards, moves, badges):
    play(database, game, cards, moves)
    assert counted(database).badges == badges


def test_the_bank_peaks_and_the_biggest_win_stay_after_a_loss(database):
    play(database, "blackjack", f"{WON_WITH_20} {WON_WITH_20} {LOST_WITH_20}", *["stand"] * 3, bet=40)
    records = counted(database).showing.records
    assert (records.peak_bank, records.biggest_win) == (1080_00, 40_00)


def test_a_mistake_ends_the_run_of_right_moves(database):
    play(
        database,
        "blackjack",
        f"{WON_WITH_20} " * 2 + "Ks 9h Qs Td 5c " + WON_WITH_20,
        *["stand", "stand", "hit", "stand"],
    )
    records = counted(database).showing.records
    assert (records.longest_streak, records.streak) == (2, 1)


def test_records_outlast_the_run_and_no_round_counts_twice(database):
    play(database, "poker", "Ks 9s 3s Ac 8c 2d", "play")
    counted(database)
    records = counted(database).showing.records
    assert (records.best_poker_hand, records.longest_streak) == (parse_cards("Ks 9s 3s"), 1)


def test_only_a_play_that_leaves_the_chart_counts_for_the_counter(database):
    """Four tens go first. Below a count of 0, twelve hits against a four, where the chart stands."""
    play(database, "blackjack", "Ks Kd Kh Kc Ts 4h 2d 8c 9c 9d", "stand", "hit", grading="count")
    assert counted(database).showing.records.departures == 1


def test_a_round_waits_for_its_grades(database):
    play(database, "blackjack", WON_WITH_20, "stand", grading=None)
    assert counted(database).showing.records.last_round == 0


def test_a_long_history_is_read_from_its_latest_rounds(database, monkeypatch):
    monkeypatch.setattr(book_module, "LOOK_BACK", 2)
    play(database, "blackjack", f"{WON_WITH_20} " * 3, *["stand"] * 3)
    assert counted(database).showing.records.longest_streak == 2


def test_winning_the_tour_earns_a_badge_once(database):
    write_document(database, *TOUR, tour_document(database).body | {"level_won": 1})
    assert [badge.title for badge in AwardBook(database).count_challenges()] == ["Champion"]
    assert AwardBook(database).count_challenges() == []


def test_every_card_back_can_be_unlocked_and_only_the_first_is_free():
    assert list(BADGES_FOR_BACK) == list(BACKS) == list(unlocked_backs(len(BADGES)))
    assert unlocked_backs(0) == ("classic",)
