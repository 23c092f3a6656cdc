"""Plays every order of a small shoe through the engine. It shares nothing with the odds."""

from collections import Counter, defaultdict
from dataclasses import replace

from cardtui.engine.blackjack.tally import value
from cardtui.engine.games import with_shoe
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Bets
from cardtui.engine.notation import parse_cards, parse_moves
from cardtui.engine.shoe import Shoe
from cardtui.engine.wagers import Wagers
from cardtui.storage.tables import load_table

BET = 10
ONE_BOX = Wagers((Bets(BET),))


MIXED = "A A 3 3 6 9 T T T T T"


def rules_of(text):
    name, *changes = text.split()
    return load_table("blackjack", name, changes).rules


def cards(text):
    """One suit throughout, so that equal ranks are equal cards."""
    return tuple(card._replace(suit=0) for card in parse_cards(text, 8, need_suits=False))


def table(rules, text):
    return with_shoe(rules, 1000 * CHIP, Shoe(cards(text), b""))


def outcomes(snapshot, move, chance, first=()):
    """Each snapshot that the move can lead to when these cards come first, with its chance."""
    after = replace(snapshot, shoe=replace(snapshot.shoe, stacked=first)).apply(move)
    if len(snapshot.shoe.cards) - len(after.shoe.cards) == len(first):
        yield after, chance
        return
    left = Counter(snapshot.shoe.cards) - Counter(first)
    for card, count in left.items():
        yield from outcomes(snapshot, move, chance * count / left.total(), (*first, card))


def reach(rules, dealt, rest, moves="", opening=ONE_BOX):
    """Every hole card with which the `dealt` cards and the moves leave the player with a decision."""
    shown = cards(dealt)
    before_hole = 2 * (len(opening.boxes) + rules.other_players) + 1
    worlds = []
    holes = Counter(cards(rest)).items() if rules.peek else [(None, 1)]
    for hole, count in holes:
        start = table(rules, f"{dealt} {rest}")
        stacked = (*shown[:before_hole], *filter(None, [hole]), *shown[before_hole:])
        snapshot = replace(start, shoe=replace(start.shoe, stacked=stacked)).apply(opening)
        for move in parse_moves(moves):
            snapshot = snapshot.apply(move) if snapshot.in_round else snapshot
        if snapshot.in_round:
            worlds.append((snapshot, count))
    total = sum(count for _, count in worlds)
    return [(snapshot, count / total) for snapshot, count in worlds]


def round_net(settlement):
    return settlement.net


def worth(worlds, move, options=lambda view: view.legal, net=round_net):
    """The move's mean result in bets. Each later move is the best of `options` on what the player sees."""
    total = 0.0
    alike = defaultdict(list)
    for snapshot, chance in worlds:
        for after, reached in outcomes(snapshot, move, chance):
            if after.settlement:
                total += reached * net(after.settlement) / (BET * CHIP)
            else:
                alike[after.boxes, after.dealer, after.turn, after.active, after.offer].append(
                    (after, reached)
                )
    for group in alike.values():
        total += max(worth(group, each, options, net) for each in options(group[0][0].view()))
    return total


def values(held):
    return [value(card) for card in held]
