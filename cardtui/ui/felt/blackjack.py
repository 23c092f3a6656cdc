"""The blackjack felt."""

from collections.abc import Iterable

from textual.containers import Horizontal
from textual.geometry import Region
from textual.widget import Widget

from cardtui.engine.blackjack.hand import Hand, hand_name, tally
from cardtui.engine.blackjack.play import is_natural
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import DECK
from cardtui.engine.money import CHIP, dollars, signed
from cardtui.engine.moves import Spot
from cardtui.odds.blackjack.shoes import sure_hands
from cardtui.strategy.hilo import count_text, running_count, true_count_of
from cardtui.ui.art.cards import card_size
from cardtui.ui.canvas import Canvas, Span, span_width
from cardtui.ui.felt.base import Felt, Frame, result_pill
from cardtui.ui.felt.shoe import draw_gauge, draw_pack, draw_riffle, draw_tray
from cardtui.ui.felt.spots import Circle
from cardtui.ui.look import Look
from cardtui.ui.widgets.hands import Hands, Shown, draw_hands
from cardtui.ui.widgets.painted import Painted


class BlackjackFelt(Felt[BlackjackView]):
    def surface(self) -> Iterable[Widget]:
        yield Horizontal(
            Painted(self._paint_tray, ground="felt").add_class("felt-side"),
            Painted(self._paint_dealer, ground="felt"),
            Painted(self._paint_shoe, ground="felt").add_class("felt-side"),
        )
        yield Painted(self._paint_banner, ground="felt", id="banner")
        yield Hands(lambda: self.scene(lambda view: player_hands(self.look, view)))

    def circles(self, frame: Frame[BlackjackView]) -> list[Circle]:
        view = frame.view
        results = view.settlement.results if view.settlement else ()
        net = sum(result.net for result in results if result.spot is Spot.MAIN) if results else None
        insured = f"insured {dollars(view.insurance)}" if view.insurance and view.in_round else ""
        main = self.circle(frame, Spot.MAIN, sum(hand.stake for hand in view.hands), net, insured)
        sides = []
        for spot in view.rules.side_bets:
            side = next((result for result in view.sides if result.spot is spot), None)
            note = side.why if side and side.net > 0 and view.in_round else ""
            sides.append(self.circle(frame, spot, view.bets[spot] * CHIP, side.net if side else None, note))
        return [*sides[:1], main, *sides[1:]]

    def _paint_dealer(self, canvas: Canvas) -> None:
        frame = self.frame()
        if frame.shuffling:
            draw_riffle(canvas, frame.progress)
        else:
            scene = self.scene(lambda view: [dealer_hand(canvas.look, view)])
            draw_hands(canvas, scene, card_size(self.app.size), caption_above=True)

    def _paint_banner(self, canvas: Canvas) -> None:
        look, frame = canvas.look, self.frame()
        view, rules = frame.view, frame.view.rules
        middle: tuple[Span, ...] = ((look.ornament, look.print),)
        if frame.shuffling:
            middle = (("  SHUFFLING  ", look.lit),)
        elif view.settlement:
            natural = len(view.hands) == 1 and is_natural(rules, view.hands[0].tally)
            middle = result_pill(canvas, view, "BLACKJACK" * natural)
        elif view.offering_insurance:
            middle = (("  INSURANCE?  ", look.lit),)
        elif len(view.hands) > 1 and view.active < len(view.hands):
            middle = ((f"Hand {view.active + 1} of {len(view.hands)}", look.felt_gold),)
        pays = "dealer wins ties" if rules.dealer_wins_ties else rules.pays_text
        centre, reach = canvas.width // 2, max(12, span_width(middle) // 2 + 2)
        canvas.centre(1, *middle)
        start = canvas.right(centre - reach, 1, (pays.upper(), look.print))
        end = canvas.put(centre + reach, 1, rules.dealer_text.upper(), look.print)
        rule = "─" * min(start - 4, canvas.width - end - 4)
        canvas.put(start - 2 - len(rule), 1, rule, look.print)
        canvas.put(end + 2, 1, rule, look.print)

    def _paint_shoe(self, canvas: Canvas) -> None:
        look, frame = canvas.look, self.frame()
        view, rules = frame.view, frame.view.rules
        area = _side_area(canvas)
        size, left = rules.decks * len(DECK), sum(view.unseen) - view.hole_down
        canvas.centre(area.y, (f"SHOE  {rules.decks_text}", look.print))
        draw_pack(canvas, Region(6, area.y + 1, 11, area.height - 3))
        if rules.shuffles_every_round:
            canvas.centre(area.bottom - 2, ("shuffled every round", look.print))
        else:
            draw_gauge(canvas, Region(4, area.bottom - 2, 15, 1), left / size, 1 - rules.cut / size)
            state = ("fresh shuffle", look.felt_gold) if view.shuffled else (f"{left} cards", look.print)
            canvas.centre(area.bottom - 1, ("cut card is out", look.felt_gold) if view.shuffle_due else state)
        if frame.on_shoe:
            canvas.zone(area, frame.on_shoe)

    def _paint_tray(self, canvas: Canvas) -> None:
        look, frame = canvas.look, self.frame()
        view, area = frame.view, _side_area(canvas)
        canvas.put(1, area.y, "DISCARDS", look.print)
        draw_tray(
            canvas, Region(1, area.y + 1, 8, area.height - 1), view.discards / (view.rules.decks * len(DECK))
        )
        if not frame.show_count:
            return
        text = Region(11, area.y + 1, canvas.width - 11, area.height - 1)
        if view.rules.shuffles_every_round:
            canvas.paragraph(text, "Shuffled every round: counting cannot help.", look.chalk)
            return
        canvas.put(text.x, area.y, "HI-LO COUNT", look.felt_gold)
        unseen, edge = view.unseen, frame.next_edge
        for y, (label, count) in enumerate(
            (("Running", running_count(unseen)), ("True", true_count_of(unseen)))
        ):
            canvas.spans(text.x, text.y + y, (f"{label:8}", look.print), (count_text(count), look.chalk))
        canvas.put(text.x, text.y + 2, "rounded down", look.print)
        if view.in_round:
            return
        canvas.put(text.x, text.y + 3, "New shoe:" if view.shuffle_due else "Next round:", look.print)
        if not sure_hands(view.rules, view.next_shoe):
            canvas.put(text.x, text.y + 4, "may run out", look.chalk)
        elif edge is not None:
            favours = f"house {edge:.2%}" if edge >= 0 else f"you {-edge:+.2%}"
            canvas.put(text.x, text.y + 4, favours, look.felt_gold if edge < 0 else look.chalk)


def _side_area(canvas: Canvas) -> Region:
    height = min(canvas.height, 8)
    return Region(0, (canvas.height - height + 1) // 2, canvas.width, height)


def dealer_hand(look: Look, view: BlackjackView) -> Shown:
    caption: tuple[Span, ...] = (("DEALER", look.print),)
    if view.dealer:
        hand = tally(view.dealer)
        name = (
            hand_name(view.rules, hand) if hand.size > 1 else f"shows {'an ace' if hand.ace else hand.total}"
        )
        caption += ((f"  {name.upper()}", look.chalk),)
    return Shown(view.dealer + (None,) * view.hole_down, caption, places=1 + view.rules.peek)


def player_hands(look: Look, view: BlackjackView) -> list[Shown]:
    several = len(view.hands) > 1
    choosing = view.active < len(view.hands)
    return [
        Shown(
            hand.cards,
            _caption(look, view, number, hand),
            several and choosing and number != view.active,
            2 - several,
        )
        for number, hand in enumerate(view.hands)
    ] or [Shown((), places=2)]


def _caption(look: Look, view: BlackjackView, number: int, hand: Hand) -> tuple[Span, ...]:
    if len(hand.cards) < 2:
        return (("waiting", look.print),) if hand.split else ()
    name, several = hand.name(view.rules).upper(), len(view.hands) > 1
    if number == view.active:
        caption: tuple[Span, ...] = ((f" {name} ", look.lit),)
    else:
        caption = ((name, look.money(-hand.tally.bust, on_felt=True)),)
    if view.settlement and several:
        net = view.settlement.results[number].net
        return (*caption, (f" {signed(net) if net else 'push'}", look.money(net, on_felt=True)))
    if several:
        return (*caption, (f" {dollars(hand.stake)}", look.felt_gold))
    return (*caption, (" doubled" * hand.doubled + " surrendered" * hand.surrendered, look.felt_gold))
