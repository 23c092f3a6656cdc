"""A surface that shows a scene with a pool of pieces, so that nothing is mounted on a move."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from textual.geometry import NULL_OFFSET, NULL_SPACING, Offset, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from cardtui.ui.art.picture import Art
from cardtui.ui.widgets.piece import Clickable, Piece


class Placed(NamedTuple):
    art: Art
    region: Region
    kind: type[Piece] = Piece
    click: Clickable | None = None
    layer: int = 0
    """Within a layer, a later piece lies on an earlier one."""
    enters: Offset | None = None
    """Where it slides in from."""
    leaves: Offset | None = None
    """Where it is swept to."""
    waits: bool = False
    """It tells of a card, so it changes only when that has landed."""


Scene = dict[Hashable, Placed]
"""A piece keeps its key from one scene to the next."""


class _SceneLayout(Layout):
    name = "scene"

    def __init__(self) -> None:
        self.placements: list[WidgetPlacement] = []

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        return list(self.placements)


class Board(Widget):
    DEFAULT_CSS = "Board { overflow: hidden hidden; }"
    ALLOW_SELECT = False

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._scene_layout = _SceneLayout()
        self._in_use: dict[Hashable, Piece] = {}
        self._spare: defaultdict[type[Piece], list[Piece]] = defaultdict(list)

    @property
    def layout(self) -> Layout:
        return self._scene_layout

    @property
    def pieces(self) -> Mapping[Hashable, Piece]:
        """Those in sight, by their keys in the scene."""
        return self._in_use

    def reserve(self, wanted: Mapping[type[Piece], int], at_most: int | None = None) -> int:
        """Mount pieces until there are this many of each kind. Returns how many that took."""
        held = Counter(type(child) for child in self.children)
        missing = [kind for kind, count in wanted.items() for _ in range(count - held[kind])]
        new = [kind() for kind in missing[:at_most]]
        for piece in new:
            self._spare[type(piece)].append(piece)
        if new:
            self.mount_all(new)
        return len(new)

    def place(self, scene: Scene) -> None:
        for key in self._in_use.keys() - scene.keys():
            piece = self._in_use.pop(key)
            piece.click = None
            self._spare[type(piece)].append(piece)
        if any(key not in self._in_use for key in scene):
            self._take_spares(scene)
        placements = []
        for order, (key, placed) in enumerate(scene.items()):
            piece = self._in_use[key]
            piece.show(placed.art, placed.click)
            depth = placed.layer * _LAYER_DEPTH + order
            placements.append(WidgetPlacement(placed.region, NULL_OFFSET, NULL_SPACING, piece, depth))
        if placements != self._scene_layout.placements:
            self._scene_layout.placements = placements
            self.children[0].refresh(repaint=False, layout=True)  # a child's request rearranges its parent

    def _take_spares(self, scene: Scene) -> None:
        new = {key: placed.kind for key, placed in scene.items() if key not in self._in_use}
        if any(count > len(self._spare[kind]) for kind, count in Counter(new.values()).items()):
            self.reserve(Counter(placed.kind for placed in scene.values()))
        for key, kind in new.items():
            self._in_use[key] = self._spare[kind].pop()


_LAYER_DEPTH = 1000
