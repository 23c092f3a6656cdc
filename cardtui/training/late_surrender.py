"""Late surrender at a table that has already offered the early kind.

There the chart's surrenders and their indices answer the offer. Many of them are wrong once the peek has
found no blackjack: nobody should then give up 5 against an ace.
"""

from cardtui import odds
from cardtui.engine.blackjack.play import surrender_offered
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.moves import Move


def is_second_chance(view: BlackjackView) -> bool:
    """Whether the hand declined an early surrender, and may now make a late one."""
    return view.offer is None and Move.SURRENDER in view.legal and surrender_offered(view.rules, view.up)


def charted_moves(view: BlackjackView) -> tuple[Move, ...]:
    """The legal moves for the chart to choose from: less a late surrender that only the offer was worth."""
    if not is_second_chance(view):
        return view.legal
    late_chart = odds.chart(view.rules.changed({"early_surrender": "none"}))
    if late_chart.move(view.hand.tally, view.up, view.legal) is Move.SURRENDER:
        return view.legal
    return tuple(move for move in view.legal if move is not Move.SURRENDER)
