"""Plays runs and daily attempts for the tests."""

from cardtui.engine.moves import Bets, Move
from cardtui.tour.daily.attempt import FLAT_BET
from cardtui.tour.run import Phase, Run


def timid_move(table):
    """It never draws a card, and never folds."""
    return next(move for move in (Move.STAND, Move.PLAY, Move.DECLINE) if move in table.legal)


def step(run):
    """The first perk, the first door, the top bet and the timid move."""
    if run.phase is Phase.PERK:
        return run.take(run.offers[0])
    if run.phase is Phase.DOOR:
        return run.enter(run.doors[0].room.id)
    table = run.visit.table
    if table.in_round:
        return run.play(timid_move(table))[0]
    return run.play(Bets(min(table.rules.max_bet, table.bank // table.rules.cover(Bets(1)))))[0]


def played_until(stop, run):
    while not stop(run) and run.phase is not Phase.OVER:
        run = step(run)
    return run


def first_run_that(stop, level=1):
    runs = (played_until(stop, Run.new(seed, level)) for seed in range(2000))
    return next(filter(stop, runs))


def attempt_played(attempt, rounds=20, choose=timid_move):
    while attempt.played < rounds:
        attempt, _ = attempt.play(choose(attempt.table) if attempt.table.in_round else FLAT_BET)
    return attempt
