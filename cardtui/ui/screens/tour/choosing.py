"""What the pages between rooms share: the route above, cards to choose from, and the perks held below."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from cardtui.engine.money import dollars
from cardtui.tour.run import Run
from cardtui.ui.page import Page
from cardtui.ui.screens.tour.cards import ChoiceCard
from cardtui.ui.screens.tour.dialogs import GiveUpDialog, PerksDialog
from cardtui.ui.screens.tour.drawing import Headline
from cardtui.ui.screens.tour.journey import Journey
from cardtui.ui.screens.tour.route_map import RouteMap
from cardtui.ui.screens.tour.words import counted
from cardtui.ui.widgets.piece import Piece


class TourPage(Page):
    TITLE = "Tour"
    CSS_PATH = "tour.tcss"
    HELP_TOPIC = "tour"
    AUTO_FOCUS = ""  # the Enter that ended a room must not also choose a card
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "app.back", "Lobby")]


class ChoosingPage(TourPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,down,l", "app.focus_next", "Choose", key_display="← → Enter"),
        Binding("left,up,h", "previous"),
        Binding("enter,space", "app.focus_next"),
        Binding("y", "perks", "Your perks"),
        Binding("g", "give_up", "Give up"),
    ]

    def __init__(self, journey: Journey) -> None:
        super().__init__()
        self.journey, self.run = journey, journey.run
        self.sub_title = f"Level {self.run.level}, {self.run.terms.name}"
        spares = f"{counted(self.run.tips, 'tip')} · {counted(self.run.second_chances, 'second chance')} · "
        self.status = Content.assemble((spares, "$dim"), (f"Chips {dollars(self.run.chips)}", "bold"))

    def headline(self) -> Headline:
        """Shown where the window is tall enough."""
        raise NotImplementedError

    def heading(self) -> Content:
        raise NotImplementedError

    def compose_cards(self) -> ComposeResult:
        raise NotImplementedError

    def compose_foot(self) -> ComposeResult:
        raise NotImplementedError

    def after_choosing(self, index: int) -> Run:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield RouteMap(self.run.at)
        yield Piece(self.headline(), classes="headline")
        yield Static(self.heading(), id="heading")
        with Horizontal(id="cards"):
            yield from self.compose_cards()
        yield from self.compose_foot()

    @on(ChoiceCard.Chosen)
    def choose_card(self, event: ChoiceCard.Chosen) -> None:
        self.action_choose(event.index)

    def action_choose(self, index: int) -> None:
        self.refuse_held_key()
        self.journey.go_on(self, self.after_choosing(index))

    def action_previous(self) -> None:
        if self.focused:
            self.focus_previous()
        else:
            self.focus_next()

    def action_perks(self) -> None:
        self.app.push_screen(PerksDialog(self.run))

    def action_give_up(self) -> None:
        self.app.push_screen(GiveUpDialog(), partial(self.journey.give_up, self))
