"""Whatever is dealt, at any size, every card and amount on the felt can be read."""

from itertools import combinations
from random import Random

import pytest
from textual.geometry import Region, Size

from cardtui import odds
from cardtui.engine.games import sit_down
from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.engine.shoe import key_from_seed
from cardtui.engine.wagers import Wagers
from cardtui.storage.tables import load_table
from cardtui.ui.art.cards import CORNERS, CardArt
from cardtui.ui.art.chips import Pile
from cardtui.ui.art.print import Print, width_of
from cardtui.ui.screens.table.draft import Draft
from cardtui.ui.screens.table.felt.sight import Sight
from cardtui.ui.screens.table.games import GAMES
from cardtui.ui.screens.table.state import at_rest

FELTS = [
    Size(80, 16),
    Size(80, 17),
    Size(90, 23),
    Size(86, 23),
    Size(100, 29),
    Size(86, 31),
    Size(126, 41),
    Size(166, 51),
]
BLACKJACK_BETS = Bets(500, perfect_pairs=100, twenty_one_plus_three=25)


def check(snapshot, size):
    beat, rules = at_rest(snapshot), snapshot.rules
    draft = Draft.opening(rules, snapshot.bank, rules.spots, snapshot.wagers.boxes)
    sight = Sight(view=beat.view, paid=beat.paid, over=beat.over, draft=draft)
    placed = list(GAMES[rules.game].scene(sight, size).values())
    cards = [each for each in placed if isinstance(each.art, CardArt)]
    assert len(cards) == len(snapshot.shoe.dealt)
    for each in placed:
        assert size.region.contains_region(each.region), each
        if isinstance(each.art, Print):
            assert max(map(width_of, each.art.lines)) <= each.region.width
    corners = [
        Region(*each.region.offset, CORNERS.get(each.region.size, 3), each.region.height) for each in cards
    ]
    words = [each.region for each in placed if isinstance(each.art, Print | Pile)]
    for one, other in combinations(corners + words, 2):
        assert not one.overlaps(other), (size, one, other)


def played(rules, wagers, seed, rounds):
    """By a player who splits whatever may be split."""
    random, snapshot = Random(seed), sit_down(rules, 10**9, key_from_seed(seed))
    for _ in range(rounds):
        yield (snapshot := snapshot.apply(wagers))
        while legal := snapshot.legal:
            yield (snapshot := snapshot.apply(Move.SPLIT if Move.SPLIT in legal else random.choice(legal)))


@pytest.mark.parametrize("size", FELTS, ids=str)
@pytest.mark.parametrize(("others", "boxes"), [(0, 1), (0, 3), (6, 1), (4, 3), (6, 0)])
def test_blackjack(size, others, boxes):
    rules = load_table("blackjack", None, [f"other_players={others}"]).rules
    wagers = Wagers((BLACKJACK_BETS,) * boxes, 1 + size.height % 7, odds.chart(load_table("blackjack").rules))
    for snapshot in played(rules, wagers, size.area, 8):
        check(snapshot, size)


@pytest.mark.parametrize("size", FELTS, ids=str)
def test_poker(size):
    bets = Bets(500, pair_plus=100, six_card_bonus=100)
    for snapshot in played(load_table("poker", "casino").rules, bets, size.area, 15):
        check(snapshot, size)


@pytest.mark.parametrize("size", FELTS, ids=str)
def test_twelve_long_hands(size):
    cards = parse_cards("2 2 2 7 2 2 2 T" + (" 2 2" + " 3 A 4 5 6" * 4) * 3, 8, need_suits=False)
    snapshot = sit_down(load_table("blackjack", None, ["decks=8"]).rules, 10**9, key_from_seed(0), cards)
    snapshot = snapshot.apply(Wagers((Bets(10),) * 3))
    while legal := snapshot.legal:
        wanted = Move.HIT if len(snapshot.view().hand.cards) < 6 else Move.STAND
        snapshot = snapshot.apply(Move.SPLIT if Move.SPLIT in legal else wanted)
        check(snapshot, size)
    assert sum(len(box.hands) for box in snapshot.boxes) == 12
