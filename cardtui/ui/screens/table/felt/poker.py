"""The three-card poker felt."""

from textual.geometry import Offset, Region, Size

from cardtui.engine.cards import ACE, KING, QUEEN, Card
from cardtui.engine.money import CHIP, dollars
from cardtui.engine.moves import Move, Spot
from cardtui.engine.poker.play import ante_bonus_line, pair_plus_line, qualifies, six_card_line
from cardtui.engine.poker.ranking import Category, strength
from cardtui.engine.poker.settle import ANTE_BONUS, PLAY_BET
from cardtui.engine.poker.six_card import six_card_hand
from cardtui.engine.poker.snapshot import HAND_SIZE, PokerView
from cardtui.engine.settlement import Line, Part, PayTable
from cardtui.ui.art.cards import Tone
from cardtui.ui.art.print import Ink, Print, Spans
from cardtui.ui.art.shoe import ShoeArt
from cardtui.ui.screens.table.draft import Place
from cardtui.ui.screens.table.felt.hands import Dealing, LaidCard, LaidHand, lay_hands
from cardtui.ui.screens.table.felt.middle import DEAL, lay_middle, lay_perks, praise
from cardtui.ui.screens.table.felt.plan import Plan, plan_for
from cardtui.ui.screens.table.felt.sight import Sight
from cardtui.ui.screens.table.felt.spots import LaidSpot, bet_spot, lay_spots, results_on
from cardtui.ui.widgets.board import Placed, Scene
from cardtui.ui.widgets.piece import Clickable
from cardtui.ui.widgets.table_pieces import Shoe

Poker = Sight[PokerView]
_QUALIFIERS = {QUEEN: "QUEEN", KING: "KING", ACE: "ACE"}
_SPOT_WIDTH = 16
_WIDEST_TABLE = 26


def poker_scene(sight: Poker, size: Size) -> Scene:
    view = sight.view
    plan = plan_for(size, spots_width=(len(sight.spots) + 1) * _SPOT_WIDTH)
    dealing = Dealing(Offset(plan.right.x + 6, plan.right.y + 1), Offset(plan.right.x + 1, plan.right.y))
    band = Region(plan.dealer.x, plan.band.y, plan.dealer.width, plan.band.height)
    own = Region(plan.dealer.x, plan.own.y, plan.dealer.width, plan.own.height)
    placard = ((f"DEALER PLAYS WITH {_QUALIFIERS[view.rules.qualifier]} HIGH", Ink.PRINT),)
    return (
        lay_middle(sight, plan, band, placard, cheer(view), news=False)
        | _lay_left(sight, plan)
        | _lay_right(sight, plan)
        | lay_hands([[_dealer(sight)]], plan.dealer, plan.dealer_card, dealing)
        | lay_hands([[_player(sight)]], own, plan.own_card, dealing)
        | lay_spots(sight, [_spots(sight)], plan)
    )


def cheer(view: PokerView) -> str:
    if not view.settlement:
        return ""
    hand = strength(view.player).category
    return praise(view, hand.label if hand >= Category.THREE_OF_A_KIND else "")


def _lit(sight: Poker) -> set[Card]:
    """While bets are paid, the cards of the latest bonus. At the end, those of them all."""
    bonuses = [result for result in sight.paid if result.part in (Part.SIDE, Part.ANTE_BONUS)]
    shown = bonuses[-1:] if sight.moving and not sight.twinkle else bonuses
    return {card for result in shown for card in sight.view.winning_cards(result)}


def _ante_net(sight: Poker) -> int:
    return sum(result.net for result in sight.paid if result.part is Part.ANTE)


def _dealer(sight: Poker) -> LaidHand:
    view, lit = sight.view, _lit(sight)
    captions: tuple[Spans, ...] = ((("DEALER", Ink.PRINT),),)
    out = _ante_net(sight) > 0
    if len(view.dealer) == HAND_SIZE:
        hand = strength(view.dealer)
        captions = ((*captions[0], (f" {str(hand).upper()}", Ink.CHALK)), *captions)
        out = out or (bool(view.bets.main) and not qualifies(hand, view.rules.qualifier))
    cards = tuple(
        LaidCard(("dealer", place), card, Tone.LIT if card in lit else Tone.DULL if out else Tone.PLAIN)
        for place, card in enumerate((*view.dealer, *(None,) * view.face_down))
    )
    return LaidHand("dealer", cards, captions, HAND_SIZE)


def _player(sight: Poker) -> LaidHand:
    view, lit = sight.view, _lit(sight)
    out = Move.FOLD in view.moves or _ante_net(sight) < 0
    cards = []
    for place, card in enumerate(view.player):
        if place in sight.face_down:
            turn = Clickable(f"turn({place})", "Click to turn this card.") if sight.deciding else None
            cards.append(LaidCard(("own", place), None, click=turn))
        else:
            tone = Tone.LIT if card in lit else Tone.DULL if out else Tone.PLAIN
            cards.append(LaidCard(("own", place), card, tone, None if sight.turns_cards else _play(sight)))
    captions: tuple[Spans, ...] = ()
    if _hand_in_sight(sight):
        name = str(strength(view.player)).upper()
        captions = (((f" {name} ", Ink.LIT) if view.in_round and not view.moves else (name, Ink.CHALK),),)
    return LaidHand("own", tuple(cards), captions, HAND_SIZE)


def _hand_in_sight(sight: Poker) -> bool:
    return len(sight.view.player) == HAND_SIZE and not sight.face_down


def _play(sight: Poker) -> Clickable | None:
    price = dollars(sight.view.bets.main * CHIP)
    return Clickable("move('play')", f"Click to play for {price}.", once=True) if sight.deciding else None


def _spots(sight: Poker) -> list[LaidSpot]:
    view = sight.view
    ante = bet_spot(sight, Place(), view.bets.main * CHIP, (Part.ANTE, Part.ANTE_BONUS, Part.PERK))
    sides = [
        bet_spot(sight, Place(0, spot), view.bets[spot] * CHIP, (Part.SIDE,)) for spot in sight.spots[1:]
    ]
    play = LaidSpot(PLAY_BET, (PLAY_BET.upper(),), 0, note="same as Ante", click=_play(sight))
    if Move.PLAY in view.moves and not sight.betting:
        play = play._replace(stake=ante.stake, results=results_on(sight, Place(), (Part.PLAY,)), note="")
    return [*sides[:1], ante, play, *sides[1:]]


def _pay_table(side: Region, y: int, name: str, table: PayTable, made: Line | None, bet: int) -> Placed:
    """The line that the hand makes is lit if it was bet on, and otherwise only marked."""
    width = min(side.width - 1, _WIDEST_TABLE)
    lines: list[Spans] = [((f" {name.upper()}".ljust(width - 5), Ink.GOLD), ("to 1 ", Ink.PRINT))]
    for line in table:
        ink = Ink.PRINT if line != made else Ink.LIT if bet else Ink.CHALK
        pays = f" {line.pays} "
        lines.append(((f" {line.name}"[: width - len(pays)].ljust(width - len(pays)) + pays, ink),))
    return Placed(
        Print(tuple(lines)), Region(side.x + (side.width - width) // 2, y, width, len(lines)), waits=True
    )


def _lay_left(sight: Poker, plan: Plan) -> Scene:
    view, rules, folded = sight.view, sight.view.rules, Move.FOLD in sight.view.moves
    hand = strength(view.player) if _hand_in_sight(sight) else None
    scene, y = Scene(), plan.left.y + (1 if plan.band.height > 1 else 0)
    if Spot.PAIR_PLUS in sight.spots and (table := rules.side_bets.get(Spot.PAIR_PLUS)):
        made = pair_plus_line(rules, hand, folded=folded) if hand else None
        name = rules.spot_name(Spot.PAIR_PLUS)
        scene[name] = _pay_table(plan.left, y, name, table, made, view.bets.pair_plus)
        y += len(table) + 2
    if table := rules.ante_bonus_table:
        made = ante_bonus_line(rules, hand, folded=folded) if hand else None
        scene[ANTE_BONUS] = _pay_table(plan.left, y, ANTE_BONUS, table, made, view.bets.main)
        y += len(table) + 2
    return scene | lay_perks(sight, Region(0, y, plan.left.width, max(plan.spots.y - y, 0)))


def _lay_right(sight: Poker, plan: Plan) -> Scene:
    view, rules, side = sight.view, sight.view.rules, plan.right
    deck = Region(side.x, side.y, side.width, min(side.height - 2, 6))
    click = None if view.in_round or sight.moving else DEAL
    scene: Scene = {"shoe": Placed(ShoeArt("1 deck"), deck, Shoe, click)}
    if Spot.SIX_CARD_BONUS in sight.spots and (table := rules.side_bets.get(Spot.SIX_CARD_BONUS)):
        six = view.player + view.dealer
        made = six_card_line(rules, six_card_hand(six)) if len(six) == 2 * HAND_SIZE else None
        name = rules.spot_name(Spot.SIX_CARD_BONUS)
        scene[name] = _pay_table(side, deck.bottom + 1, name, table, made, view.bets.six_card_bonus)
    return scene
