"""The log: pick a round to step through, or to replay."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.geometry import Region
from textual.widget import Widget

from cardtui.storage.history import mistake_before
from cardtui.storage.replay_command import replay_command
from cardtui.storage.save import Save
from cardtui.ui.canvas import Canvas, clip
from cardtui.ui.commands import Command
from cardtui.ui.screens.log.review import ReviewScreen
from cardtui.ui.screens.log.round_list import WIDTH, RoundList
from cardtui.ui.screens.page import Page
from cardtui.ui.widgets.painted import Painted


class LogScreen(Page):
    heading = "Log"

    def __init__(self, save: Save) -> None:
        super().__init__()
        self._database = save.database
        self._list = RoundList(save.database, self._open)
        self._typed = self._typing = ""
        self.subheading = (
            f"{self._list.length:,} round{'s' * (self._list.length != 1)}; type a number to go to it"
        )

    def body(self) -> Iterable[Widget]:
        yield Painted(self._list.paint_headings, id="tabs")
        yield self._list
        yield Painted(self._paint_command, ground="panel", id="replay-command")

    def before_command(self) -> None:
        super().before_command()
        self._typed, self._typing = self._typing, ""  # any key but a digit ends a number

    def commands(self) -> Sequence[Command]:
        digits = (Command(digit, "", partial(self._go_to, digit)) for digit in "0123456789")
        return (*self._list.commands(), *digits, Command("l", "", self.app.back))

    def hints(self) -> Sequence[Command]:
        some = bool(self._list.length)
        return (
            Command("enter space", "Step through", self._open, some),
            Command("m", "Earlier mistake", self._mistake, some),
            Command("c", "Copy command", self._copy, some),
        )

    def on_mount(self) -> None:
        async def grade() -> None:
            await self.app.sitting.grade(self.app.settings.grading)
            self._list.move(0)

        self.later(grade, "grading")

    def _open(self) -> None:
        if self._list.chosen:
            self.app.open(ReviewScreen(self._list.chosen))

    def _go_to(self, digit: str) -> None:
        self._typing = (self._typed + digit)[-12:]
        self._list.select(self._list.length - int(self._typing))

    def _mistake(self) -> None:
        if found := mistake_before(self._database, self._list.length - self._list.cursor):
            self._list.select(self._list.length - found)
        else:
            self.notice = "No earlier round has a mistake."

    def _copy(self) -> None:
        if self._list.chosen:
            self.app.copy_to_clipboard(replay_command(self._list.chosen))
            self.notice = "Sent to the terminal's clipboard. `cardtui history --json` has it too."

    def _paint_command(self, canvas: Canvas) -> None:
        look, width = canvas.look, min(canvas.width - 1, WIDTH)
        area = Region((canvas.width - width) // 2 + 1, 1, width - 1, canvas.height - 1)
        if saved := self._list.chosen:
            canvas.put(area.x, 0, clip(self.notice or "To replay this round:", area.width), look.accent)
            canvas.paragraph(area, replay_command(saved), look.text)
