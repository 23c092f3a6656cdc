"""The pieces of a table that answer to the pointer."""

from dataclasses import replace

from cardtui.ui.art.chips import RackChip
from cardtui.ui.art.felt import SpotArt
from cardtui.ui.art.picture import Art
from cardtui.ui.art.shoe import ShoeArt
from cardtui.ui.widgets.piece import Piece


class _Highlighted(Piece):
    def shown_art(self) -> Art | None:
        if self.pointed and isinstance(self.art, RackChip | ShoeArt | SpotArt):
            return replace(self.art, pointed=True)
        return self.art


class BetSpot(_Highlighted):
    """A ring on the felt, with the bet's name and its result."""


class Shoe(_Highlighted):
    """Where the cards come from."""


class Chip(_Highlighted):
    """One of the rack, to bet with."""
