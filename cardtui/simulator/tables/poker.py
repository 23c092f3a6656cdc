"""Poker's model. An outcome is the six-card hand, the player's kind of hand, and how the two hands meet."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from cardtui.engine.cards import DECK, RANKS, Cards
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Spot
from cardtui.engine.poker import play, six_card
from cardtui.engine.poker.ranking import Category, Strength, strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.settlement import Line, side_bet_odds
from cardtui.simulator.hand_names import POKER_HANDS, SHOWDOWN_NAMES, SHOWDOWNS
from cardtui.simulator.kernels.poker import play_round
from cardtui.simulator.kernels.records import POKER, Array, Record
from cardtui.simulator.plan import Plan
from cardtui.simulator.tables import triples
from cardtui.simulator.tables.model import Model, Tallies

_MEETINGS = tuple(product((False, True), (-1, 0, 1)))
"""Whether the dealer qualifies, and the order of the hands."""


class _Kind(NamedTuple):
    """All that the player's own cards decide."""

    category: Category
    folded: bool
    ante_bonus: Line | None
    pair_plus: Line | None


class _Outcome(NamedTuple):
    kind: _Kind
    end: play.Showdown
    six_card: Line | None


def poker_model(plan: Plan, rules: PokerRules, plays: Callable[[Cards], bool]) -> Model:
    tables = np.zeros(1, POKER)
    t, bets, hands = tables[0], plan.bets, triples.examples()
    strengths = [strength(cards) for cards in hands]
    kinds = [
        _kind(rules, ours, folded=bets.main > 0 and len(set(cards)) == 3 and not plays(cards))
        for cards, ours in zip(hands, strengths, strict=True)
    ]
    distinct = list(dict.fromkeys(kinds))
    order = {each: place for place, each in enumerate(sorted(set(strengths)))}
    t["triple"] = triples.kinds()
    t["strength"] = [order[each] for each in strengths]
    t["as_player"] = [distinct.index(kind) * len(_MEETINGS) for kind in kinds]
    t["as_dealer"] = [_MEETINGS.index((play.qualifies(each), -1)) for each in strengths]
    if bets.six_card_bonus:
        _fill_six_card(t, len(distinct) * len(_MEETINGS))
    outcomes = [
        _Outcome(
            kind,
            play.Showdown.FOLD if kind.folded else play.compared(rules, qualified=qualified, order=higher),
            play.six_card_line(rules, hand),
        )
        for hand in (range(six_card.NOTHING + 1) if bets.six_card_bonus else (six_card.NOTHING,))
        for kind in distinct
        for qualified, higher in _MEETINGS
    ]
    pays = {spot: np.array([_odds(spot, each) for each in outcomes]) * CHIP for spot in bets.placed}
    folds = np.array([each.kind.folded for each in outcomes])
    return Model(plan, play_round, tables, [], pays, partial(_tallies, plan, outcomes), folds)


def _kind(rules: PokerRules, ours: Strength, *, folded: bool) -> _Kind:
    bonus = play.ante_bonus_line(rules, ours, folded=folded)
    return _Kind(ours.category, folded, bonus, play.pair_plus_line(rules, ours, folded=folded))


def _odds(spot: Spot, outcome: _Outcome) -> int:
    if spot is Spot.MAIN:
        bonus = outcome.kind.ante_bonus
        return sum(outcome.end.value) + (bonus.pays if bonus else 0)
    return side_bet_odds(outcome.kind.pair_plus if spot is Spot.PAIR_PLUS else outcome.six_card)


def _fill_six_card(t: Record, stride: int) -> None:
    t["six_card"], t["least_suited"] = stride, six_card.HAND_SIZE
    t["ranks"] = np.arange(len(t["ranks"])) // len(triples.SUIT_PATTERNS)
    t["bit"] = [1 << 16 * card.suit + RANKS.index(card.rank) for card in DECK]
    t["by_suit"] = six_card.NOTHING
    for ranks in (*combinations(RANKS, six_card.HAND_SIZE), *combinations(RANKS, 6)):
        t["by_suit"][sum(1 << RANKS.index(rank) for rank in ranks)] = six_card.by_suit(ranks)
    # Six ranks are judged once, however they are shared between the hands: a digit a rank tells them apart.
    sets = triples.RANK_SETS
    digits = np.array([sum(7**rank for rank in ranks) for ranks in sets])
    _, first, same = np.unique(np.add.outer(digits, digits), return_index=True, return_inverse=True)
    sixes = (sets[place // len(sets)] + sets[place % len(sets)] for place in first.tolist())
    judged = [six_card.by_ranks(ranks) if ranks.count(ranks[0]) < 6 else six_card.NOTHING for ranks in sixes]
    t["by_ranks"] = np.array(judged)[same].reshape(len(sets), -1)


def _tallies(plan: Plan, outcomes: list[_Outcome], counts: Array, work: Record) -> Tallies:
    hands: Counter[str] = Counter()
    ends: Counter[str] = Counter()
    sixes: Counter[Line | None] = Counter()
    for outcome, count in zip(outcomes, counts.tolist(), strict=True):
        hands[outcome.kind.category.label] += count
        ends[SHOWDOWN_NAMES[outcome.end]] += count
        sixes[outcome.six_card] += count
    tallies = {POKER_HANDS: dict(hands)}
    if plan.bets.main:
        tallies[SHOWDOWNS] = {name: ends[name] for name in SHOWDOWN_NAMES.values()}
    if plan.bets.six_card_bonus:
        table = plan.rules.side_bets[Spot.SIX_CARD_BONUS]
        tallies[plan.rules.spot_name(Spot.SIX_CARD_BONUS)] = {line.name: sixes[line] for line in table}
    return tallies
