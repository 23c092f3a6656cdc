"""The buttons under the hand: the moves in a round, and the chips between rounds."""

from textual.app import ComposeResult
from textual.containers import Grid, HorizontalGroup
from textual.widget import Widget

from cardtui.engine.money import BUY_IN, CHIP, dollars
from cardtui.engine.moves import Move
from cardtui.ui.art.chips import RackChip
from cardtui.ui.move_keys import MOVE_KEYS
from cardtui.ui.screens.table.counting import ramp_bet
from cardtui.ui.screens.table.games import others_at
from cardtui.ui.screens.table.state import Entry, TableState
from cardtui.ui.screens.table.talk import Talk
from cardtui.ui.widgets.button import ActionButton
from cardtui.ui.widgets.number_input import NumberInput
from cardtui.ui.widgets.piece import Clickable
from cardtui.ui.widgets.table_pieces import Chip

_PRICED = (Move.INSURE, Move.PLAY)
"""Their rows have room for the price."""


def _show(widget: Widget, shown: object) -> None:
    if widget.display != bool(shown):
        widget.display = bool(shown)


class Row(HorizontalGroup):
    BLANK = True


class MoveButtons(Row):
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

    def show(self, state: TableState, talk: Talk) -> None:
        if state.dealing:
            return  # they stay as they were until the cards are shown
        view = state.shown.view
        offered, legal = state.game.offered(view), view.legal
        callout = state.words.callout
        advised = talk.tip.advised(talk.basis) if talk.tip else callout.move if callout else None
        for move, button in self._moves.items():
            _show(button, move in offered)
            if move in offered:
                button.set_class(move not in legal, "-unavailable")
                button.set_class(move is advised, "-primary")
                if move in _PRICED:
                    button.label = f"{move.capitalize()} {dollars(state.shown.step.price(move))}"
        _show(self._turn, state.face_down)
        _show(self._buy_in, state.broke)


class BetButtons(Row):
    def __init__(self, state: TableState) -> None:
        super().__init__()
        self._rules, self._ordinary = state.draft.rules, state.ordinary
        self._rack = [_rack_chip(value) for value in state.draft.rack]
        self._ramp = ActionButton("Ramp", "screen.ramp", key="r")
        self._tools, self._entry = Row(id="tools"), Row(id="entry")
        self.number = NumberInput()
        self._answer = ActionButton("OK", "screen.enter", key="enter", classes="large")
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
            with Grid():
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
        with self._entry:
            yield ActionButton("-", "screen.step(-1)", key="down", classes="large")
            yield self.number
            yield ActionButton("+", "screen.step(1)", key="up", classes="large")
            yield self._answer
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


def _rack_chip(value: int) -> Chip:
    hint = f"Click to add {dollars(value * CHIP)} to the lit spot; right-click to take it back."
    return Chip(RackChip(value), Clickable(f"chip({value})", hint, f"chip_back({value})"))


class ActionBar(Widget):
    BLANK = True

    def __init__(self, state: TableState) -> None:
        super().__init__()
        self._moves, self.bets = MoveButtons(state.now.step.MOVES), BetButtons(state)

    def compose(self) -> ComposeResult:
        yield from (self._moves, self.bets)

    def show(self, state: TableState, talk: Talk) -> None:
        opening = state.dealing and not state.now.step.moves
        _show(self._moves, not (state.between_rounds or opening))
        _show(self.bets, state.between_rounds)
        if state.between_rounds:
            self.bets.show(state)
        else:
            self._moves.show(state, talk)
