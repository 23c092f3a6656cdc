"""The end of a run: its route, skill against luck, and the costliest decisions."""

from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import DataTable, Static

from cardtui.engine.money import dollars, signed
from cardtui.tour.recap import Judged, judge_visits, together
from cardtui.tour.rooms import LEVELS, STOPS
from cardtui.tour.route import PERKS
from cardtui.tour.run import Visit
from cardtui.ui.screens.tour.cards import PerkTile
from cardtui.ui.screens.tour.choosing import TourPage
from cardtui.ui.screens.tour.dialogs import PerksDialog
from cardtui.ui.screens.tour.drawing import Headline
from cardtui.ui.screens.tour.journey import Journey
from cardtui.ui.screens.tour.route_map import RouteMap
from cardtui.ui.screens.tour.words import PENDING, accuracy
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.ui.widgets.piece import Piece

_COLUMNS = {"Rounds": 6, "Result": 9, "Best play": 9, "Mistakes": 9, "Luck": 9}
_ROOM_WIDTH = 20
_COSTLIEST = 3
_TILES = 7


class RecapScreen(TourPage):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("n", "open('tour')"), Binding("y", "perks")]

    def __init__(self, journey: Journey) -> None:
        super().__init__()
        self.run = journey.run
        self.sub_title = f"Level {self.run.level}, {self.run.terms.name}"
        self.status = f"Seed {self.run.seed}"

    def compose_body(self) -> ComposeResult:
        headline = Headline("Champion!") if self.run.won else Headline("Tour over", "bad")
        yield Piece(headline, classes="headline")
        yield RouteMap(self.run.at, lost=self.run.lost)
        yield Static(self._outcome(), id="outcome")
        with VerticalScroll():
            rooms: DataTable[Text] = DataTable(cursor_type="none")
            rooms.can_focus = False
            yield Center(rooms)
            yield Center(Static(id="lessons"))
            with Horizontal(id="tiles"):
                best_first = sorted(self.run.perks, key=self.run.earned_by, reverse=True)
                yield from (PerkTile(perk, self.run.earned_by(perk)) for perk in best_first[:_TILES])
        yield ButtonRow(
            ActionButton("New run", "screen.open('tour')", key="n", variant="primary", classes="big"),
            ActionButton("Your perks", "screen.perks", key="y", classes="big"),
        )

    def on_mount(self) -> None:
        self.app.trophies.count_challenges()
        rooms = self.query_one(DataTable)
        rooms.add_column("Room", width=_ROOM_WIDTH)
        for label, width in _COLUMNS.items():
            rooms.add_column(Text(label, justify="right"), width=width)
        for visit in self.run.visits:
            rooms.add_row(*self._row(visit, None))
        if self.run.visits:
            self.judge()
        else:
            rooms.display = False

    @work
    async def judge(self) -> None:
        judged = await self.app.background.run(judge_visits, self.run.visits)
        rooms, whole = self.query_one(DataTable).clear(), together(judged)
        rooms.add_rows(map(self._row, self.run.visits, judged))
        rounds = sum(len(visit.rounds) for visit in self.run.visits)
        rooms.add_row(Text("  In all", "bold"), *_right(str(rounds), *_figures(whole), style="bold"))
        self.query_one("#lessons", Static).update(self._lessons(whole))

    def action_perks(self) -> None:
        self.app.push_screen(PerksDialog(self.run))

    def _outcome(self) -> str:
        run = self.run
        if not run.won:
            return f"You cleared {run.at} of the {len(STOPS)} rooms."
        harder = LEVELS.get(run.level + 1)
        opened = f"Level {run.level + 1}, {harder.name}, is open." if harder else "There is no harder level."
        return f"You leave with {dollars(run.chips)}. {opened}"

    def _row(self, visit: Visit, judged: Judged | None) -> list[Text]:
        colours = self.app.look.colours
        mark = ("✓ ", colours.good) if visit.cleared else ("✗ ", colours.bad)
        figures = _figures(judged) if judged else (PENDING,) * 4
        return [Text.assemble(mark, visit.door.room.name), *_right(str(len(visit.rounds)), *figures)]

    def _lessons(self, whole: Judged) -> Content:
        mistakes = whole.slips
        lines = [Content.assemble((accuracy(whole), "bold $accent"), " The costliest:" if mistakes else "")]
        lines += (Content(slip.words) for slip in mistakes[:_COSTLIEST])
        star = max(self.run.perks, key=self.run.earned_by)
        if earned := self.run.earned_by(star):
            lines.append(
                Content.styled(f"Your best perk, {PERKS[star].name}, paid {dollars(earned)}.", "$good")
            )
        return Content("\n").join(lines)


def _figures(judged: Judged) -> tuple[str, ...]:
    cents = (judged.net, judged.expected, -judged.mistakes, judged.luck)
    return tuple(signed(round(each, -2)) for each in cents)


def _right(*texts: str, style: str = "") -> list[Text]:
    return [Text(text, style, justify="right") for text in texts]
