"""The Tour's screens: one for each phase of a run."""

from pkgutil import resolve_name

from textual.app import active_app  # type: ignore[attr-defined]

from cardtui.tour.book import TourBook
from cardtui.tour.run import Phase
from cardtui.ui.base_app import BaseApp
from cardtui.ui.page import Page
from cardtui.ui.screens.tour.journey import Journey
from cardtui.ui.screens.tour.start import StartScreen

_SCREENS = {
    Phase.PERK: "offers:OfferScreen",
    Phase.DOOR: "doors:DoorScreen",
    Phase.ROOM: "room:RoomScreen",
    Phase.OVER: "recap:RecapScreen",
}
"""Each is imported when its phase comes, which keeps the launch short."""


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
    screen: Page = resolve_name(f"{__name__}.{_SCREENS[journey.run.phase]}")(journey)
    return screen
