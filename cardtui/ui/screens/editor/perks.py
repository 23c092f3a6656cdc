"""Picks perks for a table."""

from collections.abc import Collection, Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from cardtui.engine.perks import NOT_IN_CASINOS, Perk
from cardtui.ui.page import Dialog
from cardtui.ui.widgets.button import ActionButton, ButtonRow


class PerkDialog(Dialog[list[str]]):
    TITLE = "Perks"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "tick"),
        Binding("enter", "done", priority=True),
    ]

    def __init__(self, catalogue: Mapping[str, Perk], held: Collection[str]) -> None:
        super().__init__()
        self._catalogue = catalogue
        self._held = set(held)
        self._list = OptionList(*(Option(self._prompt(perk), perk) for perk in catalogue))

    def compose_body(self) -> ComposeResult:
        yield Static(f"{NOT_IN_CASINOS} A table that has any is practice.", classes="muted")
        yield self._list
        yield Static(id="perk-text", markup=False)
        yield ButtonRow(
            ActionButton("Tick", "screen.tick", key="space"),
            ActionButton("Done", "screen.done", key="enter", variant="primary"),
            ActionButton("Cancel", "screen.dismiss", key="escape"),
        )

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one("#perk-text", Static).update(self._catalogue[str(event.option_id)].text)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        perk = str(event.option_id)
        self._held ^= {perk}
        self._list.replace_option_prompt(perk, self._prompt(perk))

    def action_tick(self) -> None:
        self._list.action_select()

    def action_done(self) -> None:
        self.dismiss(sorted(self._held))

    def _prompt(self, perk: str) -> Content:
        """SelectionList tells a tick from none by colour alone."""
        tick = ("✓", "bold $good") if perk in self._held else " "
        return Content.assemble("[", tick, "] ", self._catalogue[perk].name)
