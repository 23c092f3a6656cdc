"""The buttons under the hand: the moves in a round, and the chips between rounds."""

from itertools import zip_longest

from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Size
from textual.layout import DockArrangeResult, WidgetPlacement
from textual.lazy import Lazy
from textual.widget import Widget

from cardtui.engine.money import BUY_IN, CHIP, dollars
from cardtui.engine.moves import Move
from cardtui.ui.art.chips import RackChip
from cardtui.ui.move_keys import MOVE_KEYS
from cardtui.ui.screens.table.commentary import Commentary
from cardtui.ui.screens.table.counting import ramp_bet
from cardtui.ui.screens.table.draft import RACK_SIZE
from cardtui.ui.screens.table.games import others_at
from cardtui.ui.screens.table.state import Entry, TableState
from cardtui.ui.widgets.button import ActionButton
from cardtui.ui.widgets.ground import Ground
from cardtui.ui.widgets.number_input import NumberInput
from cardtui.ui.widgets.piece import Clickable
from cardtui.ui.widgets.table_pieces import Chip

_TOO_LONG_FOR_THE_KEY = 10_000 * CHIP
_PRICED = (Move.INSURE, Move.PLAY)
"""Their rows have room for the price."""


def _show(widget: Widget, shown: object) -> None:
    if widget.display != bool(shown):
        widget.display = bool(shown)


class MoveButtons(Ground):
    def __init__(self, moves: tuple[Move, ...]) -> None:
        super().__init__()
        self._turn = ActionButton("Turn", "screen.turn", key="u", classes="turn")
        # A second click on anything but Hit would play the next hand.
        self._moves = {
            move: ActionButton(
                move.capitalize(),
                f"screen.move('{move}')",
                key=MOVE_KEYS[move],
                once=move is not Move.HIT,
                classes=move,
            )
            for move in moves
        }
        self._buy_in = ActionButton("Buy in", "screen.buy_in", key="b", once=True, variant="primary")

    def compose(self) -> ComposeResult:
        yield from (self._turn, *self._moves.values(), self._buy_in)

    def show(self, state: TableState, commentary: Commentary) -> None:
        view = state.shown.view
        offered, legal = state.game.offered(view), view.legal
        callout = state.words.callout
        advised = (
            commentary.tip.advised(commentary.basis) if commentary.tip else callout.move if callout else None
        )
        for move, button in self._moves.items():
            _show(button, move in offered)
            if move in offered:
                button.set_class(move not in legal, "-unavailable")
                button.set_class(move is advised, "-primary")
                if move in _PRICED:
                    button.label = f"{move.capitalize()} {dollars(state.shown.step.price(move))}"
        _show(self._turn, state.face_down)
        _show(self._buy_in, state.broke)


class BetButtons(Ground):
    def __init__(self, state: TableState) -> None:
        super().__init__()
        self._rules, self._ordinary = state.draft.rules, state.ordinary
        self._rack = [Chip() for _ in range(RACK_SIZE)]
        self._ramp = ActionButton("Ramp", "screen.ramp", key="r")
        self._tools = Ground(id="tools")
        self.number = NumberInput()
        self._answer = ActionButton("OK", "screen.enter", key="enter", classes="large")
        less = ActionButton("Less", "screen.step(-1)", key="down", classes="large")
        more = ActionButton("More", "screen.step(1)", key="up", classes="large")
        self._entry = Ground(less, self.number, more, self._answer, id="entry")
        self._deal = ActionButton(
            "Deal", "screen.deal", key="space", once=True, variant="primary", classes="large"
        )
        self._buy_in = ActionButton(
            f"Buy in for {dollars(BUY_IN)}",
            "screen.buy_in",
            key="b",
            once=True,
            variant="primary",
            classes="large",
        )

    def compose(self) -> ComposeResult:
        with self._tools:
            yield from self._rack
            with Ground(id="edits"):
                yield ActionButton("Clear", "screen.bet('clear')", key="0")
                yield ActionButton("Half", "screen.bet('halve')", key="slash")
                yield ActionButton("Double", "screen.bet('double')", key="x")
                yield ActionButton("Max", "screen.bet('maximum')", key="m")
                yield ActionButton("Amount", "screen.amount", key="a")
                if self._ordinary and self._rules.most_boxes > 1:
                    yield ActionButton("Boxes", "screen.boxes", key="k")
                if self._ordinary and others_at(self._rules):
                    yield ActionButton("Watch", "screen.sit_out", key="w", once=True)
                yield self._ramp
        yield Lazy(self._entry)
        yield from (self._deal, self._buy_in)

    def show(self, state: TableState) -> None:
        draft, buying = state.draft, state.broke
        _show(self._tools, state.can_bet and not state.entry)
        _show(self._entry, state.entry)
        _show(self._ramp, ramp_bet(state) is not None)
        _show(self._deal, not buying and state.entry is not Entry.AMOUNT)
        _show(self._buy_in, buying)
        self._answer.label = "Answer" if state.entry is Entry.COUNT else "Bet"
        self._deal.label = state.words.next_label or f"Deal {dollars(draft.total)}"
        self._deal.key = "" if state.can_bet and draft.total >= _TOO_LONG_FOR_THE_KEY else "space"
        for chip, value in zip_longest(self._rack, draft.rack):
            _show(chip, value)
            if value:
                hint = f"Click to add {dollars(value * CHIP)} to the lit spot; right-click to take it back."
                chip.show(RackChip(value), Clickable(f"chip({value})", hint, f"chip_back({value})"))


class ActionBar(Ground):
    def __init__(self, state: TableState) -> None:
        super().__init__()
        self._moves, self.bets = MoveButtons(state.now.step.MOVES), BetButtons(state)
        self._first = self.bets if state.between_rounds else self._moves
        self._row: Widget | None = None

    def compose(self) -> ComposeResult:
        yield from (row if row is self._first else Lazy(row) for row in (self._moves, self.bets))

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        """One row fills the bar. Switching rows by `display` would lay the whole screen out again."""
        rows = [self._row] if self._row and self._row.parent else []
        placements = [WidgetPlacement(size.region, NULL_OFFSET, NULL_SPACING, row) for row in rows]
        return DockArrangeResult(placements, set(rows), NULL_SPACING)

    def show(self, state: TableState, commentary: Commentary) -> None:
        row: Widget | None = None
        if state.between_rounds:
            self.bets.show(state)
            row = self.bets
        elif not state.dealing:
            self._moves.show(state, commentary)
            row = self._moves
        elif state.now.step.moves:
            row = self._moves  # as they were, until the cards are shown
        if row is not self._row:
            self._row = row
            self._first.refresh(repaint=False, layout=True)
