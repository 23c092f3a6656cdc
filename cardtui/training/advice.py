"""What each move of a decision is worth. It is worked out from the player's view alone."""

from functools import lru_cache
from typing import NamedTuple

from cardtui import odds
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Move
from cardtui.engine.poker.ranking import Category, Strength, strength
from cardtui.engine.poker.snapshot import PokerView
from cardtui.engine.review import Grade
from cardtui.engine.snapshot import View
from cardtui.strategy.chart import Cell
from cardtui.strategy.hilo import indexed_move, true_count_of
from cardtui.training.reasons import blackjack_reason, chart_blind_spot, poker_reason
from cardtui.training.verdict import THIS_SHOE

INSURANCE = "an offer of insurance"


class Advice(NamedTuple):
    situation: str
    values: dict[Move, float]
    """In cents, the best first."""
    chart: Move
    indexed: Move
    """The chart's move with the Hi-Lo indices."""
    why: str
    """One sentence for the best move."""
    chances_of: str
    chances: dict[str, float]
    bust: float | None = None
    """None where the hand cannot take a card."""
    cause: str = THIS_SHOE
    """What makes the best move differ from the chart's, if it does."""

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    def grade(self, move: Move, basis: str) -> Grade:
        advised = {"chart": self.chart, "count": self.indexed, "perfect": self.best}[basis]
        if basis == "count" and advised is self.chart:
            basis = "chart"
        return Grade(self.situation, move, advised, basis, self.chart, self.values)


@lru_cache(64)  # a round is graded for the save just after the table asked about it
def advise(view: View) -> Advice:
    if isinstance(view, BlackjackView):
        return _blackjack(view)
    assert isinstance(view, PokerView)
    return _poker(view)


def current_cell(view: BlackjackView) -> Cell | None:
    """Where the hand in play is on the chart."""
    if Move.STAND not in view.legal:
        return None
    return Cell.of(view.hand.tally, view.up, may_split=Move.SPLIT in view.legal)


def poker_situation(hand: Strength) -> str:
    """High cards go by their ranks, since those decide the play; better hands by their kind."""
    return hand.ranks_text if hand.category is Category.HIGH_CARD else hand.category.noun


def _in_cents(view: View, ev: dict[Move, float], best: Move) -> dict[Move, float]:
    order = sorted(ev, key=lambda move: (move is not best, -ev[move]))
    return {move: ev[move] * view.bets.main * CHIP for move in order}


def _blackjack(view: BlackjackView) -> Advice:
    decision, chart, cell = odds.decision(view), odds.chart(view.rules), current_cell(view)
    hand, up, legal = view.hand.tally, view.up, view.legal
    return Advice(
        str(cell or INSURANCE),
        _in_cents(view, decision.ev, decision.best),
        chart.move(hand, up, legal),
        indexed_move(view.rules, chart, hand, up, legal, true_count_of(view.unseen)),
        blackjack_reason(view, decision),
        "Dealer",
        decision.dealer,
        decision.bust if Move.HIT in legal else None,
        chart_blind_spot(view, decision.best),
    )


def _poker(view: PokerView) -> Advice:
    decision, hand = odds.poker_decision(view), strength(view.player)
    chart = Move.PLAY if Move.PLAY in view.legal and odds.should_play(view.rules, view.player) else Move.FOLD
    return Advice(
        poker_situation(hand),
        _in_cents(view, decision.ev, decision.best),
        chart,
        chart,
        poker_reason(view, decision),
        "If you play:",
        {
            "not qualified": decision.not_qualified,
            "win": decision.win,
            "tie": decision.tie,
            "lose": decision.lose,
        },
    )
