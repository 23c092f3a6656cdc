"""The daily shoe's screens."""

import datetime

from textual.app import active_app  # type: ignore[attr-defined]

from cardtui.tour.daily.attempt import Attempt
from cardtui.tour.daily.book import DailyBook
from cardtui.ui.base_app import BaseApp
from cardtui.ui.page import Page
from cardtui.ui.screens.daily.play import DailyHost, DailyPlay
from cardtui.ui.screens.daily.result import ResultScreen
from cardtui.ui.screens.daily.start import DailyStartScreen
from cardtui.ui.screens.table.screen import TableScreen


def open_daily(date: datetime.date | None = None, play: DailyPlay | None = None) -> Page:
    """Today's attempt where it was left, or another day's as practice. `play` goes straight on with one."""
    if play is None:
        today = datetime.date.today()
        if date in (None, today):
            app = active_app.get()
            assert isinstance(app, BaseApp)
            book = DailyBook(app.save.database, today)
            play = DailyPlay(book.attempt, book)
        else:
            play = DailyPlay(Attempt.new(date or today))
        if not play.attempt.rounds:
            return DailyStartScreen(play)
    if play.attempt.over:
        return ResultScreen(play)
    table = TableScreen(DailyHost(play))
    table.closed_book = play.book is not None
    return table
