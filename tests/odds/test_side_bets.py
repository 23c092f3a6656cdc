from collections import Counter
from fractions import Fraction

import pytest

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput
from cardtui.engine.moves import Spot
from cardtui.engine.poker.rules import PokerRules
from tests.support import reference

POKER, EXTRAS = reference("three_card_poker"), reference("blackjack_extras")


def cases():
    for spot, tables in (
        (Spot.PAIR_PLUS, POKER["pair_plus"]),
        (Spot.SIX_CARD_BONUS, POKER["six_card_bonus"]["tables"]),
    ):
        for pays, expected in tables.items():
            yield pytest.param(PokerRules().changed({spot: pays}), spot, expected, id=f"{spot}-{pays}")
    for spot in (Spot.PERFECT_PAIRS, Spot.TWENTY_ONE_PLUS_THREE):
        for decks, shoe in EXTRAS[spot]["decks"].items():
            for pays, expected in shoe["tables"].items():
                rules = BlackjackRules().changed({"decks": decks, spot: pays})
                yield pytest.param(rules, spot, expected, id=f"{spot}-{decks}-{pays}")


@pytest.mark.parametrize(("rules", "spot", "expected"), list(cases()))
def test_side_bet_matches_the_reference(rules, spot, expected):
    found = odds.side_bet(rules, spot)
    assert found.edge == float(Fraction(expected["house_edge"]))
    assert found.std_dev**2 == pytest.approx(float(Fraction(expected["variance"])), rel=1e-14)
    ways = Counter()
    for name, pays in rules.side_bets[spot]:
        ways[str(pays)] += round(found.frequencies[name] * expected["total"])
    assert +ways == {net: count for net, count in expected["net_counts"].items() if net != "-1" and count}


def test_a_bet_that_the_table_lacks_is_refused():
    with pytest.raises(BadInput, match="no Pair Plus"):
        odds.side_bet(BlackjackRules(), Spot.PAIR_PLUS)
