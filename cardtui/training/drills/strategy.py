"""Blackjack strategy drills."""

from collections.abc import Callable
from itertools import islice
from random import Random

from cardtui import odds
from cardtui.engine.blackjack.box import Offer
from cardtui.engine.blackjack.play import surrender_offered
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Move
from cardtui.strategy.chart import CELLS, UP_CARDS, Cell, Chart, code_moves
from cardtui.strategy.situations import cell_situation
from cardtui.training.advice import advise
from cardtui.training.drills.deals import (
    choices,
    deal,
    deal_insurance,
    hands_by_row,
    hands_for,
    playable_cells,
    rows,
)
from cardtui.training.drills.decisions import decision_question
from cardtui.training.drills.question import ROUND_LENGTH, Question, Setting
from cardtui.training.late_surrender import is_second_chance

_TRIES = 4
_EARLY_SHARE = 0.6
_BORDER_WEIGHT, _MISSED_WEIGHT = 6, 3


def section_drill(section: str, rules: BlackjackRules, setting: Setting) -> list[Question]:
    """The hard totals, the soft totals or the pairs."""
    cells = _chosen_cells(rules, setting, lambda chart, cell: cell.section == section)
    chart = odds.chart(rules)
    offers = {
        cell for cell in cells if has_early_offer(rules, cell) and Move.SURRENDER in code_moves(chart[cell])
    }
    # Where the chart surrenders early, the offer and the play after it are both to be learnt.
    return [
        ask_cell(rules, cell, setting.random, early=cell in offers and setting.random.random() < _EARLY_SHARE)
        for cell in cells
    ]


def surrender_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    """The cells that surrender, mixed with their neighbours that do not."""

    def near(chart: Chart, cell: Cell) -> bool:
        return any(Move.SURRENDER in code_moves(chart[each]) for each in (cell, *_neighbours(cell)))

    return [
        ask_cell(rules, cell, setting.random, longer=0, early=has_early_offer(rules, cell))
        for cell in _chosen_cells(rules, setting, near)
    ]


def has_early_offer(rules: BlackjackRules, cell: Cell) -> bool:
    two_cards = any(len(hand) == 2 for hand in hands_by_row(rules)[cell[:2]])
    return two_cards and surrender_offered(rules, cell.up)


def ask_cell(
    rules: BlackjackRules, cell: Cell, random: Random, longer: float = 0.2, *, early: bool = False
) -> Question:
    """It avoids the few hands whose exact cards overrule the chart, as those teach the wrong thing."""
    hands = (hand for hand in hands_for(rules, cell, random, longer) if len(hand) == 2 or not early)
    for hand in islice(hands, _TRIES):
        view = deal(rules, hand, cell.up, random, Offer.SURRENDER if early else None)
        if (advice := advise(view)).best is advice.chart:
            break
    question = decision_question(advice, choices(view), rows(view))
    prompt = "Surrender early?" if early else question.prompt
    if is_second_chance(view):
        prompt = "After the peek, your move?"
    return question._replace(prompt=prompt, situation=cell_situation(cell, early=early))


def ask_insurance(rules: BlackjackRules, random: Random) -> Question:
    view = deal_insurance(rules, random)
    return decision_question(advise(view), choices(view), rows(view))._replace(prompt="Insurance?")


def _neighbours(cell: Cell) -> list[Cell]:
    at, row = CELLS.index(cell), len(UP_CARDS)
    near = (CELLS[at + step] for step in (-row, -1, 1, row) if 0 <= at + step < len(CELLS))
    return [
        each for each in near if each.section == cell.section and (each.row == cell.row or each.up == cell.up)
    ]


def _chosen_cells(
    rules: BlackjackRules, setting: Setting, wanted: Callable[[Chart, Cell], bool]
) -> list[Cell]:
    chart = odds.chart(rules)

    def weight(cell: Cell) -> int:
        """The places where the chart changes are what there is to learn."""
        border = any(chart[each][0] != chart[cell][0] for each in _neighbours(cell))
        missed = cell_situation(cell) in setting.lapses
        return (_BORDER_WEIGHT if border else 1) * (_MISSED_WEIGHT if missed else 1)

    cells = [cell for cell in playable_cells(rules) if wanted(chart, cell)]
    cells.sort(key=lambda cell: setting.random.expovariate(weight(cell)))
    return (cells * 2)[:ROUND_LENGTH]
