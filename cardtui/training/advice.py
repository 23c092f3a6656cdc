"""What each move of a decision is worth. It is worked out from the player's view alone."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from cardtui import odds
from cardtui.engine.blackjack.box import Offer
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Move
from cardtui.engine.poker.play import pair_plus_line
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.snapshot import PokerView
from cardtui.engine.review import Grade, Topic
from cardtui.engine.settlement import side_bet_odds
from cardtui.engine.snapshot import View
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting import Counter
from cardtui.strategy.situations import INSURANCE, cell_situation, poker_situation
from cardtui.training.index_advice import IndexAdvice, index_advice
from cardtui.training.late_surrender import charted_moves
from cardtui.training.reasons import blackjack_reason, chart_blind_spot, poker_reason
from cardtui.training.verdict import THIS_SHOE, doing


class Advice(NamedTuple):
    situation: str
    bet: int
    """The main bet of the box in play, in cents."""
    values: dict[Move, float]
    """In cents, the best first."""
    chart: Move
    reasons: dict[tuple[Move, Move], str]
    """A sentence for each move against each that is worth less."""
    chances_of: str
    chances: dict[str, float]
    bust: float | None = None
    """None where the hand cannot take a card."""
    cause: str = THIS_SHOE
    """What makes the best move differ from the chart's, if it does."""
    by_count: IndexAdvice | None = None
    """What the player's indices say, if a counter asked."""

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    @property
    def why(self) -> str:
        """One sentence for the best move against the next best."""
        best, *others = self.values
        return self.reasons[best, others[0]] if others else "It is the only move that the bank covers."

    def advised(self, basis: str) -> Move:
        """The move that a player is graded against."""
        if basis == "perfect":
            return self.best
        return self.by_count.move if basis == "count" and self.by_count else self.chart

    def tip(self, basis: str) -> tuple[Move, str]:
        """The move that a player is graded against, and one sentence for it."""
        move = self.advised(basis)
        if basis == "count" and self.by_count and self.by_count.rule:
            return move, self.by_count.rule
        if move is self.best:
            return move, self.why
        return move, f"The chart says {move}, though {self.cause} favours {doing(self.best, self.situation)}."

    def grade(self, move: Move, basis: str) -> Grade:
        topic = Topic.INSURANCE if self.situation == INSURANCE else Topic.CHART
        named = "chart" if basis == "count" else basis
        grade = Grade(self.situation, move, self.advised(basis), named, self.chart, self.values, topic)
        if basis != "count" or not (counted := self.by_count):
            return grade
        grade = grade._replace(count=counted.at, system=counted.system)
        if not counted.rule:
            return grade
        return grade._replace(
            basis="count",
            topic=topic if topic is Topic.INSURANCE else Topic.INDEX,
            average_cost=counted.miss_costs.get(move),
        )

    def reason(self, grade: Grade) -> str:
        """Why the move that was made is a mistake; nothing if it is none."""
        if not grade.mistake:
            return ""
        if grade.average_cost is not None and self.by_count:
            return self.by_count.rule
        return self.reasons.get((grade.advised, grade.move), "")


@lru_cache(64)  # a round is graded for the save just after the table asked about it
def advise(view: View, counter: Counter | None = None) -> Advice:
    return _ADVISERS[view.rules.game](view, counter)


def current_cell(view: BlackjackView) -> Cell | None:
    """Where the hand in play is on the chart."""
    if not view.legal or view.offer is Offer.INSURANCE:
        return None
    hand = view.hand.tally
    may_split = bool(hand.pair) if view.offer else Move.SPLIT in view.legal
    return Cell.of(hand, view.up, may_split=may_split)


def _in_cents(bet: int, ev: dict[Move, float], best: Move) -> dict[Move, float]:
    order = sorted(ev, key=lambda move: (move is not best, -ev[move]))
    return {move: ev[move] * bet for move in order}


def _reasons(values: dict[Move, float], reason: Callable[[Move, Move], str]) -> dict[tuple[Move, Move], str]:
    order = list(values)
    return {
        (better, worse): reason(better, worse) for at, better in enumerate(order) for worse in order[at + 1 :]
    }


def _blackjack(view: BlackjackView, counter: Counter | None) -> Advice:
    decision, chart, cell = odds.decision(view), odds.chart(view.rules), current_cell(view)
    bet = view.bets.main * CHIP
    values = _in_cents(bet, decision.ev, decision.best)
    return Advice(
        cell_situation(cell, early=view.offer is Offer.SURRENDER) if cell else INSURANCE,
        bet,
        values,
        chart.move(view.hand.tally, view.up, charted_moves(view)),
        _reasons(values, lambda better, worse: blackjack_reason(view, decision, better, worse)),
        "Dealer",
        decision.dealer,
        decision.bust if Move.HIT in view.legal else None,
        chart_blind_spot(view, decision.best),
        index_advice(view, cell, chart, counter) if counter else None,
    )


def _poker(view: PokerView, _: Counter | None) -> Advice:
    decision, hand, bet = odds.poker_decision(view), strength(view.player), view.bets.main * CHIP
    # The odds charge a fold with the Pair Plus win that it forfeits. Here each move shows its own result.
    pair_plus = view.bets.pair_plus * CHIP * side_bet_odds(pair_plus_line(view.rules, hand))
    values = {move: cents + pair_plus for move, cents in _in_cents(bet, decision.ev, decision.best).items()}
    plays = Move.PLAY in view.legal and odds.should_play(view.rules, view.player)
    return Advice(
        poker_situation(hand),
        bet,
        values,
        Move.PLAY if plays else Move.FOLD,
        _reasons(values, lambda better, _: poker_reason(view, decision, better)),
        "If you play:",
        {
            "not qualified": decision.not_qualified,
            "win": decision.win,
            "tie": decision.tie,
            "lose": decision.lose,
        },
    )


_ADVISERS: dict[str, Callable[[Any, Counter | None], Advice]] = {"blackjack": _blackjack, "poker": _poker}
