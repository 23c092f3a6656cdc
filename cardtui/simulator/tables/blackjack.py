"""Blackjack's model. An outcome is the side bets' lines, times RESULTS, plus the main bet's result."""

from collections import Counter
from functools import partial

import numpy as np

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.side_bets import side_bet_line
from cardtui.engine.blackjack.tally import VALUES, Tally, value
from cardtui.engine.cards import DECK
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Spot
from cardtui.engine.settlement import side_bet_odds
from cardtui.simulator.hand_names import ENDINGS, OPENINGS, opening_name
from cardtui.simulator.kernels.blackjack import play_round
from cardtui.simulator.kernels.records import (
    AWAITS_NATURAL,
    BLACKJACK,
    CONTEST,
    DEALERS,
    DRAWING,
    NEEDS,
    NO_RESULT,
    RESULTS,
    Array,
    Record,
)
from cardtui.simulator.plan import Plan
from cardtui.simulator.tables import triples
from cardtui.simulator.tables.choices import fill_choices, fill_count
from cardtui.simulator.tables.hands import Hands, Held, explore, shortened
from cardtui.simulator.tables.model import Model, Tallies
from cardtui.strategy.chart import Chart

_STEPS = 10
"""Results are counted in tenths of the bet, which every payout is a multiple of."""


def blackjack_model(plan: Plan, rules: BlackjackRules, chart: Chart, *, indices: bool) -> Model:
    tables = np.zeros(1, BLACKJACK)
    t, hands = tables[0], Hands(rules)
    t["hole"] = rules.peek
    t["insurance_price"] = play.INSURANCE_STAKE
    if plan.counts:
        fill_count(t, rules)
    _fill_hands(t, hands)
    fill_choices(t, hands, chart, indices=indices)
    _fill_results(t, hands, _fill_dealer(t, rules))
    lines = _fill_side_bets(t, plan, rules)
    outcomes = np.arange(RESULTS * (int(t["side_outcome"].max()) + 1))
    pays = {Spot.MAIN: (outcomes % RESULTS - NO_RESULT) * CHIP // _STEPS}
    for spot, line in lines.items():
        odds = np.array([side_bet_odds(each) for each in (None, *rules.side_bets[spot])])
        pays[spot] = odds[line[outcomes // RESULTS]] * CHIP
    shoe = [place << 8 | value(card) for place, card in enumerate(DECK)] * rules.decks
    return Model(plan, play_round, tables, shoe, pays, partial(_tallies, hands, lines))


def _fill_hands(t: Record, hands: Hands) -> None:
    t["after"][:DRAWING] = np.arange(DRAWING)[:, np.newaxis]  # a hand that has stopped stays as it is
    for values, held in hands.openings.items():
        t["opening"].reshape(len(VALUES) + 1, -1)[values] = hands.number[held]
    for pair, held in hands.splits.items():
        t["split_hand"][pair] = hands.number[held]
    for held, following in hands.after.items():
        t["after"][hands.number[held], 1 : len(following) + 1] = [hands.number[each] for each in following]


def _fill_dealer(t: Record, rules: BlackjackRules) -> list[Tally]:
    def following(dealer: Tally) -> list[Tally]:
        draws = play.dealer_hits(rules, dealer)
        return [shortened(dealer.add(card), 3)._replace(pair=0) for card in VALUES] if draws else []

    after = explore((Tally.of((up,)) for up in VALUES), following)
    number = {dealer: place for place, dealer in enumerate(after)}
    for dealer, place in number.items():
        t["insurance"][place] = int(_STEPS * play.INSURANCE_STAKE * play.insurance_odds(rules, dealer))
        t["dealer_after"][place] = place
        for need in range(NEEDS):
            contest, awaits = bool(need & CONTEST), bool(need & AWAITS_NATURAL)
            draws = play.dealer_draws(rules, dealer, contest=contest, awaits_natural=awaits)
            t["dealer_start"][need, place] = place + draws * need * DEALERS
    for dealer in filter(after.get, after):
        following_numbers = [number[each] for each in after[dealer]]
        for need in range(1, NEEDS):
            t["dealer_after"][need * DEALERS + number[dealer], VALUES] = t["dealer_start"][
                need, following_numbers
            ]
    for up in VALUES:
        alone = Tally.of((up,))
        for hole, both in enumerate((alone, *after[alone])):
            dealer = both if rules.peek else alone
            t["dealer_opening"][up, hole] = number[dealer]
            t["facing"][up, hole] = 0 if play.is_natural(rules, dealer) else up
    return list(after)


def _fill_results(t: Record, hands: Hands, dealers: list[Tally]) -> None:
    rules = hands.rules
    steps = {result: int(_STEPS * play.payout(rules, result)) for result in play.Outcome}
    for place, held in enumerate(hands.endings):
        results = [steps[_outcome(rules, held, dealer)] * (1 + held.doubled) for dealer in dealers]
        t["result"][place, : len(dealers)] = results
        t["raised"][place] = held.doubled
        if not held.surrendered:
            contest, natural = play.contested(rules, held.tally), play.is_natural(rules, held.tally)
            t["need"][place] = CONTEST * contest | AWAITS_NATURAL * natural


def _outcome(rules: BlackjackRules, held: Held, dealer: Tally) -> play.Outcome:
    return play.Outcome.SURRENDER if held.surrendered else play.outcome(rules, held.tally, dealer)


def _fill_side_bets(t: Record, plan: Plan, rules: BlackjackRules) -> dict[Spot, Array]:
    """Returns each side bet's line, counted from 1 with 0 for a loss, by side outcome."""
    tables = {spot: table for spot, table in rules.side_bets.items() if plan.bets[spot]}
    if not tables:
        return {}
    found = []
    for spot, table in tables.items():
        place = (None, *table).index
        if spot is Spot.PERFECT_PAIRS:  # it sees colours but not the up card
            pairs = [[place(side_bet_line(spot, table, a, b, b)) for b in DECK] for a in DECK]
            found.append(np.array(pairs)[:, np.newaxis, :])
        else:
            by_kind = [place(side_bet_line(spot, table, *cards)) for cards in triples.examples()]
            found.append(np.array(by_kind)[triples.kinds()])
    shape = tuple(len(table) + 1 for table in tables.values())
    t["side_outcome"] = np.ravel_multi_index(tuple(found), shape)
    return dict(zip(tables, np.indices(shape).reshape(len(shape), -1), strict=True))


def _tallies(hands: Hands, lines: dict[Spot, Array], counts: Array, work: Record) -> Tallies:
    rules = hands.rules
    openings: Counter[str] = Counter()
    for values, held in hands.openings.items():
        openings[opening_name(rules, held.tally)] += int(
            work["openings"].reshape(len(VALUES) + 1, -1)[values]
        )
    endings = Counter({"Split": int(work["split"]), "Insurance": int(work["insured"])})
    for held, count in zip(hands.endings, work["endings"].tolist(), strict=False):
        endings["Double"] += count * held.doubled
        endings["Surrender"] += count * held.surrendered
        endings["Bust"] += count * held.tally.bust
        endings["Charlie"] += count * play.is_charlie(rules, held.tally)
    tallies = {OPENINGS: dict(openings), ENDINGS: dict(+endings)}
    by_side = counts.reshape(-1, RESULTS).sum(axis=1)
    for spot, line in lines.items():
        tallies[rules.spot_name(spot)] = {
            each.name: int(by_side[line[: len(by_side)] == place].sum())
            for place, each in enumerate(rules.side_bets[spot], 1)
        }
    return tallies
