"""The list of drills, with the player's progress in each."""

from collections.abc import Iterable, Sequence
from functools import partial
from time import time

from textual.geometry import Region, Size
from textual.widget import Widget

from cardtui.engine.errors import BadInput
from cardtui.engine.games import GAMES
from cardtui.engine.table import Table
from cardtui.storage.progress import COUNT_CHECKS, Run, lapses, recent_runs
from cardtui.storage.save import Save
from cardtui.storage.tables import all_tables
from cardtui.training.drills.catalogue import DRILLS, PASS_MARK, Drill, errors_due, next_drill
from cardtui.ui.art.bars import sparkline
from cardtui.ui.canvas import Canvas, clip
from cardtui.ui.commands import Command
from cardtui.ui.screens.drills.run import RunScreen
from cardtui.ui.screens.page import Page
from cardtui.ui.widgets.bars import button_rows, draw_buttons, draw_note
from cardtui.ui.widgets.painted import Painted
from cardtui.ui.widgets.scroller import Scroller

_WIDTH = 110


class DrillList(Scroller):
    @property
    def length(self) -> int:
        return len(DRILLS)


class DrillsScreen(Page):
    heading = "Drills"
    subheading = "no chips at stake"

    def __init__(self, save: Save, table: Table) -> None:
        super().__init__()
        self._database = save.database
        self._offered = {game: all_tables(game)[0] for game in GAMES}
        self._tables = {game: tables[0] for game, tables in self._offered.items()} | {table.game: table}
        self._test = False
        self._list = DrillList(self._paint_list)
        self._advice = Painted(self._paint_advice, ground="felt")
        self._buttons = Painted(lambda canvas: draw_buttons(canvas, *self._actions()))
        self.resumed()

    @property
    def _drill(self) -> Drill:
        return DRILLS[self._list.cursor]

    def resumed(self) -> None:
        self._runs = {
            key: recent_runs(self._database, key) for key in (COUNT_CHECKS, *(d.key for d in DRILLS))
        }
        self._count_due()
        self._list.select(DRILLS.index(self._next()[0]))

    def body(self) -> Iterable[Widget]:
        yield from (self._advice, self._list, Painted(self._paint_about, id="field-help"), self._buttons)

    def fit(self, size: Size) -> None:
        self._advice.styles.height = 3 if size.height < 36 else 5
        self._buttons.styles.height = button_rows(size)

    def commands(self) -> Sequence[Command]:
        left, right = self._actions()
        return (*self._list.commands(), *left, *right, Command("left", "", partial(self._next_table, -1)))

    def hints(self) -> Sequence[Command]:
        return (
            Command("up", "Up", partial(self._list.move, -1)),
            Command("down", "Down", partial(self._list.move, 1)),
        )

    def _actions(self) -> tuple[list[Command], list[Command]]:
        table = self._tables[self._drill.game]
        left = [
            Command("s", f"Silent test: {'on' if self._test else 'off'}", self._toggle_test, lit=self._test),
            Command("t right", f"Table: {clip(table.name, 20)}", partial(self._next_table, 1)),
        ]
        return left, [Command("enter space", "Start", self._start, not self._fault(self._drill), lit=True)]

    def _fault(self, drill: Drill) -> str | None:
        if drill.repeats_errors and not self._due[drill.game]:
            return "No error is due at this table."
        return drill.fault(self._tables[drill.game].rules)

    def _next(self) -> tuple[Drill, str]:
        return next_drill([drill for drill in DRILLS if not self._fault(drill)], self._runs, self._due)

    def _toggle_test(self) -> None:
        self._test = not self._test

    def _next_table(self, step: int) -> None:
        game = self._drill.game
        tables, now = self._offered[game], self._tables[game]
        self._tables[game] = tables[(tables.index(now) + step) % len(tables) if now in tables else 0]
        self._count_due()

    def _count_due(self) -> None:
        self._due = {
            game: errors_due(table.rules, lapses(self._database, game), time())
            for game, table in self._tables.items()
        }

    def _start(self) -> None:
        if fault := self._fault(self._drill):
            raise BadInput(fault)
        self.app.open(RunScreen(self._drill, self._tables[self._drill.game], silent=self._test))

    def _paint_advice(self, canvas: Canvas) -> None:
        look, (drill, why) = canvas.look, self._next()
        area = canvas.centre(
            canvas.height // 2, (f" Next: {drill.name} ", look.lit), (f"  {why}", look.chalk)
        )
        canvas.zone(area, Command("", "next", partial(self._list.select, DRILLS.index(drill))))

    def _paint_about(self, canvas: Canvas) -> None:
        fault = self.notice or self._fault(self._drill)
        draw_note(canvas, fault or self._drill.about, canvas.look.bad if fault else canvas.look.dim)

    def _paint_list(self, canvas: Canvas) -> None:
        look, width = canvas.look, min(canvas.width - 2, _WIDTH)
        left, pitch = (canvas.width - width) // 2, 2 if canvas.height >= 2 * len(DRILLS) + 4 else 1
        trend = min(24, (width - 44) // 2)
        accuracy, speed = left + 30, left + 37 + trend
        y = max(0, (canvas.height - pitch * len(DRILLS) - 5 + 3 * (pitch > 1)) // 2)
        if any(self._runs.values()):
            canvas.put(accuracy, y, "Right, run by run", look.dim)
            canvas.put(speed, y, "Seconds each", look.dim)
        group = DRILLS[0].group
        for index, drill in enumerate(DRILLS):
            y += pitch + (drill.group != group and pitch == 1)
            row, chosen, fault = Region(left, y, width, 1), index == self._list.cursor, self._fault(drill)
            if chosen:
                canvas.fill(row, look.selected)
            canvas.zone(
                row, Command("", drill.key, self._start if chosen else partial(self._list.select, index))
            )
            if drill.group != group or not index:
                canvas.put(left + 1, y, (group := drill.group).upper(), look.accent)
            due_now = f" ({self._due[drill.game]})" * (drill.repeats_errors and not fault)
            canvas.put(left + 12, y, drill.name + due_now, look.faint if fault else look.text.bold)
            if runs := [run for run in self._runs[drill.key] if run.asked >= drill.enough]:
                _draw_progress(canvas, (accuracy, speed), y, runs[-trend:])
            else:
                state = "Started, with no score yet" if self._runs[drill.key] else "Not tried yet"
                state = ("None due" if drill.repeats_errors else "Not for this table") if fault else state
                canvas.put(accuracy, y, state, look.text if chosen else look.faint)
        if checks := self._runs[COUNT_CHECKS]:
            canvas.put(left + 12, y + pitch, "Checks at tables", look.dim)
            _draw_progress(canvas, (accuracy, speed), y + pitch, checks[-trend:])


def _draw_progress(canvas: Canvas, columns: tuple[int, int], y: int, runs: Sequence[Run]) -> None:
    look = canvas.look
    shares, seconds = [run.correct / run.asked for run in runs], [run.seconds / run.asked for run in runs]
    pen = look.good if shares[-1] >= PASS_MARK else look.accent
    canvas.spans(columns[0], y, (f"{shares[-1]:4.0%} ", pen.bold), (sparkline(shares, look, 0.5, 1), pen))
    canvas.spans(
        columns[1], y, (f"{seconds[-1]:4.1f} ", look.text.bold), (sparkline(seconds, look, 0), look.dim)
    )
