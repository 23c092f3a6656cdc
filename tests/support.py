"""Helpers that the tests share."""

import json
from dataclasses import replace
from functools import reduce
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from cardtui.engine.blackjack.perks import PERKS as BLACKJACK_PERKS
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.games import sit_down
from cardtui.engine.moves import Bets
from cardtui.engine.notation import parse_cards, parse_moves
from cardtui.engine.poker.perks import PERKS as POKER_PERKS
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.shoe import key_from_seed
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.wagers import Wagers
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import Chart

ROOT = Path(__file__).parent.parent


def reference(name):
    return json.loads((ROOT / "tests" / "reference" / f"{name}.json").read_text(encoding="utf-8"))


def played(game, cards, moves="", *, table=None, bets=None, bank=1000, seed=0, **rules):
    """The snapshot after a round written as text."""
    rules = load_table(game, table).rules.changed(rules)
    stacked = parse_cards(cards, rules.shoe_decks, need_suits=False)
    start = sit_down(rules, bank * 100, key_from_seed(seed), stacked)
    return reduce(Snapshot.apply, parse_moves(moves), start.apply(bets or Bets(10)))


def with_other_hidden_cards(table, seed):
    """The same table but for what the player cannot see: the face-down cards and the order of the shoe."""
    down = table.hole if table.rules.game == "blackjack" else table.dealer[table.turned :]
    hidden = [*down, *table.shoe.cards]
    Random(seed).shuffle(hidden)
    new = tuple(hidden[: len(down)])
    at = 2 * len(table.boxes) + 1 if table.rules.game == "blackjack" else 3 + table.turned
    dealt = table.shoe.dealt[:at] + new + table.shoe.dealt[at + len(new) :]
    shoe = replace(table.shoe, cards=tuple(hidden[len(down) :]), dealt=dealt, key=b"other", stacked=())
    place = (
        {"hole": new} if table.rules.game == "blackjack" else {"dealer": table.dealer[: table.turned] + new}
    )
    return replace(table, shoe=shoe, opening=None, **place)


@st.composite
def blackjack_rules(draw):
    flags = "h17 das resplit_aces hit_split_aces double_split_aces peek insurance split_naturals"
    keys = {name: draw(st.booleans()) for name in flags.split()}
    return BlackjackRules().changed(
        keys
        | {
            "decks": draw(st.integers(1, 8)),
            "penetration": draw(st.sampled_from([0, 0.3, 0.75, 0.95, 1])),
            "blackjack_pays": draw(st.sampled_from(["3:2", "6:5", "1:1"])),
            "double": draw(st.sampled_from(["any", "9-11", "10-11", "none"])),
            "max_hands": draw(st.sampled_from([4, 3, 2, 1])),
            "late_surrender": keys["peek"] and draw(st.booleans()),
            "charlie": draw(st.sampled_from([0, 0, 3, 5, 7])),
            "naturals": draw(st.sampled_from([True, True, False])),
            "dealer_wins_ties": draw(st.sampled_from([False, False, True])),
            "perfect_pairs": "25-12-6",
            "twenty_one_plus_three": draw(st.sampled_from(["9", "100-40-30-10-5"])),
        }
    )


@st.composite
def full_table_rules(draw):
    """As `blackjack_rules`, with other players, the rarer rules and perks."""
    rules = draw(blackjack_rules())
    return rules.changed(
        {
            "blackjack_pays": draw(st.sampled_from(["3:2", "2:1", "7:5"])),
            "early_surrender": draw(st.sampled_from(["none", "not-ace", "any"])),
            "original_bets_only": draw(st.booleans()),
            "double_any_cards": draw(st.booleans()),
            "other_players": draw(st.integers(0, rules.seats - 1)),
            "perks": draw(st.lists(st.sampled_from(sorted(BLACKJACK_PERKS)), max_size=3)),
        }
    )


def _eager_code(cell):
    if cell.section == "pair":
        return "P"
    return {9: "Dh", 10: "Dh", 11: "Dh", 16: "Rh"}.get(cell.row, "H" if cell.row < 17 else "S")


EAGER_CHART = Chart.build(_eager_code)
"""For computer players: it splits every pair, doubles 9 to 11, surrenders 16 and stands on 17."""


def random_wagers(rules, random):
    """Small bets on any number of boxes that the table takes."""
    fewest = 0 if getattr(rules, "other_players", 0) else 1
    boxes = tuple(
        Bets(random.randint(5, 15), **{spot: random.randint(0, 2) for spot in rules.side_bets})
        for _ in range(random.randint(fewest, rules.most_boxes))
    )
    return Wagers(boxes, random.randint(1, 7), EAGER_CHART if fewest == 0 else None)


def poker_rules_with_perks():
    perks = st.lists(st.sampled_from(sorted(POKER_PERKS)), max_size=3)
    return st.builds(lambda rules, held: rules.changed({"perks": held}), poker_rules(), perks)


def poker_rules():
    return st.builds(
        PokerRules,
        ante_bonus=st.sampled_from([(5, 4, 1), (3, 2, 1), ()]),
        pair_plus=st.sampled_from([(40, 30, 6, 3, 1), (50, 40, 30, 5, 4, 1)]),
        six_card_bonus=st.just((1000, 200, 100, 20, 15, 10, 7)),
        player_wins_ties=st.booleans(),
        pair_plus_survives_fold=st.booleans(),
    )
