"""A room of the Tour, on the real table."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message

from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.errors import IllegalMove
from cardtui.engine.money import Cents, dollars
from cardtui.engine.moves import Bets, Move
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.table import Table
from cardtui.engine.wagers import Wagers
from cardtui.tour.plan import plan
from cardtui.tour.prices import price_offers
from cardtui.tour.recap import Judged, judge
from cardtui.tour.rooms import HOUSE_RULES, STOPS
from cardtui.tour.route import offers
from cardtui.tour.run import Phase
from cardtui.training.advice import current_cell
from cardtui.ui.page import Page
from cardtui.ui.screens.table.host import Callout, Host
from cardtui.ui.screens.table.screen import TableScreen
from cardtui.ui.screens.tour.dialogs import GiveUpDialog, PerksDialog
from cardtui.ui.screens.tour.journey import Journey, show_best_play
from cardtui.ui.screens.tour.scenes import FELTS
from cardtui.ui.screens.tour.words import accuracy, counted, how_it_ended

_METER_CELLS = 20
_FEW_ROUNDS = 3
_PLAN_IN_STRIP, _PLAN_IN_CALLOUT = 110, 135
"""The characters that fit: a line of the narrowest wide screen, and two of the narrowest of all."""
_NEXT = {Phase.PERK: "Choose a perk", Phase.DOOR: "Second chance", Phase.OVER: "See the recap"}


class RoomOver(Message):
    """The felt has shown the last round of the room."""


class RoomHost(Host):
    plan: tuple[str, ...] = ()
    """The main plays that the perks change, once they are worked out."""
    judged: Judged | None = None
    """The room's decisions, once it is over."""

    def __init__(self, journey: Journey) -> None:
        self._journey = journey
        visit = journey.run.visit
        self._door, self._number = visit.door, journey.run.at + 1
        self.snapshot = visit.table
        self.rules = visit.door.play_rules(visit.held)
        self.has_chart = journey.run.terms.chart_in_rooms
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
            (f" · {counted(run.tips, 'tip')}\n", "$dim"),
            (self._plan_within(_PLAN_IN_STRIP), "italic $dim"),
        )

    def callout(self) -> Callout | None:
        visit = self._journey.run.visit
        if visit.over:
            return Callout(f"{how_it_ended(visit)}\n{self._debrief()}")
        if visit.rounds or visit.table.in_round:
            return None
        door = self._door
        goal = f"Reach {dollars(door.stop.target)} within {door.rounds} rounds."
        terms = f"{door.twist.name}. {door.twist.text}" if door.twist else f"{goal} {door.room.mood}"
        advice = self._plan_within(_PLAN_IN_CALLOUT)
        return Callout(f"{terms}\nYour plan: {advice}" if advice else terms)

    def round_shown(self, screen: Page) -> None:
        if self._journey.run.visit.over:
            screen.post_message(RoomOver())

    def next_label(self) -> str | None:
        return _NEXT.get(self._journey.run.phase)

    def go_on(self, screen: Page) -> None:
        self._journey.show(screen)

    def allow_tip(self) -> None:
        self._journey.become(self._journey.run.tip())

    def open_chart(self, screen: Page) -> None:
        if not self.has_chart:
            raise IllegalMove("At this level the chart stays outside the room.")
        view = self.snapshot.view()
        in_play = {"cell": current_cell(view)} if isinstance(view, BlackjackView) else {}
        show_best_play(screen, self.rules, HOUSE_RULES[self.table.game], **in_play)

    def _plan_within(self, room: int) -> str:
        """As many whole sentences as fit."""
        lines = accumulate(self.plan, "{} {}".format)
        return max((line for line in lines if len(line) <= room), key=len, default="")

    def _debrief(self) -> str:
        judged = self.judged
        if not judged or not judged.decisions:
            return ""
        return f"{accuracy(judged)} {judged.slips[0].words}" if judged.slips else accuracy(judged)


class RoomScreen(TableScreen):
    CSS_PATH = ["../table/table.tcss", "tour.tcss"]  # type: ignore[assignment]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "perks", "Your perks"),
        Binding("g", "give_up", "Give up"),
    ]

    def __init__(self, journey: Journey) -> None:
        self._room = RoomHost(journey)
        super().__init__(self._room)
        self._journey = journey
        self.closed_book = not self._room.has_chart
        keys = self._bindings.key_to_bindings
        keys["g"] = keys.pop("g")  # last in the key bar

    def on_mount(self) -> None:
        if self._room.has_chart:
            self.make_plan()
        self.price_ahead()

    def on_room_over(self) -> None:
        self.debrief()

    @work
    async def make_plan(self) -> None:
        rules = self._room.rules
        self._room.plan = await self.app.background.run(plan, HOUSE_RULES[rules.game], rules)
        self._read_host()

    @work(exclusive=True, group="debrief")
    async def debrief(self) -> None:
        self._room.judged = await self.app.background.run(judge, self._journey.run.visit)
        self._read_host()

    @work
    async def price_ahead(self) -> None:
        """Price the offers that clearing this room brings, so that they show at once."""
        run = self._journey.run
        if run.at + 1 < len(STOPS):
            await self.app.background.run(price_offers, run.perks, offers(run.seed, run.at + 1, run.perks))

    def action_perks(self) -> None:
        self.app.push_screen(PerksDialog(self._journey.run, self._room.plan))

    def action_give_up(self) -> None:
        self.app.push_screen(GiveUpDialog(), partial(self._journey.give_up, self))

    def action_help(self) -> None:
        self.open("help", topic="tour")

    def _read_host(self) -> None:
        if not self.state.moving:  # or else the felt reads it when it has caught up
            self.state = self.caught_up(self.state)
