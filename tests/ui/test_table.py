from types import SimpleNamespace

import pytest
from textual.events import Key

from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.storage.history import each_round
from cardtui.storage.paths import save_file
from cardtui.storage.save import Save
from cardtui.storage.tables import load_table, save_table
from tests.ui.support import playing

FOUR_HANDS = "8s 7h 8h Tc 8d 8c 3d Th 2c 2s 3h Kd 4s Ac 2d 9h"


@pytest.fixture
def clock(monkeypatch):
    """The animation's time, which stands still unless a test moves it."""
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr("cardtui.ui.screens.table.playback.monotonic", lambda: clock.now)
    return clock


def rounds(player):
    return list(each_round(player.app.save.database))


async def test_a_plain_round_is_two_keys_and_the_result_screen_takes_the_next_bet():
    async with playing("blackjack", "Ts 9h Qd 8c") as player:
        assert "Bank $1,000" in player.text
        await player.press("space")
        assert "Bank $990" in player.text
        assert "HARD 20" in player.text
        await player.press("s")
        assert "Your 20 beats 17: Bet +$10" in player.text
        assert "Bank $1,010" in player.text
        assert "Space Deal $10" in player.text


async def test_blackjack_by_mouse_alone():
    async with playing("blackjack", "5s 9h 6d 8c 2h 7d") as player:
        await player.click("3 $25")
        await player.click("21+3")
        await player.click("SHOE")
        assert "Bank $974" in player.text
        await player.click("SHOE")
        assert "HARD 13" in player.text
        await player.click("H Hit")
        await player.click("S Stand")
        assert "Your 20 beats 17: Bet +$25, 21+3 -$1" in player.text
        await player.click("Esc Lobby")
        assert "Enter Play strip" in player.text


async def test_poker_lights_the_winning_line_and_explains_each_bet():
    async with playing("poker", "Kh 9h 3h Jc 7d 4s") as player:
        await player.press("tab", "3", "space")
        assert "FLUSH, KING HIGH" in player.text
        assert player.style_at("Flush" + " " * 12 + "3").bgcolor != player.style_at("Pair      ").bgcolor
        await player.click("P Play")
        assert "Dealer does not qualify: Ante +$10, Play pushes, Pair Plus +$15" in player.text


async def test_pair_plus_can_be_bet_alone():
    async with playing("poker", "Kh Ks 3h") as player:
        await player.press("0", "tab", "2", "space")
        assert "Pair of kings: Pair Plus +$2" in player.text


async def test_the_hole_card_is_not_on_screen_until_it_turns():
    screens = []
    for hole in ("Ks", "4d"):
        async with playing(
            "blackjack", f"9s 9h 7d {hole}", size=(120, 40), coach="always", show_count=True
        ) as player:
            await player.press("space")
            await player.settle()
            screens.append(player.app.export_screenshot())
    assert screens[0] == screens[1]


async def test_four_hands_fit_with_every_rank_showing_and_resizing_keeps_them():
    async with playing("blackjack", FOUR_HANDS) as player:
        await player.press("space", *"pppdhhhhhs")
        for size in ((80, 24), (200, 60), (120, 40), (80, 24)):
            await player.pilot.resize_terminal(*size)
            await player.pilot.pause(0.05)
            rows = [
                "".join(filter(str.isalnum, line[: size[0] - 34 * (size[0] > 80)])) for line in player.lines
            ]
            assert "83108223K84A289" in rows
            assert "Hand 4 of 4" in player.text


async def test_hands_too_long_to_fan_are_tiled():
    cards = "2 7 2 T 2 2" + " 3 2 3 2 A A A" * 4
    async with playing("blackjack", cards) as player:
        await player.press("space", *"ppp", *"hhhhhhs" * 3, *"hhhhhh")
        felt = "\n".join(player.lines[10:15])
        assert sum(map(felt.count, "♠♥♦♣")) == 32


async def test_a_small_window_names_the_size_needed_and_takes_no_bets():
    async with playing("blackjack", "Ts 9h Qd 8c", size=(60, 20)) as player:
        await player.press("space")
        assert "needs 80x24" in player.text
        await player.pilot.resize_terminal(80, 24)
        await player.pilot.pause(0.05)
        assert "Bank $1,000" in player.text


async def test_an_unavailable_button_keeps_its_place_and_says_why():
    async with playing("blackjack", "2s 9h 3d 8c 4h") as player:
        await player.press("space")
        place = player.find("D Double")
        await player.press("h", "d")
        assert player.find("D Double") == place
        assert "Only a hand of two cards may double" in player.text


async def test_a_rebet_is_the_opening_bet():
    async with playing("blackjack", "5s 9h 6d 8c Th") as player:
        await player.press("3", "space", "d")
        assert "Bet +$50" in player.text
        assert "Deal $25" in player.text


async def test_keys_work_with_caps_lock_and_full_width_letters():
    async with playing("blackjack", "2s 9h 3d 8c 4h") as player:
        await player.press("space", "H", "ｓ")
        assert rounds(player)[0].record.moves == ("hit", "stand")


async def test_a_held_key_places_one_wager_through_a_run_of_naturals():
    async with playing("blackjack", "A 9 K 9 " * 5) as player:
        await player.burst(*["space"] * 5)
        assert len(rounds(player)) == 1
        assert "let go of Space" in player.text


async def test_a_held_split_key_splits_once():
    async with playing("blackjack", FOUR_HANDS) as player:
        await player.burst("space", "p", "p", "p")
        assert "Hand 1 of 2" in player.text


@pytest.mark.parametrize(("label", "cards"), [("Deal $10", "A 9 K 9 " * 2), ("SHOE", "2 9 3 9 4")])
async def test_a_double_click_deals_once_and_does_nothing_more(label, cards, monkeypatch):
    async with playing("blackjack", cards) as player:
        monkeypatch.setattr("cardtui.ui.guard.DOUBLE_CLICK_S", 60)  # however slowly Pilot clicks
        await player.pilot.double_click(offset=player.find(label))
        assert len(player.app.page.seat.snapshot.shoe.dealt) == 4
        assert len(rounds(player)) <= 1


async def test_a_key_skips_the_animation_and_still_makes_its_move(clock):
    async with playing("blackjack", "Ts 9h Qd 8c", animation="slow") as player:
        await player.pilot.press("space")
        assert "HARD 20" not in player.text
        await player.pilot.press("s")
        assert rounds(player)[0].record.moves == (Move.STAND,)
        assert "YOU WIN" not in player.text
        assert "+$10" not in player.text
        await player.pilot.press("x")
        assert "YOU WIN +$10" in player.text


async def test_hurrying_the_deal_never_bets_past_a_natural(clock):
    async with playing("blackjack", "A 9 K 9 " * 2, animation="slow") as player:
        await player.press("space", "space")
        assert "BLACKJACK +$15" in player.text
        assert len(rounds(player)) == 1


async def test_a_result_that_quick_play_skips_is_shown_with_the_next_hand(clock):
    async with playing("blackjack", "T 9 Q 8  5 6 4 T", animation="slow") as player:
        await player.press("space", "s", "space", "x")
        assert "HARD 9" in player.text
        assert "Last round: Your 20 beats 17: Bet +$10" in player.text


@pytest.mark.parametrize("label", ["SHOE", "H Hit", "DISCARDS"])
async def test_a_click_skips_the_deal_and_plays_no_unseen_hand(clock, label):
    async with playing("blackjack", "T 9 6 8", animation="slow") as player:
        await player.press("space")
        await player.click(label)
        assert "HARD 16" in player.text
        assert player.app.page.view.moves == ()


async def test_a_key_out_of_turn_says_why_and_leaves_the_result_in_sight():
    async with playing("blackjack", "T A Q 8") as player:
        await player.press("space", "space")
        assert all(text in player.text for text in ("Finish this round first.", "I Insure $5"))
        await player.press("n", "s", "h")
        assert all(text in player.text for text in ("The round is over.", "Your 20 beats 19: Bet +$10"))


async def test_a_key_straight_after_escape_acts_in_the_lobby():
    async with playing("blackjack", "5 9 6 8") as player:
        await player.press("space")
        player.app.post_message(Key("alt+d", "d"))
        await player.pilot.pause()
        assert "DRILLS" in player.text
        assert not rounds(player)


async def test_a_spot_drops_its_result_once_the_bet_is_changed():
    async with playing("blackjack", "T 9 Q 8") as player:
        await player.press("space", "s")
        assert "+$10" in player.lines[17]
        await player.press("5")
        assert "+$10" not in player.lines[17]


@pytest.mark.parametrize(("survives", "lost"), [("false", "the Ante and Pair Plus."), ("true", "the Ante.")])
async def test_the_poker_prompt_names_all_that_a_fold_loses(survives, lost):
    async with playing("poker", rules=[f"pair_plus_survives_fold={survives}"]) as player:
        await player.press("tab", "1", "space")
        assert f"fold and lose {lost}" in player.text


async def test_nothing_gives_the_result_away_while_the_dealer_is_drawing(clock):
    async with playing("blackjack", "Ts 2h Qd 2c 2d 2s 3h 3d Kc", size=(120, 40), animation="slow") as player:
        await player.pilot.press("space", "s")
        await player.settle()
        assert "+$10" not in player.text
        assert "0 rounds" in player.text


async def test_cards_come_one_by_one_and_the_bank_counts_up(clock):
    async with playing("blackjack", "As 9h Kd 8c", table="gta", animation="normal") as player:
        await player.press("5", "space")
        cards, banks = [], []
        for _ in range(20):
            clock.now += 0.1
            await player.pilot.pause(0.06)
            cards.append(
                sum(rank in "".join(player.lines[2:15:8])[23:] for rank in (" A ", " 9 ", " K ", " 8 "))
            )
            banks.append(player.lines[0].split("Bank ")[1].split()[0])
        assert list(dict.fromkeys(cards)) == [0, 1, 2, 3, 4]
        assert (banks[0], banks[-1]) == ("$800", "$1,300")
        assert len(set(banks)) > 3


async def test_a_broke_player_buys_in():
    async with playing("blackjack", "T T 9 T " * 2) as player:
        await player.press("5", *["up"] * 16, "space", "s", "space", "s")
        assert "Bank $0" in player.text
        await player.click("B Buy in")
        assert "Bank $1,000" in player.text


async def test_leaving_keeps_the_round_and_the_lobby_resumes_it_in_one_key():
    async with playing("poker", "Kh 9h 3h", table="gta", path=save_file()) as player:
        await player.press("space")
    async with playing(path=save_file()) as player:
        assert "$10 in play" in player.text
        await player.press("enter")
        assert "FLUSH, KING HIGH" in player.text
        assert "Bank $990" in player.text


async def test_a_move_made_by_another_copy_is_shown_and_not_repeated():
    async with playing("blackjack", "Ts 9h 9d 8c", path=save_file()) as player:
        await player.press("space")
        save = player.app.save
        save.play(save.sit(player.app.page.table), Move.STAND)
        await player.press("h")
        assert "Another cardtui has played" in player.text
        assert "Bank $1,010" in player.text


async def test_a_move_that_another_copys_win_pays_for_is_made():
    async with playing(
        "blackjack", "5s 9h 6d 8c Th", rules=["min_bet=600", "max_bet=600"], path=save_file()
    ) as player:
        await player.press("space")
        with player.app.save.database.transaction(write=True) as sql:
            sql.execute("UPDATE account SET bank = bank + 20000")
        await player.press("d")
        await player.settle()
        assert "Bet +$1,200" in player.text


async def test_a_round_left_open_keeps_its_old_rules_and_the_next_has_the_new():
    old = load_table("blackjack")._replace(name="mine")
    async with playing(path=save_file()) as player:
        save = Save(player.app.save.database, stacked=parse_cards("Ts 6h 7d Ac"))
        save.play(save.sit(old), Bets(10))
    save_table(old._replace(rules=old.rules.changed({"h17": True, "perfect_pairs": "none"})))
    async with playing("blackjack", table="mine", path=save_file()) as player:
        await player.press("s")
        assert "Both have 17" in player.text
        await player.click("PERFECT PAIRS")
        await player.press("space")
        assert "DEALER HITS SOFT 17" in player.text
        assert "PERFECT PAIRS" not in player.text


async def test_huge_presets_give_way_to_the_steps_and_the_deal_button():
    async with playing("poker", rules=["min_bet=400", "max_bet=1000000"]) as player:
        await player.press("5")
        assert "Deal $8,000" in player.text
    async with playing("poker", rules=["min_bet=50000", "max_bet=1000000"]) as player:
        assert all(label in player.lines[22] for label in ("1 $50,000", "↓ -", "↑ +", "B Buy in"))
        assert "5 $1,000,000" not in player.text
