"""Exact prices for offers and doors. They load the odds, so the app asks for them in its child process."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.strategy.chart import CELLS
from cardtui.tour.route import GAME_OF, Door, Held, house_rules


class Price(NamedTuple):
    """The player's edge under best play in the perk's game, without it and with it."""

    before: float
    after: float
    change: str
    """What it does to the best play, in a few words, or "" for nothing."""


def player_edge(rules: Rules) -> float:
    return -odds.house_edge(rules).optimal


def price_offers(held: Held, offers: tuple[str, ...]) -> tuple[Price, ...]:
    return tuple(_price(held, perk) for perk in offers)


def price_doors(held: Held, doors: tuple[Door, ...]) -> tuple[float, ...]:
    return tuple(player_edge(door.play_rules(held)) for door in doors)


def change_of_play(before: Rules, after: Rules) -> str:
    return _CHANGES[before.game](before, after)


def _price(held: Held, perk: str) -> Price:
    before, after = house_rules(GAME_OF[perk], held), house_rules(GAME_OF[perk], (*held, perk))
    return Price(player_edge(before), player_edge(after), change_of_play(before, after))


def _chart_change(before: BlackjackRules, after: BlackjackRules) -> str:
    old, new = odds.chart(before), odds.chart(after)
    changed = sum(old[cell] != new[cell] for cell in CELLS)
    return {0: "", 1: "1 play changes"}.get(changed, f"{changed} plays change")


def _folding_change(before: PokerRules, after: PokerRules) -> str:
    old, new = (f"{odds.ante_odds(rules).fold:.0%}" for rules in (before, after))
    return "" if old == new else f"Fold {new}, not {old}"


_CHANGES: dict[str, Callable[[Any, Any], str]] = {
    BlackjackRules.game: _chart_change,
    PokerRules.game: _folding_change,
}
