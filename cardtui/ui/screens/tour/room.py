"""A room of the Tour, on the real table."""

from collections.abc import Sequence
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.content import Content

from cardtui.engine.errors import IllegalMove
from cardtui.engine.money import Cents, dollars
from cardtui.engine.moves import Bets, Move
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.table import Table
from cardtui.engine.wagers import Wagers
from cardtui.tour.prices import price_offers
from cardtui.tour.rooms import HOUSE_RULES, STOPS
from cardtui.tour.route import offers
from cardtui.tour.run import Phase
from cardtui.ui.page import Page
from cardtui.ui.screens.table.host import Callout, Host
from cardtui.ui.screens.table.screen import TableScreen
from cardtui.ui.screens.tour.dialogs import PerksDialog
from cardtui.ui.screens.tour.journey import Journey, show_best_play
from cardtui.ui.screens.tour.scenes import FELTS
from cardtui.ui.screens.tour.words import counted, how_it_ended

_METER_CELLS = 20
_FEW_ROUNDS = 3
_NEXT = {Phase.PERK: "Choose a perk", Phase.DOOR: "Second chance", Phase.OVER: "See the recap"}


class RoomHost(Host):
    def __init__(self, journey: Journey) -> None:
        self._journey = journey
        visit = journey.run.visit
        self._door, self._number = visit.door, journey.run.at + 1
        self.snapshot = visit.table
        self.title, self.felt = visit.door.room.name, FELTS[visit.door.room.id]
        self.table = Table(visit.door.twist.name if visit.door.twist else "", visit.table.rules)
        if not visit.table.bets.main:
            self.opening_bets = Bets(visit.door.max_bet)

    def play(self, move: Move | Wagers) -> Sequence[Snapshot]:
        run, steps = self._journey.run.play(move if isinstance(move, Move) else move.boxes[0])
        self._journey.become(run)
        self.snapshot = steps[-1]
        return steps

    def status(self, bank: Cents) -> Content:
        return Content.assemble((f"Room {self._number} of {len(STOPS)} · ", "$dim"), super().status(bank))

    def strip(self) -> Content:
        run, target = self._journey.run, self._door.stop.target
        chips, left = self.snapshot.bank + self.snapshot.staked, run.visit.rounds_left
        filled = min(_METER_CELLS, _METER_CELLS * chips // target)
        rounds = "last round" if left == 1 and chips < target else f"{counted(left, 'round')} left"
        return Content.assemble(
            (f"Goal {dollars(target)} ", "bold $accent"),
            ("━" * filled + "▶", "$good"),
            ("╌" * (_METER_CELLS - filled), "$faint"),
            (f" {dollars(target - chips)} to go", "bold") if chips < target else (" reached", "bold $good"),
            " · ",
            (rounds, "bold $bad" if left <= _FEW_ROUNDS and chips < target else "bold"),
            (f" · {counted(run.tips, 'tip')}", "$dim"),
        )

    def callout(self) -> Callout | None:
        visit = self._journey.run.visit
        if visit.over:
            return Callout(f"{visit.rounds[-1].settlement.headline}.\n{how_it_ended(visit)}")
        if visit.rounds or visit.table.in_round:
            return None
        door = self._door
        goal = f"Reach {dollars(door.stop.target)} within {door.rounds} rounds."
        return Callout(f"{goal} {door.twist.text if door.twist else door.room.mood}")

    def next_label(self) -> str | None:
        return _NEXT.get(self._journey.run.phase)

    def go_on(self, screen: Page) -> None:
        self._journey.show(screen)

    def allow_tip(self) -> None:
        self._journey.become(self._journey.run.tip())

    def open_chart(self, screen: Page) -> None:
        if not self._journey.run.terms.chart_in_rooms:
            raise IllegalMove("At this level the chart stays outside the room.")
        show_best_play(
            screen, self._door.play_rules(self._journey.run.visit.held), HOUSE_RULES[self.table.game]
        )


class RoomScreen(TableScreen):
    CSS_PATH = ["../table/table.tcss", "tour.tcss"]  # type: ignore[assignment]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("y", "perks", "Your perks")]

    def __init__(self, journey: Journey) -> None:
        super().__init__(RoomHost(journey))
        self._journey = journey

    def on_mount(self) -> None:
        self.price_ahead()

    @work
    async def price_ahead(self) -> None:
        """Price the offers that clearing this room brings, so that they show at once."""
        run = self._journey.run
        if run.at + 1 < len(STOPS):
            await self.app.background.run(price_offers, run.perks, offers(run.seed, run.at + 1, run.perks))

    def action_perks(self) -> None:
        self.app.push_screen(PerksDialog(self._journey.run))

    def action_help(self) -> None:
        self.open("help", topic="tour")
