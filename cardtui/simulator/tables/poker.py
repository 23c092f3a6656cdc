"""Poker's model. An outcome is the six-card hand, the player's kind of hand, and how the two hands meet."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations, product
from math import perm
from typing import NamedTuple

import numpy as np

from cardtui import odds
from cardtui.engine.cards import RANKS, Cards
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Spot
from cardtui.engine.poker import play, six_card
from cardtui.engine.poker.ranking import Category, Strength, strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.showdown import Showdown
from cardtui.engine.settlement import Line, side_bet_odds
from cardtui.simulator.hand_names import POKER_HANDS, SHOWDOWN_NAMES, SHOWDOWNS
from cardtui.simulator.kernels.poker import play_round
from cardtui.simulator.kernels.records import POKER, Array, Struct
from cardtui.simulator.plan import Plan
from cardtui.simulator.tables import triples
from cardtui.simulator.tables.model import Model, Tallies
from cardtui.strategy.players import PokerPlayer

_SHOWDOWNS = tuple(Showdown)
_MEETINGS = tuple(product((False, True), (-1, 0, 1)))
"""Whether the dealer qualifies, and the order of the hands."""


class _Kind(NamedTuple):
    """All that the player's own cards decide."""

    category: Category
    folded: bool
    nets: tuple[int, ...]
    """Cents per chip of the Ante, for each of _SHOWDOWNS."""
    pair_plus: Line | None


class _Outcome(NamedTuple):
    kind: _Kind
    end: Showdown
    six_card: Line | None


def poker_model(plan: Plan) -> Model:
    rules, player, bets = plan.rules, plan.player, plan.bets
    assert isinstance(rules, PokerRules) and isinstance(player, PokerPlayer)
    game = np.zeros(1, POKER)
    tables, deck = game[0], len(rules.deck)
    tables["cut"] = 1  # with no shoe to deal from, the cut card never comes out
    tables["deck"], tables["deals"] = deck, perm(deck, 6)
    tables["triple"][:deck, :deck, :deck] = triples.kinds(rules.deck)
    plays = player.plays or partial(odds.should_play, rules)
    kinds = _fill_hands(tables, rules, plays if bets.main else lambda cards: True)
    if bets.six_card_bonus:
        _fill_six_card(tables, rules.deck, len(kinds) * len(_MEETINGS))
    outcomes = [
        _Outcome(
            kind,
            Showdown.FOLD if kind.folded else play.compared(rules, qualified=qualified, order=higher),
            play.six_card_line(rules, hand),
        )
        for hand in (range(six_card.NOTHING + 1) if bets.six_card_bonus else (six_card.NOTHING,))
        for kind in kinds
        for qualified, higher in _MEETINGS
    ]
    pays = {spot: np.array([_net(spot, each) for each in outcomes]) for spot in bets.placed}
    return Model(
        plan,
        play_round,
        game,
        pays=pays.pop(plan.lead),
        side_pays=pays,
        tallies=partial(_tallies, plan, outcomes),
        folds=np.array([each.kind.folded for each in outcomes]),
    )


def _fill_hands(tables: Struct, rules: PokerRules, plays: Callable[[Cards], bool]) -> list[_Kind]:
    """Returns the kinds of hand, in the order of their numbers."""

    @cache
    def kind(ours: Strength, folded: bool) -> _Kind:
        nets = tuple(int(CHIP * play.net(rules, ours, end)) for end in _SHOWDOWNS)
        return _Kind(ours.category, folded, nets, play.pair_plus_line(rules, ours, folded=folded))

    hands, deck = triples.examples(), set(rules.deck)
    strengths = [strength(cards) for cards in hands]
    folds = [len(deck.intersection(cards)) == 3 and not plays(cards) for cards in hands]
    kinds = list(map(kind, strengths, folds))
    numbers = {each: place for place, each in enumerate(dict.fromkeys(kinds))}
    order = {each: place for place, each in enumerate(sorted(set(strengths)))}
    tables["strength"] = [order[each] for each in strengths]
    tables["as_player"] = [numbers[each] * len(_MEETINGS) for each in kinds]
    tables["as_dealer"] = [_MEETINGS.index((play.qualifies(each, rules.qualifier), -1)) for each in strengths]
    return list(numbers)


def _net(spot: Spot, outcome: _Outcome) -> int:
    """Cents per chip."""
    if spot is Spot.MAIN:
        return outcome.kind.nets[_SHOWDOWNS.index(outcome.end)]
    return CHIP * side_bet_odds(outcome.kind.pair_plus if spot is Spot.PAIR_PLUS else outcome.six_card)


def _fill_six_card(tables: Struct, deck: Cards, stride: int) -> None:
    tables["six_card"], tables["least_suited"] = stride, six_card.HAND_SIZE
    tables["ranks"] = np.arange(len(tables["ranks"])) // len(triples.SUIT_PATTERNS)
    tables["bit"][: len(deck)] = [1 << 16 * card.suit + RANKS.index(card.rank) for card in deck]
    tables["by_suit"] = six_card.NOTHING
    for ranks in (*combinations(RANKS, six_card.HAND_SIZE), *combinations(RANKS, 6)):
        tables["by_suit"][sum(1 << RANKS.index(rank) for rank in ranks)] = six_card.by_suit(ranks)
    # Six ranks are judged once, however they are shared between the hands: a digit a rank tells them apart.
    sets = triples.RANK_SETS
    digits = np.array([sum(7**rank for rank in ranks) for ranks in sets])
    _, first, same = np.unique(np.add.outer(digits, digits), return_index=True, return_inverse=True)
    sixes = (sets[place // len(sets)] + sets[place % len(sets)] for place in first.tolist())
    judged = [six_card.by_ranks(ranks) if ranks.count(ranks[0]) < 6 else six_card.NOTHING for ranks in sixes]
    tables["by_ranks"] = np.array(judged)[same].reshape(len(sets), -1)


def _tallies(plan: Plan, outcomes: list[_Outcome], counts: Array, by_side: Array, work: Struct) -> Tallies:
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
