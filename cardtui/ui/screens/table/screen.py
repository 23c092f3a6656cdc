"""A table: keys and clicks become moves, and each move replaces the snapshot."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from time import monotonic
from typing import Generic, cast

from textual.containers import Horizontal
from textual.geometry import Size
from textual.timer import Timer
from textual.widget import Widget

from cardtui.engine.money import BUY_IN, CHIP, dollars, signed
from cardtui.engine.moves import Bets, Move, Spot
from cardtui.engine.table import Table
from cardtui.storage.save import Seat, SeatTaken
from cardtui.training.prices import spot_edges
from cardtui.ui import routes
from cardtui.ui.canvas import Canvas, Span
from cardtui.ui.commands import Command
from cardtui.ui.felt.base import Felt, Frame, V
from cardtui.ui.screens.page import Page
from cardtui.ui.screens.table.buttons import bet_buttons, move_buttons
from cardtui.ui.screens.table.coaching import Coaching
from cardtui.ui.screens.table.console import Talk, draw_console
from cardtui.ui.screens.table.draft import Draft
from cardtui.ui.screens.table.panel import draw_panel
from cardtui.ui.screens.table.playback import STEP_SECONDS, Playback
from cardtui.ui.widgets.bars import button_rows, draw_buttons
from cardtui.ui.widgets.painted import Painted

PANEL_FROM = Size(120, 28)
_FRAME_S = 1 / 40


class TableScreen(Page, Generic[V]):
    """A game gives its felt, its moves and its prompt."""

    FELT: type[Felt[V]]

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__()
        self.table, self.heading, self.subheading = table, table.rules.title, table.name
        self._take(seat)
        self.draft = Draft.opening(table.rules, seat.snapshot.bets)
        self.coaching = Coaching()
        self.edges: dict[Spot, float] = {}
        self._playback: Playback[V] | None = None
        self._moving: Frame[V] | None = None
        self._ticker: Timer | None = None
        # Many widgets paint from these, so each is worked out once for a redraw.
        self._frame, self._talk = cache(self.frame), cache(self.talk)
        self._felt = self.FELT(self._frame)
        self._panel = Painted(
            lambda canvas: draw_panel(canvas, self._talk(), self.app.sitting),
            ground="panel",
            id="coach-panel",
        )
        self._buttons = Painted(self._paint_buttons, id="buttons")

    def offered(self, view: V) -> Sequence[Move]:
        """The moves that have buttons."""
        return self.seat.snapshot.MOVES

    def prompt(self) -> str:
        raise NotImplementedError

    def game_hints(self) -> Sequence[Command]:
        raise NotImplementedError

    def shows_shuffle(self, dealt: V) -> bool:
        return False

    def frame(self) -> Frame[V]:
        return (self._moving or Frame(self.view, self.view))._replace(
            draft=None if self._moving or self.view.in_round else self.draft.bets,
            spot=self.draft.spot,
            edges=self.edges,
            on_shoe=None if self._moving or self.view.in_round else self._deal_button(),
            on_spot=lambda spot: Command("", spot, partial(self._click_spot, spot)),
        )

    def make(self, move: Move | Bets) -> None:
        """Make the move, save it, and only then show it."""
        save, view = self.app.save, self.view
        try:
            if isinstance(move, Bets) and not view.in_round and view.rules != self.table.rules:
                self._take(save.sit(self.table))  # the last round was played out under the table's old rules
            seat, steps = save.play(self.seat, move)
        except SeatTaken:
            self._take(save.sit(self.table))
            self.coaching = Coaching()
            raise
        self._take(seat)
        if isinstance(move, Bets):
            self.coaching = Coaching()
        else:
            self.coaching.decided(view, move)
        if self.view.settlement:
            self.app.sitting.add(self.view.settlement)
            self.app.grade_rounds()
        if STEP_SECONDS[speed := self.app.settings.animation]:
            views = [view, *(cast(V, step.view()) for step in steps)]
            shuffle = isinstance(move, Bets) and self.shows_shuffle(views[1])
            self._playback = Playback(views, speed, monotonic(), shuffle=shuffle)
            self._moving = self._playback.frame_at(monotonic())
            self._ticker = self.set_interval(_FRAME_S, self._tick)
        self.think()

    def click_for(self, move: Move) -> Command | None:
        """The move as a click on the felt, while there is a round to make it in."""
        return move_buttons((move,), self.seat.snapshot, self.make)[0] if self.view.in_round else None

    def think(self) -> None:
        """Start working out, in the background, whatever is now missing."""
        if self.app.settings.coach != "off":
            self.later(partial(self.coaching.think, self.view, self.app.background), "coach")

    def resumed(self) -> None:
        self.think()

    def on_mount(self) -> None:
        async def price() -> None:
            self.think()
            self.edges = await self.app.background.run(spot_edges, self.table.rules)

        self.call_after_refresh(self.later, price, "edges")

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._felt, self._panel)
        yield Painted(
            lambda canvas: draw_console(canvas, self._talk(), tips=not self._panel.display), id="console"
        )
        yield self._buttons

    def fit(self, size: Size) -> None:
        self._felt.fit(size)
        self._panel.display = size.width >= PANEL_FROM.width and size.height >= PANEL_FROM.height
        self._buttons.styles.height = button_rows(size)

    def redraw(self) -> None:
        self._frame.cache_clear()
        self._talk.cache_clear()
        super().redraw()

    def before_command(self) -> None:
        super().before_command()
        self._stop_playback()

    def buttons(self) -> list[Command]:
        """The left of the button row."""
        if self.view.in_round:
            return move_buttons(self.offered(self.view), self.seat.snapshot, self.make)
        return bet_buttons(self.draft, self._redraft)

    def commands(self) -> Sequence[Command]:
        if self.view.in_round:
            # A move with no button still answers to its key, with the reason.
            every = move_buttons(self.seat.snapshot.MOVES, self.seat.snapshot, self.make)
            return [*every, self.main_button()._replace(keys="b")] if self.seat.snapshot.broke else every
        return [
            *self.buttons(),
            self.main_button(),
            self._deal_button(),
            Command("0 backspace", "", lambda: self._redraft(self.draft.set(0))),
            Command("shift+tab", "", lambda: self._redraft(self.draft.next_spot(-1))),
        ]

    def hints(self) -> Sequence[Command]:
        hints = [
            Command("t", "Tip", self._ask, self.app.settings.coach != "off"),
            *self.game_hints(),
            Command("l", "Log", partial(routes.log, self.app)),
            Command("o", "Options", partial(routes.options, self.app)),
        ]
        if len(self.table.rules.spots) > 1:
            hints.append(
                Command("tab", "Spot", lambda: self._redraft(self.draft.next_spot()), not self.view.in_round)
            )
        return hints

    def exits(self) -> Sequence[Command]:
        return (
            Command("? f1", "Help", partial(routes.help_page, self.app, self.table.game)),
            Command("escape", "Lobby", partial(routes.lobby, self.app)),
            Command("q", "Quit", self.app.exit),
        )

    def status(self) -> Sequence[Span]:
        look, frame, net = self.app.look, self._frame(), self.app.sitting.net
        bank = frame.view.bank
        if frame.view.settlement and frame.progress < 1:
            bank -= round((bank - frame.before.bank) * (1 - frame.progress) / CHIP) * CHIP
        elif self.view.settlement and not frame.view.settlement:
            net -= self.view.settlement.net  # the result is not on the felt yet
        name = "Practice" if self.app.save.practice else "Session"
        return (
            (f"Bank {dollars(bank)}", look.text.bold),
            (f"   {name} ", look.dim),
            (signed(net), look.money(net)),
        )

    def talk(self) -> Talk:
        """What the console and the panel say. Nothing, until the cards that it is about are on the felt."""
        view, settings = self.view, self.app.settings
        if self._dealing:
            return Talk()
        if view.in_round:
            message = self.prompt()
        else:
            message = str(
                view.settlement or f"Bets are {view.rules.limits_text()}. Space deals; ? teaches the game."
            )
        return Talk(
            message,
            self.notice,
            "" if view.in_round else self._deal_refusal() or "",
            settings.coach,
            self.coaching.wants_tip(view, settings),
            self.coaching.tip(view, settings),
            *self.coaching.reviewed(view, settings) or (None, None),
        )

    @property
    def _dealing(self) -> bool:
        return bool(self._moving and not self._moving.view.settlement)

    def _take(self, seat: Seat) -> None:
        self.seat = seat
        self.view = cast(V, seat.snapshot.view())

    def _deal_refusal(self) -> str | None:
        if self.seat.snapshot.broke:
            return f"You cannot cover the smallest bet here. B buys in for {dollars(BUY_IN)}."
        return self.table.rules.refusal(self.draft.bets, self.view.bank)

    def _deal_button(self) -> Command:
        ready = not self.view.in_round and not self._deal_refusal()
        label = f"Deal {dollars(self.draft.bets.total * CHIP)}"
        return Command("space enter", label, partial(self.make, self.draft.bets), ready, wager=True, lit=True)

    def main_button(self) -> Command:
        if self.seat.snapshot.broke:
            return Command("b", "Buy in", lambda: self._take(self.app.save.buy_in(self.seat)), lit=True)
        return self._deal_button()

    def _redraft(self, draft: Draft) -> None:
        if not self.view.in_round:
            self.draft = draft

    def _click_spot(self, spot: Spot) -> None:
        draft = self.draft.at(spot)
        self._redraft(draft.stepped(1) if spot is self.draft.spot or not draft.bets[spot] else draft)

    def _ask(self) -> None:
        if self.app.settings.coach == "off":
            self.notice = "The coach is off. O opens the options."
        elif not self.view.in_round and not self.view.moves:
            self.notice = "Ask for a tip once the cards are dealt."
        self.coaching.asked = None if self.coaching.asked == self.view else self.view

    def _tick(self) -> None:
        self._moving = self._playback.frame_at(monotonic()) if self._playback else None
        if not self._moving:
            self._stop_playback()
        self.redraw()

    def _stop_playback(self) -> None:
        if self._ticker:
            self._ticker.stop()
        self._playback = self._moving = self._ticker = None

    def _paint_buttons(self, canvas: Canvas) -> None:
        if self._moving and self._dealing:
            # Lit buttons would give away how the move ends. A click on Deal only skips ahead.
            moves = move_buttons(self.offered(self._moving.view), self.seat.snapshot, self.make)
            deal = self._deal_button()._replace(run=lambda: None, enabled=False)
            draw_buttons(canvas, [move._replace(enabled=False) for move in moves], [deal])
        else:
            draw_buttons(canvas, self.buttons(), [self.main_button()])
