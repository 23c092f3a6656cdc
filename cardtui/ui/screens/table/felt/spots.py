"""The betting spots, and the chips that come and go on them."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from cardtui.engine.money import CHIP, Cents, signed
from cardtui.engine.moves import Spot
from cardtui.engine.settlement import Part, Result
from cardtui.ui.art.chips import Pile
from cardtui.ui.art.felt import SpotArt
from cardtui.ui.art.print import Ink, Print, Span, Spans, first_that_fits
from cardtui.ui.screens.table.draft import Place
from cardtui.ui.screens.table.felt.plan import Plan, share_out
from cardtui.ui.screens.table.felt.sight import GameView, Sight
from cardtui.ui.widgets.board import Placed, Scene
from cardtui.ui.widgets.piece import Clickable
from cardtui.ui.widgets.table_pieces import BetSpot

CHIPS_LAYER = 3
SPOT_WIDTH = 9
"""The least that a spot is comfortable in."""
_SHORT_NAMES = {Spot.PERFECT_PAIRS: "PAIRS", Spot.SIX_CARD_BONUS: "6 CARD"}
_EXTRAS = {Part.ANTE_BONUS: "bonus ", Part.PERK: "perk "}


class LaidSpot(NamedTuple):
    key: Hashable
    names: tuple[str, ...]
    """The longest first."""
    stake: Cents
    results: tuple[Result, ...] = ()
    """Those that have been settled in sight."""
    note: str = ""
    chosen: bool = False
    click: Clickable | None = None

    @property
    def standing(self) -> Cents:
        return max(0, self.stake + sum(min(result.net, 0) for result in self.results))

    @property
    def won(self) -> Cents:
        return sum(max(result.net, 0) for result in self.results)


def bet_spot(sight: Sight[GameView], place: Place, stake: Cents, parts: tuple[Part, ...]) -> LaidSpot:
    """One of the opening bets: the next round's while betting, and otherwise `stake` and its results."""
    draft, (box, spot) = sight.draft, place
    name = sight.view.rules.spot_name(spot)
    names = (name.upper(), _SHORT_NAMES.get(spot, name.upper()))
    open_for_bets = sight.can_bet and spot in draft.spots and box < len(draft.boxes)
    chosen, click = open_for_bets and draft.place == place, None
    edge = sight.edges.get(spot)
    if open_for_bets:
        does = f"raise {name}" if chosen or not draft.boxes[box][spot] else f"pick {name}"
        costs = "" if edge is None else f" House {edge_text(edge)}."
        hint = f"Click to {does}; right-click to take a chip back.{costs}"
        click = Clickable(f"spot({box}, '{spot}')", hint, f"spot_back({box}, '{spot}')")
    if sight.betting:
        note = edge_text(edge) if chosen and edge is not None else ""
        return LaidSpot(place, names, draft.boxes[box][spot] * CHIP, (), note, chosen, click)
    return LaidSpot(place, names, stake, results_on(sight, place, parts), "", chosen, click)


def results_on(sight: Sight[GameView], place: Place, parts: tuple[Part, ...]) -> tuple[Result, ...]:
    return tuple(
        result for result in sight.paid if (result.box, result.spot) == place and result.part in parts
    )


def edge_text(edge: float) -> str:
    return f"edge {edge:.2%}"


def lay_spots(sight: Sight[GameView], boxes: Sequence[Sequence[LaidSpot]], plan: Plan) -> Scene:
    area = plan.spots
    if sight.recap:
        inks = (Ink.LIT, Ink.CHALK, Ink.CHALK)
        lines = tuple(
            ((f"  {line}  " if ink is Ink.LIT else line, ink),)
            for line, ink in zip(sight.recap[: area.height], inks, strict=False)
        )
        return {
            "recap": Placed(Print(lines), area.shrink(((area.height - len(lines)) // 2, 0, 0, 0)), layer=1)
        }
    scene: Scene = {}
    needs = [[_need(spot) for spot in box] for box in boxes]
    widest = 26 if area.height > 6 else 22
    for box, own_needs, column in zip(
        boxes, needs, share_out([sum(each) for each in needs], area, area.width), strict=True
    ):
        if len(boxes) > 1 and column.width >= sum(own_needs) + 2:
            column = column.shrink((0, 1, 0, 1))
        for spot, need, ring in zip(box, own_needs, share_out(own_needs, column, widest), strict=True):
            margin = 1 if ring.width >= max(need + 2, 2 * SPOT_WIDTH) else 0
            _lay_spot(scene, sight, spot, ring.shrink((0, margin, 0, margin)), plan)
    return scene


def _need(spot: LaidSpot) -> int:
    labels = (Pile(spot.stake).label, Pile(spot.won, won=True).label if spot.won else "")
    return max(len(spot.names[-1]) + 2, max(map(len, labels)) + 3, 7)


def _lay_spot(scene: Scene, sight: Sight[GameView], spot: LaidSpot, ring: Region, plan: Plan) -> None:
    title = next((name for name in spot.names if len(name) + 2 <= ring.width), spot.names[-1])
    framed = ring.height > 2
    note: Spans = ((f" {spot.note} ", Ink.PRINT),)
    if not framed:  # the note shares the title's row
        note = ((title, Ink.LIT if spot.chosen else Ink.PRINT), *note)
    footer = first_that_fits(
        _outcomes(spot.results) or ((note,) if spot.note else ()), ring.width - (2 if framed else 0)
    )
    scene[spot.key, "ring"] = Placed(SpotArt(title, footer, spot.chosen), ring, BetSpot, spot.click, 1)

    inside = ring.shrink((1, 1, 1, 1) if framed else (1, 0, 0, 0))
    piles = {"stake": Pile(spot.standing), "won": Pile(spot.won, won=True)}
    sizes = {name: pile.size(inside.size) for name, pile in piles.items() if pile.cents}
    side_by_side = sum(size.width + 1 for size in sizes.values()) - 1 <= inside.width
    x = inside.x + (inside.width - sum(size.width + 1 for size in sizes.values()) + 1) // 2
    for name, size in sizes.items():
        region = _resting(inside, size, x if side_by_side else None)
        x += size.width + 1
        player = Offset(region.x, plan.size.height - size.height)
        source = _dealer(plan, size) if name == "won" else player
        leaves = player if sight.over else None
        if side_by_side or name == "won" or len(sizes) == 1:
            scene[spot.key, name] = Placed(
                piles[name], region, click=spot.click, layer=CHIPS_LAYER, enters=source, leaves=leaves
            )
    if (
        sight.moving
        and not sight.twinkle
        and sight.paid
        and (last := sight.paid[-1]) in spot.results
        and last.net < 0
    ):
        size = Pile(-last.net).size(inside.size)
        swept = Region(*_dealer(plan, size), *size)
        scene[last, "lost"] = Placed(
            Pile(-last.net), swept, layer=CHIPS_LAYER, enters=_resting(inside, size, None).offset
        )


def _resting(inside: Region, size: Size, x: int | None) -> Region:
    x = inside.x + (inside.width - size.width) // 2 if x is None else x
    return Region(x, inside.y + (inside.height - size.height + 1) // 2, *size)


def _dealer(plan: Plan, size: Size) -> Offset:
    """The dealer's chips are just out of sight."""
    return Offset((plan.size.width - size.width) // 2, -size.height)


def outcome(net: Cents, nothing: str = "push") -> Span:
    return (
        f" {signed(net) if net else nothing} ",
        Ink.WON if net > 0 else Ink.LOST if net < 0 else Ink.LEVEL,
    )


def _outcomes(results: tuple[Result, ...]) -> tuple[Spans, ...]:
    """Each result where there is room, and else their sum. Only a bet that pushed is called a push."""
    if not results:
        return ()
    wins = [result for result in results if result.net > 0]
    if wins and all(result.net >= 0 for result in results):  # their pile has the amount
        whys = (win.why if win.part is Part.SIDE else _EXTRAS.get(win.part, "win").strip() for win in wins)
        return ((f" {' + '.join(dict.fromkeys(whys)).upper()} ", Ink.WON),), ((" WIN ", Ink.WON),)
    each = tuple(outcome(result.net) for result in results)
    named = tuple(
        (f" {_EXTRAS.get(result.part, '')}{text[1:]}", ink)
        for result, (text, ink) in zip(results, each, strict=True)
    )
    pushed = not any(result.net for result in results)
    text, ink = outcome(sum(result.net for result in results), "push" if pushed else "even")
    return named, each, ((text, ink),), ((text.strip(), ink),)
