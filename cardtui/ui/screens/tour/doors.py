"""Choosing one of two rooms."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from cardtui.engine.money import dollars
from cardtui.engine.rules import Rules
from cardtui.tour.prices import change_of_play, price_doors
from cardtui.tour.rooms import BLACKJACK, POKER, STOPS
from cardtui.tour.route import house_rules
from cardtui.tour.run import Run
from cardtui.ui.screens.tour.cards import DoorCard
from cardtui.ui.screens.tour.choosing import ChoosingPage
from cardtui.ui.screens.tour.drawing import Headline
from cardtui.ui.screens.tour.journey import show_best_play
from cardtui.ui.screens.tour.words import how_it_ended
from cardtui.ui.widgets.button import ActionButton, ButtonRow

_CHARTS = {BLACKJACK: ("c", "Blackjack chart"), POKER: ("o", "Poker odds")}


class DoorScreen(ChoosingPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(index + 1), f"choose({index})") for index in range(2)),
        *(Binding(key, f"best_play('{game}')") for game, (key, _) in _CHARTS.items()),
    ]

    @property
    def _trying_again(self) -> bool:
        return bool(self.run.visits) and not self.run.visit.cleared

    def headline(self) -> Headline:
        if self._trying_again:
            return Headline("Second chance", "bad")
        return Headline("Last room" if self.run.at + 1 == len(STOPS) else f"Room {self.run.at + 1}")

    def heading(self) -> Content:
        run = self.run
        if self._trying_again:
            again = f" Try again with {dollars(run.chips)}."
            return Content.assemble((how_it_ended(run.visit), "$bad"), (again, "bold"))
        return Content.styled("Choose a door.", "bold")

    def compose_cards(self) -> ComposeResult:
        return (DoorCard(index, door) for index, door in enumerate(self.run.doors))

    def compose_foot(self) -> ComposeResult:
        with ButtonRow():
            for game, (key, label) in _CHARTS.items():
                yield ActionButton(label, f"screen.best_play('{game}')", key=key, id=game)

    def after_choosing(self, index: int) -> Run:
        return self.run.enter(self.run.doors[index].room.id)

    def action_best_play(self, game: str) -> None:
        before, after = self._before_and_after(game)
        show_best_play(self, after, before)

    def on_mount(self) -> None:
        self.price()

    @work
    async def price(self) -> None:
        edges = await self.app.background.run(price_doors, self.run.perks, self.run.doors)
        for card, edge in zip(self.query(DoorCard), edges, strict=False):
            card.show_edge(edge)
        for game in _CHARTS:
            if change := await self.app.background.run(change_of_play, *self._before_and_after(game)):
                for button in self.query(f"#{game}").results(ActionButton):
                    button.label = f"{game.capitalize()}: {change}"
                    button.add_class("-changed")

    def _before_and_after(self, game: str) -> tuple[Rules, Rules]:
        """The game without the perks taken since the last room, and with them."""
        older = tuple(perk for perk in self.run.perks if perk not in self.run.new_perks)
        return house_rules(game, older), house_rules(game, self.run.perks)
