"""Fills in how the dealer plays, and what each closed hand gets against each of the dealer's."""

from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack import payouts, play
from cardtui.engine.blackjack.ending import Closed
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.simulator.kernels.records import AWAITS_NATURAL, CONTEST, DEALERS, NEEDS, Struct
from cardtui.simulator.tables.hands import explore, shortened

TENTHS = 10
"""Results are counted in tenths of the bet, which every payout is a multiple of."""
_UNFINISHED = 16
"""Stands for any total on which the dealer stops because there is no hand to beat."""


def fill_dealer(tables: Struct, rules: BlackjackRules) -> list[Tally]:
    """Returns the dealer's hands, in the order of their numbers."""

    def following(dealer: Tally) -> list[Tally]:
        draws = play.dealer_hits(rules, dealer)
        return [shortened(dealer.add(card))._replace(pair=0) for card in VALUES] if draws else []

    after = explore((Tally.of((up,)) for up in VALUES), following)
    number = {dealer: place for place, dealer in enumerate(after)}
    for dealer, place in number.items():
        tables["insurance"][place] = int(TENTHS * play.INSURANCE_STAKE * play.insurance_odds(rules, dealer))
        tables["dealer_after"][place] = place
        for need in range(NEEDS):
            contest, awaits = bool(need & CONTEST), bool(need & AWAITS_NATURAL)
            draws = play.dealer_draws(rules, dealer, contest=contest, awaits_natural=awaits)
            tables["dealer_start"][need, place] = need * DEALERS + place if draws else place
    for dealer in filter(after.get, after):
        numbers = [number[each] for each in after[dealer]]
        for need in range(1, NEEDS):
            drawing = need * DEALERS + number[dealer]
            tables["dealer_after"][drawing, VALUES] = tables["dealer_start"][need, numbers]
    for up in VALUES:
        alone = Tally.of((up,))
        for hole, both in zip(VALUES, after[alone], strict=True):
            dealer = both if rules.peek else alone
            tables["dealer_opening"][up, hole] = number[dealer]
            tables["facing"][up, hole] = 0 if play.is_natural(rules, dealer) else up
        # With no hole card, the place past the shoe's last card may be read as one.
        tables["dealer_opening"][up, 0], tables["facing"][up, 0] = number[alone], up
    return list(after)


class Ending(NamedTuple):
    """All that the simulator tells apart in a closed hand."""

    results: tuple[int, ...]
    """Against each of the dealer's finishes."""
    later_results: tuple[int, ...]
    """The same, if it is not its box's first hand."""
    need: int
    doubled: bool
    surrendered: bool
    bust: bool
    charlie: bool


class Endings:
    """Numbers the closed hands as they are asked for."""

    def __init__(self, rules: BlackjackRules, dealers: list[Tally]) -> None:
        self._rules = rules
        finishes = [(max(each.total, _UNFINISHED), play.is_natural(rules, each)) for each in dealers]
        examples = dict(zip(finishes, dealers, strict=True))
        self._finishes = list(examples.values())
        self._finish_of = [list(examples).index(finish) for finish in finishes]
        self._of_hand: dict[Closed, int] = {}
        self.numbers: dict[Ending, int] = {}

    def number(self, hand: Closed) -> int:
        hand = hand._replace(tally=hand.tally._replace(pair=0))
        if hand not in self._of_hand:
            self._of_hand[hand] = self._numbered(self._ending(hand))
        return self._of_hand[hand]

    def fill(self, tables: Struct) -> None:
        """Once every `number` has been asked for."""
        for ending, place in list(self.numbers.items()):
            tables["later"][place] = self._numbered(ending._replace(results=ending.later_results))
        for ending, place in self.numbers.items():
            tables["result"][place, : len(self._finish_of)] = np.array(ending.results)[self._finish_of]
            tables["need"][place], tables["raised"][place] = ending.need, ending.doubled

    def _numbered(self, ending: Ending) -> int:
        return self.numbers.setdefault(ending, len(self.numbers))

    def _ending(self, hand: Closed) -> Ending:
        rules, tally = self._rules, hand.tally
        need = CONTEST if play.contested(rules, tally) and not hand.surrendered else 0
        if payouts.awaits_natural(rules, hand):
            need |= AWAITS_NATURAL
        results = self._results(hand, first=True)
        later = self._results(hand, first=False) if tally.split else results
        return Ending(
            results, later, need, hand.doubled, hand.surrendered, tally.bust, play.is_charlie(rules, tally)
        )

    def _results(self, hand: Closed, *, first: bool) -> tuple[int, ...]:
        return tuple(
            int(TENTHS * payouts.net(self._rules, hand, each, first=first)) for each in self._finishes
        )
