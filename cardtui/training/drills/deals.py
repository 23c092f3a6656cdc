"""Deals real blackjack hands, through the engine, that land on a chosen cell of the chart."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random

from cardtui.engine.blackjack.hand import hand_name
from cardtui.engine.blackjack.play import hand_moves
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally, value
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import DECK, Card
from cardtui.engine.games import sit_down
from cardtui.engine.money import BUY_IN
from cardtui.engine.moves import Bets, Move
from cardtui.strategy.chart import Cell
from cardtui.training.drills.question import BET, Row

Values = tuple[int, ...]
_NO_BLACKJACK = range(2, 10)


@lru_cache(8)
def hands_by_row(rules: BlackjackRules) -> dict[tuple[str, int], list[Values]]:
    """The hands of two and three cards on each row of the chart."""
    rows: dict[tuple[str, int], list[Values]] = defaultdict(list)
    for values in (*product(VALUES, repeat=2), *product(VALUES, repeat=3)):
        first, hand = Tally.of(values[:2]), Tally.of(values)
        # A third card is only ever one that a sensible player might have taken.
        sensible = len(values) == 2 or (first.total < 17 + first.soft and not first.pair)
        if sensible and (moves := hand_moves(rules, hand)):
            rows[Cell.of(hand, 1, may_split=Move.SPLIT in moves)[:2]].append(values)
    return dict(rows)


def hands_for(rules: BlackjackRules, cell: Cell, random: Random, longer: float = 0.2) -> Iterator[Values]:
    """Every hand on the cell in a random order: two-card hands first, but for a share `longer` of calls."""
    hands = hands_by_row(rules).get(cell[:2], [])
    first_size = 3 if random.random() < longer else 2
    return iter(sorted(random.sample(hands, len(hands)), key=lambda hand: len(hand) != first_size))


def deal(
    rules: BlackjackRules, hand: Values, up: int, random: Random, *, insurance: bool = False
) -> BlackjackView:
    """The table with the player to act on these values; with `insurance`, at that offer."""
    shoe = random.sample(DECK * rules.decks, len(DECK) * rules.decks)

    def take(wanted: int) -> Card:
        return shoe.pop(next(at for at, card in enumerate(shoe) if value(card) == wanted))

    hole = [random.choice([each for each in _NO_BLACKJACK if each not in (*hand, up)])] * rules.peek
    stacked = tuple(map(take, (hand[0], up, hand[1], *hole, *hand[2:])))
    table = sit_down(rules.changed({"min_bet": BET, "max_bet": BET}), BUY_IN, b"", stacked).apply(Bets(BET))
    if Move.DECLINE in table.legal and not insurance:
        table = table.apply(Move.DECLINE)
    for _ in hand[2:]:
        table = table.apply(Move.HIT)
    view = table.view()
    assert isinstance(view, BlackjackView)
    return view


def rows(view: BlackjackView) -> tuple[Row, ...]:
    dealer = Row("dealer", view.dealer + (None,) * view.hole_down)
    return dealer, Row(hand_name(view.rules, view.hand.tally), view.hand.cards)
