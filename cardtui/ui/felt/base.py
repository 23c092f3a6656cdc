"""What the felts of all games share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Region, Size
from textual.widget import Widget

from cardtui.engine.money import CHIP, signed
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.snapshot import View
from cardtui.ui.art.cards import HUGE, LARGE, card_size
from cardtui.ui.canvas import Canvas, Span
from cardtui.ui.commands import Command
from cardtui.ui.felt.spots import Circle, draw_spots
from cardtui.ui.look import Look, Pen
from cardtui.ui.widgets.hands import Scene, Shown
from cardtui.ui.widgets.painted import Painted

V = TypeVar("V", bound=View)


class Frame(NamedTuple, Generic[V]):
    view: V
    before: V
    progress: float = 1
    """How far the table has moved on from `before`."""
    shuffling: bool = False
    draft: Bets | None = None
    """The next round's bets, while they can be changed."""
    spot: Spot = Spot.MAIN
    edges: Mapping[Spot, float] = {}
    show_count: bool = False
    next_edge: float | None = None
    on_shoe: Command | None = None
    on_spot: Callable[[Spot], Command] | None = None
    on_raise: Command | None = None
    """A click on poker's Play spot."""


class Felt(Vertical, Generic[V]):
    def __init__(self, frame: Callable[[], Frame[V]]) -> None:
        super().__init__()
        self.frame = frame
        self._spots = Painted(self._paint_spots, ground="felt")

    @property
    def look(self) -> Look:
        return self._spots.app.look

    def surface(self) -> Iterable[Widget]:
        """Everything above the betting spots."""
        raise NotImplementedError

    def circles(self, frame: Frame[V]) -> list[Circle]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.surface()
        yield self._spots

    def fit(self, size: Size) -> None:
        self._spots.styles.height = {HUGE: 9, LARGE: 7}.get(card_size(size), 3)

    def scene(self, hands: Callable[[V], list[Shown]]) -> Scene:
        frame = self.frame()
        return Scene(hands(frame.view), hands(frame.before) if frame.progress < 1 else (), frame.progress)

    def circle(self, frame: Frame[V], spot: Spot, staked: int, net: int | None, note: str = "") -> Circle:
        """A spot's circle: the next bet between rounds, and otherwise the chips at stake."""
        draft, edge = frame.draft, frame.edges.get(spot)
        return Circle(
            frame.view.rules.spot_name(spot),
            draft[spot] * CHIP if draft else staked,
            None if draft and draft[spot] != frame.view.bets[spot] else net,  # that was another bet's
            note or ("" if edge is None else f"edge {edge:.2%}"),
            chosen=bool(draft) and frame.spot is spot,
            click=frame.on_spot(spot) if frame.on_spot else None,
        )

    def _paint_spots(self, canvas: Canvas) -> None:
        look, area = canvas.look, Region(0, 0, canvas.width, canvas.height)
        if area.height > 3:
            area = area.shrink((0, 0, 1, 0))
            if look.blocks:
                canvas.put(0, area.bottom, "▄" * canvas.width, Pen(look.palette.rail))
        draw_spots(canvas, area, self.circles(self.frame()))


def result_pill(canvas: Canvas, view: View, praise: str = "") -> tuple[Span, ...]:
    """The round's net result, if it has one."""
    if not view.settlement:
        return ()
    look, net = canvas.look, view.settlement.net
    if net > 0:
        return ((f"  {praise or 'YOU WIN'} {signed(net)}  ", look.lit),)
    if net < 0:
        return ((f"  YOU LOSE {signed(net)}  ", look.pill(look.palette.coral)),)
    pushed = not any(result.net for result in view.settlement.results)
    return (("  PUSH  " if pushed else "  YOU BREAK EVEN  ", look.pill(look.palette.dull_paper)),)
