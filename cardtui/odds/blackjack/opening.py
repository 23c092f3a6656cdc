"""What can settle a round on its first two cards: the peek, early surrender and insurance."""

from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.odds.blackjack import draws, kernels
from cardtui.odds.blackjack.dealer import FINISHES
from cardtui.odds.blackjack.draws import Flags, Floats
from cardtui.odds.blackjack.rulebook import rulebook
from cardtui.odds.blackjack.tree import Tree
from cardtui.strategy.chart import UP_CARDS

ORDERS = np.where(draws.COUNTS[draws.TWO_CARDS].max(axis=1) == 2, 1.0, 2.0)
"""By two-card hand: two different cards come in two orders."""


class Opening(NamedTuple):
    """By two-card hand and up card. Each value is a net result times its chance."""

    peeked: Floats
    """The rounds that the peek ends."""
    offered: Flags
    """Whether early surrender is offered as a question of its own."""
    surrendered: Floats
    """Taking that offer, less `peeked`: so it compares with the moves that follow the peek."""
    insured: Floats
    """What insurance adds, or zero where it loses."""

    @classmethod
    def of(cls, rules: BlackjackRules, hands: Tree, joint: Floats) -> "Opening":
        """`joint` has the two-card sets alone."""
        book = rulebook(rules)
        dealt = [hands.kinds[kind] for kind in hands.kind[draws.TWO_CARDS]]
        pays = np.array([book.pays(hand) for hand in dealt])
        peeked = np.einsum("hfu,hf->hu", joint, pays[:, kernels.STOOD] * (1 - book.unsettled))
        surrendered = np.einsum("hfu,hf->hu", joint, pays[:, kernels.SURRENDERED]) - peeked
        offered = np.outer(
            [not play.is_natural(rules, hand) for hand in dealt],
            [play.surrender_offered(rules, up) for up in UP_CARDS],
        )
        odds = [float(play.INSURANCE_STAKE * play.insurance_odds(rules, end)) for end in FINISHES.values()]
        insurable = [play.insurance_offered(rules, up) for up in UP_CARDS]
        insured = (np.einsum("hfu,f->hu", joint, odds) * insurable).clip(min=0)
        return cls(peeked, offered, surrendered, insured)

    def edge(self, played: Floats, surrenders: Flags) -> float:
        """The house's, given each hand's worth played on, and which hands take the offer instead."""
        nets = self.peeked + np.where(surrenders & self.offered, self.surrendered, played)
        return -float(ORDERS @ nets.sum(axis=1))
