"""The value of each move of a hand in play, off any shoe."""

from collections.abc import Collection
from functools import lru_cache

from cardtui.engine.blackjack.ending import Closed
from cardtui.engine.blackjack.payouts import net
from cardtui.engine.blackjack.tally import Counts
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import draws, splits
from cardtui.odds.blackjack.dealer import FINISHES, Dealer
from cardtui.odds.blackjack.draws import Floats
from cardtui.odds.blackjack.kernels import CHANCE
from cardtui.odds.blackjack.position import Position
from cardtui.odds.blackjack.rulebook import COLUMNS, rulebook
from cardtui.odds.blackjack.shoes import HIGHEST_HAND, lasts, with_back
from cardtui.odds.blackjack.tree import tree
from cardtui.odds.results import Decision
from cardtui.strategy.chart import UP_CARDS

_HIGHEST_CARD = 10


def price(position: Position, legal: Collection[Move]) -> Decision:
    """Where the unseen cards might not last for a move, they are drawn one by one while they do."""
    takes = {Move.HIT: HIGHEST_HAND - position.hand.hard, Move.DOUBLE: _HIGHEST_CARD}
    shoes = {move: _shoe(position, takes.get(move, 0)) for move in (Move.STAND, *legal)}
    stepped = {move for move in takes.keys() & legal if position.can_draw and shoes[move] != position.unseen}
    priced = {shoe: _one_hand(position, shoe) for shoe in {shoes[move] for move in shoes.keys() - stepped}}
    ev: dict[Move, float] = {}
    short = list(priced) != [position.unseen]
    if position.others_take:
        most = position.others_take + max(takes.get(move, 0) for move in legal)
        short |= not lasts(position.unseen, most, position.up)
    for move in legal:
        if move is Move.SPLIT:
            ev[move], exact = _split(position)
        elif move in stepped:
            ev[move], exact = _draw(position, move)
        else:
            ev[move], exact = priced[shoes[move]][0][move], True
        short |= not exact
    return Decision(ev, position.bust_chance, priced[shoes[Move.STAND]][1], short=short)


def settled_at_once(position: Position, hand: Closed, blackjack_chance: float) -> float:
    """The worth of a bust or a surrender, to which nothing of the dealer's matters but a blackjack."""
    return _closed(position, hand, {"blackjack": blackjack_chance, "bust": 1 - blackjack_chance})


def _closed(position: Position, hand: Closed, dealer: dict[str, float]) -> float:
    return sum(
        chance * float(net(position.rules, hand, FINISHES[end], first=position.first))
        for end, chance in dealer.items()
    )


@lru_cache(1024)  # the same cards are reached in many orders
def _draw(position: Position, move: Move) -> tuple[float, bool]:
    """What a hit or a double is worth, and whether that is exact."""
    worth, exact, doubled = 0.0, True, move is Move.DOUBLE
    for card, chance in position.next_card.items():
        after = position.after(card)
        closed = Closed(after.hand, doubled)
        if after.hand.bust:
            worth += chance * settled_at_once(
                after, closed, 0 if after.rules.peeks else after.blackjack_chance
            )
            continue
        then = price(after, (Move.STAND,) if doubled else after.moves)
        worth += chance * (_closed(after, closed, then.dealer) if doubled else max(then.ev.values()))
        exact &= not then.short
    return worth, exact


def _shoe(position: Position, player_takes: int) -> Counts:
    """The unseen cards if they will last, or else with the discards; failing that, a full shoe."""
    for shoe in (position.unseen, position.refilled):
        if lasts(shoe, player_takes, position.up):
            return shoe
    return position.rules.full_shoe


def _dealer(position: Position, shoe: Counts) -> Dealer:
    return Dealer(position.rules, with_back(shoe, [position.up]), position.up)


def _opening_bet(position: Position, finishes: Floats) -> float:
    """What the first hand of a split box loses that the others do not."""
    return float(rulebook(position.rules).opening_bet @ finishes) if position.first else 0.0


def _one_hand(position: Position, shoe: Counts) -> tuple[dict[Move, float], dict[str, float]]:
    hands, up = tree(position.rules, position.hand), UP_CARDS.index(position.up)
    joint = _dealer(position, shoe).joint(hands.hands.live)
    worth = hands.weigh(joint)
    hands.optimise(worth)
    now = worth[0, :, up].tolist()
    finishes = joint[0, :, up].clip(min=0) * rulebook(position.rules).unsettled / now[CHANCE]
    carried = _opening_bet(position, finishes) if position.hand.split else 0.0
    ev = {move: now[column] / now[CHANCE] + carried for move, column in COLUMNS.items()}
    dealer = zip(FINISHES, finishes.tolist(), strict=True)
    return ev, {end: chance for end, chance in dealer if chance or end != "blackjack"}


def _split(position: Position) -> tuple[float, bool]:
    """What the hand is worth split, and whether the shoe lets that be exact."""
    rules, pair, waiting = position.rules, position.hand.pair, position.waiting
    up = UP_CARDS.index(position.up)

    def takes(spare: int) -> int:
        return (waiting + 2) * (HIGHEST_HAND - pair) + spare * HIGHEST_HAND

    shoe = _shoe(position, takes(0))
    allowed = min(splits.resplits(rules, pair, position.hands + 1), int(shoe[pair - 1]))
    spare = max((each for each in range(allowed + 1) if lasts(shoe, takes(each), position.up)), default=0)

    dealer = _dealer(position, with_back(shoe, [pair, pair]))
    split = splits.Splitting(rules, dealer, pair)
    # CDZ-: a split hand is played as its cards would be with the pair's other card back in the shoe.
    alone = dealer.joint(split.hands.hands.live, pair, times=(0, 1))
    moves = split.hands.optimise(split.hands.weigh(alone))
    reached = split.hands.reached(moves)

    def best(waiting: int, spare: int) -> float:
        return max(
            float(splits.parts_net(split.parts(waiting, each, reached), moves)[up]) for each in {0, spare}
        )

    # The hands that wait are played either way, but this split takes one of their chances to split.
    gain = best(waiting + 2, spare) - (best(waiting, spare + 1) if waiting else 0)
    finishes = alone[draws.WITH[0, pair - 1], :, up]
    chance = float(finishes @ rulebook(rules).unsettled)
    enough = lasts(position.unseen, takes(allowed) + position.others_take, position.up)
    return (gain + _opening_bet(position, finishes)) / chance, enough
