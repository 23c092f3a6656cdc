"""The offer of a backup, made before the game starts on a damaged save."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Static

from cardtui.engine.money import dollars
from cardtui.review.words import counted, when
from cardtui.storage.backups import Backup
from cardtui.ui.page import Page
from cardtui.ui.widgets.button import ActionButton, ButtonRow

AGREED = "restore"


class RestoreScreen(Page):
    """It ends the app, with AGREED as its result if the player wants the backup."""

    TITLE = "Your save is damaged"
    CSS_PATH = "restore.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "restore", "Restore"),
        Binding("escape", "app.quit"),
    ]

    def __init__(self, cause: str, backup: Backup) -> None:
        super().__init__()
        self._cause, self._backup = cause, backup

    def compose_body(self) -> ComposeResult:
        backup = self._backup
        with VerticalGroup(classes="boxed") as box:
            box.border_title = "There is a good backup"
            yield Static(f"The save cannot be used: {self._cause}.", classes="bad", markup=False)
            yield Static(
                Content.assemble(
                    (
                        f"{counted(backup.rounds, 'round')} and a bank of {dollars(backup.bank)}\n",
                        "bold $accent",
                    ),
                    f"as they were on {when(backup)}",
                )
            )
            yield Static(
                "Restoring goes back to that moment. The damaged file is kept beside the save. To export the "
                "rounds that can still be read in it, quit now and run: cardtui history --csv",
                classes="muted",
            )
            with ButtonRow():
                yield ActionButton(
                    "Restore the backup", "screen.restore", key="r", variant="primary", classes="big"
                )
                yield ActionButton("Quit, and change nothing", "app.quit", key="q", classes="big")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "help"

    def action_restore(self) -> None:
        self.app.exit(AGREED)
