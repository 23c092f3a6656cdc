"""Rounds of both games, by keys and by mouse."""

import pytest

from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.storage.paths import save_file
from cardtui.storage.save import Save
from cardtui.storage.tables import load_table, save_table
from cardtui.ui.art.cards import Tone
from tests.ui.support import playing, showing
from tests.ui.table.helpers import FOUR_HANDS, card, cards_shown, moves, pieces, piles, rounds

SIX_OTHERS = "Ts Th 9s Td 7s 5s 8s 7h Js 9h Qs 7d Ks Qd 8h Tc 5d"


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 60)], ids=str)
async def test_the_table_looks_as_pinned(size, snapshot):
    async with playing("blackjack", "As 9h Kd 8c", size=size) as player:
        await player.press("tab", "3", "space")
        await player.settle()
        assert player.text == snapshot(name="blackjack")
        await player.open("table", table=load_table("poker", "casino"))
        await player.press("space", "t")
        await player.settle()
        assert player.text == snapshot(name="poker")


async def test_a_plain_round_is_two_keys_and_the_result_takes_the_next_bet():
    async with playing("blackjack", "Ts 9h Qd 8c") as player:
        await player.press("space")
        assert "Bank $990" in player.text and "HARD 20" in player.text
        await player.press("s")
        assert all(text in player.text for text in ("Your 20 beats 17: Bet +$10", "Bank $1,010", "Deal $10"))
        assert (cards_shown(player, Tone.PLAIN), cards_shown(player, Tone.DULL)) == (
            {"Ts", "Qd"},
            {"9h", "8c"},
        )


async def test_blackjack_by_mouse_alone():
    async with playing("blackjack", "5s 9h 6d 8c 2h 3d 4d", coach="off") as player:
        await player.click("21+3")
        await player.click("SHOE")
        assert "Bank $989" in player.text
        await player.hover(card(player, "5s"))
        assert "Click to hit." in player.text
        for target in (card(player, "5s"), "SHOE", "H Hit", "S Stand"):
            await player.click(target)
        assert "Your 20 beats 17: Bet +$10, 21+3 -$1" in player.text


async def test_a_click_on_poker_cards_plays_and_the_felt_shows_each_bet():
    async with playing("poker", "Kh Ks 3h Jc 7d 4s") as player:
        await player.press("tab", "3", "space")
        await player.hover(card(player, "Kh"))
        assert "Click to play for $10." in player.text
        await player.click(card(player, "Kh"))
        assert "Dealer does not qualify: Ante +$10, Play pushes, Pair Plus +$5" in player.text
        assert piles(player) == ["$5", "+$5", "$10", "+$10", "$10"]
        assert cards_shown(player, Tone.LIT) == {"Kh", "Ks"}


async def test_face_down_cards_give_nothing_away_and_a_click_on_them_never_bets():
    async with playing("poker", "Kh 9h 3h", poker_face_down=True, coach="always", size=(120, 40)) as player:
        await player.press("space", "t")
        await player.settle()
        assert not cards_shown(player)
        assert "Turn your cards first." in player.text and "FLUSH," not in player.text
        assert player.style_at("Flush  ") == player.style_at("Pair    ") and "Fold  " not in player.lines[6]
        await player.click(player.screen.felt.pieces["own", 2])
        assert cards_shown(player) == {"3h"}
        await player.press("u", "space")
        await player.click(card(player, "9h"))
        assert "FLUSH, KING HIGH" in player.text and not moves(player)


async def test_pair_plus_can_be_bet_alone():
    async with playing("poker", "Kh Ks 3h") as player:
        await player.press("0", "tab", "2", "space")
        assert "Pair of kings: Pair Plus +$2" in player.text


@pytest.mark.parametrize(
    ("game", "cards", "keys", "said"),
    [
        ("poker", "4h 5s 6d Kc Kd Ks", "p", "-$10  +$10"),
        ("blackjack", "9s 8h 9d Tc Th 8s", "pss", "+$10  -$10"),
    ],
)
async def test_a_win_and_a_loss_on_one_spot_are_no_push(game, cards, keys, said):
    async with playing(game, cards, size=(120, 40)) as player:
        await player.press("space", *keys)
        assert said in player.text and "push" not in player.text.lower()


async def test_a_doubled_bet_shows_doubled_and_the_next_is_the_opening_bet():
    async with playing("blackjack", "5s 9h 6d 8c Th") as player:
        await player.press("3", "space", "d")
        assert piles(player) == ["$50", "+$50"] and "Deal $25" in player.text
        await player.press("5")
        assert piles(player) == ["$100"]


async def test_the_cards_of_a_winning_side_bet_are_lit():
    async with playing("blackjack", "5h 9h 2h 8c") as player:
        await player.press("shift+tab", "1", "space")
        assert cards_shown(player, Tone.LIT) == {"5h", "9h", "2h"} and "FLUSH" in player.text


async def test_the_hole_card_is_nowhere_until_it_turns():
    seen = []
    for hole in ("Ks", "4d"):
        async with playing(
            "blackjack", f"9s 9h 7d {hole}", size=(120, 40), coach="always", show_count=True
        ) as player:
            await player.press("space")
            await player.settle()
            seen.append((player.app.export_screenshot(), [piece.art for piece in pieces(player)]))
    assert seen[0] == seen[1]


async def test_a_full_table_with_four_hands_is_readable_and_survives_resizing(snapshot):
    cards = SIX_OTHERS + " 8d 8c 3d Jh 2c 2s 3h Kd 4s Ac 2d 9d"
    async with playing("blackjack", cards, rules=["other_players=6"]) as player:
        await player.press("space", *"pppdhhhh")
        await player.settle()
        small = player.text
        assert small == snapshot and "▶ HARD 13 ◀" in small
        for size in ((200, 60), (120, 40), (80, 24)):
            await player.resize(*size)
            assert len(cards_shown(player)) == 26
        assert player.text == small


async def test_each_box_has_its_own_bets_insurance_and_result():
    async with playing("blackjack", "Ts 9s Ah Td 9d 8c") as player:
        await player.press("k", "3", "tab", "1", "space")
        assert "Box 1: Insurance costs $5," in player.text
        await player.press("n")
        assert "I Insure $12.50" in player.text
        await player.press("i", "s", "s")
        results = {result.bet: result.net for result in rounds(player)[0].settlement.results}
        assert results == {
            "Box 1": 1000,
            "Box 2": -2500,
            "Box 2 Insurance": -1250,
            "Box 2 Perfect Pairs": 600,
        }


async def test_the_player_picks_a_seat_and_can_sit_out():
    async with playing("blackjack", rules=["other_players=3"]) as player:
        await player.press("right")
        assert "Seat 3: YOU" in player.text
        await player.click("Seat 1")
        await player.press("w")
        assert "You sit this round out" in player.text and "Bank $1,000" in player.text
        await player.press("space")
        assert player.screen.state.view.boxes[0].own


async def test_early_surrender_is_offered_before_insurance():
    async with playing("blackjack", "Ts Ah 6d Kc", rules=["early_surrender=any"]) as player:
        await player.press("space")
        assert "SURRENDER EARLY?" in player.text and "H Hit" not in player.text
        await player.click("R Surrender")
        assert "Bank $995" in player.text


async def test_a_move_that_is_not_allowed_keeps_its_place_and_says_why():
    async with playing("blackjack", "2s 9h 3d 8c 4h", coach="off") as player:
        await player.press("space")
        place = player.find("D Double")
        await player.press("h", "d")
        assert player.find("D Double") == place and "two cards may double" in player.text
        await player.press("space")
        assert "Finish this round first." in player.text
        await player.press("s", "h")
        assert "The round is over." in player.text and "Dealer's 17 beats 9: Bet -$10" in player.text


async def test_a_held_key_bets_once():
    async with playing("blackjack", "A 9 K 9 " * 2 + FOUR_HANDS) as player:
        await player.burst(*["space"] * 5)
        assert len(rounds(player)) == 1 and "let go of Space" in player.text
        await player.press("space", "space")
        await player.burst("p", "p", "p")
        assert moves(player) == (Move.SPLIT,)


@pytest.mark.parametrize(("label", "cards"), [("Deal $10", "A 9 K 9 " * 2), ("SHOE", "2 9 3 9 4")])
async def test_a_double_click_deals_once_and_does_nothing_more(label, cards, monkeypatch):
    monkeypatch.setattr("cardtui.ui.terminal.guard.DOUBLE_CLICK_S", 60)
    async with playing("blackjack", cards) as player:
        await player.click(label, times=2)
        assert len(player.screen.host.snapshot.shoe.dealt) == 4 and len(rounds(player)) <= 1


async def test_one_click_too_many_on_hit_leaves_the_bet_alone(clock):
    async with playing("blackjack", "Ts 9h 6d 8c Kh") as player:
        await player.press("space")
        hit = player.find("Hit")
        await player.click(hit)
        await player.click(hit)
        assert "Deal $10" in player.text
        clock.now += 5
        await player.click(hit)
        assert "Deal $35" in player.text


async def test_going_broke_and_quitting_each_get_a_recap():
    async with playing("blackjack", "T T 9 T " * 2) as player:
        await player.press("m", "space", "s", "space", "s")
        await player.settle()
        assert "OUT OF CHIPS after 2 rounds" in player.text and "2 of 2 graded decisions" in player.text
        await player.click("B Buy in")
        assert "Bank $1,000" in player.text
        await player.press("q")
    assert player.app.return_value.startswith("2 rounds, -$1,000. Your bank holds $1,000.")


async def test_leaving_keeps_the_round():
    async with playing("poker", "Kh 9h 3h", path=save_file()) as player:
        await player.press("space")
    async with playing("poker", path=save_file()) as player:
        assert "FLUSH, KING HIGH" in player.text and "Bank $990" in player.text


async def test_a_move_made_by_another_copy_is_shown_and_not_repeated():
    async with playing("blackjack", "Ts 9h 9d 8c", path=save_file()) as player:
        await player.press("space")
        save = player.app.save
        save.play(save.sit(player.screen.table), Move.STAND)
        await player.press("h")
        assert "Another cardtui has played" in player.text and "Bank $1,010" in player.text


async def test_a_move_that_another_copys_win_pays_for_is_made():
    async with playing("blackjack", "5s 9h 6d 8c Th", rules=["min_bet=600", "max_bet=600"]) as player:
        await player.press("space")
        with player.app.save.database.transaction(write=True) as sql:
            sql.execute("UPDATE account SET bank = bank + 20000")
        await player.press("d")
        await player.settle()
        assert "Bet +$1,200" in player.text


async def test_a_round_left_open_keeps_its_old_rules_and_the_next_has_the_new():
    old = load_table("blackjack")._replace(name="mine")
    async with showing("options", path=save_file()) as player:
        save = Save(player.app.save.database, stacked=parse_cards("Ts 6h 7d Ac"))
        save.play(save.sit(old), Bets(10, perfect_pairs=1))
    save_table(old._replace(rules=old.rules.changed({"h17": True, "perfect_pairs": "none"})))
    async with playing("blackjack", table="mine", path=save_file()) as player:
        await player.press("s")
        assert "Both have 17" in player.text
        await player.click("PERFECT PAIRS")
        await player.press("space")
        assert player.screen.state.view.rules.h17 and "PERFECT PAIRS" not in player.text


async def test_another_player_who_surrenders_is_said_to_have():
    async with playing(
        "blackjack", "Ts 9s Th 6d 9d 7c", rules=["other_players=1"], theme="outline"
    ) as player:
        await player.press("space")
        assert "Seat 1: gave up" in player.text
