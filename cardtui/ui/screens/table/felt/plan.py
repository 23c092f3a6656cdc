"""How the felt's height is shared out, from the dealer at the top to the rim."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from cardtui.ui.art.cards import HUGE, LARGE, MEDIUM, MINI, SMALL, TILE

SIDE_WIDTH = 22
"""Each side of the dealer: the tray and the count, the shoe, or a pay table."""
_RIM_POWERS = (4, 6, 14)
"""From the roundest, which needs three rows to itself, to the squarest, which needs one."""
_ROOMY_SPOTS = 5
_NO_CARD = Size(0, 0)


class _Heights(NamedTuple):
    dealer: Size
    band: int
    own: Size
    spots: int
    rim: int = 0
    others: Size = _NO_CARD
    sag: int = 0
    """How much lower the middle seats are than the outer ones."""

    @property
    def seats(self) -> int:
        return self.others.height + 1 + self.sag if self.others.height else 0

    @property
    def total(self) -> int:
        return self.dealer.height + 1 + self.band + self.seats + self.own.height + 1 + self.spots + self.rim

    def fits(self, rows: int, middle: int) -> bool:
        """Three cards must fit the `middle` columns. A roomy table keeps a row clear at the top."""
        return (
            self.total + (1 if self.spots > _ROOMY_SPOTS else 0) <= rows
            and 3 * self.dealer.width + 2 <= middle
        )


_ALONE = (
    _Heights(HUGE, 6, HUGE, 8, 3),
    _Heights(HUGE, 4, HUGE, 6, 2),
    _Heights(LARGE, 5, LARGE, 7, 2),
    _Heights(LARGE, 4, LARGE, 6, 1),
    _Heights(LARGE, 3, LARGE, 6, 1),
    _Heights(LARGE, 3, LARGE, 5, 1),
    _Heights(LARGE, 2, LARGE, 5),
    _Heights(MEDIUM, 3, MEDIUM, 5, 1),
    _Heights(MEDIUM, 2, MEDIUM, 3),
    _Heights(SMALL, 2, SMALL, 3),
    _Heights(SMALL, 1, SMALL, 3),
    _Heights(SMALL, 0, SMALL, 3),
)
_CROWDED = (
    _Heights(LARGE, 4, HUGE, 7, 2, MEDIUM, 4),
    _Heights(LARGE, 3, LARGE, 6, 2, SMALL, 3),
    _Heights(MEDIUM, 1, LARGE, 5, 1, MINI, 2),
    _Heights(MEDIUM, 1, LARGE, 5, 1, MINI, 1),
    _Heights(MEDIUM, 1, MEDIUM, 5, 1, MINI, 1),
    _Heights(SMALL, 1, MEDIUM, 3, 0, MINI),
    _Heights(SMALL, 1, SMALL, 3, 0, TILE),
    _Heights(SMALL, 0, SMALL, 3, 0, TILE),
    _Heights(SMALL, 0, SMALL, 2, 0, TILE),
    _Heights(MINI, 0, SMALL, 2, 0, TILE),
)


class Plan(NamedTuple):
    """A region of cards has a row for their captions beneath it."""

    size: Size
    dealer: Region
    band: Region
    seats: Region
    own: Region
    spots: Region
    rim: Region
    rim_power: int
    dealer_card: Size
    seat_card: Size
    own_card: Size

    @property
    def left(self) -> Region:
        return Region(0, self.dealer.y, self.dealer.x, self.dealer.height + 1)

    @property
    def right(self) -> Region:
        return self.left.translate((self.dealer.right, 0))


@lru_cache(16)
def plan_for(size: Size, *, crowded: bool = False, spots_width: int = 0) -> Plan:
    """`spots_width` is what the betting spots need. The rim gives up its curve for them if it must."""
    choices, width = _CROWDED if crowded else _ALONE, size.width
    side = max(SIDE_WIDTH, width // 5)
    heights = next((each for each in choices if each.fits(size.height, width - 2 * side)), choices[-1])
    # Spare rows go round the gaps: above the dealer, the spots, the player's cards and the band.
    spare = max(0, size.height - heights.total)
    top, over_spots, over_own, over_band = ((spare + turn) // 4 for turn in (3, 2, 1, 0))
    dealer = Region(side, top, width - 2 * side, heights.dealer.height)
    band = Region(0, dealer.bottom + 1 + over_band, width, heights.band)
    seats = Region(1, band.bottom, width - 2, max(heights.seats - 1, 0))
    own = Region(1, band.bottom + heights.seats + over_own, width - 2, heights.own.height)
    rise, power, flat_width = _rim(heights, width, spots_width)
    spots = Region((width - flat_width) // 2, own.bottom + 1 + over_spots, flat_width, heights.spots)
    rim = Region(0, size.height - rise - 1, width, rise + 1 if heights.rim else 0)
    return Plan(
        size, dealer, band, seats, own, spots, rim, power, heights.dealer, heights.others, heights.own
    )


def _rim(heights: _Heights, width: int, spots_width: int) -> tuple[int, int, int]:
    """Its rise and power, and the width of its flat middle: the roundest rim that leaves the spots room."""
    rise = heights.spots + heights.rim - 2
    for power in _RIM_POWERS[-heights.rim :] if heights.rim else ():
        flat_width = round(width * ((heights.rim - 0.75) / rise) ** (1 / power))
        if flat_width >= spots_width:
            return rise, power, flat_width
    return 0, 1, width


def share_out(needs: list[int], area: Region, most: int) -> list[Region]:
    """Columns side by side, centred. They are equal and `most` wide at most, but for those that need more."""

    def widths(share: int) -> list[int]:
        return [max(need, share) for need in needs]

    share = bisect_right(range(1, most + 1), area.width, key=lambda share: sum(widths(share)))
    x, columns = area.x + max(0, area.width - sum(widths(share))) // 2, []
    for width in widths(share):
        columns.append(Region(x, area.y, width, area.height))
        x += width
    return columns
