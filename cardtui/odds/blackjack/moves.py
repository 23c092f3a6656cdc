"""The value of each move in one position."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache

import numpy as np

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.snapshot import INSURANCE_MOVES
from cardtui.engine.blackjack.tally import VALUES, Counts
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.errors import BadInput
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import draws, splits
from cardtui.odds.blackjack.dealer import FINISHES, joint_chances
from cardtui.odds.blackjack.draws import Ints
from cardtui.odds.blackjack.kernels import CHANCE, Bytes
from cardtui.odds.blackjack.position import Given, Position
from cardtui.odds.blackjack.shoes import HIGHEST_HAND, lasts
from cardtui.odds.blackjack.tree import COLUMNS, tree
from cardtui.odds.results import Decision


def decision(view: BlackjackView) -> Decision:
    """The value of each legal move at the table, for the hand in play."""
    if not view.legal:
        raise BadInput("There is no decision to price: no hand is in play.")
    position = Position.at_table(view)
    return _before_the_peek(position, view.legal) if view.offering_insurance else _price(position, view.legal)


def blackjack_odds(
    rules: BlackjackRules, player: Given, up: Given, unseen: Sequence[int] | None = None, *, seen: Given = ()
) -> Decision:
    """The value of each move for a hand such as "T 6" or (10, 6) that is not from a split.

    The shoe is `unseen`, the hole card among them; or else a full one less the cards given and those `seen`.
    A blackjack against an ace has only insurance to decide.
    """
    position = Position.described(rules, player, up, unseen, seen)
    if play.is_natural(rules, position.hand):
        return _before_the_peek(position, INSURANCE_MOVES)
    offered = play.insurance_offered(rules, position.up)
    return _price(position, position.moves)._replace(insurance=_insurance(position) if offered else None)


def _insurance(position: Position) -> float:
    chance = position.blackjack_chance
    won, lost = (play.insurance_odds(position.rules, FINISHES[end]) for end in ("blackjack", "bust"))
    return float(play.INSURANCE_STAKE) * (chance * won + (1 - chance) * lost)


def _before_the_peek(position: Position, legal: Collection[Move]) -> Decision:
    rules = position.rules
    ended = position.blackjack_chance if rules.peeks else 0.0
    declined = ended * float(play.payout(rules, play.outcome(rules, position.hand, FINISHES["blackjack"])))
    dealer, short = dict.fromkeys(FINISHES, 0.0) | {"blackjack": ended}, False
    if ended < 1:
        played = _price(position, position.moves)
        declined += (1 - ended) * played.ev[played.best]
        dealer |= {end: (1 - ended) * chance for end, chance in played.dealer.items()}
        short = played.short
    insurance = _insurance(position)
    ev = {move: declined + insurance * (move is Move.INSURE) for move in legal}
    return Decision(ev, position.bust_chance, dealer, insurance, short)


def _price(position: Position, legal: Collection[Move]) -> Decision:
    """Where the unseen cards might not last for a move, they are drawn one by one while they do."""
    takes = {Move.HIT: HIGHEST_HAND - position.hand.hard, Move.DOUBLE: 10}
    shoes = {move: _shoe(position, takes.get(move, 0)) for move in (Move.STAND, *legal)}
    stepped = {move for move in takes.keys() & legal if position.can_draw and shoes[move] != position.unseen}
    priced = {shoe: _one_hand(position, shoe) for shoe in {shoes[move] for move in shoes.keys() - stepped}}
    ev: dict[Move, float] = {}
    short = list(priced) != [position.unseen]
    for move in legal:
        if move is Move.SPLIT:
            ev[move], exact = _split(position)
        elif move in stepped:
            ev[move], exact = _draw(position, move)
        else:
            ev[move], exact = priced[shoes[move]][0][move], True
        short |= not exact
    return Decision(ev, position.bust_chance, priced[shoes[Move.STAND]][1], short=short)


@lru_cache(1024)  # the same cards are reached in many orders
def _draw(position: Position, move: Move) -> tuple[float, bool]:
    """What a hit or a double is worth, and whether that is exact."""
    worth, exact = 0.0, True
    for card, chance in position.next_card.items():
        after = position.after(card)
        if after.hand.bust:
            worth += chance * float(play.payout(position.rules, play.Outcome.BUST))
        else:
            then = _price(after, after.moves if move is Move.HIT else (Move.STAND,))
            worth, exact = worth + chance * max(then.ev.values()), exact and not then.short
    return worth * (2 if move is Move.DOUBLE else 1), exact


def _shoe(position: Position, player_takes: int) -> Counts:
    return position.unseen if lasts(position.unseen, player_takes, position.up) else position.refilled


def _one_hand(position: Position, shoe: Counts) -> tuple[dict[Move, float], dict[str, float]]:
    hands = tree(position.rules, position.hand)
    size = len(hands.kind)
    joint = joint_chances(position.rules, [(position.up, shoe)], draws.COUNTS[:, :size].copy())
    worth = hands.weigh(joint, np.arange(size)[None])
    hands.optimise(worth)
    now = worth[0, 0].tolist()
    ev = {move: now[column] / now[CHANCE] - 1 for move, column in COLUMNS.items()}
    finishes = zip(FINISHES, (joint[0, 0] * hands.open_finishes / now[CHANCE]).tolist(), strict=True)
    return ev, {end: chance for end, chance in finishes if chance or end != "blackjack"}


def _split(position: Position) -> tuple[float, bool]:
    """What the hand is worth split, and whether the shoe lets that be exact."""
    rules, pair, waiting = position.rules, position.hand.pair, position.waiting

    def takes(spare: int) -> int:
        return (waiting + 2) * (HIGHEST_HAND - pair) + spare * HIGHEST_HAND

    shoe = _shoe(position, takes(0))
    allowed = min(splits.resplits(rules, pair, position.hands + 1), shoe[pair - 1])
    spare = max((each for each in range(allowed + 1) if lasts(shoe, takes(each), position.up)), default=0)

    hands = tree(rules, splits.first_card(pair))
    removed, sets = _split_sets(pair, 1 + len(splits.multiples(waiting + 2, spare)[0]) + waiting)
    put_back = tuple(count + (value == pair) for value, count in zip(VALUES, shoe, strict=True))
    joint = joint_chances(rules, [(position.up, put_back)], removed)
    moves = splits.unsplit_play(hands, joint, sets[:1])

    def best(waiting: int, spare: int) -> float:
        ways = (splits.parts(hands, joint, sets[1:], pair, waiting, each) for each in {0, spare})
        return max(float(splits.parts_net(hands, parts, moves)[0]) for parts in ways)

    # The hands that wait are played either way, but this split takes one of their chances to split.
    gain = best(waiting + 2, spare) - (best(waiting, spare + 1) if waiting else 0)
    chance = float(joint[0, sets[1, 0]] @ hands.open_finishes)
    return gain / chance, shoe == position.unseen and spare == allowed


@cache
def _split_sets(pair: int, most_out: int) -> tuple[Bytes, Ints]:
    keys, sets = np.unique(splits.removed_keys(pair, range(most_out)), return_inverse=True)
    return draws.unpacked(keys), sets
