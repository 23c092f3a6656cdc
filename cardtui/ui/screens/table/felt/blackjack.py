"""The blackjack felt."""

from textual.geometry import Offset, Region, Size

from cardtui.engine.blackjack.box import Offer
from cardtui.engine.blackjack.play import is_charlie, is_natural
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Move, Spot
from cardtui.engine.settlement import Part
from cardtui.ui.art.print import Ink, Print, Spans, first_that_fits, width_of
from cardtui.ui.art.shoe import ShoeArt, TrayArt
from cardtui.ui.screens.table.draft import Place
from cardtui.ui.screens.table.felt import boxes
from cardtui.ui.screens.table.felt.boxes import Blackjack
from cardtui.ui.screens.table.felt.hands import Dealing, lay_hands
from cardtui.ui.screens.table.felt.middle import DEAL, lay_middle, lay_perks, praise
from cardtui.ui.screens.table.felt.plan import Plan, plan_for
from cardtui.ui.screens.table.felt.spots import SPOT_WIDTH, LaidSpot, bet_spot, lay_spots, results_on
from cardtui.ui.widgets.board import Placed, Scene
from cardtui.ui.widgets.table_pieces import Shoe

_OFFERS = {Offer.INSURANCE: "  INSURANCE?  ", Offer.SURRENDER: "  SURRENDER EARLY?  "}
_SHARE_FOR_BOXES = 0.88
"""Several boxes need so much of the width for their spots to lie under their cards."""
_TALLEST_SHOE, _TRAY_WIDTH = 8, 8


def blackjack_scene(sight: Blackjack, size: Size) -> Scene:
    view = sight.view
    count = len(sight.draft.boxes if sight.betting else view.own_boxes)
    spots_width = count * len(sight.spots) * SPOT_WIDTH
    if count > 1:
        spots_width = max(spots_width, round(size.width * _SHARE_FOR_BOXES))
    plan = plan_for(size, crowded=view.rules.other_players > 0, spots_width=spots_width)
    dealing = Dealing(Offset(plan.right.x + 6, plan.right.y + 1), Offset(1, plan.left.y))
    news = _news(view)
    scene = lay_middle(
        sight, plan, plan.band, news or _placard(view, size.width), cheer(view), news=bool(news)
    )
    own = lay_hands(boxes.own_hands(sight), plan.own, plan.own_card, dealing) if count else {}
    scene |= _lay_left(sight, plan, own) | _lay_shoe(sight, plan) | own
    if not sight.riffle:
        scene |= lay_hands([[boxes.dealer_hand(sight)]], plan.dealer, plan.dealer_card, dealing)
    if plan.seats:
        sag = plan.seats.height - plan.seat_card.height
        scene |= lay_hands(boxes.seats(sight, size.width), plan.seats, plan.seat_card, dealing, sag=sag)
    if not count and sight.watching:
        return scene
    if not count:
        line = Region(0, plan.own.y + plan.own.height // 2, size.width, 1)
        return scene | {"out": Placed(Print(((("You are sitting this round out", Ink.PRINT),),)), line)}
    return scene | lay_spots(sight, [_spots(sight, box, count) for box in reversed(range(count))], plan)


def cheer(view: BlackjackView) -> str:
    tallies = [hand.tally for box in view.own_boxes for hand in box.hands] if view.settlement else []
    if any(is_natural(view.rules, hand) for hand in tallies):
        return praise(view, "Blackjack")
    return praise(view, "Charlie" if any(is_charlie(view.rules, hand) for hand in tallies) else "")


def _news(view: BlackjackView) -> Spans:
    if not (view.in_round and view.turn < len(view.boxes) and view.box and view.box.own):
        return ()
    if view.offer:
        return ((_OFFERS[view.offer], Ink.LIT),)
    if len(view.hands) > 1:
        return ((f"Hand {view.active + 1} of {len(view.hands)}", Ink.GOLD),)
    return ()


def _placard(view: BlackjackView, width: int) -> Spans:
    rules = view.rules
    pays = "dealer wins ties" if rules.dealer_wins_ties else rules.pays_text
    left, right = (pays.upper(), Ink.GOLD), (rules.dealer_text.upper(), Ink.PRINT)
    return first_that_fits(((left, ("  ·  ", Ink.PRINT), right), (left,)), width)


def _spots(sight: Blackjack, number: int, count: int) -> list[LaidSpot]:
    box = None if sight.betting else sight.view.own_boxes[number]
    place = Place(number)
    stake = sum(hand.stake for hand in box.hands) if box else 0
    main = bet_spot(sight, place, stake, (Part.HAND, Part.PERK))
    if count > 1:
        main = main._replace(names=(f"BOX {number + 1}",))
    sides = [
        bet_spot(sight, Place(number, spot), box.bets[spot] * CHIP if box else 0, (Part.SIDE,))
        for spot in sight.spots
        if spot is not Spot.MAIN
    ]
    row = [*sides[:1], main, *sides[1:]]
    if box and count > 1:
        row = [spot for spot in row if spot.stake]  # the empty ones would only crowd the rest
    if box and box.insurance:
        results = results_on(sight, place, (Part.INSURANCE,))
        insurance = LaidSpot((place, "insurance"), ("INSURANCE", "INS"), box.insurance, results)
        return [*row, insurance]
    return row


def _lay_left(sight: Blackjack, plan: Plan, own: Scene) -> Scene:
    view, area = sight.view, plan.left
    if view.rules.held_perks and not sight.count:
        beside = Region(0, plan.own.y, area.width, plan.own.height + 1)
        free = not any(placed.region.overlaps(beside) for placed in own.values())
        return lay_perks(sight, area, beside if free else None)
    height, scene = min(area.height - 1, _TALLEST_SHOE), Scene()
    count_width = max(map(width_of, sight.count), default=0)
    x = 1 if sight.count else (area.width - _TRAY_WIDTH) // 2
    if x + _TRAY_WIDTH + 1 + count_width <= area.width:
        share = view.discards / sum(view.rules.full_shoe)
        scene["tray"] = Placed(TrayArt(share), Region(x, area.y, _TRAY_WIDTH, height))
        x += _TRAY_WIDTH + 1
    if sight.count:
        region = Region(x, area.y, count_width, min(len(sight.count), area.height))
        scene["count"] = Placed(Print(sight.count, centred=False), region, waits=True)
    return scene


def _lay_shoe(sight: Blackjack, plan: Plan) -> Scene:
    view, rules = sight.view, sight.view.rules
    title, size = f"SHOE  {rules.decks_text}", sum(rules.full_shoe)
    left = sum(view.unseen) - (1 if view.hole_down else 0)
    art = ShoeArt(title, (("shuffled every round", Ink.PRINT),))
    if not rules.shuffles_every_round:
        state = ("fresh shuffle", Ink.GOLD) if view.shuffled else (f"{left} cards", Ink.PRINT)
        cut = rules.cut_for(len(view.boxes))
        footer = ("cut card is out", Ink.GOLD) if view.shuffle_due else state
        art = ShoeArt(title, (footer,), round(left / size, 2), 1 - cut / size)
    click = None
    if sight.deciding and Move.HIT in view.legal:
        click = boxes.HIT
    elif not view.in_round and not sight.moving:
        click = DEAL
    rows = min(plan.right.height - (0 if plan.band else 1), _TALLEST_SHOE)
    return {"shoe": Placed(art, Region(*plan.right.offset, plan.right.width, rows), Shoe, click)}
