"""Reviews finished rounds."""

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Spot
from cardtui.engine.record import Record
from cardtui.engine.review import Review
from cardtui.strategy.counting import Counter
from cardtui.training.advice import advise
from cardtui.training.bets import grade_bet, shoe_gain
from cardtui.training.prices import spot_edges


def review_round(record: Record, basis: str, counter: Counter | None = None) -> Review:
    """Grading by "count" takes the player's `counter`, and with a ramp it grades the bets too."""
    rules, tables = record.rules, record.snapshots()
    counter = counter if basis == "count" else None
    dealt, edges = tables[0], spot_edges(rules)
    placed = dealt.wagers.placed
    decisions = zip(tables[:-1], record.moves, strict=True)
    review = Review(
        -sum(chips * CHIP * edges[spot] for spot, chips in placed.items()),
        tuple(advise(table.view(), counter).grade(move, basis) for table, move in decisions),
    )
    if not isinstance(rules, BlackjackRules):
        return review
    assert dealt.opening
    seen = dealt.opening.discards
    raised = placed.get(Spot.MAIN, 0) - (record.first_wagers or dealt.wagers).placed.get(Spot.MAIN, 0)
    return review._replace(
        bet=grade_bet(rules, seen, dealt.wagers, dealt.banks[0], counter) if counter else None,
        sizing=raised * CHIP * shoe_gain(rules, seen) if raised else 0.0,
    )
