from contextlib import asynccontextmanager

import pytest

from cardtui.storage.progress import lapses, recent_runs
from cardtui.storage.tables import load_table
from cardtui.training.drills.catalogue import DRILLS
from cardtui.ui.screens.drills import run, state
from cardtui.ui.screens.drills.controls import ANSWER_KEYS
from tests.ui.support import showing

KEYS = [drill.key for drill in DRILLS]


@pytest.fixture(autouse=True)
def fixed_questions(monkeypatch):
    monkeypatch.setattr(run.secrets, "randbits", lambda bits: 7)


@asynccontextmanager
async def drilling(key, *first_keys, **options):
    async with showing("drills", table=load_table("blackjack"), **options) as player:
        await player.press(*first_keys, *["down"] * KEYS.index(key), "enter")
        await player.settle()
        yield player


def answer(player, *, right):
    return next(each for each, reply in player.screen.state.question.replies.items() if reply.right is right)


def key_for(player, *, right):
    return ANSWER_KEYS[answer(player, right=right)].split(",")[0]


def cards(player):
    return [hand.cards for hand in player.screen.query("TwoHands Hand")]


def runs(player, key):
    return [(each.asked, each.correct) for each in recent_runs(player.app.save.database, key)]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_list(size, snapshot):
    async with showing("drills", table=load_table("blackjack"), size=size) as player:
        assert player.text == snapshot


@pytest.mark.parametrize("key", ["hard", "showdown", "true count"])
async def test_a_question(key, snapshot):
    async with drilling(key) as player:
        assert player.text == snapshot


async def test_a_whole_drill_ends_in_a_report_and_a_score():
    async with drilling("hard") as player:
        for _ in range(20):
            await player.press(key_for(player, right=True))
        assert "20 OF 20 RIGHT: 100%" in player.text
        await player.press("escape")
        assert "100%" in player.text
        assert "Next: Soft totals" in player.text


async def test_a_correction_stays_with_its_cards_and_the_error_becomes_due():
    async with drilling("hard") as player:
        question, before = player.screen.state.question, cards(player)
        await player.press(key_for(player, right=False))
        assert cards(player) == before
        assert "The answer: " in player.text
        assert "is worth $" in player.words
        await player.press("h", "s")
        assert runs(player, "hard") == [(1, 0)]
        assert list(lapses(player.app.save.database, "blackjack")) == [question.situation]
        await player.press("space")
        assert "2 of 21 (1 again)" in player.text


async def test_a_silent_test_neither_corrects_nor_repeats():
    async with drilling("hard", "s") as player:
        await player.press(key_for(player, right=False))
        assert "2 of 20" in player.text
        assert "is worth" not in player.words


async def test_a_held_key_answers_once():
    async with drilling("hard", "s") as player:
        await player.burst(*"h" * 12)
        assert [asked for asked, _ in runs(player, "hard")] == [1]


async def test_a_drill_can_be_played_by_mouse_alone():
    async with showing("drills", table=load_table("blackjack")) as player:
        await player.click("True count")
        await player.click("Start")
        await player.settle()
        number = int(answer(player, right=True))
        for label in ["More"] * (number + 1) + ["Less"] if number >= 0 else ["Less"] * -number:
            await player.click(label)
        await player.click("Answer")
        assert runs(player, "true count") == [(1, 1)]


async def test_a_deck_is_counted_in_halves_and_held_space_does_not_answer():
    async with drilling("deck", settings={"system": "halves"}) as player:
        assert "Halves: +1.5 for 5" in player.words
        await player.burst(*["space"] * 40)
        assert "where did you end?" in player.text
        await player.press("enter")
        assert "First type the number" in player.text
        await player.press(*answer(player, right=True), "enter")
        assert "1 OF 1 RIGHT" in player.text


async def test_a_full_table_is_dealt_at_the_chosen_speed_and_then_hidden(monkeypatch):
    monkeypatch.setattr(run, "CARD_SECONDS", [0.001] * len(state.CARD_SECONDS))
    async with drilling("full table") as player:
        assert "0.7 s a card" in player.text
        await player.press("up")
        assert "0.5 s a card" in player.text
        await player.press("space")
        await player.until(lambda: "What is the running count?" in player.text)
        assert not set("♠♥♦♣") & set(player.text)
        await player.press("9", "9", "enter")
        assert "Not +99. This round adds" in player.words
        assert set("♠♥♦♣") & set(player.text)


async def test_a_drill_that_does_not_suit_the_table_says_why():
    async with showing("drills", table=load_table("blackjack", "downtown")) as player:
        await player.press("down", "down", "down", "enter")
        assert player.screen.notice == "This table has no surrender."
        await player.press("left", "enter")
        assert player.screen.title == "Surrender"
