"""A chart of the user's own."""

from pathlib import Path

from cardtui.cli.output import note
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput
from cardtui.engine.rules import Rules
from cardtui.storage.files import read_text
from cardtui.strategy.chart import Chart
from cardtui.strategy.chart_csv import interpret_chart


def read_chart(path: Path, rules: Rules) -> Chart:
    """Says on stderr what was assumed. `rules` settle the cells that depend on doubling after a split."""
    text = read_text(path, errors="replace")  # a note in another encoding does no harm
    try:
        chart, assumptions = interpret_chart(text, das=isinstance(rules, BlackjackRules) and rules.das)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    for assumption in assumptions:
        note(f"{path.name}: {assumption}")
    return chart
