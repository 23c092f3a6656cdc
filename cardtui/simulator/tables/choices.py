"""Fills in what each blackjack player does with every hand."""

from functools import cache

import numpy as np

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.box import Offer
from cardtui.engine.blackjack.ending import Closed
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.engine.moves import Move
from cardtui.simulator.kernels.records import DRAWING, OPENINGS, OWN_SHORT, STATES, Array, Struct
from cardtui.simulator.tables.hands import Hands, shortened
from cardtui.strategy.chart import Cell, Chart
from cardtui.strategy.counting import Indices

Legal = tuple[Move, ...]
_PRICED = (Move.DOUBLE, Move.SPLIT)
_FACINGS = np.arange(VALUES.stop)


class Strategy:
    """A chart and its indices, asked only at the counts where the answer can change."""

    def __init__(self, chart: Chart, indices: Indices, counts: range) -> None:
        self._chart, self.indices = chart, indices
        self.counts = counts if indices else range(1)
        self.choices = cache(self._choices)

    def _choices(self, hand: Tally, legal: tuple[Legal, ...]) -> Array:
        """Each move's place in HAND_MOVES, by facing and level, given the legal moves by up card."""
        places = np.full((len(_FACINGS), len(self.counts)), play.HAND_MOVES.index(Move.STAND))
        for up, moves in zip(VALUES, legal, strict=True):
            for level, move in self.turns(hand, up, moves) if moves else ():
                places[up, level:] = play.HAND_MOVES.index(move)
        return places

    def turns(self, hand: Tally, up: int, legal: Legal) -> list[tuple[int, Move]]:
        """Levels in rising order, each with the move from there upwards."""
        counts = {self.counts[0]}
        if self.indices:
            cells = {Cell.of(hand, up, may_split=may) for may in (False, True)} & self.indices.cells
            counts |= {
                index.at for cell in cells for index in self.indices.at(cell) if index.at in self.counts
            }
        return [
            (count - self.counts[0], self.indices.move(self._chart, hand, up, legal, count))
            for count in sorted(counts)
        ]


class Choices:
    """The tables of every player. Where one has indices, they hold decisions in place of states."""

    def __init__(self, tables: Struct, hands: Hands) -> None:
        self._tables, self._hands, self._rules = tables, hands, hands.rules
        self._openings = set(hands.openings.values())
        self._players: list[int] = []
        self._decisions: dict[bytes, int] = {}
        self._legal = cache(self._legal_by_up_card)
        self._row = cache(self._choices_by_facing)

    def add(self, player: int, strategy: Strategy) -> None:
        self._players.append(player)
        if strategy.indices and not self._decisions:
            for stopped in range(DRAWING):  # so that such a state is its own decision
                self._decision(np.full(len(strategy.counts), stopped))
        choice = self._tables["choice"][player, : self._rules.max_hands]
        choice[..., :DRAWING] = range(DRAWING)
        for hand, number in self._hands.number.items():
            if hand.size == 1:
                continue
            for splits in range(1, self._rules.max_hands) if hand.split else (0,):
                legal = self._legal(hand, splits + 1, short=player == OWN_SHORT)
                choice[splits, :, number] = self._row(strategy, hand, legal)
        self._fill_early_surrender(player, strategy)

    def fill_quick(self) -> None:
        """Once `after` is filled."""
        tables, hands = self._tables, self._hands
        openings = np.zeros((2, VALUES.stop, VALUES.stop), int)
        for (first, second), hand in hands.openings.items():
            openings[:, first, second] = hands.number[hand], self._given_up(hand)
        after = tables["after"][: hands.states]
        for player in self._players:
            choice = tables["choice"][player, 0]
            tables["quick_start"][player] = choice[:, openings.reshape(2 * OPENINGS)]
            tables["quick"][player].reshape(len(_FACINGS), STATES, -1)[:, : hands.states] = choice[:, after]

    def _given_up(self, hand: Tally) -> int:
        return self._hands.ending(Closed(hand, surrendered=True))

    def _legal_by_up_card(self, hand: Tally, hands: int, *, short: bool) -> tuple[Legal, ...]:
        if short:
            legal = self._legal(hand, hands, short=False)
            affordable = {moves: tuple(move for move in moves if move not in _PRICED) for moves in set(legal)}
            return tuple(affordable[moves] for moves in legal)
        if hand in self._openings:  # the up card matters only to surrender
            return tuple(play.hand_moves(self._rules, hand, hands, up) for up in VALUES)
        return (play.hand_moves(self._rules, hand, hands),) * len(VALUES)

    def _choices_by_facing(self, strategy: Strategy, hand: Tally, legal: tuple[Legal, ...]) -> Array:
        """Facing a dealer's blackjack, the hand stands."""
        made = {Move.STAND}.union(*legal)
        results = np.array([self._hands.state(hand, move) if move in made else 0 for move in play.HAND_MOVES])
        states: Array = results[strategy.choices(shortened(hand)._replace(split=0), legal)]
        states += np.where(states >= DRAWING, STATES * _FACINGS[:, np.newaxis], 0)
        return np.array([self._decision(row) for row in states]) if strategy.indices else states[:, 0]

    def _decision(self, states: Array) -> int:
        key = states.tobytes()
        if key not in self._decisions:
            self._decisions[key] = len(self._decisions)
            self._tables["decided"][: len(states), self._decisions[key]] = states
        return self._decisions[key]

    def _fill_early_surrender(self, player: int, strategy: Strategy) -> None:
        for up in (up for up in VALUES if play.surrender_offered(self._rules, up)):
            self._tables["early_surrender"] = True
            for (first, second), hand in self._hands.openings.items():
                if not play.is_natural(self._rules, hand):
                    by_level = self._tables["surrenders"][player, :, up, first * VALUES.stop + second]
                    for level, move in strategy.turns(hand, up, Offer.SURRENDER.value):
                        by_level[level:] = move is Move.SURRENDER
