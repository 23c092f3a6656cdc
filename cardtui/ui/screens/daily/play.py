"""The daily shoe on the real table."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.content import Content

from cardtui.engine.errors import IllegalMove
from cardtui.engine.money import Cents, signed
from cardtui.engine.moves import Move
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.table import Table
from cardtui.engine.wagers import Wagers
from cardtui.tour.daily.attempt import BANK, FLAT_BET, Attempt
from cardtui.tour.daily.book import DailyBook
from cardtui.tour.daily.score import ROUNDS_A_LINE
from cardtui.tour.daily.shoe import GAMES, ROUNDS
from cardtui.ui.page import Page
from cardtui.ui.screens.table.host import Host

_ON_YOUR_OWN = "The daily shoe has no tips and no chart until the end."


@dataclass
class DailyPlay:
    """The attempt that the screens share. Practice has no book, and is not saved."""

    attempt: Attempt
    book: DailyBook | None = None

    @property
    def name(self) -> str:
        day = self.attempt.day
        words = f"{day:%A} {day.day} {day:%B} {day.year}"
        return words if self.book else f"{words}, practice"


class DailyHost(Host):
    title = "Daily shoe"
    felt = "#0c4a4a"
    fixed_bets = FLAT_BET
    has_tips = has_chart = False

    def __init__(self, play: DailyPlay) -> None:
        if play.attempt.changes_game:
            play.attempt = play.attempt.at_next_table()
        self._play = play
        self.snapshot = play.attempt.table
        self.table = Table(play.name, self.snapshot.rules)

    def play(self, move: Move | Wagers) -> Sequence[Snapshot]:
        attempt, steps = self._play.attempt.play(move if isinstance(move, Move) else FLAT_BET)
        if self._play.book:
            self._play.book.keep(attempt)
        self._play.attempt, self.snapshot = attempt, attempt.table
        return steps

    def status(self, bank: Cents) -> Content:
        return Content("")

    def strip(self) -> Content:
        attempt = self._play.attempt
        dots = (
            Content.assemble(
                ("●", "$accent") if number < attempt.played else ("·", "$dim"),
                "  " if (number + 1) % ROUNDS_A_LINE == 0 else " ",
            )
            for number in range(ROUNDS)
        )
        number = min(ROUNDS, attempt.played + (0 if attempt.table.settlement else 1))
        net = attempt.table.bank + attempt.table.staked - BANK
        return Content.assemble((f"Round {number} of {ROUNDS}   ", "bold"), *dots, f" Net {signed(net)}")

    def next_label(self) -> str | None:
        attempt = self._play.attempt
        if attempt.over:
            return "See your score"
        return f"On to {GAMES[attempt.played].game}" if attempt.changes_game else None

    def go_on(self, screen: Page) -> None:
        screen.open("daily", play=self._play)

    def round_shown(self, screen: Page) -> None:
        if self._play.attempt.over and self._play.book:
            screen.app.parting_words = "Today's shoe is played. See your score with: cardtui daily"

    def allow_tip(self) -> None:
        raise IllegalMove(_ON_YOUR_OWN)

    def open_chart(self, screen: Page) -> None:
        raise IllegalMove(_ON_YOUR_OWN)
