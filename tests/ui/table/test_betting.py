"""Arranging the next round's bets."""

import pytest

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Bets
from cardtui.engine.poker.rules import PokerRules
from cardtui.ui.screens.table.draft import Draft
from cardtui.ui.widgets.table_pieces import Chip
from tests.ui.support import RIGHT, playing
from tests.ui.table.helpers import piles

PAIRS = BlackjackRules(perfect_pairs=(25, 12, 6))


async def test_each_change_of_the_bet_is_one_action():
    async with playing("blackjack") as player:
        for keys, bet in (
            (["5"], "$100"),
            (["m"], "$500"),
            (["slash"], "$250"),
            (["a", "3", "7", "enter"], "$37"),
            (["x"], "$74"),
            (["up"], "$75"),
            (["down"], "$70"),
            (["a", "9", "escape"], "$70"),
            (["1", "down"], "$5"),
        ):
            await player.press(*keys)
            assert piles(player) == [bet] and f"Deal {bet}" in player.text
        await player.press("0", "space")
        assert not piles(player) and "Place a bet from $5 to $500." in player.text


async def test_a_typed_amount_that_cannot_be_bet_is_explained():
    async with playing("blackjack") as player:
        await player.press("a", *"7.5", "enter")
        assert "Bets are in whole chips." in player.text
        await player.press(*["backspace"] * 3, *"1,200", "enter")
        assert "Bet takes $5 to $500, so the bet is $500." in player.text


async def test_chips_stack_on_the_chosen_spot_and_a_right_click_takes_one_back():
    async with playing("blackjack") as player:
        await player.settle()
        five, twenty_five, hundred, _ = player.screen.query(Chip)
        for chip in (hundred, five, twenty_five):
            await player.click(chip)
        assert piles(player) == ["$140"] and "edge 0.33%" in player.text
        await player.click(" BET ", button=RIGHT)
        await player.click(hundred, button=RIGHT)
        await player.click("21+3")
        await player.click(five)  # which is now the chip of $1
        assert piles(player) == ["$15", "$2"] and "edge 3.24%" in player.text


async def test_a_bet_above_the_bank_drops_to_what_it_covers():
    async with playing("blackjack", "T T 9 T", rules=["max_bet=700"]) as player:
        await player.press("m", "space", "s")
        assert "Your bet drops to $300" in player.text and "Deal $300" in player.text


@pytest.mark.parametrize(
    ("rules", "last", "bank", "covered"),
    [
        (PAIRS, [Bets(100, perfect_pairs=20)], 105, (Bets(100, perfect_pairs=5),)),
        (PAIRS, [Bets(100, perfect_pairs=20)], 60, (Bets(60),)),
        (PAIRS, [Bets(50), Bets(50)], 53, (Bets(50),)),
        (PokerRules(), [Bets(100, pair_plus=10)], 75, (Bets(37),)),
    ],
)
def test_side_bets_and_later_boxes_give_way_first(rules, last, bank, covered):
    assert Draft.opening(rules, bank * 100, rules.spots, last).played == covered


def test_the_rack_has_no_chip_above_the_limit():
    rules = BlackjackRules(min_bet=5, max_bet=60)
    assert Draft.opening(rules, 100_000, rules.spots, ()).rack == (5, 25)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_the_largest_amounts_are_never_cut(size):
    rules = ["min_bet=100000", "max_bet=1000000"]
    async with playing("blackjack", "Ts 6h 9d 8c", rules=rules, size=size) as player:
        with player.app.save.database.transaction(write=True) as sql:
            sql.execute("UPDATE account SET bank = 900000000")
        await player.open("table", table=player.screen.table)
        await player.press("m")
        assert "Deal $1,000,000" in player.text and "100K" in player.text
        await player.press("space", "t")
        await player.settle()
        double = player.screen.state.coaching.answers[player.screen.state.now].values["double"]
        assert -2e8 < double < -1e7
        assert f"-${-double / 100:,.0f}"[:-1] in player.text


@pytest.mark.parametrize("theme", ["emerald", "outline"])
async def test_buttons_answer_the_pointer(theme):
    async with playing("blackjack", "Ts 9h 6d 8c", theme=theme) as player:
        for label in ("Half", "Deal $10", "Stand"):
            before = player.style_at(label)
            await player.hover(label)
            assert player.style_at(label) != before
            if label == "Deal $10":
                await player.press("space")
                await player.hover((0, 0))
