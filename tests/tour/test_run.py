import random
from contextlib import closing
from dataclasses import replace

import pytest

from cardtui import odds
from cardtui.engine.errors import IllegalMove
from cardtui.engine.moves import Bets, Move
from cardtui.storage.database import Database
from cardtui.storage.documents import write_document
from cardtui.tour import standing
from cardtui.tour.book import TourBook
from cardtui.tour.lessons import LESSONS
from cardtui.tour.prices import price_offers
from cardtui.tour.recap import judge
from cardtui.tour.rooms import LEVELS, STOPS, Prize
from cardtui.tour.route import GAME_OF, PERKS, doors, offers
from cardtui.tour.run import Phase, Run
from cardtui.training.advice import advise
from tests.tour.players import first_run_that, played_until, step


@pytest.fixture
def database():
    with closing(Database(None)) as opened:
        yield opened


def deciding(run):
    return run.phase is Phase.ROOM and run.visit.table.in_round


def just_left(run):
    return bool(run.visits) and run.visit.over and not run.new_perks


def test_each_stop_starts_where_the_last_ended_and_the_limits_rise():
    assert len(STOPS) == standing.ROOMS
    assert [stop.stake for stop in STOPS[1:]] == [stop.target for stop in STOPS[:-1]]
    assert [stop.max_bet for stop in STOPS] == sorted({stop.max_bet for stop in STOPS})


@pytest.mark.parametrize("level", LEVELS)
def test_every_door_opens_on_a_table_and_no_stop_repeats_a_twist(level):
    for seed in range(20):
        for at in range(len(STOPS)):
            left, right = doors(seed, level, at)
            assert left.twist != right.twist
            assert [bool(left.prize), bool(right.prize)].count(True) == (at < 5 and level < 5)
            assert all(door.rules(tuple(PERKS)).game == door.room.game for door in (left, right))


def test_offers_are_three_new_perks_and_fit_the_coming_doors():
    assert len(PERKS) >= 24
    for seed in range(50):
        held = tuple(random.Random(seed).sample(sorted(PERKS), seed % 9))
        at = seed % len(STOPS)
        offered = offers(seed, at, held)
        assert len(set(offered) - set(held)) == 3
        assert [GAME_OF[perk] for perk in offered[:2]] == [room.game for room in STOPS[at].rooms]


def test_choices_out_of_turn_are_refused():
    run = Run.new(1)
    for choice in ("enter porch", "bet 5", "move hit", "tip", "take nothing", "dance"):
        with pytest.raises(IllegalMove):
            run.after(choice)
    with pytest.raises(IllegalMove, match="Finish this room"):
        played_until(deciding, run).take("bullseye")


def test_a_cleared_room_carries_its_chips_on():
    run = first_run_that(lambda run: just_left(run) and run.visit.cleared)
    assert (run.at, run.phase) == (1, Phase.PERK)
    assert run.chips == 100_00 + sum(played.settlement.net for played in run.visit.rounds) >= 150_00


@pytest.mark.parametrize(
    ("prize", "field", "gain"),
    [(Prize.PERK, "picks", 2), (Prize.TIPS, "tips", 2), (Prize.CHANCE, "second_chances", 1)],
)
def test_a_twist_pays_its_prize(prize, field, gain):
    def won_prize(run):
        return len(run.visits) == 1 and run.visit.cleared and run.visit.door.prize is prize

    run = first_run_that(won_prize)
    assert getattr(run, field) - {"picks": 0, "tips": 3, "second_chances": 1}[field] == gain


def test_a_second_chance_restakes_the_stop_with_other_cards_and_then_the_run_is_lost():
    run = first_run_that(lambda run: len(run.visits) == 1 and run.visit.over and not run.visit.cleared)
    assert (run.phase, run.at, run.chips, run.second_chances) == (Phase.DOOR, 0, 100_00, 0)
    assert step(run).visit.opening.shoe != run.visit.opening.shoe
    lost = first_run_that(lambda run: run.lost and run.at == 0)
    assert (lost.phase, len(lost.visits)) == (Phase.OVER, 2)


def test_a_room_ends_after_its_last_round():
    run = first_run_that(lambda run: just_left(run) and not (run.visit.cleared or run.visit.table.broke))
    assert len(run.visit.rounds) == run.visit.door.rounds


def test_a_tip_is_paid_once_for_a_decision_and_they_run_out():
    run = played_until(deciding, Run.new(1))
    assert run.tip().tip().tips == 2
    assert not step(run.tip()).tipped
    with pytest.raises(IllegalMove, match="no tips left"):
        replace(run, tips=0).tip()


def test_a_run_resumes_at_every_point_with_the_same_cards_and_offers(database):
    book, run = TourBook(database), Run.new(3)
    while len(run.visits) < 3 and run.phase is not Phase.OVER:
        book.keep(run)
        if len(run.choices) % 3 == 0:
            assert TourBook(database).unfinished() == run
        run = step(run.tip() if deciding(run) and run.tips else run)


def test_another_seed_leaves_an_unfinished_run_alone(database):
    book = TourBook(database)
    first, second = book.keep(step(Run.new(1))), book.keep(Run.new(2))
    assert (book.unfinished(), book.unfinished(1), book.unfinished(3)) == (second, first, None)
    book.keep(second.give_up())
    assert book.unfinished() == first


def test_a_win_opens_the_next_level_and_stays_the_best(database):
    book, won = TourBook(database), first_run_that(lambda run: run.won)
    book.keep(won)
    book.keep(Run.new(1, level=2).give_up())
    assert book.open_level == 2
    assert standing.tour_standing(database) == (None, (1, 6, won.chips), 2, 1, 1)


def test_a_run_that_would_play_out_differently_is_not_resumed(database):
    TourBook(database).keep(played_until(just_left, Run.new(1)))
    body = standing.tour_document(database).body
    body["unfinished"][0]["reached"][2] += 100
    write_document(database, *standing.TOUR, body)
    book = TourBook(database)
    assert (book.unfinished(), book.has_outdated_run) == (None, True)
    book.keep(Run.new(2))
    assert not book.has_outdated_run


def test_an_offer_is_priced_given_the_perks_of_its_own_game():
    # Wizard of Odds gives the Ante a house edge of 3.37%; an ace is in 4,804 of the 22,100 hands, all played.
    (price,) = price_offers(("bullseye",), ("ace-up",))
    assert price.before == pytest.approx(-0.0337, abs=5e-5)
    assert price.after - price.before == pytest.approx(PERKS["ace-up"].pays * 4804 / 22100)


@pytest.mark.parametrize("perk", PERKS)
def test_a_perk_alone_is_strong(perk):
    (price,) = price_offers((), (perk,))
    assert 0.2 < price.after < 0.55


def test_best_play_makes_no_mistake_and_a_bad_move_costs_what_it_gave_up():
    run = played_until(deciding, Run.new(1))
    values = odds.decision(run.visit.table.view()).ev
    bet = run.visit.table.bets.main * 100
    for first in (Move.STAND, Move.HIT):
        played, _ = run.play(first)
        while played.visit.table.in_round:
            played, _ = played.play(advise(played.visit.table.view()).best)
        assert judge(played.visit).mistakes == pytest.approx((max(values.values()) - values[first]) * bet)


@pytest.mark.parametrize(("game", "net"), [("blackjack", 10_00), ("poker", 30_00)])
def test_a_lesson_teaches_the_best_moves_and_wins(game, net):
    lesson = LESSONS[game]
    table = lesson.table()
    while step := lesson.step_at(table):
        assert isinstance(step.move, Bets) or step.move is advise(table.view()).best
        table = table.apply(step.move)
    assert table.settlement.net == net
