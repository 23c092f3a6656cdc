"""The top of the lobby: the name, and a hand of cards for each game."""

from collections.abc import Mapping

from textual.geometry import Region, Size

from cardtui.engine.notation import parse_cards
from cardtui.ui.art import logo
from cardtui.ui.art.cards import HUGE, LARGE, SMALL, draw_card
from cardtui.ui.canvas import Canvas
from cardtui.ui.commands import Command
from cardtui.ui.look import Pen

_HANDS = {"blackjack": parse_cards("As Kh"), "poker": parse_cards("Jd Qd Kd")}


def marquee_height(screen: Size) -> int:
    if screen.width >= 170 and screen.height >= 52:
        return 23
    if screen.width >= 150 and screen.height >= 46:
        return 17
    if screen.width >= 110 and screen.height >= 34:
        return 12 if screen.height < 42 else 14
    return 7 if screen.height < 27 else 9


def draw_marquee(canvas: Canvas, games: Mapping[str, Command]) -> None:
    look = canvas.look
    size = HUGE if canvas.height >= 23 else LARGE if canvas.height >= 12 else SMALL
    scale = 2 if canvas.height >= 17 else 1
    step = 4 if size is SMALL else size.width - 3 - 2 * (size is HUGE)
    widths = {game: size.width + step * (len(cards) - 1) for game, cards in _HANDS.items()}
    content = logo.WIDTH * scale + sum(widths.values())
    gap = min((canvas.width - content) // 4, 12)
    x = (canvas.width - content - 2 * gap) // 2
    y = (canvas.height - logo.HEIGHT * scale - 1) // 2 - (canvas.height > 7)
    logo.draw_logo(canvas, x, y, scale)
    middle = x + logo.WIDTH * scale // 2
    canvas.centre(y + logo.HEIGHT * scale + 1, ("Know what every move is worth", look.print), at=middle)
    x += logo.WIDTH * scale + gap
    roomy = scale > 1
    top = max(1, (canvas.height - size.height - 2 - roomy) // 2)
    for game, cards in _HANDS.items():
        for place, card in enumerate(cards):
            draw_card(canvas, Region(x + place * step, top, *size), card, over=place > 0)
        command = games[game]
        label = ((f"{command.key_label} ", look.felt_gold), (command.label, look.chalk))
        canvas.centre(top + size.height + roomy, *label, at=x + widths[game] // 2)
        canvas.zone(Region(x, top, widths[game], size.height + 1 + roomy), command)
        x += widths[game] + gap
    if look.blocks and canvas.height > 7:
        canvas.put(0, canvas.height - 1, "▄" * canvas.width, Pen(look.palette.rail))
