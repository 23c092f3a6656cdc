"""A table: keys and clicks become moves, and each move replaces the snapshot."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import Generic, cast

from textual.containers import Horizontal
from textual.geometry import Size
from textual.widget import Widget

from cardtui.engine.money import BUY_IN, CHIP, dollars, signed
from cardtui.engine.moves import Bets, Move, Spot
from cardtui.engine.rules import Rules
from cardtui.engine.table import Table
from cardtui.storage.save import Seat, SeatTaken
from cardtui.training.prices import spot_edges
from cardtui.ui import routes
from cardtui.ui.canvas import Canvas, Span
from cardtui.ui.commands import Command
from cardtui.ui.felt.base import Felt, Frame, V
from cardtui.ui.screens.page import Page
from cardtui.ui.screens.table.betting import Betting, fitted
from cardtui.ui.screens.table.buttons import move_buttons
from cardtui.ui.screens.table.coaching import Coaching
from cardtui.ui.screens.table.console import Talk, draw_console
from cardtui.ui.screens.table.draft import Draft
from cardtui.ui.screens.table.panel import COACH_OFF, PANEL_FROM, draw_panel
from cardtui.ui.screens.table.playback import STEP_SECONDS, Playback
from cardtui.ui.sitting import Totals
from cardtui.ui.widgets.bars import button_rows, button_width, draw_buttons
from cardtui.ui.widgets.painted import Painted


class TableScreen(Page, Generic[V]):
    """A game gives its felt, its prompt and its own key hints."""

    FELT: type[Felt[V]]

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__()
        self.table, self.heading, self.subheading = table, table.rules.title, table.name
        self._take(seat)
        self._betting = Betting(Draft.opening(table.rules, seat.snapshot.bets))
        self._coaching = Coaching()
        self._playback = Playback[V](self)
        self._edges: dict[Rules, dict[Spot, float]] = {}
        self._totals_before = Totals()
        self._skipped = False
        """The command now running cut the dealing short."""
        self._unseen_result = ""
        # Many widgets paint from these, so each is worked out once for a redraw.
        self._frame, self._talk = cache(self.frame), cache(self.talk)
        self._felt = self.FELT(self._frame)
        self._panel = Painted(
            lambda canvas: draw_panel(canvas, self._talk(), self._totals), ground="panel", id="coach-panel"
        )
        self._buttons = Painted(self._paint_buttons, id="buttons")

    def prompt(self) -> str:
        raise NotImplementedError

    def game_hints(self) -> Sequence[Command]:
        raise NotImplementedError

    def offered(self, view: V) -> Sequence[Move]:
        """The moves that have buttons."""
        return self.seat.snapshot.MOVES

    def own_cards(self, view: V) -> object:
        """The player's cards, to compare."""
        raise NotImplementedError

    def shows_shuffle(self, dealt: V) -> bool:
        return False

    def make(self, move: Move | Bets) -> None:
        """Make the move, save it, and only then show it."""
        save, sitting, view = self.app.save, self.app.sitting, self.view
        try:
            if isinstance(move, Bets) and view.rules != self.table.rules:
                self._take(save.sit(self.table))  # the last round was played out under the table's old rules
            seat, steps = save.play(self.seat, move)
        except SeatTaken:
            self._take(save.sit(self.table))
            self._coaching = Coaching()
            raise
        self._take(seat)
        self._unseen_result = f"Last round: {view.settlement}" if self._skipped and view.settlement else ""
        if isinstance(move, Bets):
            self._coaching = Coaching()
        elif move in view.legal:  # another copy's win may have paid for a move that this view lacked
            self._coaching.decided(view, move)
        self._totals_before = sitting.totals
        if self.view.settlement:
            sitting.add(self.view.settlement)
            self.app.grade_rounds()
        if step := STEP_SECONDS[self.app.settings.animation]:
            views = [view, *(cast(V, each.view()) for each in steps)]
            self._playback.start(views, step, shuffle=isinstance(move, Bets) and self.shows_shuffle(views[1]))
        self.think()

    def think(self) -> None:
        """Start working out, in the background, whatever is now missing."""
        if self.app.settings.coach != "off":
            self.later(partial(self._coaching.think, self.view, self.app.background), "coach")

    def frame(self) -> Frame[V]:
        draft = self._betting.draft
        edges = self._edges.get(self.view.rules if self.view.in_round else self.table.rules, {})
        frame = (self._playback.frame or Frame(self.view, self.view))._replace(edges=edges)
        if self._playback.frame or self.view.in_round:
            return frame
        return frame._replace(
            draft=draft.bets, spot=draft.spot, on_shoe=self._deal_button(), on_spot=self._betting.click
        )

    def talk(self) -> Talk:
        """What the console and the panel say. Nothing, until the cards that it is about are on the felt."""
        view, settings, coaching = self.view, self.app.settings, self._coaching
        if self._playback.dealing:
            return Talk()
        welcome = f"Bets are {view.rules.limits_text()}. Space deals; ? teaches the game."
        return Talk(
            self.prompt() if view.in_round else str(view.settlement or welcome),
            self.notice,
            (not view.in_round and self._deal_refusal()) or self._unseen_result,
            settings.coach,
            coaching.wants_tip(view, settings),
            coaching.tip(view, settings),
            *coaching.reviewed(view, settings) or (None, None, 0),
        )

    def click_for(self, move: Move) -> Command | None:
        """The move as a click on the felt, while there is a round to make it in."""
        if self._playback.dealing or not self.view.in_round:
            return None
        return move_buttons((move,), self.seat.snapshot, self.make)[0]._replace(one_click=True)

    def buttons(self) -> list[Command]:
        """The left of the button row."""
        if self.view.in_round:
            return move_buttons(self.offered(self.view), self.seat.snapshot, self.make)
        return self._betting.buttons()

    def commands(self) -> Sequence[Command]:
        # A move or a deal that has no button now still answers to its key, with the reason.
        moves = move_buttons(self.seat.snapshot.MOVES, self.seat.snapshot, self.make)
        betting = () if self.view.in_round else (*self.buttons(), *self._betting.keys())
        deal = self._deal_button()
        if self._skipped and (self.view.in_round or not self.view.moves):
            deal = deal.idle()  # it was pressed to hurry the cards: nobody knew that a natural would end it
        return (*betting, *self._buy_in(), deal, *moves)

    def hints(self) -> Sequence[Command]:
        spot = self._betting.next_spot()
        if self.view.in_round or self._playback.dealing:
            spot = spot.idle()
        return (
            Command("t", "Tip", self._ask, self.app.settings.coach != "off"),
            *self.game_hints(),
            Command("l", "Log", partial(routes.log, self.app)),
            Command("o", "Options", partial(routes.options, self.app)),
            *[spot] * bool(self.table.rules.side_bets),
        )

    def exits(self) -> Sequence[Command]:
        return (
            Command("? f1", "Help", partial(routes.help_page, self.app, self.table.game)),
            Command("escape", "Lobby", partial(routes.lobby, self.app)),
            Command("q", "Quit", self.app.exit),
        )

    def status(self) -> Sequence[Span]:
        look, frame, net = self.app.look, self._frame(), self._totals.net
        counting = round((frame.view.bank - frame.before.bank) * (1 - frame.progress) / CHIP) * CHIP
        name = "Practice" if self.app.save.practice else "Session"
        bank = (f"Bank {dollars(frame.view.bank - counting)}", look.text.bold)
        return bank, (f"   {name} ", look.dim), (signed(net), look.money(net))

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
        self._skipped = self._playback.dealing
        self._playback.stop()

    def resumed(self) -> None:
        self.think()

    def on_mount(self) -> None:
        async def price() -> None:
            self.think()
            for rules in {self.view.rules, self.table.rules}:  # they differ if it was edited in mid-round
                self._edges[rules] = await self.app.background.run(spot_edges, rules)

        self.call_after_refresh(self.later, price, "edges")

    @property
    def _totals(self) -> Totals:
        return self._totals_before if self._playback.dealing else self.app.sitting.totals

    def _take(self, seat: Seat) -> None:
        self.seat = seat
        self.view = cast(V, seat.snapshot.view())

    def _deal_refusal(self) -> str | None:
        if self.seat.snapshot.broke:
            return f"You cannot cover the smallest bet here. B buys in for {dollars(BUY_IN)}."
        return self.table.rules.refusal(self._betting.draft.bets, self.view.bank)

    def _deal_button(self) -> Command:
        bets = self._betting.draft.bets
        deal = Command(
            "space enter",
            f"Deal {dollars(bets.total * CHIP)}",
            partial(self.make, bets),
            wager=True,
            lit=True,
        )
        if self._playback.dealing:
            return deal.idle()
        return deal._replace(enabled=not (self.view.in_round or self._deal_refusal()))

    def _buy_in(self) -> list[Command]:
        buy_in = Command(
            "b", "Buy in", lambda: self._take(self.app.save.buy_in(self.seat)), wager=True, lit=True
        )
        return [buy_in] * self.seat.snapshot.broke

    def _ask(self) -> None:
        if self.app.settings.coach == "off":
            self.notice = COACH_OFF
        elif not self.view.in_round and not self.view.moves:
            self.notice = "Ask for a tip once the cards are dealt."
        self._coaching.asked = None if self._coaching.asked == self.view else self.view

    def _paint_buttons(self, canvas: Canvas) -> None:
        if self._playback.dealing:
            shown = self._frame().view
            moves = move_buttons(self.offered(shown), self.seat.snapshot, self.make)
            # A quick click counts, but never for a hand that the felt has yet to show.
            seen = self.own_cards(shown) == self.own_cards(self.view)
            moves = [move._replace(enabled=False) if seen else move.idle() for move in moves]
            draw_buttons(canvas, moves, [self._deal_button()])
        else:
            (main,) = self._buy_in() or [self._deal_button()]
            draw_buttons(canvas, fitted(self.buttons(), canvas.width - button_width(main) - 1), [main])
