"""Drills on keeping the count, in any system."""

from collections import defaultdict
from fractions import Fraction
from random import Random

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.snapshot import BlackjackSnapshot
from cardtui.engine.blackjack.tally import VALUES, value_label
from cardtui.engine.cards import DECK, pretty
from cardtui.engine.games import sit_down
from cardtui.engine.shoe import KEY_BYTES
from cardtui.engine.wagers import Wagers
from cardtui.strategy.counting import Counter, System, count_text, default_ramp
from cardtui.training.drills.question import (
    ANY_OTHER,
    ROUND_LENGTH,
    Question,
    Reply,
    Setting,
    Tray,
    number_answer,
)

_AT_ONCE = 2
_TABLE_ROUNDS = 5


def tags_text(system: System) -> str:
    """As in "+1 for 2 3 4 5 6; -1 for A 10"."""
    cards: dict[float, list[str]] = defaultdict(list)
    for value, black, red in zip(VALUES, system.tags, system.red_tags or system.tags, strict=True):
        if black == red:
            cards[black].append(value_label(value))
        else:
            cards[black].append(f"black {value_label(value)}")
            cards[red].append(f"red {value_label(value)}")
    return "; ".join(f"{tag:+g} for {', '.join(cards[tag])}" for tag in sorted(cards, reverse=True) if tag)


def deck_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    """A few cards are held back, or the answer would always be the same."""
    system, cards = setting.counter.system, setting.random.sample(DECK, len(DECK))
    held = _AT_ONCE * setting.random.randint(1, 3)
    count = system.total(cards[held:])
    flashes = tuple(tuple(cards[at : at + _AT_ONCE]) for at in range(held, len(cards), _AT_ONCE))
    why = f"The count is {count_text(count)}. The cards held back were {pretty(cards[:held])}."
    return [
        Question(
            "Counting from 0, where did you end?", _number(count, why), flashes=flashes, step=_step(system)
        )
    ]


def table_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    """The player watches the other seats. The count runs on from round to round, until a shuffle."""
    rules = rules.changed({"other_players": rules.seats - 1})
    system, wagers = setting.counter.system, Wagers(others=odds.chart(rules))
    table = sit_down(rules, 0, setting.random.randbytes(KEY_BYTES))
    assert isinstance(table, BlackjackSnapshot)
    questions = []
    for _ in range(_TABLE_ROUNDS):
        steps = table.steps(wagers)
        table, views = steps[-1], tuple(step.view() for step in steps)
        count, change = system.running(views[-1].seen, rules), system.total(views[-1].in_sight)
        why = f"This round adds {count_text(change)}, which makes {count_text(count)}."
        questions.append(
            Question("What is the running count?", _number(count, why), deal=views, step=_step(system))
        )
    return questions


def true_count_drill(rules: BlackjackRules, setting: Setting) -> list[Question]:
    """A system that never divides has only its bets to learn here."""
    ask = _ask_true_count if setting.counter.system.uses_true_count else _ask_bet
    return [ask(rules, setting.counter, setting.random) for _ in range(ROUND_LENGTH // 2)]


def _ask_true_count(rules: BlackjackRules, counter: Counter, random: Random) -> Question:
    system, step = counter.system, Fraction(1, 2 if rules.decks > 2 else 4)
    most = max(1, min(int(rules.decks * rules.penetration / step), int(rules.decks / step) - 1))
    gone = step * random.randint(1, most)
    left = rules.decks - gone
    running = round(random.choice((-1, 1, 1)) * random.uniform(0.5, 6) * system.strength * left) or 1
    true = system.convert(running, int(left * len(DECK)))
    why = (
        f"{running:+} divided by {float(left):g} unseen is {float(running / left):+.2f}, "
        f"which rounds down to {count_text(true)}."
    )
    prompt = f"The running count is {running:+}. What is the true count?"
    return Question(prompt, _number(true, why), tray=Tray(rules.decks, float(gone)))


def _ask_bet(rules: BlackjackRules, counter: Counter, random: Random) -> Question:
    ramp = counter.ramp or default_ramp(counter.system, rules)
    edges = [at for at, _ in ramp.steps] or [counter.system.pivot]
    count = random.choice(edges) + random.randint(-2, 1)
    bet = ramp.chips(count, rules.min_bet, rules)
    steps = ", ".join(f"${ramp.chips(at, rules.min_bet, rules):,} from {count_text(at)}" for at in edges)
    why = f"At {count_text(count)} the bet is ${bet:,}. The ramp bets {steps}."
    prompt = f"The running count is {count_text(count)}. How many chips do you bet?"
    return Question(prompt, _number(bet, why), step=rules.min_bet)


def _step(system: System) -> float:
    return 0.5 if any(tag % 1 for tag in (*system.tags, *(system.red_tags or ()))) else 1


def _number(answer: float, why: str) -> dict[str, Reply]:
    return {number_answer(answer): Reply(True, why), ANY_OTHER: Reply(False, why)}
