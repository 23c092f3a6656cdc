"""Ordinary play: the save keeps each move, and the chips are the bank's."""

from collections.abc import Sequence

from textual.content import Content

from cardtui.engine.money import Cents, dollars, signed
from cardtui.engine.moves import Move
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.table import Table
from cardtui.engine.wagers import Wagers
from cardtui.storage.save import Seat, SeatTaken
from cardtui.storage.tables import listing
from cardtui.ui.base_app import BaseApp
from cardtui.ui.page import Page
from cardtui.ui.screens.table.commentary import money_style
from cardtui.ui.screens.table.games import GAMES
from cardtui.ui.screens.table.host import Host
from cardtui.ui.screens.table.recap import parting_recap


class SavedHost(Host):
    ordinary = True

    def __init__(self, app: BaseApp, table: Table) -> None:
        self._app, self.table = app, table
        self._take(app.save.sit(table))
        title = listing(table).title
        self.sub_title = title if table.name.casefold() in title.casefold() else f"{title} ({table.name})"
        self.greeting = self._seat.notice
        self._save = app.save.at(table)
        self._counts = self._save is app.save
        """A table with perks is practice, with a bank of its own."""
        self._net = self._net_shown = app.sitting.totals.net if self._counts else 0

    def play(self, move: Move | Wagers) -> Sequence[Snapshot]:
        save = self._app.save
        if isinstance(move, Wagers) and self.snapshot.rules != self.table.rules:
            self._take(save.sit(self.table))  # the last round was played out under the table's old rules
        try:
            seat, steps = save.play(self._seat, move)
        except SeatTaken:
            self._take(save.sit(self.table))
            raise
        self._take(seat)
        if settlement := self.snapshot.settlement:
            self._net += settlement.net
            if self._counts:
                self._app.sitting.add(settlement)
                self._write_recap()
        return steps

    def status(self, bank: Cents) -> Content:
        name = "Practice" if self._save.practice else "Session"
        net = (signed(self._net_shown), money_style(self._net_shown))
        return Content.assemble((f"Bank {dollars(bank)}", "bold"), (f"   {name} ", "$dim"), net)

    def round_shown(self, screen: Page) -> None:
        self._net_shown = self._net
        self._app.call_after_refresh(self._app.grade_rounds)

    def allow_tip(self) -> None:
        """The coach is always there to ask."""

    def open_chart(self, screen: Page) -> None:
        GAMES[self.table.game].open_chart(screen, self._seat.table, self.snapshot.view())

    def buy_in(self) -> None:
        self._take(self._app.save.buy_in(self._seat))
        self._write_recap()

    def quit(self, screen: Page) -> None:
        self._write_recap()
        super().quit(screen)

    def _write_recap(self) -> None:
        """It is kept ready, since the app may be left from any page."""
        if self._counts and self._app.sitting.totals.rounds:
            self._app.parting_words = parting_recap(self._app.sitting.totals, self.snapshot.bank)

    def _take(self, seat: Seat) -> None:
        self._seat, self.snapshot = seat, seat.snapshot
