"""The best play off a fresh shoe by the exact cards, as a table to look moves up in."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import value
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import draws
from cardtui.odds.blackjack.deal import UNSPLIT, fresh_deal
from cardtui.odds.blackjack.kernels import HIT, STAND, UPS
from cardtui.odds.blackjack.rulebook import COLUMNS
from cardtui.strategy.chart import UP_CARDS

_MOVES = {column: move for move, column in COLUMNS.items()}
_PLACES = {key: place for place, key in enumerate(draws.KEY.tolist())}
_DEALT = {place: number for number, place in enumerate(draws.TWO_CARDS.tolist())}


class BestPlay:
    """It sees the hand's own cards and the up card. This is the play that the `optimal` edge assumes."""

    def __init__(self, rules: BlackjackRules) -> None:
        deal = fresh_deal(rules)
        optimum = deal.optimum(insure=True)
        self.edge = optimum.edge
        self._moves = {pair: moves.tobytes() for pair, moves in optimum.moves.items()}
        self._resplits, self._surrenders = optimum.resplits, optimum.surrenders
        self._insures = deal.opening.insured > 0
        self._hits = np.greater(deal.worth[:, HIT], deal.worth[:, STAND])

    def choose(self, cards: Sequence[int], up: int, legal: Collection[Move], *, split: bool = False) -> Move:
        """The move for these card values, in the order dealt. Where chips forbid the best, hit or stand."""
        column, held = UP_CARDS.index(up), sum(map(draws.key, cards))
        if Move.DECLINE in legal:
            move = Move.INSURE if Move.INSURE in legal else Move.SURRENDER
            takes = self._insures if move is Move.INSURE else self._surrenders
            return move if move in legal and takes[_DEALT[_PLACES[held]], column] else Move.DECLINE
        pair = cards[0] if split else UNSPLIT
        if split and Move.SPLIT in legal and self._resplits[pair][column]:
            return Move.SPLIT
        drawn = held - draws.key(pair) if split else held
        move = _MOVES[self._moves[pair][_PLACES[drawn] * UPS + column]]
        if move in legal:
            return move
        return Move.HIT if Move.HIT in legal and self._hits[_PLACES[held], column] else Move.STAND

    def move(self, view: BlackjackView) -> Move:
        """The move for the hand in play."""
        hand = view.hand
        return self.choose([value(card) for card in hand.cards], view.up, view.legal, split=hand.split)


@lru_cache(maxsize=512)
def best_play(rules: BlackjackRules) -> BestPlay:
    return BestPlay(rules)
