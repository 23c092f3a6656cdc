"""The table's screen: its keys, and the coach and other pages that they lead to."""

from dataclasses import replace
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.errors import IllegalMove
from cardtui.engine.moves import Move
from cardtui.storage.settings import Settings
from cardtui.ui.move_keys import MOVE_KEYS
from cardtui.ui.screens.table.betting import Betting
from cardtui.ui.screens.table.commentary import COACH_OFF
from cardtui.ui.screens.table.counting import ramp_bet
from cardtui.ui.screens.table.games import others_at
from cardtui.ui.screens.table.host import Host
from cardtui.ui.screens.table.state import Entry
from cardtui.ui.widgets.piece import Piece
from cardtui.ui.widgets.playing_card import PlayingCard
from cardtui.ui.widgets.table_pieces import BetSpot

_PIECES_FOR_A_BOX: dict[type[Piece], int] = {PlayingCard: 6, Piece: 8}
_SPOTS_FOR_A_BOX = 4
_PIECES_AT_ONCE, _STOCKING_PAUSE_S = 4, 0.02


class TableScreen(Betting):
    CSS_PATH = "table.tcss"
    stocked = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "deal"),
        Binding("enter", "enter"),
        *(Binding(key, f"move('{move}')") for move, key in MOVE_KEYS.items()),
        Binding("u", "turn"),
        *(Binding(str(number), f"preset({number})") for number in range(1, 10)),
        Binding("up,plus,equals_sign", "step(1)"),
        Binding("down,minus", "step(-1)"),
        Binding("0,backspace", "bet('clear')"),
        Binding("slash", "bet('halve')"),
        Binding("x,asterisk", "bet('double')"),
        Binding("m", "bet('maximum')"),
        Binding("a,dollar_sign", "amount"),
        Binding("r", "ramp"),
        Binding("k", "boxes"),
        Binding("w", "sit_out"),
        Binding("left", "shift_seat(1)"),
        Binding("right", "shift_seat(-1)"),
        Binding("b", "buy_in"),
        Binding("g", "workbench"),
        Binding("t", "tip", "Tip"),
        Binding("v", "count", "Count"),
        Binding("l", "log", "Log"),
        Binding("o", "open('options')", "Options"),
        Binding("tab", "next_spot(1)", "Spot"),
        Binding("shift+tab", "next_spot(-1)"),
        Binding("q", "quit", "Quit"),
    ]

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        # These two are named by the game and by the host. The key bar shows keys in the order bound.
        keys = self._bindings.key_to_bindings
        keys["c"] = [Binding("c", "chart", self.state.game.chart_name, show=host.has_chart)]
        keys["t"] = [Binding("t", "tip", "Tip", show=host.has_tips)]
        keys["escape"] = [Binding("escape", "leave", host.exit_label)]
        for key in ("v", "l", "o", "tab"):
            keys[key] = keys.pop(key)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        state = self.state
        if action == "move":
            move = Move(str(parameters[0]))
            for_ramp = move is Move.SURRENDER and not state.view.in_round and ramp_bet(state) is not None
            return move in state.now.step.MOVES and not for_ramp
        shown = {
            "count": state.ordinary and isinstance(state.view, BlackjackView),
            "workbench": state.ordinary and isinstance(state.view, BlackjackView),
            "log": state.ordinary,
            "next_spot": self._several_spots,
            "sit_out": state.ordinary,
        }
        return shown.get(action, True)

    @property
    def _several_spots(self) -> bool:
        draft = self.state.draft
        return len(draft.spots) > 1 or (self.state.ordinary and draft.rules.most_boxes > 1)

    def on_mount(self) -> None:
        self.watch(self.app, "settings", self._use_settings, init=False)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.call_after_refresh(self._prepare)

    def on_screen_suspend(self) -> None:
        self.skip()

    async def on_piece_pressed(self, press: Piece.Pressed) -> None:
        await self.run_action(press.action)

    def action_tip(self) -> None:
        state = self.state
        coaching = state.coaching
        if state.ordinary and state.coach == "off":
            raise IllegalMove(COACH_OFF)
        if not (state.view.in_round or (state.ordinary and state.view.moves)):
            raise IllegalMove("Ask for a tip once the cards are dealt.")
        if state.face_down:
            raise IllegalMove("Turn your cards first.")
        if coaching.allowed is not state.now:
            self.host.allow_tip()
        coaching = replace(
            coaching, asked=None if coaching.asked is state.now else state.now, allowed=state.now
        )
        self.state = self.caught_up(replace(state, coaching=coaching))
        self.think()

    def action_chart(self) -> None:
        self.host.open_chart(self)

    def action_count(self) -> None:
        self.change(entry=None)
        self.app.change_settings(show_count=not self.app.settings.show_count)

    def action_log(self) -> None:
        self.open("log")

    def action_workbench(self) -> None:
        self.open("workbench", table=self.host.table)

    def action_explain(self, perk_id: str) -> None:
        perk = next(perk for perk in self.state.view.rules.held_perks if perk.id == perk_id)
        self.notice = f"{perk.name}: {perk.text}"

    def action_help(self) -> None:
        self.open("help", topic=self.host.table.game)

    def action_leave(self) -> None:
        if self.state.entry is Entry.AMOUNT:
            self.change(entry=None)
        else:
            self.host.leave(self)

    def action_quit(self) -> None:
        self.host.quit(self)

    def _use_settings(self, settings: Settings) -> None:
        self.change(settings=settings)
        self.think()

    def _prepare(self) -> None:
        self.study_table()
        self._stock_felt()

    def _stock_felt(self) -> None:
        """Mount the pieces that a round may need, a few at a time, so that no key waits for them."""
        rules = self.host.table.rules
        boxes = 1 + rules.most_boxes + others_at(rules)
        wanted = {kind: count * boxes for kind, count in _PIECES_FOR_A_BOX.items()}
        self.stocked = not self.felt.reserve(
            {**wanted, BetSpot: _SPOTS_FOR_A_BOX * rules.most_boxes}, _PIECES_AT_ONCE
        )
        if not self.stocked:
            self.set_timer(_STOCKING_PAUSE_S, self._stock_felt)
