"""Three-card poker drills."""

from collections import defaultdict
from functools import cache
from itertools import combinations
from random import Random

from cardtui import odds
from cardtui.engine.cards import DECK, Cards
from cardtui.engine.games import sit_down
from cardtui.engine.money import BUY_IN
from cardtui.engine.moves import Bets
from cardtui.engine.poker.ranking import Category, Strength, strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.snapshot import HAND_SIZE, PokerSnapshot
from cardtui.strategy.situations import poker_situation
from cardtui.training.advice import advise
from cardtui.training.drills.decisions import decision_question, missed_situations
from cardtui.training.drills.question import BET, ROUND_LENGTH, Question, Reply, Row, Setting

TOP, BOTTOM, TIE = "top", "bottom", "tie"
_NEAR = 8
"""The spread, in distinct hands, of the draws around the borderline."""


@cache
def _hands() -> dict[Strength, list[Cards]]:
    """Every hand by its strength, the weakest first."""
    hands: dict[Strength, list[Cards]] = defaultdict(list)
    for cards in combinations(DECK, HAND_SIZE):
        hands[strength(cards)].append(cards)
    return dict(sorted(hands.items()))


def play_or_fold_drill(rules: PokerRules, setting: Setting) -> list[Question]:
    random, ladder = setting.random, list(_hands().values())
    border = next((at for at, hands in enumerate(ladder) if odds.should_play(rules, hands[0])), 0)
    questions = []
    for _ in range(ROUND_LENGTH):
        spread = _NEAR if random.random() < 0.75 else 8 * _NEAR
        rung = max(0, min(round(random.gauss(border - 0.5, spread)), len(ladder) - 1))
        questions.append(_ask(rules, random.choice(ladder[rung]), random))
    return questions


def mistakes_drill(rules: PokerRules, setting: Setting) -> list[Question]:
    hands: dict[str, list[Cards]] = defaultdict(list)
    for rank, same in _hands().items():
        hands[poker_situation(rank)] += same
    total = sum(map(len, hands.values()))
    missed = missed_situations(setting, {name: len(same) / total for name, same in hands.items()})
    return [_ask(rules, setting.random.choice(hands[name]), setting.random) for name in missed]


def showdown_drill(rules: PokerRules, setting: Setting) -> list[Question]:
    """Pairs of hands that are easy to misjudge: neighbouring kinds, or one kind down to the kicker."""
    random, ladder = setting.random, list(_hands())
    questions: list[Question] = []
    while len(questions) < ROUND_LENGTH:
        kind = random.choice(list(Category))
        one = random.choice([rank for rank in ladder if rank.category is kind])
        if random.random() < 0.5:
            other = random.choice([rank for rank in ladder if abs(rank.category - kind) == 1])
        else:
            other = ladder[max(0, min(ladder.index(one) + random.randint(-4, 4), len(ladder) - 1))]
        top, bottom = (_mixed(random.choice(_hands()[rank]), random) for rank in (one, other))
        if not set(top) & set(bottom):
            questions.append(_compare(top, bottom))
    return questions


def _mixed(cards: Cards, random: Random) -> Cards:
    return tuple(random.sample(cards, len(cards)))


def _ask(rules: PokerRules, cards: Cards, random: Random) -> Question:
    cards = _mixed(cards, random)
    view = (
        sit_down(rules.changed({"min_bet": BET, "max_bet": BET}), BUY_IN, b"", cards).apply(Bets(BET)).view()
    )
    rows = Row("dealer", (None,) * HAND_SIZE), Row("your hand", cards)
    choices = tuple(map(str, PokerSnapshot.MOVES))
    return decision_question(advise(view), choices, rows)._replace(prompt="Play or fold?")


def _compare(top: Cards, bottom: Cards) -> Question:
    upper, lower = strength(top), strength(bottom)
    high, low = max(upper, lower), min(upper, lower)
    if high == low:
        why = f"Both are {high.ranks_text}, and suits do not count."
    elif high.category is low.category:
        why = f"Both are {high.category.noun}, and {high.ranks_text} beats {low.ranks_text}."
    else:
        why = " beats ".join(f"{hand.category.noun} ({hand.ranks_text})" for hand in (high, low))
        why = f"{why[0].upper()}{why[1:]}."
    winner = TIE if high == low else TOP if upper > lower else BOTTOM
    replies = {choice: Reply(choice == winner, why) for choice in (TOP, BOTTOM, TIE)}
    return Question("Which hand is higher?", replies, tuple(replies), (Row(TOP, top), Row(BOTTOM, bottom)))
