"""The run that the Tour's screens share."""

from cardtui.engine.rules import Rules
from cardtui.engine.table import Table
from cardtui.tour.book import TourBook
from cardtui.tour.rooms import BLACKJACK, POKER
from cardtui.tour.run import Run
from cardtui.ui.page import Page

_BEST_PLAY_SCREENS = {BLACKJACK: "chart", POKER: "poker_odds"}


class Journey:
    def __init__(self, book: TourBook, run: Run) -> None:
        self._book, self.run = book, run

    def become(self, run: Run) -> None:
        """Save the run before anything shows it."""
        self.run = self._book.keep(run)

    def show(self, page: Page) -> None:
        """Go from this page to the one for the run as it now stands."""
        page.open("tour", journey=self)

    def go_on(self, page: Page, run: Run) -> None:
        self.become(run)
        self.show(page)

    def give_up(self, page: Page, sure: bool | None) -> None:
        """Takes the answer of the dialog that asks."""
        if sure:
            page.call_later(lambda: self.go_on(page, self.run.give_up()))  # so that the page shows an error


def show_best_play(page: Page, rules: Rules, before: Rules, **more: object) -> None:
    page.open(_BEST_PLAY_SCREENS[rules.game], table=Table("Tour", rules), before=before, **more)
