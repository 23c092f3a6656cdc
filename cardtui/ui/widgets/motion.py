"""The scenes between one scene and the next."""

from dataclasses import replace

from textual.geometry import Offset, Region

from cardtui.ui.art.cards import CardArt
from cardtui.ui.widgets.board import Placed, Scene

_IN_THE_AIR = 9
_LANDED = 0.7
"""Words change only once the card that they are about has nearly landed."""


def between(before: Scene, after: Scene, progress: float) -> Scene:
    eased = 1 - (1 - progress) ** 3
    scene: Scene = {}
    for key, old in before.items():
        if key not in after and old.leaves is not None:
            scene[key] = _moved(old, old.region.offset, old.leaves, progress**3)._replace(click=None)
    for key, new in after.items():
        if key in before:
            scene[key] = _changing(before[key], new, progress, eased)
        elif new.enters is not None:
            scene[key] = _moved(new, new.enters, new.region.offset, eased)._replace(layer=_IN_THE_AIR)
        elif progress >= _LANDED or not new.waits:
            scene[key] = new
    return scene


def _changing(old: Placed, new: Placed, progress: float, eased: float) -> Placed:
    if old is new or old == new:
        return new
    if new.waits and progress < _LANDED:
        return old
    if old.region.size != new.region.size:
        return new
    if (
        isinstance(old.art, CardArt)
        and isinstance(new.art, CardArt)
        and old.art.card is None
        and new.art.card
    ):
        return _turning(old.art, new, progress)
    return _moved(new, old.region.offset, new.region.offset, eased)


def _turning(back: CardArt, face: Placed, progress: float) -> Placed:
    """The back narrows to an edge, and the face widens from it."""
    inset = round((face.region.width - 1) // 2 * (1 - abs(2 * progress - 1)))
    assert isinstance(face.art, CardArt)
    art = back if progress < 0.5 else replace(face.art, edge_on=inset > 0)
    return face._replace(art=art, region=face.region.shrink((0, inset, 0, inset)))


def _moved(placed: Placed, start: Offset, end: Offset, share: float) -> Placed:
    x, y = (round(first + (last - first) * share) for first, last in zip(start, end, strict=True))
    return placed._replace(region=Region(x, y, *placed.region.size))
