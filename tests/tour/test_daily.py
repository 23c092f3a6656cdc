from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from hashlib import sha256

import pytest

from cardtui.engine.cards import DECK, spell
from cardtui.engine.errors import IllegalMove
from cardtui.engine.moves import Bets, Move
from cardtui.storage.database import Database
from cardtui.storage.documents import DocumentChanged
from cardtui.tour.daily.attempt import BANK, FLAT_BET, Attempt
from cardtui.tour.daily.book import DailyBook
from cardtui.tour.daily.marking import mark
from cardtui.tour.daily.score import Marked, Score, Slip
from cardtui.tour.daily.shoe import deal
from cardtui.tour.standing import daily_standing
from cardtui.training.advice import advise
from tests.tour.players import attempt_played

DAY = date(2027, 1, 4)


@pytest.fixture
def database():
    with closing(Database(None)) as opened:
        yield opened


def finish(database, day):
    DailyBook(database, day).keep(attempt_played(Attempt.new(day)))


def test_a_date_deals_the_same_cards_in_every_version():
    """Never update these: friends on different versions compare their results."""
    shoes = [deal(DAY, number).cards for number in range(20)]
    assert spell(shoes[1][:8]) == "3s 2h 3c 9d 4c 9h 2s 6h"
    assert spell(shoes[12][:6]) == "Qh 8d 2c 3d 7h As"
    assert sha256("\n".join(map(spell, shoes)).encode()).hexdigest()[:16] == "521f84772ce549e4"


def test_a_month_opens_the_same_way_in_every_version():
    days = [date(2028, 2, 1) + timedelta(days) for days in range(29)]
    openings = "\n".join(spell(deal(day, number).cards[:12]) for day in days for number in range(20))
    assert sha256(openings.encode()).hexdigest()[:16] == "0aaa6e41060a449b"


def test_a_dates_rounds_play_out_the_same_in_every_version():
    assert attempt_played(Attempt.new(DAY)).table.bank - BANK == -1000


@pytest.mark.parametrize("days", range(0, 400, 40))
def test_every_round_has_a_whole_shoe_and_a_decision_and_most_are_tricky(days):
    deals = [deal(DAY + timedelta(days), number) for number in range(20)]
    assert Counter(each.rules.game for each in deals) == {"blackjack": 15, "poker": 5}
    assert sum(each.tricky for each in deals) == 14
    for each in deals:
        assert Counter(each.cards) == Counter(DECK * each.rules.shoe_decks)
        assert len(each.table(BANK).apply(FLAT_BET).legal) > 1


def test_a_decision_never_shifts_the_next_round():
    def bold(table):
        return Move.HIT if Move.HIT in table.legal else table.legal[-1]

    timid, drawn = attempt_played(Attempt.new(DAY), 3), attempt_played(Attempt.new(DAY), 3, bold)
    assert timid.rounds != drawn.rounds
    assert timid.play(FLAT_BET)[0].table.shoe == drawn.play(FLAT_BET)[0].table.shoe


def test_bets_are_flat_and_there_is_no_twenty_first_round():
    with pytest.raises(IllegalMove):
        Attempt.new(DAY).play(Bets(20))
    with pytest.raises(IllegalMove, match="Finish this round"):
        Attempt.new(DAY).play(FLAT_BET)[0].play(FLAT_BET)
    with pytest.raises(IllegalMove, match="All 20"):
        attempt_played(Attempt.new(DAY)).play(FLAT_BET)


@pytest.mark.parametrize("way", ["chart", "best"])
def test_the_chart_and_the_best_play_both_score_twenty(way):
    attempt = attempt_played(Attempt.new(DAY), choose=lambda table: getattr(advise(table.view()), way))
    score = mark(DAY, attempt.rounds)
    assert (score.clean, score.cost, score.net) == (20, 0, attempt.table.bank - BANK)
    assert way == "best" or score.net == score.coach_net


def test_a_mistake_loses_its_round_whatever_the_result():
    score = mark(DAY, attempt_played(Attempt.new(DAY)).rounds)
    twelve_against_six, eights_against_nine, queen_four_three = (score.rounds[at] for at in (4, 6, 13))
    assert twelve_against_six.clean
    assert "pair of 8s against a 9" in eights_against_nine.slips[0].words
    assert not queen_four_three.clean


def test_the_result_to_paste_names_no_card():
    right, wrong = Marked("blackjack", 1000, 1000, ()), Marked("poker", -2000, -1000, (Slip("Q-5-4", 35),))
    score = Score(DAY, (right,) * 11 + (wrong,) + (right,) * 8)
    assert score.to_paste(3).splitlines() == [
        "cardtui daily 2027-01-04: 19/20",
        *("🟩🟩🟩🟩🟩", "🟩🟩🟩🟩🟩", "🟩🟥🟩🟩🟩", "🟩🟩🟩🟩🟩"),
        "Mistakes cost $0.35",
        "Me +$170, coach +$180",
        "3 days in a row",
    ]
    practice = score.to_paste(None, ascii_only=True)
    assert practice.isascii()
    assert "(practice)" in practice


def test_an_attempt_resumes_in_the_middle_of_a_round(database):
    attempt, _ = attempt_played(Attempt.new(DAY), 11).play(FLAT_BET)
    DailyBook(database, DAY).keep(attempt)
    assert DailyBook(database, DAY).attempt == attempt
    assert daily_standing(database, DAY)[:3] == (0, 11, None)


def test_a_second_copy_cannot_take_a_move_back(database):
    one, other = DailyBook(database, DAY), DailyBook(database, DAY)
    one.keep(attempt_played(Attempt.new(DAY), 1))
    with pytest.raises(DocumentChanged):
        other.keep(Attempt.new(DAY))


def test_the_streak_lasts_through_the_next_day_and_ends_with_a_missed_one(database):
    for days in (0, 1):
        finish(database, DAY + timedelta(days))
    assert [daily_standing(database, DAY + timedelta(days)).streak for days in (1, 2, 3)] == [2, 2, 0]
    finish(database, DAY + timedelta(3))
    assert daily_standing(database, DAY + timedelta(3)).streak == 1


def test_the_score_is_kept_with_the_records(database):
    finish(database, DAY)
    book = DailyBook(database, DAY)
    score = mark(DAY, book.attempt.rounds)
    book.keep_score(score)
    assert DailyBook(database, DAY).score == score
    assert daily_standing(database, DAY) == (1, 20, score.clean, score.clean, 1)


@pytest.mark.parametrize(("day", "cause"), [("2999-01-01", "not out yet"), ("2027-02-30", "2027-02-30")])
def test_a_day_that_has_no_shoe_is_refused(cli, day, cause):
    run = cli("daily", "--date", day)
    assert run.code == 2
    assert cause in run.err
