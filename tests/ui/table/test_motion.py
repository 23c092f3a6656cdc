"""The animation, and the keys and clicks that cut it short."""

import pytest

from cardtui.engine.moves import Move
from cardtui.ui.art.chips import Pile
from cardtui.ui.art.felt import Cheer
from cardtui.ui.art.lettering import SHORT, WIDE
from tests.ui.support import playing
from tests.ui.table.helpers import cards_shown, moves, pieces, rounds, watch


def cheers(player):
    return [(piece.art.words, piece.art.font) for piece in pieces(player) if isinstance(piece.art, Cheer)]


async def test_cards_come_one_by_one_then_each_bet_is_settled_and_the_bank_counts_up(clock):
    async with playing("blackjack", "As 9h Kd 8c", animation="normal") as player:
        await player.press("5", "tab", "3", "space")
        cards, banks, rows = [], [], {"+$150": [], "$5": []}
        async for _ in watch(player, clock):
            cards.append(len(cards_shown(player)))
            banks.append(player.lines[0].split("Bank ")[1].split()[0])
            for piece in pieces(player):
                if isinstance(piece.art, Pile) and piece.art.label in rows:
                    rows[piece.art.label].append(piece.region.y)
        assert list(dict.fromkeys(cards)) == [0, 1, 2, 3, 4]
        assert (banks[0], banks[-1]) == ("$895", "$1,145") and len(set(banks)) > 3
        assert rows["+$150"][0] < rows["+$150"][-1] == rows["$5"][0] > rows["$5"][-1]
        assert cheers(player) == [("Blackjack!", SHORT)]


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("Ah 9s 4d Kc 7d 3s", []),
        ("4h 5s 6d Kc 7d 3s", [("Big win!", SHORT)]),
        ("4h 5h 6h Kc 7d 3s", [("Win!", WIDE)]),
    ],
)
async def test_the_lettering_is_in_proportion_to_the_win(cards, expected):
    async with playing("poker", cards, size=(120, 40)) as player:
        await player.press("tab", "3", "space", "p")
        assert cheers(player) == expected


async def test_a_key_skips_the_animation_and_still_makes_its_move(clock):
    async with playing("blackjack", "Ts 2h Qd 2c 2d 2s 3h 3d Kc", size=(120, 40), animation="slow") as player:
        await player.press("space")
        assert "HARD 20" not in player.text
        await player.press("s")
        await player.settle()
        assert rounds(player)[0].record.moves == (Move.STAND,)
        assert "+$10" not in player.text and "0 rounds" in player.text and "Deal" not in player.lines[-4]
        await player.press("z")
        assert "YOU WIN +$10" in player.text


async def test_hurrying_the_deal_never_bets_past_a_natural(clock):
    async with playing("blackjack", "A 9 K 9 " * 2, animation="slow") as player:
        await player.press("space", "space")
        assert "Bet +$15" in player.text and len(rounds(player)) == 1


async def test_a_result_that_quick_play_skips_is_shown_with_the_next_hand(clock):
    async with playing("blackjack", "T 9 Q 8  5 6 4 T", animation="slow") as player:
        await player.press("space", "s", "space", "z")
        assert "HARD 9" in player.text and "Last round: Your 20 beats 17: Bet +$10" in player.text


@pytest.mark.parametrize("cell", [(69, 3), (10, 21), (36, 11)], ids=["shoe", "buttons", "cards"])
async def test_a_click_skips_the_deal_and_plays_no_unseen_hand(clock, cell):
    async with playing("blackjack", "T 9 6 8", animation="slow") as player:
        await player.press("space")
        await player.click(cell)
        assert "HARD 16" in player.text and not moves(player)


async def test_nothing_is_mounted_during_a_round_at_a_full_table(clock):
    async with playing("blackjack", rules=["other_players=6"], animation="fast") as player:
        felt = player.screen.felt
        await player.until(lambda: player.screen.stocked)
        held = len(felt.children)
        for key in ("space", "s"):
            await player.press(key)
            async for _ in watch(player, clock, 0.2):
                assert len(felt.children) == held
        assert rounds(player)
