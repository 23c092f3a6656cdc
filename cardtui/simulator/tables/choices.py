"""Fills in what a blackjack strategy does with every hand."""

from functools import cache

import numpy as np

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.snapshot import INSURANCE_MOVES
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.engine.cards import DECK
from cardtui.engine.moves import Move
from cardtui.simulator.kernels.records import DRAWING, EVEN, STATES, Array, Record
from cardtui.simulator.tables.hands import Hands, shortened
from cardtui.strategy import hilo
from cardtui.strategy.betting import TRUE_COUNTS
from cardtui.strategy.chart import Cell, Chart

_PRICED = (Move.DOUBLE, Move.SPLIT)


def fill_count(t: Record, rules: BlackjackRules) -> None:
    t["counting"] = True
    t["tag"][VALUES] = hilo.TAGS
    running: Record = np.arange(-EVEN, EVEN + 1)
    counts = [hilo.true_count(running, unseen) for unseen in range(rules.decks * len(DECK) + 1)]
    t["level"][: len(counts)] = np.clip(counts, TRUE_COUNTS[0], TRUE_COUNTS[-1]) - TRUE_COUNTS[0]


def fill_choices(t: Record, hands: Hands, chart: Chart, *, indices: bool) -> None:
    rules = hands.rules
    indexed = {index.cell for index in hilo.indices(rules)} if indices else set()
    counts = TRUE_COUNTS if indexed else (0,)
    t["indices"] = bool(indexed)
    t["choice"][0, 0, : len(counts), :, :DRAWING] = np.arange(DRAWING)  # for hands that have stopped

    @cache
    def chosen(hand: Tally, legal: tuple[Move, ...]) -> Array:
        """The move's place in `legal`, by level and facing. Facing a dealer's blackjack, the hand stands."""
        places = np.full((len(counts), len(VALUES) + 1), legal.index(Move.STAND))
        for up in VALUES if len(legal) > 1 else ():
            if indexed and indexed & {Cell.of(hand, up, may_split=may) for may in (False, True)}:
                moves = [hilo.indexed_move(rules, chart, hand, up, legal, count) for count in counts]
            else:
                moves = [chart.move(hand, up, legal)]
            places[:, up] = [legal.index(move) for move in moves]
        return places

    for held, number in hands.number.items():
        if held.tally.size < 2:
            continue
        seen = shortened(held.tally, 3)._replace(split=0)
        for splits in range(1, rules.max_hands) if held.tally.split else range(rules.max_hands):
            allowed = hands.moves(held, splits + 1) or (Move.STAND,)
            for short, legal in enumerate((allowed, tuple(m for m in allowed if m not in _PRICED))):
                results = np.array([hands.state(held, move) for move in legal])
                t["choice"][short, splits, : len(counts), :, number] = results[chosen(seen, legal)]

    _fill_quick(t, DRAWING + len(hands.number))
    for up in (up for up in VALUES if indexed and play.insurance_offered(rules, up)):
        moves = [hilo.indexed_move(rules, chart, Tally(), up, INSURANCE_MOVES, count) for count in counts]
        t["insures"][:, up] = [move is Move.INSURE for move in moves]


def _fill_quick(t: Record, states: int) -> None:
    choice = t["choice"][:, 0, 0]
    facings = np.arange(choice.shape[1])[:, np.newaxis]
    choice = choice + (choice >= DRAWING) * facings * STATES
    t["quick_start"] = choice[:, :, t["opening"]]
    t["quick"].reshape(len(facings), STATES, -1)[:, :states] = choice[0][:, t["after"][:states]]
