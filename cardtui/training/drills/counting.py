"""Hi-Lo drills."""

from fractions import Fraction
from random import Random

from cardtui import odds
from cardtui.engine.blackjack.play import HAND_MOVES, hand_moves
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.snapshot import INSURANCE_MOVES
from cardtui.engine.blackjack.tally import Tally, count_values
from cardtui.engine.cards import DECK, pretty
from cardtui.engine.moves import Move
from cardtui.strategy import hilo
from cardtui.training.drills.deals import Values, deal, hands_for, rows
from cardtui.training.drills.question import ROUND_LENGTH, Question, Reply, Setting, Tray

_AT_ONCE = 2


def deck_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    """A few cards are held back, or the answer would always be zero."""
    cards = setting.random.sample(DECK, len(DECK))
    held = _AT_ONCE * setting.random.randint(1, 3)
    count = hilo.running_count(count_values(cards[:held]))
    flashes = tuple(tuple(cards[at : at + _AT_ONCE]) for at in range(held, len(cards), _AT_ONCE))
    why = f"The count is {hilo.count_text(count)}. The cards held back were {pretty(cards[:held])}."
    return [Question("What is the running count?", _number(count, why), flashes=flashes)]


def true_count_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    random, step = setting.random, Fraction(1, 2 if rules.decks > 2 else 4)
    most = max(1, min(int(rules.decks * rules.penetration / step), int(rules.decks / step) - 1))
    questions = []
    for _ in range(ROUND_LENGTH // 2):
        gone = step * random.randint(1, most)
        left = rules.decks - gone
        running = round(random.choice((-1, 1, 1)) * random.uniform(0.5, 6) * left) or 1
        true = hilo.true_count(running, int(left * len(DECK)))
        why = (
            f"{running:+} divided by {float(left):g} unseen is {float(running / left):+.2f}, "
            f"which rounds down to {hilo.count_text(true)}."
        )
        prompt = f"The running count is {running:+}. What is the true count?"
        questions.append(Question(prompt, _number(true, why), tray=Tray(rules.decks, float(gone))))
    return questions


def index_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    random = setting.random
    asked = [question for play in hilo.indices(rules) if (question := _ask_index(rules, play, random))]
    if rules.offers_insurance:
        asked.append(_ask_insurance(rules, random))
    return random.sample(asked, len(asked))


def _number(answer: int, why: str) -> dict[str, Reply]:
    return {str(answer): Reply(True, why), "": Reply(False, why)}


def _near(index: int, random: Random) -> int:
    return index + random.choice((-2, -1, -1, 0, 0, 1))


def _ask_index(rules: BlackjackRules, play: hilo.Index, random: Random) -> Question | None:
    chart, up = odds.chart(rules), play.cell.up

    def move(values: Values, count: int) -> Move:
        hand = Tally.of(values)
        return hilo.indexed_move(rules, chart, hand, up, hand_moves(rules, hand), count)

    # Surrender comes first where it is offered, so some indices decide only hands of three cards.
    for values in hands_for(rules, play.cell, random, longer=0):
        if (move(values, play.at), move(values, play.at - 1)) == (play.above, play.below):
            count, view = _near(play.at, random), deal(rules, values, up, random)
            why = (
                f"With {play.cell}, {play.above} from {hilo.count_text(play.at)} up, and {play.below} below."
            )
            replies = {str(each): Reply(each is move(values, count), why) for each in view.legal}
            return Question(
                f"True count {hilo.count_text(count)}. Your move?",
                replies,
                tuple(map(str, HAND_MOVES)),
                rows(view),
            )
    return None


def _ask_insurance(rules: BlackjackRules, random: Random) -> Question:
    count = _near(hilo.INSURANCE_INDEX, random)
    view = deal(rules, (random.randint(2, 10), 10), 1, random, insurance=True)
    right = hilo.indexed_move(rules, odds.chart(rules), view.hand.tally, 1, view.legal, count)
    why = f"Insure from {hilo.INSURANCE_INDEX:+} up, whatever you hold."
    replies = {str(each): Reply(each is right, why) for each in INSURANCE_MOVES}
    return Question(f"True count {hilo.count_text(count)}. Insurance?", replies, tuple(replies), rows(view))
