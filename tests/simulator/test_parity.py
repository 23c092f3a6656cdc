"""The kernels that ship and the engine, on the same cards."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui import odds
from cardtui.engine.blackjack.perks import PERKS
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Bets, Move
from cardtui.engine.poker.perks import PERKS as POKER_PERKS
from cardtui.engine.poker.rules import PokerRules
from cardtui.simulator import Plan, Sessions
from cardtui.simulator.exact import Exact
from cardtui.simulator.kernels.records import LANES
from cardtui.simulator.sessions import Block, ladder_of
from cardtui.simulator.tables import model_of
from cardtui.simulator.tables.model import new_work
from cardtui.simulator.totals import Played, Totals
from cardtui.storage.catalogue import BUILT_IN
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import CELLS, CODES, Chart
from cardtui.strategy.counting import SYSTEMS, Index, Indices, Ramp, System, parse_ramp
from cardtui.strategy.players import TableIndices, player
from tests.simulator.twin import Twin, dealt_cards, measure
from tests.support import EAGER_CHART, full_table_rules, poker_rules_with_perks

TABLES = [(game, name) for game, names in BUILT_IN.items() for name in names]
LARGEST_TAGS = System("large", "Large", (-5, 4.5, 5, 5, 5, 5, 5, 5, 0, -5), red_tags=(5,) * 9 + (-4.5,))


@pytest.fixture
def eager_others(monkeypatch):
    """Other players who split a lot, and whose chart takes no time to work out."""
    monkeypatch.setattr(odds, "chart", lambda rules: EAGER_CHART)


def every_bet(rules):
    return Bets(**{spot: rules.limits(spot)[0] + 2 + place for place, spot in enumerate(rules.spots)})


def wild_player(rules, seed, system=None):
    """Splits nearly every pair and often hits high totals, to reach the corners that a good chart avoids."""
    random = Random(seed)

    def code(cell):
        return "P" if cell.section == "pair" and random.random() < 0.8 else random.choice((*CODES, "H", "H"))

    if not system:
        return player(rules, "chart", Chart.build(code))
    start, counts = system.count((), rules), system.counts(rules)
    questions = (Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
    plays = tuple(
        Index(cell, start + random.randint(-12, 12), *random.sample((question, Move.HIT), 2))
        for cell in CELLS
        for question in random.sample(questions, 2)
    )
    steps = [(at, random.choice((0, 0.5, 1, 2.5, 4))) for at in counts if abs(at - start) < 4]
    ramp = Ramp(tuple((at, 1.5 if at == start else units) for at, units in steps))
    return player(rules, system, Chart.build(code), ramp, Indices(plays, insurance=start))


@st.composite
def wild_plans(draw, bets=every_bet):
    rules, seed = draw(full_table_rules()), draw(st.integers(0, 999))
    system = draw(st.none() | st.sampled_from([*SYSTEMS.values(), LARGEST_TAGS]))
    boxes, seat = draw(st.integers(1, rules.most_boxes)), draw(st.integers(1, 7))
    return Plan(rules, bets(rules), wild_player(rules, seed, system), boxes=boxes, seat=seat)


def check_long_run(plan, turns, seed=0, followed=(0, 7, LANES - 1)):
    """Returns the engine's table after each round, and the simulator's result for all lanes."""
    model = model_of(plan)
    lanes, works, counted = model.lanes(), new_work(seed, 0), Played.nothing(model)
    twins, played = {seat: Twin(model) for seat in followed}, []
    for _ in range(turns):
        seats = np.flatnonzero(lanes["dealt"] < lanes["cut"]).tolist() or list(range(LANES))
        measure(model, lanes, works, len(seats), counted)
        for seat in twins.keys() & seats:
            twin, lane = twins[seat], lanes[seat]
            bet = twin.ramped_bet()
            results = twin.play(dealt_cards(plan, lanes, works, seat, seats.index(seat)), bet).results
            assert plan.bet_at(model.counts[lane["level"]]) == bet
            nets = {
                spot: pays[lane["side_outcome"]] * plan.bets[spot] for spot, pays in model.side_pays.items()
            }
            for spot, net in (nets | {plan.lead: model.pays[lane["outcome"]] * bet}).items():
                assert net == sum(result.net for result in results if result.spot is spot)
            if plan.rules.game == "blackjack":
                assert (lane["dealt"] >= lane["cut"]) == twin.shuffle_due
            played.append(twin.table)
    assert len(played) > turns * len(followed) / 3
    totals = Totals(model, Exact())
    totals.add(counted._replace(work=works[0]))
    return played, totals.result(totals.rounds, 1)


@pytest.mark.parametrize(("game", "name"), TABLES)
def test_every_built_in_table(game, name):
    rules = load_table(game, name).rules
    check_long_run(Plan(rules, every_bet(rules)), 100)


@pytest.mark.usefixtures("eager_others")
def test_random_blackjack_rules_seats_systems_and_perks():
    @settings(max_examples=30)
    @given(wild_plans(), st.integers(0, 999))
    def check(plan, seed):
        check_long_run(plan, 40, seed, (seed % LANES,))

    check()


@settings(max_examples=8)
@given(poker_rules_with_perks(), st.sampled_from(["optimal", "always", "K-9-2", "9s 5s 2s"]), st.booleans())
def test_random_poker_rules_and_perks(rules, strategy, ante):
    check_long_run(Plan(rules, every_bet(rules) if ante else Bets(pair_plus=3), strategy), 100)


@pytest.mark.usefixtures("eager_others")
def test_every_perk_at_once():
    rules = BlackjackRules(
        peek=False, late_surrender=False, original_bets_only=True, double_any_cards=True, perks=tuple(PERKS)
    )
    check_long_run(Plan(rules, 10, wild_player(rules, 3), boxes=3), 60)
    check_long_run(Plan(PokerRules(perks=tuple(POKER_PERKS)), 10, "K-3-2"), 100)


@pytest.mark.parametrize("changes", [{}, {"decks": 2, "h17": True, "penetration": 1}])
def test_a_counter_makes_the_index_plays(changes):
    plan = Plan(BlackjackRules(**changes), Bets(50), "hilo-indices")
    played, _ = check_long_run(plan, 150, followed=range(8))
    assert sum(Move.INSURE in table.moves for table in played) > 3
    assert {table.bets.main for table in played} == {50, 100, 200, 400, 500}


@pytest.mark.parametrize("name", ["red7", "halves"])
def test_a_counter_follows_every_generated_index(name):
    rules = BlackjackRules(decks=2, early_surrender="any")
    _, result = check_long_run(Plan(rules, 10, player(rules, name, indices=TableIndices("all"))), 150)
    assert len(result.indices) > 100


def test_the_figures_are_those_of_the_engines_rounds():
    rules = load_table("blackjack").rules.changed({"decks": 2, "other_players": 1})
    counter = player(rules, "hilo-indices", ramp=parse_ramp("0 -1:1 2:2.5"))
    played, result = check_long_run(Plan(rules, Bets(10, 2, 3), counter, boxes=2), 25, followed=range(LANES))
    nets = np.array([table.settlement.net for table in played]) / 100
    bets = np.array([table.bets.main for table in played])
    assert result.edge.value == pytest.approx(-nets.sum() / bets.sum())
    assert result.std_dev == pytest.approx(nets.std(ddof=1) / 10)
    assert result.mean_bet == pytest.approx(bets[bets > 0].mean())
    ends = {"win": nets > 0, "push": (nets == 0) & (bets > 0), "loss": nets < 0, "sat_out": bets == 0}
    assert result.rates == pytest.approx({name: where.mean() for name, where in ends.items()})
    pairs = [each for table in played for each in table.settlement.results if each.spot == "perfect_pairs"]
    assert result.bets[1].edge.value == pytest.approx(-np.mean([each.net / each.stake for each in pairs]))
    shares = {each.name: each.per_round for each in result.frequencies}
    boxes = [box for table in played for box in table.boxes if box.own]
    assert shares["Split"] == pytest.approx(np.mean([len(box.hands) > 1 for box in boxes]))
    assert shares["Insurance"] == pytest.approx(np.mean([box.insurance > 0 for box in boxes]))
    assert shares["Double"] == pytest.approx(np.mean([sum(h.doubled for h in box.hands) for box in boxes]))
    assert shares["Mixed pair"] == pytest.approx(np.mean([each.why == "Mixed pair" for each in pairs]))


@pytest.mark.parametrize("peek", [True, False])
def test_the_shoe_runs_out_in_a_round(peek):
    rules = BlackjackRules(
        decks=1, penetration=1, peek=peek, late_surrender=False, resplit_aces=True, twenty_one_plus_three=(9,)
    )
    plan = Plan(rules, every_bet(rules), wild_player(rules, 1, SYSTEMS["zen"]))
    played, _ = check_long_run(plan, 100, followed=range(8))
    assert sum(table.shoe.refilled for table in played) > 30
    assert Counter(len(table.hands) for table in played).keys() >= {1, 2, 3}


@pytest.mark.usefixtures("eager_others")
def test_a_crowd_is_shuffled_early():
    rules = BlackjackRules(decks=2, penetration=1, other_players=4)
    played, _ = check_long_run(Plan(rules, 10, boxes=3, seat=3), 30)
    assert max(len(table.opening.discards) for table in played) < 104 - 5 * 8


@pytest.mark.usefixtures("eager_others")
def test_a_round_is_void_when_every_card_is_on_the_table(monkeypatch):
    few_cards = tuple(card for card in BlackjackRules().deck if card.rank in (2, 3, 8, 13, 14))
    monkeypatch.setattr(BlackjackRules, "deck", few_cards)
    rules = BlackjackRules(decks=1, other_players=1, perfect_pairs=(25, 12, 6))
    played, _ = check_long_run(Plan(rules, Bets(10, 1), boxes=3), 20)
    assert sum(len(table.shoe.dealt) == len(few_cards) for table in played) > 10


def test_the_longest_charlie_fits_the_tables():
    flags = dict.fromkeys(("hit_split_aces", "double_split_aces", "h17", "double_any_cards"), True)
    rules = BlackjackRules(decks=8, charlie=21, **flags)
    check_long_run(Plan(rules, Bets(10), wild_player(rules, 2, SYSTEMS["hilo"])), 60)


def check_sessions(job):
    """Martingale or flat, with the bets worked out here. Returns the engine's table after each round."""
    plan, (name,), model = job.plan, job.progressions, model_of(job.plan)
    block = Block(job, model, ladder_of(job, name), range(job.sessions))
    lanes, (lowest, highest) = block.lanes, plan.rules.limits(plan.lead)
    twins, units = [Twin(model, job.bankroll * 100) for _ in range(job.sessions)], [1] * job.sessions
    played, ended = [], False

    def accepted(twin, bet):
        return not twin.table.refusal(twin.wagers(bet))

    while not ended:
        before = lanes["rounds"].copy()
        ended = block.deal(turns=1)
        for place, seat in enumerate(np.flatnonzero(lanes["rounds"] > before)):
            lane, session = lanes[seat], lanes[seat]["session"]
            twin = twins[session]
            wanted = min(twin.ramped_bet() * units[session], highest)
            bet = wanted and next(bet for bet in range(wanted, lowest - 1, -1) if accepted(twin, bet))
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


@pytest.mark.usefixtures("eager_others")
def test_sessions_on_random_rules():
    @settings(max_examples=10)
    @given(
        wild_plans(lambda rules: Bets(10, 1, 1)), st.integers(0, 999), st.sampled_from(["flat", "martingale"])
    )
    def check(plan, seed, progression):
        check_sessions(Sessions(plan, 25 + 12 * plan.boxes, 6, LANES + 2, (progression,), seed=seed))

    check()


@pytest.mark.usefixtures("eager_others")
@pytest.mark.parametrize("peek", [True, False])
def test_three_boxes_share_a_short_bank_through_the_offers(peek):
    keys = {
        "early_surrender": "any",
        "original_bets_only": True,
        "double_any_cards": True,
        "late_surrender": False,
    }
    rules = BlackjackRules(decks=2, peek=peek, other_players=1, **keys)
    plan = Plan(rules, 10, wild_player(rules, 5, SYSTEMS["hilo"]), boxes=3, seat=1)
    played = check_sessions(Sessions(plan, 56, 4, 3 * LANES, seed=1))
    assert {Move.SURRENDER, Move.INSURE, Move.SPLIT, Move.DOUBLE} <= {
        move for table in played for move in table.moves
    }


def test_the_bank_limits_a_counter_and_the_table_caps_a_progression():
    plan = Plan(BlackjackRules(decks=2, max_bet=60), Bets(10), "hilo-indices")
    played = check_sessions(Sessions(plan, 200, 80, LANES, ("martingale",), seed=3))
    bets = Counter(table.bets.main for table in played)
    assert max(bets) == 60
    assert bets.keys() - {10, 20, 40, 60}  # all that the bank had left


@pytest.mark.parametrize("bets", [Bets(10, pair_plus=2, six_card_bonus=1), Bets(pair_plus=5)])
def test_poker_sessions(bets):
    check_sessions(
        Sessions(Plan(load_table("poker").rules, bets), 150, 30, LANES + 5, ("martingale",), seed=1)
    )
