"""Choosing one of three perks."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from cardtui.engine.perks import NOT_IN_CASINOS
from cardtui.tour.prices import change_by, price_offers
from cardtui.tour.route import PERKS
from cardtui.tour.run import Run
from cardtui.ui.screens.tour.cards import PerkCard
from cardtui.ui.screens.tour.choosing import ChoosingPage
from cardtui.ui.screens.tour.drawing import Headline
from cardtui.ui.screens.tour.words import how_it_ended

_LONGEST_LIST = 135
"""The characters that fit on two lines of the narrowest screen."""


class OfferScreen(ChoosingPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(str(index + 1), f"choose({index})") for index in range(3)
    ]

    def headline(self) -> Headline:
        return Headline("Room cleared!", "good") if self.run.visits else Headline("Pack your bag")

    def heading(self) -> Content:
        run = self.run
        if run.new_perks:
            news = f"{PERKS[run.perks[-1]].name} is yours."
            return Content.assemble((news, "$good"), (" Choose another perk.", "bold"))
        if run.visits:
            ask = " Choose two perks." if run.picks > 1 else " Choose a perk."
            return Content.assemble((how_it_ended(run.visit), "$good"), (ask, "bold"))
        return Content.styled("You set out with two perks. Choose the first.", "bold")

    def compose_cards(self) -> ComposeResult:
        return (PerkCard(index, perk) for index, perk in enumerate(self.run.offers))

    def compose_foot(self) -> ComposeResult:
        held = " · ".join(PERKS[perk].name for perk in self.run.perks)
        if len(held) > _LONGEST_LIST:
            held = f"{len(self.run.perks)} perks, which Y lists"
        explained = f"Your edge is what best play wins on average, as a share of the bet.\n{NOT_IN_CASINOS}"
        yield Static(Content.assemble("You hold ", (held, "$accent")) if held else explained, id="held")

    def after_choosing(self, index: int) -> Run:
        return self.run.take(self.run.offers[index])

    def on_mount(self) -> None:
        self.price()

    @work
    async def price(self) -> None:
        prices = await self.app.background.run(price_offers, self.run.perks, self.run.offers)
        for card, price in zip(self.query(PerkCard), prices, strict=False):
            card.show_price(price)
        for card in self.query(PerkCard):
            card.show_change(await self.app.background.run(change_by, self.run.perks, card.perk.id))
