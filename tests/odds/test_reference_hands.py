import pytest

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from tests.support import reference

CASES = reference("hand_evs")["cases"]


@pytest.mark.parametrize("case", CASES, ids=[f"{case['group']}-{case['id']}" for case in CASES])
def test_hand_matches_the_reference(case):
    splits = case["ev"].get("split", {})
    for hands in (2, 4) if "max4" in splits else (2,):
        rules = BlackjackRules(decks=case["decks"], max_hands=hands, late_surrender=False, **case["rules"])
        expected = dict(case["ev"])
        if splits:
            # The reference always splits again, and the player here may decline to.
            expected["split"] = max(splits["max2"]["CDZ-"], splits[f"max{hands}"]["CDZ-"])
        found = odds.blackjack_odds(rules, case["player"], case["up"], case["shoe"])
        assert found.ev == pytest.approx(expected, abs=1e-9)
        assert found.dealer == pytest.approx(case["dealer"], abs=1e-9)
        if case["up"] == 1:
            assert found.insurance == pytest.approx((3 * case["p_dealer_blackjack"] - 1) / 2, abs=1e-9)
