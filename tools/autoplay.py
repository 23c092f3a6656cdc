"""Fills a save with rounds played by a seeded player who knows the chart but slips."""

from random import Random

from cardtui.engine.moves import Bets, Move
from cardtui.engine.table import Table
from cardtui.review.grading import grade_records
from cardtui.storage.history import ungraded
from cardtui.storage.reviews import store_reviews
from cardtui.storage.save import Save
from cardtui.storage.settings import Settings
from cardtui.training.advice import advise


def autoplay(save: Save, table: Table, rounds: int, bets: Bets, seed: int = 0, slips: float = 0.12) -> None:
    """The share of slips falls from twice `slips` to nothing, as if the player were learning."""
    random, seat = Random(seed), save.sit(table)
    for number in range(rounds):
        if seat.snapshot.broke:
            seat = save.buy_in(seat)
        affordable = bets if not seat.snapshot.refusal(bets) else Bets(table.rules.min_bet)
        seat, _ = save.play(seat, affordable)
        while seat.snapshot.in_round:
            advice = advise(seat.snapshot.view())
            others: list[Move] = [move for move in advice.values if move is not advice.chart]
            slipped = others and random.random() < 2 * slips * (1 - number / rounds)
            seat, _ = save.play(seat, others[0] if slipped else advice.chart)
        finished = ungraded(save.database, 1)
        reviews = grade_records([finished[0].record], Settings())
        store_reviews(save.database, zip(finished, reviews, strict=True))
