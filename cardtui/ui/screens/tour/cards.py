"""What the player chooses between: perks and doors, as cards to click."""

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from cardtui.engine.money import CHIP, Cents, dollars, signed
from cardtui.tour.prices import Price
from cardtui.tour.route import GAME_OF, PERKS, Door
from cardtui.ui.screens.tour.drawing import Drawing
from cardtui.ui.screens.tour.icons import ICONS
from cardtui.ui.screens.tour.scenes import scene
from cardtui.ui.screens.tour.words import PENDING, edge_text, game_title
from cardtui.ui.styles.look import look_of
from cardtui.ui.widgets.piece import Piece


class ChoiceCard(Vertical, can_focus=True):
    """The pointer and the arrow keys both move the focus, so one card is lit at a time."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "choose")]

    @dataclass
    class Chosen(Message):
        index: int

    def __init__(self, index: int) -> None:
        super().__init__()
        self.index = index
        self.border_subtitle = str(index + 1)

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self.index))

    def on_click(self) -> None:
        self.action_choose()

    def on_enter(self) -> None:
        self.focus()


class PerkCard(ChoiceCard):
    def __init__(self, index: int, perk: str) -> None:
        super().__init__(index)
        self.perk = PERKS[perk]
        self.add_class(f"-{GAME_OF[perk]}")

    def compose(self) -> ComposeResult:
        yield Static(self.perk.name, classes="name")
        yield Piece(Drawing(ICONS[self.perk.id]))
        yield Static(self.perk.text, classes="text")
        yield Static(f"Your {GAME_OF[self.perk.id]} edge", classes="game")
        yield Static(PENDING, classes="price")
        yield Static(classes="change")

    def show_price(self, price: Price) -> None:
        after = (edge_text(price.after), "bold $green" if price.after > price.before else "bold $red")
        arrow = " to " if look_of(self).ascii else " → "  # its stand-in would read as "is more than"
        self.query_one(".price", Static).update(Content.assemble(edge_text(price.before), arrow, after))

    def show_change(self, change: str) -> None:
        self.query_one(".change", Static).update(change or "Play much as before.")


class PerkTile(Vertical):
    """A perk that was held, with what it paid."""

    def __init__(self, perk: str, earned: Cents) -> None:
        super().__init__()
        self.perk, self.earned = PERKS[perk], earned

    def compose(self) -> ComposeResult:
        yield Static(self.perk.name, classes="name")
        yield Piece(Drawing(ICONS[self.perk.id]))
        yield Static(signed(self.earned))


class DoorCard(ChoiceCard):
    def __init__(self, index: int, door: Door) -> None:
        super().__init__(index)
        self.door = door
        self.border_title = door.room.name

    def compose(self) -> ComposeResult:
        door, room = self.door, self.door.room
        yield Piece(scene(room.id))
        yield Static(room.mood, classes="mood")
        yield Static(self._terms(PENDING), classes="terms")
        if door.twist:
            yield Static(Content.assemble((f"{door.twist.name}\n", "bold"), door.twist.text), classes="twist")
        else:
            yield Static("No twist", classes="twist -none")
        yield Static(f"Prize: {door.prize.value}" if door.prize else "", classes="prize")

    def show_edge(self, edge: float) -> None:
        self.query_one(".terms", Static).update(self._terms(edge_text(edge)))

    def _terms(self, edge: str) -> Content:
        door = self.door
        return Content.assemble(
            (game_title(door.room.game), "bold"),
            f", {dollars(door.stop.min_bet * CHIP)} to {dollars(door.max_bet * CHIP)}\nReach ",
            (dollars(door.stop.target), "bold $accent"),
            f" in {door.rounds} rounds\nYour edge ",
            (edge, "bold $bad" if edge.startswith("-") else "bold $good"),
        )
