"""Exact prices for offers and doors. They load the odds, so the app asks for them in its child process."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.tour.plan import plan
from cardtui.tour.route import GAME_OF, Door, Held, house_rules


class Price(NamedTuple):
    """The player's edge under best play in the perk's game, without it and with it."""

    before: float
    after: float


def player_edge(rules: Rules) -> float:
    return -odds.optimal_edge(rules)


def price_offers(held: Held, offers: tuple[str, ...]) -> tuple[Price, ...]:
    return tuple(Price(*map(player_edge, _without_and_with(held, perk))) for perk in offers)


def change_by(held: Held, perk: str) -> str:
    """The most valuable change of play that the perk brings, or "" for none worth a sentence."""
    before, after = _without_and_with(held, perk)
    return _HEADLINES[before.game](before, after)


def price_doors(held: Held, doors: tuple[Door, ...]) -> tuple[float, ...]:
    return tuple(player_edge(door.play_rules(held)) for door in doors)


def change_of_play(before: Rules, after: Rules) -> str:
    """What becomes of the best play, in a few words, or "" for nothing."""
    return _CHANGES[before.game](before, after)


def _without_and_with(held: Held, perk: str) -> tuple[Rules, Rules]:
    return house_rules(GAME_OF[perk], held), house_rules(GAME_OF[perk], (*held, perk))


def _chart_change(before: BlackjackRules, after: BlackjackRules) -> str:
    changed = len(odds.annotated_chart(after).changes_from(odds.annotated_chart(before)))
    return {0: "", 1: "1 chart change"}.get(changed, f"{changed} chart changes")


def _folding_change(before: PokerRules, after: PokerRules) -> str:
    old, new = (f"{odds.ante_odds(rules).fold:.0%}" for rules in (before, after))
    return "" if old == new else f"fold {new}, not {old}"


def _first_of_plan(before: BlackjackRules, after: BlackjackRules) -> str:
    return next(iter(plan(before, after)), "")


def _folding_sentence(before: PokerRules, after: PokerRules) -> str:
    old, new = (f"{odds.ante_odds(rules).fold:.0%}" for rules in (before, after))
    if old == new:
        return ""
    return f"Fold {new} of hands, not {old}." if odds.ante_odds(after).fold else "Play every hand."


_HEADLINES: dict[str, Callable[[Any, Any], str]] = {
    BlackjackRules.game: _first_of_plan,
    PokerRules.game: _folding_sentence,
}
_CHANGES: dict[str, Callable[[Any, Any], str]] = {
    BlackjackRules.game: _chart_change,
    PokerRules.game: _folding_change,
}
