"""The kernels that ship and the engine, on the same cards."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Bets, Move
from cardtui.simulator import Plan, Sessions
from cardtui.simulator.kernels.measure import measurer
from cardtui.simulator.kernels.records import LANES
from cardtui.simulator.sessions import Block, ladder_of
from cardtui.simulator.tables import model_of
from cardtui.simulator.tables.model import new_work
from cardtui.storage.tables import BUILT_IN, load_table
from cardtui.strategy.betting import DEFAULT_RAMP
from cardtui.strategy.chart import CODES, Chart
from cardtui.strategy.players import BlackjackPlayer
from tests.simulator.twin import Twin, dealt_cards
from tests.support import blackjack_rules, poker_rules

TABLES = [(game, name) for game, names in BUILT_IN.items() for name in names]


def every_bet(rules):
    return Bets(**{spot: rules.limits(spot)[0] + 2 + place for place, spot in enumerate(rules.spots)})


def wild_player(seed, *, counts):
    """Splits nearly every pair and often hits high totals, to reach the corners that a good chart avoids."""
    random = Random(seed)
    chart = Chart.build(
        lambda cell: (
            "P" if cell.section == "pair" and random.random() < 0.8 else random.choice((*CODES, "H", "H"))
        )
    )
    return BlackjackPlayer("Wild", chart, DEFAULT_RAMP if counts else None, indices=counts)


def check_long_run(plan, turns, seed=0, followed=(0, 7, LANES - 1)):
    """Returns the engine's table after each round."""
    model = model_of(plan)
    lanes, works, measure = model.lanes(), new_work(seed, 0), measurer(model.play_round)
    twins, played = {seat: Twin(plan) for seat in followed}, []
    for _ in range(turns):
        seats = np.flatnonzero(lanes["dealt"] < lanes["cut"]).tolist() or list(range(LANES))
        measure(model.tables, lanes, works, len(seats))
        for seat in twins.keys() & seats:
            twin, lane = twins[seat], lanes[seat]
            bet = min(twin.ramped_bet(), plan.rules.limits(plan.lead)[1])
            settlement = twin.play(dealt_cards(plan, lanes, works, seat, seats.index(seat)), bet)
            assert plan.bet_by_count[lane["level"]] == bet
            for spot, pays in model.pays.items():
                net = sum(result.net for result in settlement.results if result.spot is spot)
                assert pays[lane["outcome"]] * twin.table.bets[spot] == net
            if plan.rules.game == "blackjack":
                assert (lane["dealt"] >= lane["cut"]) == twin.table.view().shuffle_due
            played.append(twin.table)
    assert len(played) > turns * len(followed) / 2
    return played


@pytest.mark.parametrize(("game", "name"), TABLES)
def test_every_built_in_table(game, name):
    rules = load_table(game, name).rules
    check_long_run(Plan(rules, every_bet(rules)), 250)


@settings(max_examples=40)
@given(blackjack_rules(), st.integers(0, 999), st.booleans())
def test_random_blackjack_rules(rules, seed, counts):
    check_long_run(
        Plan(rules, every_bet(rules), wild_player(seed, counts=counts)), 100, seed, (seed % LANES,)
    )


@settings(max_examples=8)
@given(poker_rules(), st.sampled_from(["optimal", "always", "K-9-2", "8 8 3", "9s 5s 2s"]), st.booleans())
def test_random_poker_rules(rules, strategy, ante):
    check_long_run(Plan(rules, every_bet(rules) if ante else Bets(pair_plus=3), strategy), 100)


@pytest.mark.parametrize("changes", [{}, {"decks": 2, "h17": True, "penetration": 1}])
def test_a_counter_makes_the_index_plays(changes):
    played = check_long_run(Plan(BlackjackRules(**changes), Bets(50), "hilo-indices"), 200, followed=range(8))
    assert sum(Move.INSURE in table.moves for table in played) > 3
    assert {table.bets.main for table in played} == {50, 100, 200, 400, 500}


@pytest.mark.parametrize("peek", [True, False])
def test_the_shoe_runs_out_in_a_round(peek):
    rules = BlackjackRules(
        decks=1, penetration=1, peek=peek, late_surrender=False, resplit_aces=True, twenty_one_plus_three=(9,)
    )
    played = check_long_run(
        Plan(rules, every_bet(rules), wild_player(1, counts=True)), 150, followed=range(8)
    )
    assert sum(table.shoe.refilled for table in played) > 50
    assert Counter(len(table.hands) for table in played).keys() == {1, 2, 3, 4}


def test_the_longest_charlie_fits_the_tables():
    rules = BlackjackRules(decks=8, charlie=21, hit_split_aces=True, double_split_aces=True, h17=True)
    check_long_run(Plan(rules, Bets(10), wild_player(2, counts=False)), 100)


def check_sessions(job):
    """Martingale or flat, with the bets worked out here. Returns the engine's table after each round."""
    plan, (name,) = job.plan, job.progressions
    block = Block(job, model_of(plan), ladder_of(job, name), range(job.sessions))
    lanes, (lowest, highest) = block.lanes, plan.rules.limits(plan.lead)
    twins, units = [Twin(plan, job.bankroll * 100) for _ in range(job.sessions)], [1] * job.sessions
    played, ended = [], False

    def accepted(twin, bet):
        return not twin.table.refusal(plan.bets.with_bet(plan.lead, bet))

    while not ended:
        before = lanes["rounds"].copy()
        ended = block.deal(turns=1)
        for place, seat in enumerate(np.flatnonzero(lanes["rounds"] > before)):
            lane, session = lanes[seat], lanes[seat]["session"]
            twin = twins[session]
            wanted = min(twin.ramped_bet() * units[session], highest)
            bet = next(bet for bet in range(wanted, lowest - 1, -1) if accepted(twin, bet))
            results = twin.play(dealt_cards(plan, lanes, block.works, seat, place), bet).results
            assert (lane["bet"], lane["bank"]) == (bet, twin.table.bank)
            if name == "martingale" and (net := sum(each.net for each in results if each.spot is plan.lead)):
                units[session] = 1 if net > 0 else 2 * units[session]
            mark, past = divmod(lane["rounds"], block.terms.every)
            assert past or block.paths[session, mark] == twin.table.bank
            played.append(twin.table)
    assert block.ends["rounds"].sum() == len(played)
    for twin, end in zip(twins, block.ends, strict=True):
        assert end["bank"] == twin.table.bank
        assert end["rounds"] == job.rounds or not accepted(twin, lowest)
    return played


@settings(max_examples=15)
@given(blackjack_rules(), st.integers(0, 999), st.booleans(), st.sampled_from(["flat", "martingale"]))
def test_sessions_on_random_rules(rules, seed, counts, progression):
    plan = Plan(rules, Bets(10, 1, 1), wild_player(seed, counts=counts))
    check_sessions(Sessions(plan, 45, 20, LANES + 5, (progression,), seed=seed))


def test_the_bank_limits_a_counter_and_the_table_caps_a_progression():
    plan = Plan(BlackjackRules(decks=2, max_bet=60), Bets(10), "hilo-indices")
    played = check_sessions(Sessions(plan, 200, 130, LANES, ("martingale",), seed=3))
    bets = Counter(table.bets.main for table in played)
    assert max(bets) == 60
    assert bets.keys() - {10, 20, 40, 60}  # all that the bank had left


@pytest.mark.parametrize("bets", [Bets(10, pair_plus=2, six_card_bonus=1), Bets(pair_plus=5)])
def test_poker_sessions(bets):
    check_sessions(
        Sessions(Plan(load_table("poker").rules, bets), 150, 30, LANES + 5, ("martingale",), seed=1)
    )
