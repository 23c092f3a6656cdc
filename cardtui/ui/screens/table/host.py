"""What the table asks of whoever supplies its game: the save, the Tour, the daily shoe or the guided hand."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from cardtui.engine.errors import IllegalMove
from cardtui.engine.money import Cents, dollars
from cardtui.engine.moves import Bets, Move
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.table import Table
from cardtui.engine.wagers import Wagers
from cardtui.ui.page import Page


class Callout(NamedTuple):
    """Words for the player, in the place of the table's own."""

    text: str
    move: Move | None = None
    """The button to light."""


class Host(ABC):
    """One visit to a table. To refuse anything, raise a CardtuiError: its text is shown.

    `strip`, `callout` and `next_label` are read only once the felt has caught up with the snapshot, so they
    cannot give a result away.
    """

    table: Table
    """The next round's bets are made under its rules."""
    snapshot: Snapshot

    title = ""
    """Left empty, it is the game's."""
    sub_title = ""
    """Left empty, it is the table's name."""
    felt = ""
    """A dark colour, as "#12346b". Themes that are light or lack such colours keep their own."""
    ordinary = False
    """Play from the bank, with the coach, the count, the log, side bets and several boxes."""
    opening_bets: Bets | None = None
    """What is on the spots at first. Left out, it is the last round's bets."""
    fixed_bets: Bets | None = None
    """The only bets that can be made."""
    has_tips = True
    has_chart = True
    """Without them, the key bar leaves T or C out."""
    exit_label = "Lobby"
    """What Esc is called."""
    greeting = ""
    """A notice to open with."""

    @abstractmethod
    def play(self, move: Move | Wagers) -> Sequence[Snapshot]:
        """Make the move, keep it and replace `snapshot`. Returns the steps that led there."""

    def status(self, bank: Cents) -> Content:
        """The right of the header. `bank` is as the felt shows it, which may lag the snapshot."""
        return Content.styled(f"Chips {dollars(bank)}", "bold")

    def strip(self) -> Content | None:
        """One line above the felt. Whether there is one is decided when the table opens."""
        return None

    def callout(self) -> Callout | None:
        return None

    def next_label(self) -> str | None:
        """Between rounds: a label that replaces Deal, whose button then calls `go_on`."""
        return None

    def go_on(self, screen: Page) -> None:
        self.leave(screen)

    def round_shown(self, screen: Page) -> None:  # noqa: B027
        """The felt has shown a round to its end."""

    def allow_tip(self) -> None:
        """Called once for each decision that the player asks about."""
        raise IllegalMove("There are no tips here.")

    def open_chart(self, screen: Page) -> None:
        """The key C."""
        raise IllegalMove("There is no chart here.")

    def buy_in(self) -> None:
        raise IllegalMove("You cannot buy in here.")

    def leave(self, screen: Page) -> None:
        screen.open("lobby")

    def quit(self, screen: Page) -> None:
        screen.app.exit()
