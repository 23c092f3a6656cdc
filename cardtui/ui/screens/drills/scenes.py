"""What a drill shows on the felt."""

from textual.geometry import Region, Size

from cardtui.engine.money import CHIP, dollars
from cardtui.training.drills.catalogue import DECK_SECONDS, PASS_MARK
from cardtui.training.drills.question import BET, Question, Tray
from cardtui.training.drills.round import DrillRound
from cardtui.ui.art.bars import draw_bar
from cardtui.ui.art.cards import card_size
from cardtui.ui.canvas import Canvas, wrap
from cardtui.ui.commands import Command
from cardtui.ui.felt.shoe import draw_tray
from cardtui.ui.widgets.hands import Scene, Shown, draw_hands
from cardtui.ui.widgets.scroller import Pane


def draw_question(canvas: Canvas, question: Question, flash: int, turn: Command | None, screen: Size) -> None:
    """`turn` is set while there are cards to page through, and `flash` counts those pages."""
    look, size, middle = canvas.look, card_size(screen), canvas.height // 2
    if turn:
        cards = question.flashes[flash - 1] if flash else (None,)
        draw_hands(canvas, Scene([Shown(cards)]), size)
        gauge = Region(canvas.width // 2 - 15, middle + size.height // 2 + 2, 30, 1)
        canvas.fill(gauge, look.print, "·")
        draw_bar(canvas, gauge, flash / len(question.flashes), look.felt_gold)
        canvas.zone(Region(0, 0, canvas.width, canvas.height), turn)
        return
    if question.tray:
        _draw_tray(canvas, question.tray)
        middle = canvas.height - 2
    for number, row in enumerate(question.rows):
        area = Region(0, middle + 2 if number else middle - size.height - 2, canvas.width, size.height + 1)
        caption = ((row.caption.upper(), look.chalk),)
        draw_hands(canvas, Scene([Shown(row.cards, caption)]), size, caption_above=not number, band=area)
    canvas.centre(middle, (f"  {question.prompt}  ", look.lit))


def _draw_tray(canvas: Canvas, tray: Tray) -> None:
    look = canvas.look
    pitch = max(1, (canvas.height - 6) // tray.decks)
    if pitch > 4:
        pitch = min(pitch // 4 * 4, 16)
    height = pitch * tray.decks + 1
    area = Region(canvas.width // 2 - 8, max(2, (canvas.height - height - 1) // 2), 16, height)
    canvas.centre(
        area.y - 2, (f"DISCARDS from a shoe of {tray.decks} deck{'s' * (tray.decks > 1)}", look.print)
    )
    draw_tray(canvas, area, tray.discarded / tray.decks)
    for deck in range(1, tray.decks + 1):
        canvas.put(area.right, area.bottom - 1 - deck * pitch, "▔" if look.blocks else "~", look.print)
        canvas.put(area.right + 2, area.bottom - 1 - deck * pitch, str(deck), look.print)


def draw_report(canvas: Canvas, done: DrillRound, pane: Pane) -> None:
    look, answers = canvas.look, done.answers
    if not answers:
        canvas.centre(canvas.height // 2, ("Nothing is due for this drill at this table.", look.chalk))
        return
    width, share = min(canvas.width - 6, 110), done.correct / len(answers)
    # The same error twice over is listed once, and the costliest come first.
    wrong = sorted(
        {each.reply.text: each.reply for each in answers if not each.reply.right}.values(),
        key=lambda reply: -reply.cost,
    )
    lines = [
        (not at, line)
        for reply in wrong
        for at, line in enumerate(wrap(reply.brief or reply.text, width - 2))
    ]
    top = max(1, (canvas.height - len(lines) - 4) // 2)
    pen = look.lit if share >= PASS_MARK else look.pill(look.palette.coral)
    canvas.centre(top, (f"  {done.correct} OF {len(answers)} RIGHT: {share:.0%}  ", pen))
    pace = (
        f"{sum(each.seconds for each in answers) / len(answers):.1f} seconds{' each' * (len(answers) > 1)}."
    )
    pace += f" Aim for {DECK_SECONDS}." * bool(done.questions[0].flashes)
    cost = sum(each.reply.cost for each in answers)
    costs = f" At {dollars(BET * CHIP)} a hand, the errors cost {dollars(cost)}." * (cost > 0)
    canvas.centre(top + 2, (pace + costs, look.chalk))
    left = (canvas.width - max((len(line) for _, line in lines), default=0) - 2) // 2
    for y, (first, line) in enumerate(pane.in_view(canvas, lines, canvas.height - top - 4), top + 4):
        canvas.spans(
            left,
            y,
            ("✗ " if first else "  ", look.money(-1, on_felt=True)),
            (line, look.chalk._replace(style="")),
        )
