"""What both games show alike: the rim, the band with the round's result, the shuffle and the perks."""

from textwrap import wrap

from textual.geometry import Offset, Region

from cardtui.engine.money import CHIP, Cents, dollars, signed
from cardtui.engine.perks import Perk
from cardtui.engine.snapshot import View
from cardtui.ui.art.cards import CardArt
from cardtui.ui.art.felt import Band, BandWords, Cheer, Rim
from cardtui.ui.art.lettering import SHORT, TALL, WIDE
from cardtui.ui.art.print import Ink, Print, Spans, width_of
from cardtui.ui.screens.table.felt.plan import Plan
from cardtui.ui.screens.table.felt.sight import GameView, Sight
from cardtui.ui.widgets.board import Placed, Scene
from cardtui.ui.widgets.piece import Clickable
from cardtui.ui.widgets.playing_card import PlayingCard

DEAL = Clickable("deal", "Click to deal.", once=True)
_OVERLAY_LAYER = 8
_WINS = ((20, "Jackpot!"), (5, "Huge win!"), (2, "Big win!"))
"""By how many times the opening bets were won."""
_GRAND = 5
_ROWS_FOR_AN_ARC, _BESIDE_THE_CAPTION = 3, 10
_WIDEST_PERK = 32


def praise(view: View, hand: str) -> str:
    """What to cheer a finished round with, if anything. `hand` names a rare hand of the player's."""
    if not view.settlement or view.settlement.net <= 0:
        return ""
    return f"{hand}!" if hand else next((words for least, words in _WINS if _times_won(view) >= least), "")


def _times_won(view: View) -> float:
    """Of all that the bank had to cover, so that a plain win at poker is one time."""
    return view.settlement.net / max(view.rules.cover(view.wagers), CHIP) if view.settlement else 0


def result_pill(view: View, words: str = "") -> Spans:
    if not view.settlement or not view.settlement.results:
        return ()
    net = view.settlement.net
    if net > 0:
        return ((f" ◆ {words.upper().rstrip('!') or 'YOU WIN'} {signed(net)} ◆ ", Ink.WON),)
    if net < 0:
        return ((f"  You lose {dollars(-net)}  ", Ink.LOST),)
    pushed = not any(result.net for result in view.settlement.results)
    return (("  PUSH  " if pushed else "  YOU BREAK EVEN  ", Ink.LEVEL),)


def lay_middle(
    sight: Sight[GameView], plan: Plan, band: Region, words: Spans, cheer: str, *, news: bool
) -> Scene:
    """`words` go on the band. Where there is no room for one, `news` goes beside the dealer's caption."""
    scene: Scene = {"rim": Placed(Rim(plan.rim_power), plan.rim)} if plan.rim else {}
    if sight.riffle:
        words, news = (("  SHUFFLING  ", Ink.LIT),), True
        scene |= _riffle(plan, sight.riffle)
    elif sight.over and (pill := result_pill(sight.view, cheer)):
        words, news = pill, True
    width = width_of(words)
    centred = (plan.size.width - width) // 2
    if sight.over and cheer and (lettering := _lettering(sight, plan, band, cheer)):
        scene["cheer"] = lettering
    elif band.width == plan.size.width and band.height >= _ROWS_FOR_AN_ARC:
        scene["band"] = Placed(Band(), band)
        scene["words"] = Placed(
            BandWords(words), Region(centred, band.bottom - 2, width, 1), layer=1, waits=True
        )
    elif band:
        row = Region(centred, band.y + (band.height - 1) // 2, width, 1)
        scene["words"] = Placed(Print((words,)), row, layer=1, waits=True)
    elif news:
        row = Region(
            min(plan.size.width // 2 + _BESIDE_THE_CAPTION, plan.size.width - width),
            plan.dealer.bottom,
            width,
            1,
        )
        scene["words"] = Placed(Print((words,)), row, layer=4, waits=True)
    return scene


def _lettering(sight: Sight[GameView], plan: Plan, band: Region, words: str) -> Placed | None:
    """Words that do not fit between the cards lie over them for a moment, and then the amount stays."""
    assert sight.view.settlement
    amount = signed(sight.view.settlement.net)
    rare = words not in (each for _, each in _WINS)
    fonts = (TALL, WIDE, SHORT) if rare or _times_won(sight.view) >= _GRAND else (SHORT,)
    gap = Region(band.x, plan.dealer.bottom, band.width, (plan.seats or plan.own).y - plan.dealer.bottom)
    across = Region(0, gap.y, plan.size.width, max(gap.height, SHORT.rows))
    choices = [(Cheer(words, amount, font, sight.twinkle), gap) for font in fonts]
    if sight.twinkle:
        choices += [(Cheer(words, amount, font, sight.twinkle), across) for font in fonts]
    choices += [
        (Cheer(amount, "", TALL) if font is TALL else Cheer("Win!", amount, font), gap) for font in fonts
    ]
    for art, room in choices:
        rows = art.font.rows + (0 if art.font is SHORT else 1)  # the larger letters need room to breathe
        if art.width <= room.width and rows <= room.height:
            caption = 1 if room.height > art.font.rows + 1 else 0  # the dealer's stays in sight if it can
            return Placed(art, room.shrink((caption, 0, 0, 0)), layer=_OVERLAY_LAYER)
    return None


def _riffle(plan: Plan, riffle: int) -> Scene:
    """Two packs that part and come together."""
    size = plan.dealer_card
    middle, scene = plan.dealer.x + (plan.dealer.width - size.width) // 2, Scene()
    for depth in (3, 2, 1):
        for side in (-1, 1):
            x = middle + side * (depth + size.width // 2 if riffle % 2 else depth - 1)
            start = Region(middle, plan.dealer.y, *size).offset
            region = Region(x, plan.dealer.y, *size)
            scene["riffle", depth, side] = Placed(CardArt(None), region, PlayingCard, layer=5, enters=start)
    return scene


def lay_perks(sight: Sight[GameView], area: Region, overflow: Region | None = None) -> Scene:
    """The perks held, with their words if there is room in `area` and then in `overflow`."""
    perks = sight.view.rules.held_perks
    width = min(area.width - 2, _WIDEST_PERK)
    paid = {perk: sum(result.net for result in sight.paid if result.perk == perk.id) for perk in perks}
    blocks = {perk: _perk_lines(perk, paid[perk], width) for perk in perks}
    corners = _stacked([len(lines) for lines in blocks.values()], (area, overflow) if overflow else (area,))
    if len(corners) < len(perks):
        if len(perks) > area.height:  # one that pays is never left out
            perks = tuple(sorted(perks, key=lambda perk: not paid[perk]))[: area.height]
        blocks = {perk: blocks[perk][:1] for perk in perks}
        corners = _stacked([1] * len(perks), (area,))
    scene = Scene()
    for (perk, lines), corner in zip(blocks.items(), corners, strict=True):
        region = Region(*corner, width_of(lines[0]), len(lines))
        click = Clickable(f"explain('{perk.id}')", f"{perk.name}: {perk.text}")
        scene[perk.id] = Placed(Print(lines, centred=False), region, click=click, layer=_OVERLAY_LAYER + 1)
    return scene


def _perk_lines(perk: Perk, paid: Cents, width: int) -> tuple[Spans, ...]:
    title = f" {perk.name} {signed(paid)} " if paid else f" ◆ {perk.name} "
    words = (((f" {line}", Ink.PRINT),) for line in wrap(perk.text, width - 1))
    return (((title.ljust(width), Ink.WON if paid else Ink.LEVEL),), *words)


def _stacked(heights: list[int], areas: tuple[Region, ...]) -> list[Offset]:
    """The corners of as many blocks as fit, down each area in turn."""
    corners: list[Offset] = []
    for area in areas:
        y = area.y
        while len(corners) < len(heights) and y + heights[len(corners)] <= area.bottom:
            corners.append(Offset(area.x + 1, y))
            y += heights[len(corners) - 1]
    return corners
