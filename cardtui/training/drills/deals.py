"""Deals real blackjack hands, through the engine, that land on a chosen cell of the chart."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random

from cardtui.engine.blackjack.box import Offer
from cardtui.engine.blackjack.hand import hand_name
from cardtui.engine.blackjack.play import HAND_MOVES, hand_moves
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.snapshot import BlackjackSnapshot
from cardtui.engine.blackjack.tally import VALUES, Tally, value
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import Card
from cardtui.engine.games import sit_down
from cardtui.engine.money import BUY_IN
from cardtui.engine.moves import Bets, Move
from cardtui.strategy.chart import CELLS, Cell
from cardtui.training.drills.question import BET, Row

Values = tuple[int, ...]
_NO_BLACKJACK = range(2, 10)


def _values(rules: BlackjackRules) -> list[int]:
    """A perk can take some out of the shoe."""
    return [each for each, count in zip(VALUES, rules.full_shoe, strict=True) if count]


@lru_cache(8)
def hands_by_row(rules: BlackjackRules) -> dict[tuple[str, int], list[Values]]:
    """The hands of two and three cards on each row of the chart."""
    rows: dict[tuple[str, int], list[Values]] = defaultdict(list)
    for values in (*product(_values(rules), repeat=2), *product(_values(rules), repeat=3)):
        first, hand = Tally.of(values[:2]), Tally.of(values)
        # A third card is only ever one that a sensible player might have taken.
        sensible = len(values) == 2 or (first.total < (18 if first.soft else 17) and not first.pair)
        if sensible and (moves := hand_moves(rules, hand)):
            rows[Cell.of(hand, 1, may_split=Move.SPLIT in moves)[:2]].append(values)
    return dict(rows)


def playable_cells(rules: BlackjackRules) -> list[Cell]:
    hands, up_cards = hands_by_row(rules), _values(rules)
    return [cell for cell in CELLS if cell[:2] in hands and cell.up in up_cards]


def hands_for(rules: BlackjackRules, cell: Cell, random: Random, longer: float = 0.2) -> Iterator[Values]:
    """Every hand on the cell in a random order: two-card hands first, but for a share `longer` of calls."""
    hands = hands_by_row(rules).get(cell[:2], [])
    first_size = 3 if random.random() < longer else 2
    return iter(sorted(random.sample(hands, len(hands)), key=lambda hand: len(hand) != first_size))


def deal(
    rules: BlackjackRules, hand: Values, up: int, random: Random, offer: Offer | None = None
) -> BlackjackView:
    """The table with the player to act on these values, at `offer` if one is given."""
    shoe = random.sample(rules.deck * rules.decks, sum(rules.full_shoe))

    def take(wanted: int) -> Card:
        return shoe.pop(next(at for at, card in enumerate(shoe) if value(card) == wanted))

    holes = [each for each in _values(rules) if each in _NO_BLACKJACK and each not in (*hand, up)]
    hole = (random.choice(holes),) if rules.peek else ()
    stacked = tuple(map(take, (hand[0], up, hand[1], *hole, *hand[2:])))
    alone = rules.changed({"min_bet": BET, "max_bet": BET, "other_players": 0})
    table = sit_down(alone, BUY_IN, b"", stacked).apply(Bets(BET))
    assert isinstance(table, BlackjackSnapshot)
    while table.offer not in (offer, None):
        table = table.apply(Move.DECLINE)
    for _ in hand[2:]:
        table = table.apply(Move.HIT)
    return table.view()


def deal_insurance(rules: BlackjackRules, random: Random) -> BlackjackView:
    return deal(rules, (random.choice(_values(rules)[1:]), 10), 1, random, Offer.INSURANCE)


def choices(view: BlackjackView) -> tuple[str, ...]:
    return tuple(map(str, view.offer.value if view.offer else HAND_MOVES))


def rows(view: BlackjackView) -> tuple[Row, ...]:
    hole = (None,) if view.hole_down else ()
    return Row("dealer", view.dealer + hole), Row(hand_name(view.rules, view.hand.tally), view.hand.cards)
