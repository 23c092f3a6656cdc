"""The day's score, its mistakes, and the result to paste."""

from datetime import date
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from cardtui.engine.money import dollars, signed
from cardtui.engine.table import Table
from cardtui.tour.daily.attempt import Attempt
from cardtui.tour.daily.book import DailyBook
from cardtui.tour.daily.marking import mark
from cardtui.tour.daily.score import Marked, Score
from cardtui.tour.daily.shoe import BLACKJACK, ROUNDS
from cardtui.ui.screens.daily.play import DailyPlay
from cardtui.ui.screens.daily.start import DailyPage
from cardtui.ui.screens.tour.drawing import Headline
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.ui.widgets.piece import Piece

_PRAISE = {
    20: "Flawless. The coach has nothing to add.",
    18: "Sharp. The pit boss is watching you.",
    15: "Solid. A few got away.",
    11: "The house thanks you for your visit.",
    0: "A hard shoe. The drills teach these very hands.",
}
"""By the lowest score that earns it."""


class ResultScreen(DailyPage):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "copy"),
        Binding("c", "chart"),
        Binding("a", "again"),
    ]

    _to_paste = ""

    def compose_body(self) -> ComposeResult:
        yield Piece(classes="headline")
        yield Static("The coach is going through your rounds…", id="praise")
        with Horizontal(id="summary"):
            yield Static(id="squares")
            yield Static(id="figures")
        with VerticalScroll():
            yield Static(id="slips")
        yield ButtonRow(
            ActionButton("Copy the result", "screen.copy", key="p", variant="primary", classes="big"),
            ActionButton("Chart", "screen.chart", key="c", classes="big"),
            ActionButton("Again, as practice", "screen.again", key="a", classes="big"),
        )

    def on_mount(self) -> None:
        if self.play.book and (score := self.play.book.score):
            self._show(score)
        else:
            self.judge()

    @work
    async def judge(self) -> None:
        score = await self.app.background.run(mark, self.day, self.play.attempt.rounds)
        self._show(score)
        if self.play.book:
            self.play.book.keep_score(score)
            self.app.trophies.count_challenges()

    def action_copy(self) -> None:
        if self._to_paste:
            self.app.copy_to_clipboard(self._to_paste)
            self.notice = "Copied, if this terminal allows it. It is also printed when you quit."

    def action_chart(self) -> None:
        self.open("chart", table=Table("daily shoe", BLACKJACK))

    def action_again(self) -> None:
        self.open("daily", play=DailyPlay(Attempt.new(self.day)))

    def _show(self, score: Score) -> None:
        book = self.play.book
        self._to_paste = score.to_paste(book.streak if book else None, ascii_only=self.app.look.ascii)
        self.app.parting_words = self._to_paste if book else self._after_todays_result(self._to_paste)
        self.query_one(Piece).show(Headline(f"{score.clean} of {ROUNDS}"))
        praise = next(words for least, words in _PRAISE.items() if score.clean >= least)
        self.query_one("#praise", Static).update(praise)
        self.query_one("#squares", Static).update(Content("\n\n").join(map(_squares, score.lines)))
        self.query_one("#figures", Static).update(_figures(score))
        self.query_one("#slips", Static).update(_slips(score))

    def _after_todays_result(self, practice: str) -> str:
        """Practice never takes the place of the result that counts."""
        today = DailyBook(self.app.save.database, date.today())
        if today.score is None:
            return practice
        return f"{today.score.to_paste(today.streak, ascii_only=self.app.look.ascii)}\n\n{practice}"


def _squares(line: tuple[Marked, ...]) -> Content:
    right, wrong = Content.styled(" ✓ ", "bold $page on $good"), Content.styled(" ✗ ", "bold $page on $bad")
    squares = Content(" ").join(right if marked.clean else wrong for marked in line)
    return Content.assemble((f"{line[0].game:>9} ", "$dim"), squares)


def _figures(score: Score) -> Content:
    figures = {
        "Rounds without a mistake": str(score.clean),
        "Your mistakes cost": dollars(score.cost),
        "Your result": signed(score.net),
        "The coach's, same cards": signed(score.coach_net),
    }
    lines = (Content.assemble(f"{name:<25}", (f"{figure:>8}", "bold")) for name, figure in figures.items())
    return Content("\n\n").join(lines)


def _slips(score: Score) -> Content:
    return Content("\n").join(
        Content.assemble((f"Round {number}: ", "bold $bad"), slip.words)
        for number, marked in enumerate(score.rounds, 1)
        for slip in marked.slips
    )
