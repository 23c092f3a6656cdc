import asyncio

from cardtui.storage.history import each_round
from tests.ui.support import InProcess, playing

SIXTEEN = "Ts Th 6d 9c"


class Stalled(InProcess):
    """Answers only once released, as while kernels compile."""

    def __init__(self):
        super().__init__()
        self.released = asyncio.Event()

    async def run(self, function, *args):
        await self.released.wait()
        return function(*args)


async def test_a_tip_gives_values_chances_and_a_reason():
    async with playing("blackjack", SIXTEEN) as player:
        await player.press("space")
        await player.settle()
        assert "Surrender -$5.00" not in player.text
        await player.click("T Tip")
        for text in (
            "Surrender -$5.00",
            "Hit -$5.35",
            "Stand -$5.41",
            "A hit busts 61%",
            "bust:23%",
            "take half back",
        ):
            assert text in player.text


async def test_a_mistake_is_priced_and_saved():
    async with playing("blackjack", SIXTEEN) as player:
        await player.press("space", "s")
        await player.settle()
        assert "You stood on hard 16 against a 10. Surrendering is worth $0.41 more." in player.text
        assert round(next(each_round(player.app.save.database)).review.grades[0].cost) == 41


async def test_the_coach_keeps_quiet_when_off_or_not_asked():
    for mode, asked in (("off", False), ("request", True)):
        async with playing("blackjack", SIXTEEN, coach=mode) as player:
            await player.press("space", "s")
            await player.settle()
            assert "Surrendering" not in player.text
            await player.press("t")
            assert ("Surrendering" in player.text) == asked


async def test_play_goes_on_while_the_coach_loads_and_no_old_answer_appears():
    slow = Stalled()
    async with playing(
        "blackjack", SIXTEEN + " 6s 5h 5d 9h", coach="always", size=(120, 40), background=slow
    ) as player:
        await player.press("space", "s", "space")
        assert "HARD 11" in player.text
        assert "working it out" in player.text
        slow.released.set()
        await player.settle()
        assert "Hard 11 against a 5" in player.text
        assert "16 against" not in player.text


async def test_the_chart_lights_the_hand_in_play():
    async with playing("blackjack", SIXTEEN) as player:
        await player.press("space", "c")
        await player.settle()
        assert player.style_at("Rs").bgcolor.name == player.app.look.spotlight.bg
        await player.press("tab")
        assert "House edge 6.11%" in player.text


async def test_edges_are_shown_in_the_lobby_and_beside_the_spots():
    async with playing() as player:
        await player.settle()
        assert player.lines[player.find("strip    ")[1]].endswith("0.33%  ")
        await player.click("P Poker")
        await player.settle()
        assert all(f"edge {edge}%" in player.text for edge in ("3.37", "7.28", "8.56"))
        await player.press("c")
        await player.settle()
        assert "Play Q-6-4 or better" in player.text


async def test_the_count_shows_seen_cards_only():
    async with playing("blackjack", "Ts 9h 9d 5c 6h", table="downtown") as player:
        await player.press("v", "space")
        assert "Running -1" in player.text
        assert "True    -1" in player.text
        await player.press("s")
        await player.settle()
        assert "Running +1" in player.text
        assert "Next round:" in player.text
        await player.press("v")
        assert "Running" not in player.text


async def test_counting_cannot_help_at_a_table_shuffled_every_round():
    async with playing("blackjack", table="gta", show_count=True) as player:
        assert "cannot help" in player.text


async def test_a_count_check_is_asked_and_marked():
    async with playing("blackjack", "T 9 T 9 " * 4, count_checks=True) as player:
        await player.press(*["space", "s"] * 4)
        assert "What is the running count" in player.text
        await player.press("minus", "7", "enter")
        assert "Not -7: the running count is -8." in player.text


async def test_enter_deals_past_an_unanswered_count_check():
    async with playing("blackjack", "T 9 T 9 " * 5, count_checks=True) as player:
        await player.press(*["enter", "s"] * 4, "enter")
        assert "You have a pair of 10s" in player.text


async def test_a_tip_that_leaves_the_chart_marks_it_and_keeps_its_reason():
    async with playing("blackjack", "T 4 2 9", coach="always") as player:
        await player.press("space")
        await player.settle()
        assert "Stand -$2.11 (chart)" in player.text
        assert "a card is worth the risk" in player.text


async def test_five_large_values_fit_one_line():
    async with playing(
        "blackjack", "8 T 8 9", coach="always", rules=["min_bet=5000", "max_bet=5000"]
    ) as player:
        with player.app.save.database.transaction(write=True) as sql:
            sql.execute("UPDATE account SET bank = 5000000")
        await player.press("space")
        await player.settle()
        assert "Surrender -$2,500 " in player.lines[19]
        assert player.lines[19].rstrip().endswith("Double -$5,354")


async def test_the_verdict_counts_the_rounds_other_mistakes():
    async with playing("blackjack", "T 6 7 T A A") as player:
        await player.press("space", "h", "h", "s")
        await player.settle()
        assert "The log has 1 more mistake." in player.words


async def test_the_next_rounds_edge_is_not_given_for_a_shoe_that_may_run_out():
    rules = ["decks=1", "penetration=1"]
    cards = " ".join(f"{rank} " * 4 for rank in "KQJT98765")
    async with playing("blackjack", cards, rules=rules, show_count=True) as player:
        while "may run out" not in player.text:
            assert sum(player.app.page.view.unseen) > 8
            await player.press("space", "n", "s")
        await player.settle()
        assert "%" not in "".join(player.lines[1:9])
