"""The Tour's screens: one for each phase of a run."""

from collections.abc import Callable

from textual.app import active_app  # type: ignore[attr-defined]

from cardtui.tour.book import TourBook
from cardtui.tour.run import Phase
from cardtui.ui.base_app import BaseApp
from cardtui.ui.page import Page
from cardtui.ui.screens.tour.doors import DoorScreen
from cardtui.ui.screens.tour.journey import Journey
from cardtui.ui.screens.tour.offers import OfferScreen
from cardtui.ui.screens.tour.recap import RecapScreen
from cardtui.ui.screens.tour.room import RoomScreen
from cardtui.ui.screens.tour.start import StartScreen

_SCREENS: dict[Phase, Callable[[Journey], Page]] = {
    Phase.PERK: OfferScreen,
    Phase.DOOR: DoorScreen,
    Phase.ROOM: RoomScreen,
    Phase.OVER: RecapScreen,
}


def open_tour(seed: int | None = None, journey: Journey | None = None) -> Page:
    """The run where it was left, or the start of a new one."""
    if journey is None:
        app = active_app.get()
        assert isinstance(app, BaseApp)
        book = TourBook(app.save.database)
        run = book.unfinished(seed)
        if run is None:
            return StartScreen(book, seed)
        journey = Journey(book, run)
    return _SCREENS[journey.run.phase](journey)
