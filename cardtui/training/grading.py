"""Reviews finished rounds."""

from collections.abc import Iterable

from cardtui.engine.money import CHIP
from cardtui.engine.record import Record
from cardtui.engine.review import Review
from cardtui.training.advice import advise
from cardtui.training.prices import spot_edges


def review_round(record: Record, basis: str) -> Review:
    edges = spot_edges(record.rules)
    decisions = zip(record.snapshots()[:-1], record.moves, strict=True)
    return Review(
        -sum(chips * CHIP * edges[spot] for spot, chips in record.bets.placed.items()),
        tuple(advise(table.view()).grade(move, basis) for table, move in decisions),
    )


def review_rounds(records: Iterable[Record], basis: str) -> list[Review]:
    return [review_round(record, basis) for record in records]
