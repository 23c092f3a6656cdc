"""The two tabs with a plot: the bankroll and accuracy."""

from itertools import accumulate

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Label, Static

from cardtui.engine.money import CHIP, dollars
from cardtui.review.words import SKILL_NAMES, counted
from cardtui.storage.figures import Skill, Sums, merged
from cardtui.training.summary import PART_NAMES
from cardtui.ui.screens.statistics.pane import Nothing, Pane, Tile, money
from cardtui.ui.widgets.plot import Plot
from cardtui.ui.widgets.plot_graph import Graph, Line, short_dollars, short_percent

_DECISIONS_A_POINT = 20
_MOST_POINTS = 30
_HIGHEST_FLOOR = 0.9
_EXACT_BELOW = 1_000 * CHIP
_PART_MEANINGS = {
    "edge": "What your bets were expected to lose, played by the chart",
    "mistakes": "What your moves were worth against the chart's",
    "luck": "The rest: how the cards fell",
}
_SKILL_MEANINGS = {
    "chart": "Moves that no index changes, and poker",
    "indices": "Moves that have an index, when grading is by count",
    "insurance": "Offers of insurance",
    "count": "Checks of the running count, when that option is on",
    "bets": "Bets against your ramp, when grading is by count",
}


class Bankroll(Pane):
    TITLE = "Bankroll"

    def compose(self) -> ComposeResult:
        statistics, total = self.statistics, self.statistics.total
        with HorizontalGroup(classes="tiles"):
            yield Tile("Net result", money(total.net), meaning="All that these rounds won and lost")
            for sign, (part, cents) in zip("=++", total.parts.items(), strict=True):
                yield Label(sign)
                yield Tile(PART_NAMES[part], money(cents), meaning=_PART_MEANINGS[part])
        if round(total.sizing):
            sizing = Content.assemble("Bet sizing earned ", money(total.sizing), " of what counts as luck.")
            yield Static(sizing, classes="caption")
        even = total.rounds - statistics.wins - statistics.losses - statistics.sat_out
        ends = f"{statistics.wins:,} won, {statistics.losses:,} lost, {even:,} even"
        if statistics.sat_out:
            ends += f", {statistics.sat_out:,} sat out"
        played = f"{counted(total.rounds, 'round')}: {ends}; {dollars(statistics.wagered)} bet"
        yield Static(played, classes="caption muted")
        yield Plot(_bankroll_graph(statistics.series))


def _bankroll_graph(series: list[Sums]) -> Graph:
    rounds = list(accumulate((run.rounds for run in series), initial=0))
    happened = list(accumulate((run.net / CHIP for run in series), initial=0.0))
    worth = list(accumulate(((run.edge + run.mistakes + run.sizing) / CHIP for run in series), initial=0.0))
    lines = (
        Line(rounds, worth, "second_line", "what your play was worth", dotted=True),
        Line(rounds, happened, "accent", "what happened"),
    )
    return Graph(lines, title="Net result by round:", y_label=short_dollars)


class Accuracy(Pane):
    TITLE = "Accuracy"

    def compose(self) -> ComposeResult:
        total = self.statistics.total
        with HorizontalGroup(classes="tiles skills"):
            for name, skill in self.statistics.skills.items():
                yield Tile(SKILL_NAMES[name], *_skill_lines(skill), meaning=_SKILL_MEANINGS[name])
        if total.accuracy is None:
            yield Nothing("No move here has been graded yet.")
            return
        rounds, shares = _accuracy_points(self.statistics.series)
        cost = sum(count.cents for count in self.statistics.faced.values())
        summary = Content.assemble(
            (f"{total.accuracy:.1%}", "bold $accent"),
            f" of moves were right, and {shares[-1]:.1%} lately. ",
            f"{counted(total.errors, 'mistake')} cost {dollars(cost)}.",
        )
        yield Static(summary, classes="caption")
        line = Line([0, *rounds], [shares[0], *shares], "good", "the share of moves that were right")
        floor = min(_HIGHEST_FLOOR, *shares)
        yield Plot(Graph((line,), title="By round:", y_label=short_percent, y_range=(floor, 1)))


def _skill_lines(skill: Skill) -> list[Content]:
    if skill.accuracy is None:
        return [Content(), Content.styled("not graded", "$faint"), Content()]
    cost = "" if skill.cost is None else f"cost {_brief(skill.cost)}"
    return [
        Content.styled(f"{skill.accuracy:.1%}", "bold $accent"),
        Content.styled(f"{skill.errors:,} wrong", "$dim"),
        Content.styled(cost, "$bad" if skill.cost else "$dim"),
    ]


def _brief(cents: float) -> str:
    return dollars(cents) if cents < _EXACT_BELOW else short_dollars(cents / CHIP)


def _accuracy_points(series: list[Sums]) -> tuple[list[int], list[float]]:
    """Over runs of rounds that are long enough for a share to mean something."""
    decisions = sum(run.decisions for run in series)
    runs = merged(series, max(1, min(_MOST_POINTS, decisions // _DECISIONS_A_POINT)))
    ends = accumulate(run.rounds for run in runs)
    points = {end: run.accuracy for end, run in zip(ends, runs, strict=True) if run.accuracy is not None}
    return list(points), list(points.values())
