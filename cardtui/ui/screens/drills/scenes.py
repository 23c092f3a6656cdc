"""What a drill shows on the felt."""

from textual.app import ComposeResult
from textual.containers import Center, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.widgets import ProgressBar, Static

from cardtui.engine.money import CHIP, dollars
from cardtui.training.drills.catalogue import DECK_SECONDS, PASS_MARK
from cardtui.training.drills.question import BET, Question, Tray
from cardtui.training.drills.round import DrillRound
from cardtui.ui.art.print import Ink, Print
from cardtui.ui.art.shoe import TrayArt
from cardtui.ui.widgets.board import Board, Placed, Scene
from cardtui.ui.widgets.hand import Hand

_TRAY_WIDTH, _MOST_ROWS_A_DECK = 16, 16
_TRAY_FRAME = 2
"""The rows of the tray's title and its floor."""


def _lit(text: str, ground: str = "$gold") -> Content:
    return Content.styled(f"  {text}  ", f"$ink on {ground} bold")


class MarkedTray(Board):
    """The discard tray, with a mark beside it for each deck."""

    _tray: Tray | None = None

    def show(self, tray: Tray | None) -> None:
        self._tray, self.display = tray, tray is not None
        if not (tray and self.size):
            return
        rows_a_deck = max(1, min((self.size.height - _TRAY_FRAME) // tray.decks, _MOST_ROWS_A_DECK))
        height = rows_a_deck * tray.decks + _TRAY_FRAME
        glass = Region(
            (self.size.width - _TRAY_WIDTH) // 2, (self.size.height - height) // 2, _TRAY_WIDTH, height
        )
        scene: Scene = {"tray": Placed(TrayArt(tray.discarded / tray.decks), glass)}
        for deck in range(1, tray.decks + 1):
            mark = f"▔ {deck} decks" if deck == tray.decks > 1 else f"▔ {deck}"
            line = Region(glass.right, glass.bottom - 1 - deck * rows_a_deck, len(mark), 1)
            scene[deck] = Placed(Print((((mark, Ink.PRINT),),)), line)
        self.place(scene)

    def on_resize(self) -> None:
        self.show(self._tray)


class TwoHands(Vertical):
    """The prompt, between an upper hand and a lower one."""

    def compose(self) -> ComposeResult:
        yield Static(classes="caption", markup=False)
        yield Hand()
        yield Static(classes="prompt")
        yield Hand()
        yield Static(classes="caption", markup=False)

    def show(self, question: Question, *, missed: bool) -> None:
        right = " or ".join(answer for answer, reply in question.replies.items() if reply.right)
        prompt = (
            _lit(f"{question.prompt}  The answer: {right}", "$coral") if missed else _lit(question.prompt)
        )
        self.query_one(".prompt", Static).update(prompt, layout=False)
        rows = question.rows
        for row, hand, caption in zip(
            rows, self.query(Hand), self.query(".caption").results(Static), strict=True
        ):
            hand.show(row.cards)
            caption.update(row.caption.upper(), layout=False)


class Flashes(Vertical):
    """A deck, a few cards at a time. A click turns the next ones."""

    def compose(self) -> ComposeResult:
        yield Hand()
        yield Center(ProgressBar(show_eta=False, show_percentage=False))

    def show(self, question: Question, shown: int) -> None:
        self.query_one(Hand).show(question.flashes[shown - 1] if shown else (None,))
        self.query_one(ProgressBar).update(total=len(question.flashes), progress=shown)

    async def on_mouse_down(self) -> None:
        await self.run_action("screen.go_on")


class Prompt(Vertical):
    """A question with a number for its answer, under the discard tray if it has one."""

    def compose(self) -> ComposeResult:
        yield MarkedTray()
        yield Static(classes="prompt")

    def show(self, question: Question) -> None:
        self.query_one(MarkedTray).show(question.tray)
        self.query_one(Static).update(_lit(question.prompt))


class Report(VerticalScroll):
    def compose(self) -> ComposeResult:
        yield Static(id="score")
        yield Static(id="pace", markup=False)
        yield Center(Static(id="errors"))

    def show(self, done: DrillRound) -> None:
        score, pace, errors = self.query(Static)
        answers = done.answers
        if not answers:
            score.update("Nothing is due for this drill at this table.")
            pace.update("")
            errors.update("")
            return
        share = done.correct / len(answers)
        ground = "$gold" if share >= PASS_MARK else "$coral"
        score.update(_lit(f"{done.correct} OF {len(answers)} RIGHT: {share:.0%}", ground))
        pace.update(_pace(done))
        # The same error twice over is listed once, and the costliest come first.
        wrong = {answer.reply.text: answer.reply for answer in answers if not answer.reply.right}
        replies = sorted(wrong.values(), key=lambda reply: -reply.cost)
        errors.update(
            Content("\n").join(
                Content.assemble(("✗ ", "$felt-bad"), each.brief or each.text) for each in replies
            )
        )


def _pace(done: DrillRound) -> str:
    seconds = sum(answer.seconds for answer in done.answers) / len(done.answers)
    sentences = [f"{seconds:.1f} seconds each." if len(done.answers) > 1 else f"{seconds:.1f} seconds."]
    if done.questions[0].flashes:
        sentences.append(f"Aim for {DECK_SECONDS}.")
    if cost := sum(answer.reply.cost for answer in done.answers):
        sentences.append(f"At {dollars(BET * CHIP)} a hand, the errors cost {dollars(cost)}.")
    return " ".join(sentences)
