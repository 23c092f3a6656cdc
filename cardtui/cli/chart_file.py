"""A chart that the user has edited."""

from pathlib import Path

from cardtui.engine.errors import BadInput
from cardtui.storage.files import read_text
from cardtui.strategy.chart import Chart
from cardtui.strategy.chart_csv import parse_chart


def read_chart(path: Path) -> Chart:
    text = read_text(path)
    try:
        return parse_chart(text)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
