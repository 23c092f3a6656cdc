"""The commands that arrange the next round's bets."""

from functools import partial

from cardtui.engine.money import CHIP, dollars
from cardtui.engine.moves import Spot
from cardtui.ui.commands import Command
from cardtui.ui.screens.table.draft import Draft
from cardtui.ui.widgets.bars import button_width


class Betting:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    def buttons(self) -> list[Command]:
        """The presets, then the two steps."""
        draft = self.draft
        presets = (
            self._to(draft.set(chips), str(key), dollars(chips * CHIP))._replace(
                lit=chips == draft.bets[draft.spot]
            )
            for key, chips in enumerate(draft.presets, 1)
        )
        return [
            *presets,
            self._to(draft.stepped(-1), "down -", "-"),
            self._to(draft.stepped(1), "up + =", "+"),
        ]

    def keys(self) -> list[Command]:
        """The commands that have no button."""
        return [self._to(self.draft.set(0), "0 backspace"), self._to(self.draft.next_spot(-1), "shift+tab")]

    def next_spot(self) -> Command:
        return self._to(self.draft.next_spot(), "tab", "Spot")

    def click(self, spot: Spot) -> Command:
        """A click picks a spot, and puts a chip on one that is empty or already picked."""
        if (
            spot not in self.draft.rules.spots
        ):  # the felt still shows a round played under the table's old rules
            return self._to(self.draft, "", spot)
        picked = self.draft.at(spot)
        return self._to(
            picked.stepped(1) if spot is self.draft.spot or not picked.bets[spot] else picked, "", spot
        )

    def _to(self, draft: Draft, keys: str, label: str = "") -> Command:
        return Command(keys, label, partial(setattr, self, "draft", draft))


def fitted(buttons: list[Command], room: int) -> list[Command]:
    """Where huge amounts overflow the row, the top presets lose their buttons but keep their keys."""
    while len(buttons) > 2 and sum(button_width(button) + 1 for button in buttons) >= room:
        buttons = buttons[:-3] + buttons[-2:]
    return buttons
