"""Blackjack's "My mistakes": errors on the chart, at offers, and missed indices."""

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting import Counter
from cardtui.strategy.situations import INSURANCE, cell_situation
from cardtui.training.drills import indices, strategy
from cardtui.training.drills.deals import playable_cells
from cardtui.training.drills.decisions import missed_situations
from cardtui.training.drills.question import Question, Setting

_RAREST = 1e-6
"""The frequency given to a cell that only an earlier error leads to."""


def situations(rules: BlackjackRules, counter: Counter) -> set[str]:
    """All that can be asked at this table."""
    return {*_chart_situations(rules), *indices.index_situations(rules, counter)}


def mistakes_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    random, counter, values = setting.random, setting.counter, odds.cell_values(rules)
    charted, indexed = _chart_situations(rules), indices.index_situations(rules, counter)

    def frequency(situation: str) -> float:
        found = charted.get(situation) or indexed.get(situation)
        if found is None:  # insurance
            return rules.full_shoe[VALUES.index(1)] / sum(rules.full_shoe)
        return max(values[found[0]].frequency, _RAREST)

    def ask(situation: str) -> Question:
        if on_chart := charted.get(situation):
            cell, early = on_chart
            return strategy.ask_cell(rules, cell, random, early=early)
        if situation in charted:
            return strategy.ask_insurance(rules, random)
        if not (by_index := indexed[situation]):
            return indices.ask_insurance(rules, counter, random)
        question = indices.ask_index(rules, counter, *by_index, random)
        # If the player's list has changed since, the chart's answer is all that is left to ask.
        return (question or strategy.ask_cell(rules, by_index[0], random))._replace(situation=situation)

    frequencies = {situation: frequency(situation) for situation in charted | indexed}
    return [ask(situation) for situation in missed_situations(setting, frequencies)]


def _chart_situations(rules: BlackjackRules) -> dict[str, tuple[Cell, bool] | None]:
    """Each with its cell, and whether it is an offer of early surrender. Insurance has neither."""
    found: dict[str, tuple[Cell, bool] | None] = {INSURANCE: None} if rules.offers_insurance else {}
    for cell in playable_cells(rules):
        found[cell_situation(cell)] = cell, False
        if strategy.has_early_offer(rules, cell):
            found[cell_situation(cell, early=True)] = cell, True
    return found
