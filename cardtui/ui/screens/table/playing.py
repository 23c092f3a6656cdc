"""Keys and clicks become moves. Each is made and saved, and only then shown."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from time import monotonic

from textual import events
from textual.geometry import Offset

from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.errors import CardtuiError, IllegalMove
from cardtui.engine.moves import Bets, Move
from cardtui.engine.wagers import Wagers
from cardtui.ui.screens.table.counting import CHECK_EVERY, counted_view
from cardtui.ui.screens.table.host import Host
from cardtui.ui.screens.table.research import Research
from cardtui.ui.screens.table.state import Entry, TableState
from cardtui.ui.widgets.felt import Felt

_CHART_WAIT_S = 4
_STRAY_CLICK_S = 1.0
_DRIFT = 2
"""The cells that a resting hand may move between clicks."""


class Playing(Research):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.interrupted: TableState | None = None
        """The animation that the key or click in hand has skipped."""
        self.asked_at = 0.0
        self._click: Offset | None = None
        self._move_click: Offset | None = None
        self._shown_at = 0.0
        self._unchecked_rounds = 0

    def before_input(self, event: events.Event) -> None:
        super().before_input(event)
        self._click = event.screen_offset if isinstance(event, events.MouseEvent) else None
        self.interrupted = self.state if self.state.moving else None
        self.skip()

    def skip(self) -> None:
        if self.state.moving:
            self._advance(replace(self.state, beats=(self.state.now,)))

    def on_felt_arrived(self, arrival: Felt.Arrived) -> None:
        if self.state.moving and arrival.beat is self.state.shown:
            self._advance(replace(self.state, beats=self.state.beats[1:]))

    @property
    def stray_click(self) -> bool:
        """The click was meant for the round that has just ended: to hurry it, or as one Hit too many."""
        if self._click is None:
            return False
        if self.interrupted and self.interrupted.dealing:
            return True
        in_place = self._move_click is not None and self._click.get_distance_to(self._move_click) <= _DRIFT
        return in_place and monotonic() - self._shown_at < _STRAY_CLICK_S

    def action_move(self, name: str) -> None:
        move, snapshot, skipped = Move(name), self.state.now.step, self.interrupted
        own_cards = self.state.game.own_cards
        if self._click is not None and skipped and own_cards(skipped.shown.view) != own_cards(skipped.view):
            return  # a click never plays a hand that is not yet shown
        if snapshot.in_round and snapshot.price(move) and not snapshot.refusal(move):
            self.refuse_held_key()
        self._make(move)
        self._move_click = self._click

    async def action_deal(self) -> None:
        state = self.state
        if self._only_hurries() or self.stray_click:
            return
        if state.face_down:
            self.action_turn()
        elif state.words.next_label and not state.view.in_round:
            if not (self.interrupted or self.app.held_key):
                self.host.go_on(self)
        else:
            await self._open_round(state.draft.played)

    async def action_sit_out(self) -> None:
        if not (self._only_hurries() or self.stray_click):
            await self._open_round(())

    def action_turn(self, place: int | None = None) -> None:
        if face_down := self.state.face_down:
            self.state = self.state.turning(min(face_down) if place is None else place)

    def action_buy_in(self) -> None:
        if not self.stray_click:
            self.refuse_held_key()
            self.host.buy_in()
            self.state = self.state.replaced(self.host.snapshot)
            self.think()

    def _only_hurries(self) -> bool:
        """It was pressed to hurry the cards, and nobody knew that a natural would end the round."""
        skipped = self.interrupted
        return bool(skipped and skipped.dealing and (skipped.view.in_round or not skipped.view.moves))

    async def _open_round(self, boxes: tuple[Bets, ...]) -> None:
        if self.state.view.in_round:
            raise IllegalMove("Finish this round first.")
        self.refuse_held_key()
        if self.crowded and not self.others:
            self.notice = "The other players are still learning this table's chart. Deal in a moment."
            with suppress(TimeoutError):
                await asyncio.wait_for(self.others_ready.wait(), _CHART_WAIT_S)
            if not self.others:
                self.study_table()
                return
            self.notice = ""
        self._make(Wagers(boxes, self.state.settings.seat, self.others))
        self._move_click = None

    def _make(self, move: Move | Wagers) -> None:
        state, skipped = self.state, self.interrupted
        try:
            steps = self.host.play(move)
        except CardtuiError:
            if self.host.snapshot is not state.now.step:  # another copy has moved
                self.state = self.caught_up(state.replaced(self.host.snapshot))
                self.think()
            raise
        self._advance(state.after(move, steps, cut_short=bool(skipped and not skipped.shown.over)))
        self.call_after_refresh(self.think)
        graded = state.counter and state.counter.ramp and state.settings.grading == "count"
        if isinstance(move, Wagers) and graded and isinstance(opening := steps[0].view(), BlackjackView):
            self.grade_bet(opening, move)

    def _advance(self, state: TableState) -> None:
        if state.moving:
            self.state = state
            return
        if state.view.settlement:
            self._shown_at = monotonic()
            self.host.round_shown(self)
            if state.ordinary:
                self.call_after_refresh(self.await_grades)
            state = self._checking_count(state)
        self.state = self.caught_up(state)

    def _checking_count(self, state: TableState) -> TableState:
        if (
            state.settings.count_checks
            and not state.settings.show_count
            and state.counter
            and counted_view(state)
        ):
            self._unchecked_rounds += 1
            if self._unchecked_rounds >= CHECK_EVERY and not state.broke:
                self._unchecked_rounds, self.asked_at = 0, monotonic()
                return replace(state, entry=Entry.COUNT)
        return state
