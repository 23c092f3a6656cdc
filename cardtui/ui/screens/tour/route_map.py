"""The route from the first room to the last, with the player's place on it."""

from textual.content import Content
from textual.widget import Widget

from cardtui.engine.money import dollars
from cardtui.tour.rooms import STOPS, Stop

_WIDEST_STOP = 18


class RouteMap(Widget):
    def __init__(self, at: int, *, lost: bool = False) -> None:
        super().__init__()
        self.at, self.lost = at, lost

    def render(self) -> Content:
        width = min(self.size.width // len(STOPS), _WIDEST_STOP)
        track, games = [], []
        for number, stop in enumerate(STOPS):
            if number < self.at:
                mark, style = "✓", "$good"
            elif number == self.at:
                mark, style = ("✗", "bold $bad") if self.lost else ("▶", "bold $accent")
            else:
                mark, style = "", "$dim"
            label = f" {mark} {dollars(stop.target)} " if mark else f" {dollars(stop.target)} "
            left = (width - len(label)) // 2
            before = (" " if stop is STOPS[0] else "─") * left
            after = (" " if stop is STOPS[-1] else "─") * (width - len(label) - left)
            track += [
                (before, "$good" if number <= self.at else "$faint"),
                (label, style),
                (after, "$good" if number < self.at else "$faint"),
            ]
            games.append((_games(stop).center(width), style))
        indent = " " * ((self.size.width - width * len(STOPS)) // 2)
        return Content.assemble(indent, *track, "\n", indent, *games)


def _games(stop: Stop) -> str:
    left, right = (room.game for room in stop.rooms)
    return left if left == right else "either"
