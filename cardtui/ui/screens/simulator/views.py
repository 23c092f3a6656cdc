"""What each tab shows of a run, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardtui.engine.money import CHIP, dollars, signed
from cardtui.simulator import (
    Estimate,
    LongRun,
    LongRunResult,
    Plan,
    Sessions,
    SessionsResult,
    report,
    wording,
)
from cardtui.simulator.report import Section, percent
from cardtui.simulator.results import ProgressionResult
from cardtui.ui.screens.simulator import graphs
from cardtui.ui.screens.simulator.run import Run
from cardtui.ui.widgets.plot_graph import Graph

_ROOMY_HEIGHT = 38
_ROWS_FOR_A_PLOT = 28
"""With the rest of the page, beside a table."""
_COMMON = 1e-3
"""Rarer counts are noisy, and must not set the scale of the bars."""


class Tile(NamedTuple):
    name: str
    figure: str
    remark: str
    colour: str = "text"
    """A variable of the theme."""


@dataclass(frozen=True)
class View:
    tiles: tuple[Tile, ...] = ()
    rates: Mapping[str, float] = field(default_factory=dict)
    graphs: tuple[Graph, ...] = ()
    sections: tuple[Section, ...] = ()
    bars: tuple[float, ...] = ()
    """Beside each row of the one section, from -1 for the house to 1 for the player."""
    middle_row: int = 0
    """The row to scroll to at first."""
    lit: str = ""
    """The rows with this name stand out."""
    notes: tuple[str, ...] = ()


def view_of(run: Run, name: str, *, height: int, samples: int) -> View:
    """On a tall screen, a plot has the next tab's contents under it."""
    job, result, roomy = run.job, run.result, height >= _ROOMY_HEIGHT
    if isinstance(job, Sessions) and isinstance(result, SessionsResult):
        view = _sessions_view(job, result, result.progressions[run.progression], name, roomy, samples)
    elif isinstance(job, LongRun) and isinstance(result, LongRunResult):
        view = _long_run_view(job, result, name, height)
    else:
        return View()
    return replace(view, notes=view.notes or tuple(wording.notes(job.plan, result)))


def _long_run_view(job: LongRun, result: LongRunResult, name: str, height: int) -> View:
    plan = job.plan
    spots, hands = report.bets(plan, result), report.frequencies(plan, result)
    if name == "hands":
        return View(sections=tuple(hands))
    if name == "count":
        scale = max((abs(at.edge.value) for at in result.by_count if at.share > _COMMON), default=0) or 1
        has_room = height - len(result.by_count) >= _ROWS_FOR_A_PLOT
        return View(
            graphs=(graphs.count_graph(result),) if has_room else (),
            sections=tuple(report.by_count(plan, result)),
            bars=tuple(max(-1, min(-at.edge.value / scale, 1)) for at in result.by_count),
            middle_row=sum(at.edge.value > 0 or not at.bet for at in result.by_count),
            notes=("Each round goes by the count as it began. The edge leaves out side bets.",),
        )
    return View(
        _edge_tiles(plan, result),
        result.rates,
        (graphs.edge_graph(result, job.rounds),),
        tuple(spots or (hands[:2] if height >= _ROOMY_HEIGHT else ())),
    )


def _sessions_view(
    job: Sessions, result: SessionsResult, chosen: ProgressionResult, name: str, roomy: bool, samples: int
) -> View:
    if name == "compare":
        sections = report.sections(job.plan, result)
        return View(sections=tuple(sections), lit=wording.betting(job.plan, chosen.name))
    plots = [graphs.fan_graph(chosen, samples)] if name == "bankroll" else []
    if name == "outcomes" or roomy:
        plots.append(graphs.spread_graph(chosen, job.bankroll))
    return View(_chance_tiles(chosen), graphs=tuple(plots))


def _edge_tiles(plan: Plan, result: LongRunResult) -> tuple[Tile, ...]:
    if result.exact is None:
        second = Tile("Mean bet", dollars(result.mean_bet * CHIP), "a box" if plan.boxes > 1 else "a round")
    else:
        second = Tile("Exact", percent(result.exact), "off a fresh shoe", "second-line")
    return (
        _share_tile(report.edge_name(plan), result.edge, "accent", digits=3),
        second,
        _money_tile("Per 100 rounds", result.win_per_100),
        Tile("Std deviation", dollars(report.std_dev_chips(plan, result.std_dev) * CHIP), "a round"),
    )


def _chance_tiles(result: ProgressionResult) -> tuple[Tile, ...]:
    low, median, high = (dollars(result.percentiles[at] * CHIP) for at in (5, 50, 95))
    return (
        _share_tile("Go broke", result.broke, "bad", digits=1),
        _share_tile("End ahead", result.ahead, "good", digits=1),
        Tile("Median bank", median, f"90%: {low}-{high}", "accent"),
        _money_tile("Mean result", result.mean_net),
    )


def _share_tile(name: str, estimate: Estimate, colour: str, digits: int) -> Tile:
    figure, _, margin = report.within(estimate, digits).partition(" ")
    return Tile(name, figure, margin, colour)


def _money_tile(name: str, estimate: Estimate) -> Tile:
    _, _, margin = report.money(estimate).partition(" ")
    return Tile(name, signed(estimate.value * CHIP), margin, "good" if estimate.value > 0 else "bad")
