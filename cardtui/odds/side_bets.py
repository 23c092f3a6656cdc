"""The side bets, by counting the deals that make each hand."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product
from math import comb, prod
from typing import Any

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.side_bets import perfect_pairs_hand, twenty_one_plus_three_hand
from cardtui.engine.cards import RANKS, SPADES, Card, Cards
from cardtui.engine.errors import BadInput
from cardtui.engine.moves import Spot
from cardtui.engine.poker.play import pair_plus_line, six_card_line
from cardtui.engine.poker.ranking import Strength, strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.six_card import by_ranks, by_suit
from cardtui.engine.rules import Rules
from cardtui.engine.settlement import Line, best_line, side_bet_odds
from cardtui.odds.results import BetOdds, edge_and_std_dev

Lines = Iterator[tuple[Line | None, int]]
"""Each hand's pay line, and the number of deals that make the hand."""
SUITS = 4
# No suit is special, so the first card is a spade. A pair has colours; three cards only match suits or not.
_SUITINGS: dict[int, dict[tuple[int, ...], int]] = {
    2: {(SPADES, suit): 1 for suit in range(SUITS)},
    3: Counter(tuple(map(suits.index, suits)) for suits in product((SPADES,), range(SUITS), range(SUITS))),
}


def side_bet(rules: Rules, spot: Spot) -> BetOdds:
    """A side bet's odds off a fresh shoe. Pair Plus is priced as if no winner were folded."""
    if spot not in rules.side_bets:
        raise BadInput(f"This table has no {rules.spot_name(spot)} side bet.")
    ways: Counter[Line | None] = Counter()
    nets: Counter[int] = Counter()
    for line, count in _LINES[spot](rules, Spot(spot)):
        ways[line] += count
        nets[side_bet_odds(line)] += count
    frequencies = {line.name: ways[line] / ways.total() for line in rules.side_bets[spot]}
    return BetOdds(*edge_and_std_dev(nets), frequencies)


def _blackjack_lines(rules: BlackjackRules, spot: Spot) -> Lines:
    ranks = tuple(sorted({card.rank for card in rules.deck}))
    hands = _blackjack_hands(spot, rules.decks, ranks)
    return ((best_line(rules.side_bets[spot], hand), count) for hand, count in hands.items())


def _pair_plus_lines(rules: PokerRules, spot: Spot) -> Lines:
    return ((pair_plus_line(rules, hand), count) for hand, count in _three_card_hands().items())


def _six_card_lines(rules: PokerRules, spot: Spot) -> Lines:
    return ((six_card_line(rules, hand), count) for hand, count in _six_card_hands().items())


_LINES: dict[Spot, Callable[[Any, Spot], Lines]] = {
    Spot.PERFECT_PAIRS: _blackjack_lines,
    Spot.TWENTY_ONE_PLUS_THREE: _blackjack_lines,
    Spot.PAIR_PLUS: _pair_plus_lines,
    Spot.SIX_CARD_BONUS: _six_card_lines,
}


def _deals(size: int, decks: int, in_deck: Sequence[int] = RANKS) -> Iterator[tuple[Cards, int]]:
    """Hands, each with the number of ordered deals that are like it."""
    for ranks in combinations_with_replacement(in_deck, size):
        orders = len(set(permutations(ranks)))
        for suits, alike in _SUITINGS[size].items():
            cards, ways = tuple(map(Card, ranks, suits)), orders * alike
            for place, card in enumerate(cards):
                ways *= decks - cards[:place].count(card)
            if ways:
                yield cards, ways


@cache
def _blackjack_hands(spot: Spot, decks: int, ranks: tuple[int, ...]) -> Counter[str]:
    hands: Counter[str] = Counter()
    pairs = spot is Spot.PERFECT_PAIRS
    for cards, ways in _deals(2 if pairs else 3, decks, ranks):
        hands[perfect_pairs_hand(*cards) if pairs else twenty_one_plus_three_hand(*cards)] += ways
    return hands


@cache
def _three_card_hands() -> Counter[Strength]:
    hands: Counter[Strength] = Counter()
    for cards, ways in _deals(3, decks=1):
        hands[strength(cards)] += ways
    return hands


@cache
def _six_card_hands() -> Counter[int]:
    """How many of the 20,358,520 sets of six cards make each hand, by the number of different ranks."""
    hands: Counter[int] = Counter()
    # Four ranks or fewer make no straight or flush, so only how often each rank repeats matters.
    for different in (2, 3, 4):
        for repeats in product(range(1, SUITS + 1), repeat=different):
            if sum(repeats) == 6:
                cards = [rank for rank, times in zip(RANKS, repeats, strict=False) for _ in range(times)]
                hands[by_ranks(cards)] += comb(len(RANKS), different) * prod(comb(SUITS, n) for n in repeats)

    def count(plain: int, ways: int, flushes: list[tuple[int, int]]) -> None:
        hands[plain] += ways
        for suited, some in flushes:
            hands[plain] -= some
            hands[min(plain, suited)] += some

    five_suited = {ranks: by_suit(ranks) for ranks in combinations(RANKS, 5)}
    five_and_an_odd_one = SUITS * (SUITS - 1)
    for ranks, suited in five_suited.items():  # any of the five ranks is the pair
        ways = 5 * comb(SUITS, 2) * SUITS**4
        count(by_ranks((*ranks, ranks[0])), ways, [(suited, 5 * five_and_an_odd_one)])
    for six in combinations(RANKS, 6):
        fives = [(five_suited[five], five_and_an_odd_one) for five in combinations(six, 5)]
        count(by_ranks(six), SUITS**6, [(by_suit(six), SUITS), *fives])
    return hands
