"""Chips."""

from textual.geometry import Region

from cardtui.engine.money import CHIP, Cents, dollars
from cardtui.ui.canvas import Canvas, Span
from cardtui.ui.look import Look, Pen

_WIDTH, HEIGHT = 7, 3
_MOST = 4


def _denominations(look: Look) -> tuple[tuple[int, str, str], ...]:
    """Value, colour and stripe, as casinos have them."""
    p = look.palette
    return (
        (1000, p.gold, p.ink),
        (500, p.violet, p.ink),
        (100, p.ink, p.paper),
        (25, p.mint, p.ink),
        (5, p.red, p.paper),
        (1, p.paper, p.blue),
    )


def chip(look: Look, cents: Cents) -> tuple[Span, ...]:
    """An amount on one chip, coloured as the largest in it."""
    denominations = _denominations(look)
    _, colour, stripe = next((each for each in denominations if each[0] * CHIP <= cents), denominations[-1])
    face = Pen(stripe, colour).bold
    if not look.blocks:
        return ((f"({dollars(cents)})", face),)
    return ("▐", Pen(colour)), (f"╏{dollars(cents)}╏", face), ("▌", Pen(colour))


def draw_chips(canvas: Canvas, area: Region, cents: Cents) -> None:
    """The amount as chips lying on the felt, the largest first, overlapping where they must."""
    chips, left = [], cents // CHIP
    for denomination in _denominations(canvas.look):
        count, left = divmod(left, denomination[0])
        chips += [denomination] * min(count, _MOST)
    chips = chips[: 1 + (area.width - _WIDTH) // 2]
    step = min(_WIDTH + 1, (area.width - _WIDTH) // max(len(chips) - 1, 1))
    x = area.x + (area.width - _WIDTH - step * (len(chips) - 1)) // 2
    for place, (worth, colour, stripe) in reversed(list(enumerate(chips))):
        at, top = x + place * step, area.bottom - HEIGHT
        for y, half, rim in ((top, "▄", "▀"), (top + 2, "▀", "▄")):
            canvas.spans(at, y, (half, Pen(colour)), (f"  {rim}  ", Pen(stripe, colour)), (half, Pen(colour)))
        canvas.put(at, top + 1, f"▌{worth if worth < 1000 else '1K':^5}▐", Pen(stripe, colour).bold)
