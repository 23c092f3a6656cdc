"""The daily shoe's front page."""

from datetime import date, timedelta
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from cardtui.engine.money import CHIP, dollars
from cardtui.tour.daily.shoe import BET, BLACKJACK, ROUNDS
from cardtui.tour.standing import daily_standing
from cardtui.ui.page import Page
from cardtui.ui.screens.daily.play import DailyPlay
from cardtui.ui.screens.tour.drawing import Headline
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.ui.widgets.hand import Hand
from cardtui.ui.widgets.piece import Piece

_CARDS_SHOWN = 5


class DailyPage(Page):
    TITLE = "Daily shoe"
    CSS_PATH = "daily.tcss"
    HELP_TOPIC = "tour"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.back", "Lobby"),
        Binding("left", "other_day(-1)", "Day before"),
        Binding("right", "other_day(1)", "Day after"),
    ]

    def __init__(self, play: DailyPlay) -> None:
        super().__init__()
        self.play, self.day = play, play.attempt.day
        self.sub_title = play.name
        if streak := daily_standing(self.app.save.database, date.today()).streak:
            self.status = Content.styled(f"Streak {streak}", "bold")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action != "other_day":
            return True
        return self.day < date.today() if parameters == (1,) else self.day > date.min

    def action_other_day(self, days: int) -> None:
        self.open("daily", date=self.day + timedelta(days))


class DailyStartScreen(DailyPage):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "start")]

    def compose_body(self) -> ComposeResult:
        stakes = "You have one scored attempt." if self.play.book else "A past day is practice."
        rules = ", ".join(
            (BLACKJACK.decks_text, BLACKJACK.dealer_text, "double after a split, late surrender")
        )
        yield Piece(Headline("Daily shoe"), classes="headline")
        yield Hand((None,) * _CARDS_SHOWN)
        yield Static(
            Content.assemble(
                (f"{ROUNDS} rounds at {dollars(BET * CHIP)}, the same for everyone. {stakes}\n", "bold"),
                "A round scores if you play it without a mistake, however the cards fall.\n",
                "Most are hard, and there are no tips and no chart until the end.\n\n",
                (f"{rules}.", "$dim"),
            ),
            id="pitch",
        )
        yield ButtonRow(ActionButton("Start", "screen.start", key="enter", variant="primary", classes="big"))

    def action_start(self) -> None:
        self.open("daily", play=self.play)
