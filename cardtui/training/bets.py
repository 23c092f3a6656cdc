"""What the size of a blackjack bet is worth."""

from functools import lru_cache

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import count_values
from cardtui.engine.cards import Cards
from cardtui.engine.money import CHIP, Cents
from cardtui.engine.review import BetGrade
from cardtui.engine.wagers import Wagers
from cardtui.strategy.counting import Counter


def shoe_gain(rules: BlackjackRules, seen: Cards) -> float:
    """How much better than a fresh shoe this one is, per chip bet, by the effects of removal of its cards."""
    if not seen:
        return 0.0
    cards = sum(rules.full_shoe)
    removed = sum(effect * count for effect, count in zip(_effects(rules), count_values(seen), strict=True))
    return removed * (cards - 1) / max(cards - len(seen), 1)


@lru_cache(64)
def _effects(rules: BlackjackRules) -> tuple[float, ...]:
    """Less their mean, so that a shoe which loses its cards evenly gains nothing."""
    effects, shoe = odds.effects_of_removal(rules), rules.full_shoe
    mean = sum(effect * count for effect, count in zip(effects, shoe, strict=True)) / sum(shoe)
    return tuple(effect - mean for effect in effects)


def grade_bet(
    rules: BlackjackRules, seen: Cards, wagers: Wagers, bank: Cents, counter: Counter
) -> BetGrade | None:
    """The bets placed after the cards `seen`, against the ramp. None if the player has no ramp."""
    if counter.ramp is None:
        return None
    count = counter.system.count(seen, rules)
    bets = [box.main for box in wagers.boxes] or [0]
    advised = min(counter.bet(rules, count), bank // CHIP // len(bets))
    if not (advised or rules.other_players):  # alone at the table, nobody can sit out
        advised = rules.min_bet
    edge = shoe_gain(rules, seen) - odds.house_edge(rules).basic
    cost = max(0.0, sum(advised - bet for bet in bets) * CHIP * edge)
    furthest = max(bets, key=lambda bet: abs(bet - advised))
    return BetGrade(count, counter.system.name, furthest, advised, cost)
