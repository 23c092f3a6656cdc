"""The drills as a table, each with its scores and speeds."""

from collections.abc import Mapping, Sequence

from rich.text import Text
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from cardtui.storage.progress import COUNT_CHECKS, Run
from cardtui.training.drills.catalogue import DRILLS, PASS_MARK, Drill
from cardtui.ui.styles.look import look_of

_BARS = "▁▂▃▄▅▆▇█"
_RUNS_SHOWN = 12
_LOWEST_SHARE_DRAWN = 0.5


def _sparkline(values: Sequence[float], low: float, high: float) -> str:
    span = (high - low) or 1
    return "".join(_BARS[round(max(value - low, 0) / span * (len(_BARS) - 1))] for value in values)


class ProgressTable(DataTable[Text]):
    def __init__(self) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")

    def show(
        self, runs: Mapping[str, list[Run]], due: Mapping[str, int], faults: Mapping[str, str | None]
    ) -> None:
        row, colours = self.cursor_row, look_of(self).colours
        self.clear(columns=True)
        titles = ("Right, run by run", "Seconds each") if any(runs.values()) else ("", "")
        for title, width in zip(("", "", *titles), (9, 19, 22, 18), strict=True):
            self.add_column(title, width=width)
        group = ""
        for drill in DRILLS:
            fault = faults[drill.key]
            name = f"{drill.name} ({due[drill.game]})" if drill.repeats_errors and not fault else drill.name
            self.add_row(
                Text("" if drill.group == group else drill.group.upper(), colours.accent),
                Text(name, colours.dim if fault else "bold"),
                *self._progress(drill, runs[drill.key], suits=not fault),
            )
            group = drill.group
        if checks := runs[COUNT_CHECKS]:
            self.add_row(Text(), Text("Checks at tables", colours.dim), *self._trends(checks))
        self.move_cursor(row=row)

    def validate_cursor_coordinate(self, value: Coordinate) -> Coordinate:
        """The row of the checks at tables is not a drill to start."""
        return super().validate_cursor_coordinate(value._replace(row=min(value.row, len(DRILLS) - 1)))

    def _progress(self, drill: Drill, runs: list[Run], *, suits: bool) -> tuple[Text, Text]:
        if scored := [run for run in runs if run.asked >= drill.enough]:
            return self._trends(scored)
        if not suits:
            state = "None due" if drill.repeats_errors else "Not for this table"
        else:
            state = "Started, no score yet" if runs else "Not tried yet"
        return Text(state, look_of(self).colours.dim), Text()

    def _trends(self, runs: list[Run]) -> tuple[Text, Text]:
        colours, recent = look_of(self).colours, runs[-_RUNS_SHOWN:]
        shares = [run.correct / run.asked for run in recent]
        seconds = [run.seconds / run.asked for run in recent]
        colour = colours.good if shares[-1] >= PASS_MARK else colours.accent
        return (
            Text.assemble(
                (f"{shares[-1]:4.0%} ", "bold"), _sparkline(shares, _LOWEST_SHARE_DRAWN, 1), style=colour
            ),
            Text.assemble(
                (f"{seconds[-1]:4.1f} ", "bold"), (_sparkline(seconds, 0, max(seconds)), colours.dim)
            ),
        )
