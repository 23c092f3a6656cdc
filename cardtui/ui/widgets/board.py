"""A surface that shows a scene with a pool of pieces, so that nothing is mounted on a move."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from textual.geometry import NULL_OFFSET, NULL_SPACING, Offset, Region, Size
from textual.layout import DockArrangeResult, WidgetPlacement

from cardtui.ui.art.picture import Art
from cardtui.ui.widgets.ground import Ground
from cardtui.ui.widgets.piece import Clickable, Piece

_LAYER_DEPTH = 10_000


class Placed(NamedTuple):
    art: Art
    region: Region
    kind: type[Piece] = Piece
    click: Clickable | None = None
    layer: int = 0
    """Within a layer, a piece lies on those to its left."""
    enters: Offset | None = None
    """Where it slides in from."""
    leaves: Offset | None = None
    """Where it is swept to."""
    waits: bool = False
    """It tells of a card, so it changes only when that has landed."""


Scene = dict[Hashable, Placed]
"""A piece keeps its key from one scene to the next."""


def _unsteadiness(placed: Placed) -> tuple[bool, bool]:
    """The bottom layer stays, cards and spots stay for a round, and words and chips come and go."""
    return placed.layer > 0, placed.kind is Piece


class Board(Ground):
    DEFAULT_CSS = "Board { overflow: hidden hidden; }"
    ALLOW_SELECT = False

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._arrangement = DockArrangeResult([], set(), NULL_SPACING)
        self._in_use: dict[Hashable, Piece] = {}
        self._spare: defaultdict[type[Piece], list[Piece]] = defaultdict(list)

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        """The scene has placed every piece, and the spare ones are left out."""
        return self._arrangement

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
        if new and self.is_running:
            self.mount_all(new)
        return len(new)

    def place(self, scene: Scene) -> None:
        for key in self._in_use.keys() - scene.keys():
            piece = self._in_use.pop(key)
            piece.click = None
            self._spare[type(piece)].append(piece)
        if any(key not in self._in_use for key in scene):
            self._take_spares(scene)
        placements, changed = [], []
        # Textual repaints a widget whose place from the end of this list changes, so the steadiest go last.
        steadiest_first = sorted(self._in_use.items(), key=lambda each: _unsteadiness(scene[each[0]]))
        for key, piece in reversed(steadiest_first):
            placed = scene[key]
            if piece.take(placed.art, placed.click):
                changed.append(placed.region)
            depth = placed.layer * _LAYER_DEPTH + placed.region.x
            placements.append(WidgetPlacement(placed.region, NULL_OFFSET, NULL_SPACING, piece, depth))
        if changed:
            self.refresh(*changed)
        if placements != self._arrangement.placements:
            self._arrangement = DockArrangeResult(placements, set(self._in_use.values()), NULL_SPACING)
            # Asked by a child, the layout of the rest of the screen stays cached.
            next(iter(self.children), self).refresh(repaint=False, layout=True)

    def _take_spares(self, scene: Scene) -> None:
        new = {key: placed.kind for key, placed in scene.items() if key not in self._in_use}
        if any(count > len(self._spare[kind]) for kind, count in Counter(new.values()).items()):
            self.reserve(Counter(placed.kind for placed in scene.values()))
        for key, kind in new.items():
            self._in_use[key] = self._spare[kind].pop()
