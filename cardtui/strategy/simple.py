"""Two rules of thumb, as charts. Neither doubles, splits or surrenders."""

from collections.abc import Callable

from cardtui.engine.blackjack.play import dealer_hits
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally
from cardtui.strategy.chart import Cell, Chart


def mimic_dealer(rules: BlackjackRules) -> Chart:
    return _hitting(lambda hand: dealer_hits(rules, hand))


def never_bust() -> Chart:
    """Hit up to hard 11 and soft 17."""
    return _hitting(lambda hand: hand.total <= (17 if hand.soft else 11))


def _hitting(hits: Callable[[Tally], bool]) -> Chart:
    return Chart.build(lambda cell: "H" if hits(_hand(cell)) else "S")


def _hand(cell: Cell) -> Tally:
    if cell.section == "pair":
        return Tally.of((cell.row, cell.row))
    soft = cell.section == "soft"
    return Tally(cell.row - 10 * soft, ace=soft, size=2)
