"""Helpers that the tests share."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.games import sit_down
from cardtui.engine.moves import Bets
from cardtui.engine.notation import parse_cards, parse_moves
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.record import play_through
from cardtui.engine.shoe import key_from_seed
from cardtui.storage.tables import load_table

ROOT = Path(__file__).parent.parent


def reference(name):
    return json.loads((ROOT / "tests" / "reference" / f"{name}.json").read_text(encoding="utf-8"))


def played(game, cards, moves="", *, table=None, bets=None, bank=1000, seed=0, **rules):
    """The snapshot after a round written as text."""
    rules = load_table(game, table).rules.changed(rules)
    stacked = parse_cards(cards, rules.shoe_decks, need_suits=False)
    start = sit_down(rules, bank * 100, key_from_seed(seed), stacked)
    return play_through(start, bets or Bets(10), parse_moves(moves))[-1]


def with_other_hidden_cards(table, seed):
    """The same table but for what the player cannot see: the face-down cards and the order of the shoe."""
    down = table.hole if table.rules.game == "blackjack" else table.dealer[table.turned :]
    hidden = [*down, *table.shoe.cards]
    Random(seed).shuffle(hidden)
    new = tuple(hidden[: len(down)])
    at = 3 if table.rules.game == "blackjack" else 3 + table.turned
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


def poker_rules():
    return st.builds(
        PokerRules,
        ante_bonus=st.sampled_from([(5, 4, 1), (3, 2, 1), ()]),
        pair_plus=st.sampled_from([(40, 30, 6, 3, 1), (50, 40, 30, 5, 4, 1)]),
        six_card_bonus=st.just((1000, 200, 100, 20, 15, 10, 7)),
        player_wins_ties=st.booleans(),
        pair_plus_survives_fold=st.booleans(),
    )
