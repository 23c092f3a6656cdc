"""Blackjack's hands: the dealer's, the other players' and the player's own."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from cardtui.engine.blackjack.box import Box
from cardtui.engine.blackjack.hand import Hand, hand_name, tally
from cardtui.engine.blackjack.play import is_natural
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import Card
from cardtui.engine.money import Cents, dollars
from cardtui.engine.moves import Move
from cardtui.engine.settlement import Part, Result
from cardtui.ui.art.cards import Tone
from cardtui.ui.art.print import Ink, Spans
from cardtui.ui.screens.table.felt.hands import LaidCard, LaidHand
from cardtui.ui.screens.table.felt.sight import Sight
from cardtui.ui.screens.table.felt.spots import outcome
from cardtui.ui.widgets.piece import Clickable

Blackjack = Sight[BlackjackView]
_ROOM_FOR_A_SEAT = 16
HIT = Clickable("move('hit')", "Click to hit.")


def cleared(sight: Blackjack) -> bool:
    """The last round's cards go once the player has another seat."""
    view = sight.view
    if not sight.betting:
        return False
    moved = own_seat(sight) != min(view.wagers.seat, view.rules.other_players + 1)
    return moved or not view.boxes


def own_seat(sight: Blackjack) -> int:
    return min(sight.seat if sight.betting else sight.view.wagers.seat, sight.view.rules.other_players + 1)


def dealer_hand(sight: Blackjack) -> LaidHand:
    view = sight.view
    title: Spans = (("DEALER", Ink.PRINT),)
    places = 2 if view.rules.peek else 1
    if cleared(sight) or not view.dealer:
        return LaidHand("dealer", (), (title,), places)
    total = tally(view.dealer)
    name = (
        hand_name(view.rules, total) if total.size > 1 else f"shows {'an ace' if total.ace else total.total}"
    )
    nets = [result.net for result in sight.paid if result.part is Part.HAND]
    beaten = sight.over and bool(nets) and min(nets) > 0
    lit = any(view.dealer[0] in cards[2:] for box in view.own_boxes for cards in _side_winners(sight, box))
    cards = tuple(
        LaidCard(
            ("dealer", place), card, Tone.LIT if lit and place == 0 else Tone.DULL if beaten else Tone.PLAIN
        )
        for place, card in enumerate((*view.dealer, None) if view.hole_down else view.dealer)
    )
    return LaidHand("dealer", cards, ((*title, (f" {name.upper()}", Ink.CHALK)),), places)


def own_hands(sight: Blackjack) -> list[list[LaidHand]]:
    """From left to right. As at a real table, the first box is on the right."""
    view = sight.view
    if cleared(sight) or (sight.betting and len(view.own_boxes) != len(sight.draft.boxes)):
        return [[LaidHand(("own", box, 0), (), places=2)] for box in range(len(sight.draft.boxes))][::-1]
    return [_own_box(sight, box, at) for at, box in enumerate(view.boxes) if box.own][::-1]


def _own_box(sight: Blackjack, box: Box, at: int) -> list[LaidHand]:
    view, laid = sight.view, []
    several = sum(len(each.hands) for each in view.own_boxes) > 1
    dealt = bool(view.dealer) and all(each.first_two for each in view.boxes)
    choosing = dealt and view.turn < len(view.boxes) and view.boxes[view.turn].own
    lit = {card for cards in _side_winners(sight, box) for card in cards[:2]}
    seen: Counter[Card] = Counter()
    for number, hand in enumerate(box.hands):
        in_play = choosing and (at, number) == (view.turn, view.active)
        net = _net(sight.paid, box, number)
        out = (choosing and not in_play) or (net is not None and net < 0)
        click = HIT if in_play and sight.deciding and Move.HIT in view.legal else None
        cards = []
        for place, card in enumerate(hand.cards):
            seen[card] += 1  # a card keeps its key when a split moves it
            shines = card in lit and place < (1 if hand.split else 2)
            tone = Tone.LIT if shines else Tone.DULL if out else Tone.PLAIN
            cards.append(LaidCard((at, card, seen[card]), card, tone, click))
        captions = _own_captions(view, hand, net, in_play=in_play, several=several)
        laid.append(
            LaidHand(("own", box.number, number), tuple(cards), captions, 1 if hand.split else 2, in_play)
        )
    return laid


def _side_winners(sight: Blackjack, box: Box) -> list[tuple[Card, ...]]:
    """They are lit until the player's first move, and again at the end."""
    if sight.view.moves and not sight.over:
        return []
    sides = (result for result in sight.paid if result.part is Part.SIDE and result.box == box.number)
    return [sight.view.winning_cards(result) for result in sides]


def _net(results: tuple[Result, ...], box: Box, hand: int) -> Cents | None:
    mine = (Part.HAND, box.number or 0, hand)
    return next((result.net for result in results if (result.part, result.box, result.hand) == mine), None)


class _Names(NamedTuple):
    full: str
    brief: str
    shortest: str
    bust: bool


@lru_cache(256)
def _names(rules: BlackjackRules, hand: Hand) -> _Names:
    name, total = hand.name(rules).upper(), hand.tally
    if total.bust:
        return _Names(name, "BUST", "BUST", bust=True)
    if hand.surrendered:
        return _Names(name, "gave up", "OUT", bust=False)
    if is_natural(rules, total):
        return _Names(name, "BJ", "BJ", bust=False)
    brief = f"soft {total.total}" if total.soft else str(total.total)
    return _Names(name, brief, brief.replace("soft ", "S"), bust=False)


def _own_captions(
    view: BlackjackView, hand: Hand, net: Cents | None, *, in_play: bool, several: bool
) -> tuple[Spans, ...]:
    if len(hand.cards) < 2:
        return ((("waiting", Ink.PRINT),), ()) if hand.split and not in_play else ()
    name, _, short, bust = _names(view.rules, hand)
    ink = Ink.LIT if in_play else Ink.BAD if bust else Ink.CHALK
    if in_play:
        name, short = (f"▶ {text} ◀" if several else f" {text} " for text in (name, short))
    extra: Spans = ()
    if several and net is not None:
        extra = ((" ", Ink.PRINT), outcome(net))
    elif several:
        extra = ((f" {dollars(hand.stake)}", Ink.GOLD),)
    elif hand.doubled or hand.surrendered:
        extra = ((" doubled" if hand.doubled else " surrendered", Ink.GOLD),)
    return ((name, ink), *extra), ((short, ink), *extra), ((short, ink),)


def seats(sight: Blackjack, width: int) -> list[list[LaidHand]]:
    """Every seat from left to right: the other players' hands, and if it fits, where the player sits."""
    view, mine = sight.view, own_seat(sight)
    others = [(at, box) for at, box in enumerate(view.boxes) if not box.own]
    row = []
    for other in range(view.rules.other_players):
        seat = other + (1 if other + 1 < mine else 2)
        click = Clickable(f"seat({seat})", f"Click to sit in seat {seat}.") if sight.can_bet else None
        if cleared(sight):
            row.append([LaidHand(("seat", other, 0), (), (((f"Seat {seat}", Ink.PRINT),),), 1, click=click)])
        else:
            row.append(_other_box(sight, *others[other], other, seat, click))
    roomy = cleared(sight) or width >= _ROOM_FOR_A_SEAT * (len(row) + 1)
    if roomy and (view.own_boxes or not sight.watching):
        row.insert(mine - 1, [LaidHand("you", (), (((f"Seat {mine}: ", Ink.PRINT), ("YOU", Ink.GOLD)),))])
    return row[::-1]


def _other_box(
    sight: Blackjack, at: int, box: Box, other: int, seat: int, click: Clickable | None
) -> list[LaidHand]:
    view, laid = sight.view, []
    dealt = all(each.first_two for each in view.boxes)
    seen: Counter[Card] = Counter()
    for number, hand in enumerate(box.hands):
        net = _net(box.results, box, number) if sight.over else None
        names = _names(view.rules, hand) if len(hand.cards) > 1 else None
        out = (names and names.bust) or hand.surrendered or (net is not None and net < 0)
        cards = []
        for card in hand.cards:
            seen[card] += 1
            cards.append(LaidCard((at, card, seen[card]), card, Tone.DULL if out else Tone.PLAIN))
        label = (f"Seat {seat}", Ink.PRINT)
        captions: tuple[Spans, ...] = ((label,), ())
        if names:
            ink = Ink.BAD if out else Ink.GOOD if net else Ink.CHALK
            if dealt and (at, number) == (view.turn, view.active):
                ink = Ink.LIT
            titled = ((label, (": ", Ink.PRINT), (name, ink)) for name in (names.brief, names.shortest))
            captions = (*titled, ((names.shortest, ink),))
        laid.append(LaidHand(("seat", other, number), tuple(cards), captions, 1, click=click))
    return laid
