"""The value of each move in one position, the offers before play included."""

from collections.abc import Sequence

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.box import Offer
from cardtui.engine.blackjack.ending import Closed
from cardtui.engine.blackjack.payouts import net
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.errors import BadInput
from cardtui.engine.moves import Move
from cardtui.odds.blackjack.dealer import FINISHES
from cardtui.odds.blackjack.position import Given, Position
from cardtui.odds.blackjack.pricing import price, settled_at_once
from cardtui.odds.results import Decision


def decision(view: BlackjackView) -> Decision:
    """The value of each legal move at the table, for the hand in play. Every card in sight counts."""
    if not view.legal:
        raise BadInput("There is no decision to price: no hand is in play.")
    position = Position.at_table(view)
    if view.offer is None:
        return price(position, view.legal)
    found = _surrender_offer(position) if view.offer is Offer.SURRENDER else _insurance_offer(position)
    return found._replace(ev={move: found.ev[move] for move in view.legal})


def blackjack_odds(
    rules: BlackjackRules, player: Given, up: Given, unseen: Sequence[int] | None = None, *, seen: Given = ()
) -> Decision:
    """The value of each move for a hand such as "T 6" or (10, 6) that is not from a split.

    The shoe is `unseen`, the hole card among them; or else a full one less the cards given and those `seen`.
    A blackjack against an ace has only insurance to decide. Where early surrender is offered before the peek,
    every value is from that moment.
    """
    return described_odds(Position.described(rules, player, up, unseen, seen))


def described_odds(position: Position) -> Decision:
    if play.is_natural(position.rules, position.hand):
        return _insurance_offer(position)
    if position.offered_surrender:
        found = _before_the_peek(position)
        found.ev[Move.SURRENDER] = _surrendered_early(position)
    else:
        found = price(position, position.moves)
    return found._replace(insurance=_insurance(position))


def _insurance(position: Position) -> float | None:
    if not play.insurance_offered(position.rules, position.up):
        return None
    chance = position.blackjack_chance
    won, lost = (play.insurance_odds(position.rules, FINISHES[end]) for end in ("blackjack", "bust"))
    return float(play.INSURANCE_STAKE) * (chance * won + (1 - chance) * lost)


def _insurance_offer(position: Position) -> Decision:
    found, insurance = _before_the_peek(position), _insurance(position)
    assert insurance is not None
    declined = found.ev[found.best]
    return found._replace(ev={Move.INSURE: declined + insurance, Move.DECLINE: declined}, insurance=insurance)


def _surrender_offer(position: Position) -> Decision:
    """Only a hand that declines is offered insurance."""
    found, insurance = _before_the_peek(position), _insurance(position)
    declined = found.ev[found.best] + max(insurance or 0.0, 0.0)
    ev = {Move.SURRENDER: _surrendered_early(position), Move.DECLINE: declined}
    return found._replace(ev=ev, insurance=insurance)


def _surrendered_early(position: Position) -> float:
    return settled_at_once(position, Closed(position.hand, surrendered=True), position.blackjack_chance)


def _before_the_peek(position: Position) -> Decision:
    """The moves that follow the peek, with the rounds that it ends counted in."""
    rules = position.rules
    ended = position.blackjack_chance if rules.peeks else 0.0
    ending = ended * float(net(rules, Closed(position.hand), FINISHES["blackjack"]))
    dealer = dict.fromkeys(FINISHES, 0.0) | {"blackjack": ended}
    if ended == 1:
        return Decision({Move.STAND: ending}, position.bust_chance, dealer)
    played = price(position, position.moves)
    return played._replace(
        ev={move: ending + (1 - ended) * worth for move, worth in played.ev.items()},
        dealer=dealer | {end: (1 - ended) * chance for end, chance in played.dealer.items()},
    )
