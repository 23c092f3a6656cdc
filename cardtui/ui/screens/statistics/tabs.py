"""The figures on each tab of the statistics."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtui.engine.money import dollars, signed
from cardtui.storage.statistics import Statistics
from cardtui.strategy.chart import CELLS, Cell
from cardtui.training.summary import PART_NAMES, habit_text, poker_hands
from cardtui.ui.art.bars import draw_bar
from cardtui.ui.art.chart import draw_chart
from cardtui.ui.canvas import Canvas, Span, clip
from cardtui.ui.look import Look, Pen
from cardtui.ui.screens.statistics.plots import accuracy_points
from cardtui.ui.widgets.scroller import Pane

_WIDTH = 110
_HEAT = (0.5, 0.15, 0)
"""The shades, by a cell's cost as a share of the costliest cell's."""


def draw_nothing(canvas: Canvas, text: str) -> None:
    canvas.centre(canvas.height // 2, (text, canvas.look.dim))


def draw_bankroll(canvas: Canvas, statistics: Statistics) -> None:
    look, total = canvas.look, statistics.total
    tiles = [(PART_NAMES[name], (signed(cents), look.money(cents))) for name, cents in total.parts.items()]
    y = _draw_tiles(canvas, [("Net result", (signed(total.net), look.money(total.net))), *tiles], "=++")
    pushes = total.rounds - statistics.wins - statistics.losses
    played = f"{total.rounds:,} rounds: {statistics.wins:,} won, {statistics.losses:,} lost, {pushes:,} even"
    canvas.centre(y, (f"{played}; {dollars(statistics.wagered)} bet", look.dim))
    second = ("····" if look.outline else "━━━━", Pen(look.palette.second_line))
    legend = (
        ("━━━━", look.accent),
        (" what happened    ", look.text),
        second,
        (" what your decisions were worth", look.text),
    )
    canvas.centre(y + 1, *legend)


def draw_accuracy(canvas: Canvas, statistics: Statistics) -> None:
    look, total = canvas.look, statistics.total
    shares = [share for run in accuracy_points(statistics.series) if (share := run.accuracy) is not None]
    cost = sum(count.cents for count in statistics.faced.values())
    y = _draw_tiles(
        canvas,
        [
            ("Right", ("-" if total.accuracy is None else f"{total.accuracy:.1%}", look.accent)),
            ("Lately", (f"{shares[-1]:.1%}" if shares else "-", look.text.bold)),
            ("Mistakes", (f"{total.errors:,} of {total.decisions:,}", look.text.bold)),
            ("They cost", (dollars(cost), look.money(-cost))),
        ],
    )
    canvas.centre(y + 1, ("The share of decisions that were right, round by round", look.dim))


def draw_error_map(canvas: Canvas, statistics: Statistics) -> None:
    look, faced = canvas.look, statistics.faced
    errors: dict[str, int] = {}
    for habit in statistics.habits:
        errors[habit.situation] = errors.get(habit.situation, 0) + habit.times
    costs = [faced[name].cents for name in map(str, CELLS) if name in faced]
    if not costs:
        draw_nothing(canvas, "This map is of blackjack hands. Mistakes in poker are under Habits.")
        return
    worst = max(costs)

    def content(cell: Cell) -> Span:
        if str(cell) not in faced:
            return "·", look.faint
        if str(cell) not in errors:
            return "✓", look.good
        level = next(at for at, share in enumerate(_HEAT) if faced[str(cell)].cents >= share * worst)
        return str(errors[str(cell)]) if errors[str(cell)] < 10 else "9+", _heat_pen(look, level)

    area = draw_chart(canvas, content)
    x, y = area.x + 1, area.y + (area.height > 4)
    canvas.spans(
        x, y, ("· ", look.faint), ("not met   ", look.dim), ("✓ ", look.good), ("always right", look.dim)
    )
    canvas.put(x, y + 1, "Mistakes are counted, and shaded:", look.dim)
    shades = (" costly ", " middling ", " cheap ")
    canvas.spans(x, y + 2, *((text, _heat_pen(look, level)) for level, text in enumerate(shades)))


def draw_habits(canvas: Canvas, statistics: Statistics, pane: Pane) -> None:
    look, area = canvas.look, _column(canvas)
    if not statistics.habits:
        draw_nothing(canvas, "No mistakes so far.")
        return
    canvas.put(area.x, 1, "YOUR COSTLIEST HABITS", look.accent)
    canvas.right(area.right, 1, ('The drill "My mistakes" practises them', look.dim))
    rows = range(3, canvas.height - 1, 2)
    for y, habit in zip(rows, pane.in_view(canvas, statistics.habits, len(rows)), strict=False):
        canvas.put(
            area.x,
            y,
            clip(habit_text(habit.situation, habit.move, habit.advised), area.width - 11),
            look.text,
        )
        canvas.right(area.right, y, (dollars(habit.cost), look.money(-habit.cost)))
        times = (
            f"{habit.times:,} time{'s' * (habit.times > 1)} in {statistics.faced[habit.situation].times:,}"
        )
        canvas.put(area.x, y + 1, times, look.dim)
        draw_bar(
            canvas,
            Region(area.x + 22, y + 1, area.width - 33, 1),
            habit.cost / statistics.habits[0].cost,
            look.bad,
        )


def draw_bets(canvas: Canvas, statistics: Statistics) -> None:
    look, area = canvas.look, _column(canvas)
    rows: list[tuple[str, Span, Span, Span]] = [
        (name, (f"{times:,}", look.text), (dollars(staked), look.text), (signed(net), look.money(net)))
        for name, (times, staked, net) in statistics.bets.items()
    ]
    y = _draw_rows(canvas, area, 1, ("BET", "times", "bet", "result"), rows)
    if statistics.poker_hands:
        rows = [
            (
                name,
                (f"{seen:,}", look.text.bold),
                (f"{expected:,.1f}", look.text),
                (f"{chance:.2%}", look.dim),
            )
            for name, seen, expected, chance in poker_hands(statistics.poker_hands)
        ]
        _draw_rows(canvas, area, y + 1, ("POKER HAND", "seen", "expected", "chance"), rows)


def _column(canvas: Canvas) -> Region:
    width = min(canvas.width - 4, _WIDTH)
    return Region((canvas.width - width) // 2, 0, width, canvas.height)


def _heat_pen(look: Look, level: int) -> Pen:
    p = look.palette
    if look.outline:
        return Pen(p.text, style=("bold reverse", "bold underline", "")[level])
    return (Pen(p.paper, p.red).bold, look.pill(p.coral), look.pill(p.gold))[level]


def _draw_tiles(canvas: Canvas, tiles: Sequence[tuple[str, Span]], between: str = "") -> int:
    look, top = canvas.look, 1 + (canvas.height > 7)
    pitch = min(canvas.width // len(tiles), 28)
    left = (canvas.width + 1 - pitch * len(tiles)) // 2 + (pitch > 20)
    for number, (name, figure) in enumerate(tiles):
        tile = Region(left + number * pitch, top, pitch - 1 - 2 * (pitch > 20), 3)
        canvas.frame(tile, look.faint)
        canvas.centre(top, (f" {name} ", look.dim), at=tile.x + tile.width // 2)
        canvas.centre(top + 1, figure, at=tile.x + tile.width // 2)
        canvas.put(tile.right + (pitch > 20), top + 1, between[number : number + 1], look.dim)
    return top + 3


def _draw_rows(
    canvas: Canvas, area: Region, y: int, headers: Sequence[str], rows: Sequence[tuple[str, Span, Span, Span]]
) -> int:
    look, ends = canvas.look, (area.right - 36, area.right - 18, area.right)
    canvas.put(area.x, y, headers[0], look.accent)
    for end, header in zip(ends, headers[1:], strict=True):
        canvas.right(end, y, (header, look.dim))
    canvas.put(area.x, y + 1, "─" * area.width, look.faint)
    for row, (name, *figures) in enumerate(rows, y + 2):
        canvas.put(area.x, row, name, look.text)
        for end, figure in zip(ends, figures, strict=True):
            canvas.right(end, row, figure)
    return y + 2 + len(rows)
