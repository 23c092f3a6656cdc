"""cardtui edge"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import click

from cardtui import odds
from cardtui.cli.chart_file import read_chart
from cardtui.cli.compiling import compile_notice
from cardtui.cli.options import game_argument, json_option, table_options
from cardtui.cli.output import grid, print_json, show
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput
from cardtui.engine.poker.rules import PokerRules
from cardtui.odds.sheets import side_bets
from cardtui.storage.tables import load_table


class _MainBet(NamedTuple):
    edges: dict[str, float]
    rows: list[tuple[str, str, str]]
    spread: dict[str, object]
    """Its standard deviation and frequencies, where they are known."""


_STRATEGIES = {"basic": "by the chart", "optimal": "by the exact cards", "chart": "by your chart"}


@click.command()
@game_argument
@click.option(
    "--chart", type=Path, metavar="FILE", help="Also price this chart, as `cardtui chart --csv` writes one."
)
@table_options
@json_option
def edge(game: str, chart: Path | None, table: str | None, rule: tuple[str, ...], as_json: bool) -> None:
    """Give the exact house edge of a table and of its side bets."""
    name, rules = load_table(game, table, rule)
    edges, rows, spread = _GAMES[game](rules, chart)
    sides = side_bets(rules)

    if as_json:
        by_spot = {
            spot: {
                "house_edge_percent": 100 * bet.edge,
                "std_dev": bet.std_dev,
                "frequencies": bet.frequencies,
            }
            for spot, bet in sides.items()
        }
        percents = {each: 100 * cost for each, cost in edges.items()}
        print_json({"table": name, "house_edge_percent": percents, **spread, "side_bets": by_spot})
        return
    rows += [(rules.spot_name(spot), f"{bet.edge:.4%}", f"{bet.std_dev:.3f}") for spot, bet in sides.items()]
    headers = ("", ">House edge", ">Std dev" if sides or spread else "")
    show(f"{rules.title}, {name}: {', '.join(rules.describe())}.", grid(headers, rows))
    for perk in rules.held_perks:
        show(f"{perk.name}: {perk.text}")
    for spot, bet in sides.items():
        lines = (
            (hand, f"{pays} to 1", f"{bet.frequencies[hand]:.4%}") for hand, pays in rules.side_bets[spot]
        )
        show(grid((rules.spot_name(spot), ">Pays", ">Chance"), lines))
    show("An edge is a share of the opening bet, off a fresh shoe. A negative one favours you.")


def _blackjack(rules: BlackjackRules, chart: Path | None) -> _MainBet:
    own = read_chart(chart, rules) if chart else None
    with compile_notice("the odds"):
        edges = odds.house_edge(rules)._asdict() | ({"chart": odds.chart_edge(rules, own)} if own else {})
    return _MainBet(
        edges, [(f"Play {_STRATEGIES[each]}", f"{cost:.4%}", "") for each, cost in edges.items()], {}
    )


def _poker(rules: PokerRules, chart: Path | None) -> _MainBet:
    if chart:
        raise BadInput("--chart is for blackjack.")
    ante = odds.ante_odds(rules)
    rows = [("Ante and Play", f"{ante.edge:.4%}", f"{ante.std_dev:.3f}")]
    return _MainBet(
        odds.house_edge(rules)._asdict(), rows, {"std_dev": ante.std_dev, "frequencies": ante.frequencies}
    )


_GAMES: dict[str, Callable[[Any, Path | None], _MainBet]] = {
    BlackjackRules.game: _blackjack,
    PokerRules.game: _poker,
}
