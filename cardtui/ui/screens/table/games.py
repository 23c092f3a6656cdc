"""What differs between the games at the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from textual.geometry import Size

from cardtui.engine.blackjack.box import Offer
from cardtui.engine.blackjack.play import HAND_MOVES, INSURANCE_PAYS, INSURANCE_STAKE
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.money import CHIP, dollars
from cardtui.engine.moves import Move
from cardtui.engine.poker.snapshot import PokerView
from cardtui.engine.rules import Rules
from cardtui.engine.settlement import Result
from cardtui.engine.table import Table
from cardtui.training.advice import current_cell
from cardtui.ui.page import Page
from cardtui.ui.screens.table.felt import blackjack, poker
from cardtui.ui.screens.table.felt.sight import GameView, Sight
from cardtui.ui.widgets.board import Scene


@dataclass(frozen=True, kw_only=True)
class Game(Generic[GameView]):
    scene: Callable[[Sight[GameView], Size], Scene]
    cheer: Callable[[GameView], str]
    prompt: Callable[[GameView], str]
    """What the player is asked in a round."""
    offered: Callable[[GameView], tuple[Move, ...]]
    """The moves that have buttons."""
    own_cards: Callable[[GameView], object]
    """The hand to be played, to compare."""
    chart_name: str
    open_chart: Callable[[Page, Table, GameView], None]
    paid_early: Callable[[GameView], tuple[Result, ...]] = lambda view: ()
    """Bets that are decided before the round ends."""
    shuffled: Callable[[GameView], bool] = lambda view: False
    """Whether a round that opens with this view shows a shuffle."""
    to_turn: Callable[[GameView], int] = lambda view: 0
    """How many of the player's cards may still lie face down."""


def others_at(rules: Rules) -> int:
    """How many computer players the table has."""
    return rules.other_players if isinstance(rules, BlackjackRules) else 0


def _blackjack_prompt(view: BlackjackView) -> str:
    box = (
        f"Box {view.box.number + 1}: "
        if len(view.own_boxes) > 1 and view.box and view.box.number is not None
        else ""
    )
    if view.offer is Offer.INSURANCE:
        cost = dollars(view.bets.main * CHIP * float(INSURANCE_STAKE))
        return f"{box}Insurance costs {cost}, and pays {INSURANCE_PAYS} to 1 if the dealer has blackjack."
    if view.offer is Offer.SURRENDER:
        return f"{box}You have {current_cell(view)}. Give up half the bet now, or play on?"
    insured = view.moves[-1:] in ((Move.INSURE,), (Move.DECLINE,)) and any(
        box.insurance for box in view.own_boxes
    )
    lost = " The insurance is lost." if insured and view.rules.peek else ""
    return f"{box}You have {current_cell(view)}.{lost}"


def _blackjack_offered(view: BlackjackView) -> tuple[Move, ...]:
    if view.offer and view.legal:
        return view.offer.value
    return tuple(move for move in HAND_MOVES if move is not Move.SURRENDER or view.rules.offers_surrender)


def _poker_prompt(view: PokerView) -> str:
    forfeits = view.bets.pair_plus and not view.rules.pair_plus_survives_fold
    lost = "the Ante and Pair Plus" if forfeits else "the Ante"
    return f"Play for another {dollars(view.bets.main * CHIP)}, or fold and lose {lost}."


_BLACKJACK = Game[BlackjackView](
    scene=blackjack.blackjack_scene,
    cheer=blackjack.cheer,
    prompt=_blackjack_prompt,
    offered=_blackjack_offered,
    own_cards=lambda view: (view.turn, view.active, view.hands, view.offer),
    chart_name="Chart",
    open_chart=lambda page, table, view: page.open("chart", table=table, cell=current_cell(view)),
    paid_early=lambda view: tuple(result for box in view.own_boxes for result in box.sides),
    shuffled=lambda view: view.shuffled and not view.rules.shuffles_every_round,
)
_POKER = Game[PokerView](
    scene=poker.poker_scene,
    cheer=poker.cheer,
    prompt=_poker_prompt,
    offered=lambda view: (Move.PLAY, Move.FOLD),
    own_cards=lambda view: view.player,
    chart_name="Odds",
    open_chart=lambda page, table, view: page.open("poker_odds", table=table),
    to_turn=lambda view: 0 if view.moves or view.dealer else len(view.player),
)
GAMES: dict[str, Game[Any]] = {"blackjack": _BLACKJACK, "poker": _POKER}
