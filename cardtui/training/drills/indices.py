"""Drills on the plays that change with the count."""

from random import Random

from cardtui import odds
from cardtui.engine.blackjack.box import Offer
from cardtui.engine.blackjack.play import hand_moves, surrender_offered
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.moves import Move
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting import Counter, Index, count_text
from cardtui.strategy.situations import INSURANCE, cell_situation, index_situation
from cardtui.training.advice import current_cell
from cardtui.training.drills.deals import choices, deal, deal_insurance, hands_for, playable_cells, rows
from cardtui.training.drills.question import Question, Reply, Setting
from cardtui.training.index_advice import index_advice

_MOST_QUESTIONS = 24


def index_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    """A long list is sampled, with its most valuable plays the likeliest."""
    random, counter = setting.random, setting.counter
    ranked = sorted(enumerate(counter.indices.plays, 1), key=lambda each: random.expovariate(1 / each[0]))
    asked = [ask_insurance(rules, counter, random)] if _insures(rules, counter) else []
    for _, play in ranked:
        if len(asked) < _MOST_QUESTIONS and (question := ask_index(rules, counter, play.cell, play, random)):
            asked.append(question)
    return random.sample(asked, len(asked))


def index_situations(rules: BlackjackRules, counter: Counter) -> dict[str, tuple[Cell, Index] | None]:
    """The indices that can be asked at this table, each with its cell and play. Insurance has neither."""
    found: dict[str, tuple[Cell, Index] | None] = {}
    if _insures(rules, counter):
        found[index_situation(INSURANCE)] = None
    for cell in playable_cells(rules):
        # A pair that is kept together follows the indices of its total.
        total = (
            Cell.of(Tally.of((cell.row,) * 2), cell.up, may_split=False) if cell.section == "pair" else cell
        )
        for play in (*counter.indices.at(total), *counter.indices.at(cell)):
            found[index_situation(cell_situation(cell, early=_is_early(rules, play)))] = cell, play
    return found


def ask_index(
    rules: BlackjackRules, counter: Counter, cell: Cell, play: Index, random: Random
) -> Question | None:
    """None if no hand on the cell changes its move at the play's index."""
    chart, offer = odds.chart(rules), Offer.SURRENDER if _is_early(rules, play) else None
    # Surrender comes first where it is offered, so some indices decide only hands of three cards.
    for values in hands_for(rules, cell, random, longer=0):
        hand = Tally.of(values)
        if offer and hand.size > 2:
            break
        legal = offer.value if offer else hand_moves(rules, hand, up=cell.up)
        below, above = (
            counter.indices.move(chart, hand, cell.up, legal, at) for at in (play.at - 1, play.at)
        )
        if below is not above:
            return _question(deal(rules, values, cell.up, random, offer), counter, play.at, random)
    return None


def ask_insurance(rules: BlackjackRules, counter: Counter, random: Random) -> Question:
    assert counter.indices.insurance is not None
    return _question(deal_insurance(rules, random), counter, counter.indices.insurance, random)


def _insures(rules: BlackjackRules, counter: Counter) -> bool:
    return rules.offers_insurance and counter.indices.insurance is not None


def _is_early(rules: BlackjackRules, play: Index) -> bool:
    return play.question is Move.SURRENDER and surrender_offered(rules, play.cell.up)


def _question(view: BlackjackView, counter: Counter, index: int, random: Random) -> Question:
    count, cell = index + random.choice((-2, -1, -1, 0, 0, 1)), current_cell(view)
    advice = index_advice(view, cell, odds.chart(view.rules), counter, count)
    why = advice.rule or f"At this count, {advice.move}."
    replies = {
        str(move): Reply(move is advice.move, why, advice.miss_costs.get(move, 0)) for move in view.legal
    }
    situation = cell_situation(cell, early=view.offer is Offer.SURRENDER) if cell else INSURANCE
    asked = "Your move?" if cell else "Insurance?"
    prompt = f"{counter.system.count_name.capitalize()} {count_text(count)}. {asked}"
    return Question(prompt, replies, choices(view), rows(view), situation=index_situation(situation))
