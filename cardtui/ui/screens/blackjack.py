"""Blackjack at the table."""

from collections.abc import Sequence
from functools import partial

from cardtui.engine.blackjack.play import HAND_MOVES, INSURANCE_PAYS
from cardtui.engine.blackjack.snapshot import INSURANCE_MOVES
from cardtui.engine.blackjack.tally import Counts
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.money import dollars
from cardtui.engine.moves import Bets, Move
from cardtui.engine.table import Table
from cardtui.storage.progress import COUNT_CHECKS, note_answer
from cardtui.storage.save import Seat
from cardtui.training.advice import current_cell
from cardtui.training.prices import next_edge
from cardtui.ui import routes
from cardtui.ui.commands import Command
from cardtui.ui.felt.base import Frame
from cardtui.ui.felt.blackjack import BlackjackFelt
from cardtui.ui.screens.table.console import Talk
from cardtui.ui.screens.table.count_check import QUESTION, CountCheck
from cardtui.ui.screens.table.screen import TableScreen


class BlackjackScreen(TableScreen[BlackjackView]):
    FELT = BlackjackFelt

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table, seat)
        self._next_edge: tuple[Counts, float] | None = None
        self._check = CountCheck()
        self._check_run: int | None = None

    def offered(self, view: BlackjackView) -> Sequence[Move]:
        return INSURANCE_MOVES if view.offering_insurance else HAND_MOVES

    def prompt(self) -> str:
        if self.view.offering_insurance:
            cost = dollars(self.seat.snapshot.price(Move.INSURE))
            return f"Insurance costs {cost}, and pays {INSURANCE_PAYS} to 1 if the dealer has blackjack."
        lost = " The insurance is lost." * (self.view.moves[-1:] == (Move.INSURE,) and self.view.rules.peek)
        return f"You have {current_cell(self.view)}.{lost}"

    def game_hints(self) -> Sequence[Command]:
        view = self.view
        return (
            Command(
                "c", "Chart", lambda: routes.chart(self.app, self.table.name, view.rules, current_cell(view))
            ),
            Command("v", "Count", self._toggle_count),
        )

    def own_cards(self, view: BlackjackView) -> object:
        return view.hands

    def shows_shuffle(self, dealt: BlackjackView) -> bool:
        return dealt.shuffled and not dealt.rules.shuffles_every_round

    def frame(self) -> Frame[BlackjackView]:
        frame = super().frame()
        shoe, edge = self._next_edge or (None, None)
        return frame._replace(
            show_count=self.app.settings.show_count,
            next_edge=edge if not frame.view.in_round and shoe == frame.view.next_shoe else None,
            on_shoe=frame.on_shoe or self.click_for(Move.HIT),
        )

    def make(self, move: Move | Bets) -> None:
        super().make(move)
        self._check.moved(self.view, self.app.settings)

    def buttons(self) -> list[Command]:
        if entry := self._check.entry:
            # Until something is entered, Enter deals as it always does.
            return [*entry.buttons(), *[Command("enter", "Answer", self._answer_check)] * entry.touched]
        return super().buttons()

    def commands(self) -> Sequence[Command]:
        return (*(self._check.entry.commands() if self._check.entry else ()), *super().commands())

    def talk(self) -> Talk:
        talk = super().talk()
        return talk._replace(aside=QUESTION) if self._check.entry and talk.message else talk

    def think(self) -> None:
        super().think()
        view = self.view
        if self.app.settings.show_count and not view.in_round and not view.rules.shuffles_every_round:
            self.later(partial(self._price_shoe, view), "shoe")

    async def _price_shoe(self, view: BlackjackView) -> None:
        edge = await self.app.background.run(next_edge, view.rules, view.next_shoe, self.app.settings.grading)
        self._next_edge = view.next_shoe, edge

    def _answer_check(self) -> None:
        right, seconds, self.notice = self._check.answer()
        database = self.app.save.database
        self._check_run = note_answer(database, COUNT_CHECKS, self._check_run, right=right, seconds=seconds)

    def _toggle_count(self) -> None:
        self._check.entry = None
        self.app.change_settings(show_count=not self.app.settings.show_count)
        self.think()
