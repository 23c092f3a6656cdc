"""What every page gets from the app: input in order, errors as notices, the key bar and the size check."""

from typing import ClassVar

import pytest
from textual import on, work
from textual.binding import Binding
from textual.widgets import Button, Input

from cardtui.engine.errors import BadInput
from cardtui.ui.page import Page
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from tests.ui.support import showing

MARKUP = "[b]Vegas[/nope] $x"


class Trial(Page):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar = [
        Binding("b", "bet", "Bet"),
        Binding("h", "hit", "Hit"),
        Binding("a", "fail"),
        Binding("w", "fail_later"),
        Binding("c", "fail_next"),
        Binding("n", "name"),
    ]
    bets = hits = 0

    def compose_body(self):
        yield Input(id="name")
        with ButtonRow():
            yield ActionButton("Wager", "screen.bet", once=True)
            yield ActionButton("Card", "screen.hit")
            yield ActionButton("Break")

    def check_action(self, action, parameters):
        return action != "hit" or self.hits < 3

    def action_bet(self):
        self.refuse_held_key()
        self.bets += 1

    def action_hit(self):
        self.hits += 1
        self.refresh_bindings()

    def action_name(self):
        self.query_one(Input).focus()

    @on(Button.Pressed)
    def action_fail(self):
        raise BadInput(MARKUP)

    def action_fail_next(self):
        self.call_next(self.action_fail)

    @work
    async def action_fail_later(self):
        raise BadInput(MARKUP)


async def test_keys_typed_ahead_reach_the_screen_that_the_last_one_opened():
    async with showing() as player:
        await player.burst("o", "down", "right", "escape", "o", "down", "right")
        assert player.app.settings.theme == "burgundy"


async def test_keys_typed_ahead_follow_the_focus():
    async with showing() as player:
        await player.app.push_screen(Trial())
        await player.burst("h", "n", *"hb q")
        assert (player.screen.hits, player.screen.query_one(Input).value) == (1, "hb q")


@pytest.mark.parametrize("cause", ["a", "w", "c", "Break"], ids=["action", "worker", "callback", "handler"])
async def test_an_error_is_shown_word_for_word_until_the_next_key(cause):
    async with showing() as player:
        await player.app.push_screen(Trial())
        await player.pause()
        await (player.press(cause) if len(cause) == 1 else player.click(cause))
        await player.settle()
        assert MARKUP in player.text
        await player.press("h")
        assert MARKUP not in player.text
        assert player.screen.hits == 1


async def test_a_held_key_or_a_double_click_bets_once_but_hits_each_time():
    async with showing() as player:
        await player.app.push_screen(Trial())
        await player.burst("b", "b", "b")
        assert "let go of B" in player.text
        await player.click("Wager", times=2)
        await player.click("Card", times=2)
        assert (player.screen.bets, player.screen.hits) == (2, 2)


@pytest.mark.parametrize("theme", ["emerald", "outline"])
async def test_a_button_changes_under_the_pointer(theme):
    async with showing(settings={"theme": theme}) as player:
        before = player.style_at("All tables")
        await player.hover("All tables")
        after = player.style_at("All tables")
        assert (after.bgcolor, after.underline) != (before.bgcolor, before.underline)


async def test_a_hint_can_be_clicked_and_goes_when_its_action_does():
    async with showing() as player:
        await player.app.push_screen(Trial())
        await player.press("h", "h")
        await player.click("H Hit")
        assert player.screen.hits == 3
        assert "Hit" not in player.lines[-1]
        await player.click("Esc Back")
        assert "LOBBY" in player.lines[0]


async def test_a_small_window_is_covered_and_takes_only_quit():
    async with showing("options") as player:
        await player.resize(60, 20)
        assert player.words == (
            "cardtui needs 80x24. This window is 60x20. Enlarge it to carry on, or press Q to quit."
        )
        await player.press("escape")
        await player.resize(80, 24)
        assert "OPTIONS" in player.lines[0]
        await player.resize(80, 23)
        await player.press("q")
    assert player.app.return_code == 0


async def test_a_page_fits_a_window_that_changed_while_another_covered_it():
    async with showing() as player:
        await player.press("o")
        await player.resize(120, 40)
        await player.press("escape")
        assert player.screen.has_class("-wide", "-tall")


async def test_back_from_the_first_screen_leads_to_the_lobby():
    async with showing("options") as player:
        await player.press("escape")
        assert "LOBBY" in player.lines[0]
