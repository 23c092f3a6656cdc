"""The documented play of split hands, for the brute force to follow."""

from cardtui.engine.moves import Move
from cardtui.odds.blackjack.position import Position
from cardtui.odds.blackjack.pricing import price
from cardtui.odds.blackjack.shoes import without
from tests.odds.brute_force import values, worth


def as_if_alone(start, *, resplit):
    """Each hand is played from the shoe as it was before the pair in `start`."""
    pair = values(start.hand.cards)[0]
    before = tuple(count + 2 * (each == pair) for each, count in enumerate(start.unseen, 1))

    def options(view):
        if resplit and Move.SPLIT in view.legal:
            return [Move.SPLIT]
        shoe = without(before, values(view.hand.cards))
        alone = Position(view.rules, view.hand.tally, view.up, shoe, shoe, hands=view.rules.max_hands)
        return [price(alone, [move for move in view.legal if move is not Move.SPLIT]).best]

    return options


def best_split_play(worlds, move):
    start = worlds[0][0].view()
    ways = (False, True) if start.rules.max_hands > 2 else (False,)
    return max(worth(worlds, move, as_if_alone(start, resplit=each)) for each in ways)
