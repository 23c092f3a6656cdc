"""A blackjack table's rules in plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from cardtui.engine.blackjack.rules import BlackjackRules


def blackjack_phrases(rules: BlackjackRules) -> Iterator[str]:
    yield rules.decks_text
    if rules.dealer_wins_ties:
        yield "dealer wins ties"
    if rules.charlie:
        yield f"{rules.charlie} cards win"
    if rules.shuffles_every_round:
        yield "shuffled every round"
    yield rules.dealer_text
    yield rules.pays_text
    if not rules.peek:
        yield "no hole card"
    if rules.returns_added_bets:
        yield "original bets only"
    yield from _doubling(rules)
    yield from _splitting(rules)
    yield from _surrender(rules)
    if rules.naturals and not rules.insurance:
        yield "no insurance"
    if rules.side_bets:
        yield " and ".join(map(rules.spot_name, rules.side_bets))
    if rules.other_players:
        yield "1 other player" if rules.other_players == 1 else f"{rules.other_players} other players"
    yield from rules.perk_phrases()


def _doubling(rules: BlackjackRules) -> Iterator[str]:
    if rules.double == "none":
        yield "no doubling"
        return
    if rules.double == "any":
        yield "double any number of cards" if rules.double_any_cards else "double any two cards"
    else:
        cards = " with any number of cards" if rules.double_any_cards else ""
        yield f"double on {rules.double}{cards}"
    if rules.max_hands > 1:
        yield "double after a split" if rules.das else "no double after a split"


def _splitting(rules: BlackjackRules) -> Iterator[str]:
    if rules.max_hands == 1:
        yield "no splitting"
        return
    yield f"split to {rules.max_hands} hands"
    aces = {
        "hit": rules.hit_split_aces,
        "double": rules.double_split_aces and rules.das and rules.double == "any",
        "resplit": rules.resplit_aces and rules.max_hands > 2,
    }
    if allowed := [verb for verb, may in aces.items() if may]:
        yield f"split aces may {' and '.join(allowed)}"
    if rules.naturals and rules.split_naturals:
        yield "a split 21 is a blackjack"


def _surrender(rules: BlackjackRules) -> Iterator[str]:
    if rules.early_surrender == "any":
        yield "early surrender"
    elif rules.early_surrender == "not-ace":
        yield (
            "early surrender (late against an ace)"
            if rules.late_surrender
            else "early surrender except against an ace"
        )
    else:
        yield "late surrender" if rules.late_surrender else "no surrender"
