"""The Tour's dialogs."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from cardtui.engine.money import signed
from cardtui.engine.perks import NOT_IN_CASINOS
from cardtui.tour.route import GAME_OF, PERKS
from cardtui.tour.run import Run
from cardtui.ui.page import Dialog
from cardtui.ui.widgets.button import ActionButton, ButtonRow


class PerksDialog(Dialog[None]):
    TITLE = "Your perks"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("y,enter,space", "dismiss")]

    def __init__(self, run: Run, plan: tuple[str, ...] = ()) -> None:
        super().__init__()
        self.run, self.plan = run, plan

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            if self.plan:
                yield Static(
                    Content.assemble(("In this room\n", "bold $good"), "\n".join(self.plan)), id="plan"
                )
            for perk in map(PERKS.__getitem__, self.run.perks):
                about = f"  {GAME_OF[perk.id]}, {signed(self.run.earned_by(perk.id))} so far\n"
                yield Static(Content.assemble((perk.name, "bold $accent"), (about, "$dim"), perk.text))
            yield Static(NOT_IN_CASINOS if self.run.perks else "You have none yet.", classes="muted")
        yield ButtonRow(ActionButton("Close", "screen.dismiss", key="escape"))


class GiveUpDialog(Dialog[bool]):
    TITLE = "Give up this run?"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("y", "dismiss(True)"), Binding("n", "dismiss(False)")]

    def compose_body(self) -> ComposeResult:
        yield Static("It ends here, with its recap. To come back to it later, just leave: it is saved.")
        yield ButtonRow(
            ActionButton("Give up", "screen.dismiss(True)", key="y"),
            ActionButton("Play on", "screen.dismiss(False)", key="n", variant="primary"),
        )
