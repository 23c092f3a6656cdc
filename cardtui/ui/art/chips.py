"""Chips."""

from textual.geometry import Region

from cardtui.engine.money import CHIP, Cents, dollars
from cardtui.ui.canvas import Canvas, Span
from cardtui.ui.look import Look, Pen

_WIDTH = 5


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


def draw_stacks(canvas: Canvas, area: Region, cents: Cents) -> None:
    """The amount as piles of chips seen from the side, centred in the area."""
    piles, left = [], cents // CHIP
    for worth, colour, stripe in _denominations(canvas.look):
        count, left = divmod(left, worth)
        if count:
            piles.append((min(count, 2 * area.height), colour, stripe))
    piles = piles[: (area.width + 1) // (_WIDTH + 1)]
    x = area.x + (area.width + 1 - len(piles) * (_WIDTH + 1)) // 2
    for count, colour, stripe in piles:
        for column in range(_WIDTH):
            pixels = [stripe if column in ((1, 3), (2,))[level % 2] else colour for level in range(count)]
            for level in range(0, count, 2):
                above = pixels[level + 1] if level + 1 < count else None
                canvas.put(x + column, area.bottom - 1 - level // 2, "▄", Pen(pixels[level], above))
        x += _WIDTH + 1
