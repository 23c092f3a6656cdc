"""Blackjack strategy drills."""

from collections.abc import Callable
from itertools import islice
from random import Random

from cardtui import odds
from cardtui.engine.blackjack.play import HAND_MOVES
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.snapshot import INSURANCE_MOVES
from cardtui.engine.blackjack.tally import full_shoe
from cardtui.strategy.chart import CELLS, Cell, Chart
from cardtui.training.advice import INSURANCE, advise
from cardtui.training.drills.deals import deal, hands_by_row, hands_for, rows
from cardtui.training.drills.decisions import decision_question, missed_situations
from cardtui.training.drills.question import ROUND_LENGTH, Question, Setting

_TRIES = 4
_RAREST = 1e-6
"""The frequency given to a cell that only an earlier error leads to."""


def section_drill(section: str, rules: BlackjackRules, setting: Setting) -> list[Question]:
    """The hard totals, the soft totals or the pairs."""
    return _drill(rules, setting, lambda chart, cell: cell.section == section)


def surrender_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    """The cells that surrender, mixed with their neighbours that do not."""

    def near(chart: Chart, cell: Cell) -> bool:
        return any(chart[each].startswith("R") for each in (cell, *_neighbours(cell)))

    return _drill(rules, setting, near, longer=0)


def mistakes_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    cells = {str(cell): cell for cell in _playable(rules)}
    values = odds.cell_values(rules)
    frequencies = {
        name: max(values[cell].frequency if cell in values else 0, _RAREST) for name, cell in cells.items()
    }
    if rules.offers_insurance:
        shoe = full_shoe(rules.decks)
        frequencies[INSURANCE] = shoe[0] / sum(shoe)
    return [
        _ask(rules, cells[name], setting.random, 0.2)
        if name in cells
        else _ask_insurance(rules, setting.random)
        for name in missed_situations(setting, frequencies)
    ]


def situations(rules: BlackjackRules) -> set[str]:
    """All that can be asked at this table."""
    return {*map(str, _playable(rules)), *[INSURANCE] * rules.offers_insurance}


def _playable(rules: BlackjackRules) -> list[Cell]:
    return [cell for cell in CELLS if cell[:2] in hands_by_row(rules)]


def _neighbours(cell: Cell) -> list[Cell]:
    at = CELLS.index(cell)
    near = (CELLS[at + step] for step in (-10, -1, 1, 10) if 0 <= at + step < len(CELLS))
    return [
        each for each in near if each.section == cell.section and (each.row == cell.row or each.up == cell.up)
    ]


def _drill(
    rules: BlackjackRules, setting: Setting, wanted: Callable[[Chart, Cell], bool], longer: float = 0.2
) -> list[Question]:
    chart, random = odds.chart(rules), setting.random
    cells = [cell for cell in _playable(rules) if wanted(chart, cell)]

    def weight(cell: Cell) -> int:
        """The places where the chart changes are what there is to learn."""
        border = any(chart[each][0] != chart[cell][0] for each in _neighbours(cell))
        return (6 if border else 1) * (3 if str(cell) in setting.lapses else 1)

    cells.sort(key=lambda cell: random.expovariate(weight(cell)))
    return [_ask(rules, cell, random, longer) for cell in (cells * 2)[:ROUND_LENGTH]]


def _ask(rules: BlackjackRules, cell: Cell, random: Random, longer: float) -> Question:
    """It avoids the few hands whose exact cards overrule the chart, as those teach the wrong thing."""
    for hand in islice(hands_for(rules, cell, random, longer), _TRIES):
        view = deal(rules, hand, cell.up, random)
        if (advice := advise(view)).best is advice.chart:
            break
    return decision_question(advice, HAND_MOVES, rows(view))


def _ask_insurance(rules: BlackjackRules, random: Random) -> Question:
    view = deal(rules, (random.randint(2, 10), 10), 1, random, insurance=True)
    return decision_question(advise(view), INSURANCE_MOVES, rows(view))._replace(prompt="Insurance?")
