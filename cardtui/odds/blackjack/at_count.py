"""A hand's values at a true count."""

from math import ceil, floor

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import DECK
from cardtui.engine.errors import BadInput
from cardtui.odds.blackjack.moves import described_odds
from cardtui.odds.blackjack.position import Given, Position
from cardtui.odds.results import ROUNDING, Decision
from cardtui.strategy.counting import HILO, System, count_text


def true_count_odds(
    rules: BlackjackRules, player: Given, up: Given, true_count: float, system: System = HILO
) -> Decision:
    """As `blackjack_odds`, off the average shoe that has this count once the hand and up card are seen."""
    if not system.uses_true_count:
        raise BadInput(f"{system.title} goes by the running count, so it has no true count. Hi-Lo has one.")
    position = Position.described(rules, player, up, None, ())
    unseen, tags = np.array(position.unseen, float), np.array(system.mean_tags)
    mean = np.average(tags, weights=unseen)
    variance = np.average((tags - mean) ** 2, weights=unseen)
    if variance < ROUNDING:
        raise BadInput(f"Every card left has the same tag in {system.title}, so the count cannot vary.")

    # Each point of count thins a value in proportion to its tag, until one value runs out.
    as_dealt, thinning = -mean * len(DECK), (tags - mean) / (variance * len(DECK))
    lowest, highest = (
        as_dealt + 1 / each for each in (thinning[unseen > 0].min(), thinning[unseen > 0].max())
    )
    if not lowest <= true_count <= highest:
        raise BadInput(
            f"The true count here runs from {count_text(ceil(lowest))} to {count_text(floor(highest))} "
            f"in {system.title}, not {count_text(true_count)}."
        )
    shoe = tuple((unseen * (1 - (true_count - as_dealt) * thinning)).clip(min=0).tolist())
    return described_odds(position._replace(unseen=shoe))
