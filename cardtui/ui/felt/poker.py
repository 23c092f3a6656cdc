"""The three-card poker felt."""

from collections.abc import Iterable

from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.widget import Widget

from cardtui.engine.cards import Cards
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Move, Spot
from cardtui.engine.poker.play import ante_bonus_line, pair_plus_line, qualifies, six_card_line
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.settle import ANTE_BONUS, PLAY_BET
from cardtui.engine.poker.six_card import six_card_hand
from cardtui.engine.poker.snapshot import HAND_SIZE, PokerView
from cardtui.ui.art.pay_table import draw_pay_table
from cardtui.ui.canvas import Canvas, Span
from cardtui.ui.felt.base import Felt, Frame, result_pill
from cardtui.ui.felt.shoe import draw_pack
from cardtui.ui.felt.spots import Circle
from cardtui.ui.look import Look
from cardtui.ui.widgets.hands import Hands, Shown
from cardtui.ui.widgets.painted import Painted


class PokerFelt(Felt[PokerView]):
    def surface(self) -> Iterable[Widget]:
        yield Horizontal(
            Painted(self._paint_left, ground="felt").add_class("pay-tables"),
            Vertical(
                Hands(lambda: self.scene(lambda view: [_dealer(self.look, view)]), caption_above=True),
                Painted(self._paint_banner, ground="felt", id="banner"),
                Hands(lambda: self.scene(lambda view: [_player(self.look, view)])),
            ),
            Painted(self._paint_right, ground="felt").add_class("pay-tables"),
        )

    def circles(self, frame: Frame[PokerView]) -> list[Circle]:
        view, rules = frame.view, frame.view.rules
        nets = {result.bet: result.net for result in view.settlement.results} if view.settlement else {}
        if ANTE_BONUS in nets:
            nets[rules.main_bet_name] += nets[ANTE_BONUS]
        ante, *sides = (
            self.circle(frame, spot, view.bets[spot] * CHIP, nets.get(rules.spot_name(spot)))
            for spot in rules.spots
        )
        played = Move.PLAY in view.moves and not frame.draft
        play = Circle(
            PLAY_BET, view.bets.main * CHIP * played, nets.get(PLAY_BET), "same as Ante", click=frame.on_raise
        )
        return [*sides[:1], ante, play, *sides[1:]]

    def _paint_banner(self, canvas: Canvas) -> None:
        canvas.centre(
            1, *result_pill(canvas, self.frame().view) or ((canvas.look.ornament, canvas.look.print),)
        )

    def _paint_left(self, canvas: Canvas) -> None:
        view = self.frame().view
        rules, folded = view.rules, Move.FOLD in view.moves
        pair_plus = bonus = None
        if len(view.player) == HAND_SIZE:
            pair_plus = pair_plus_line(rules, strength(view.player), folded=folded)
            bonus = ante_bonus_line(rules, strength(view.player), folded=folded)
        y = max(1, (canvas.height - 15) // 2)
        table = rules.side_bets.get(Spot.PAIR_PLUS, ())
        y = draw_pay_table(
            canvas, _column(canvas, y), rules.spot_name(Spot.PAIR_PLUS), table, pair_plus, view.bets.pair_plus
        )
        draw_pay_table(
            canvas,
            _column(canvas, y + canvas.height // 20),
            ANTE_BONUS,
            rules.ante_bonus_table,
            bonus,
            view.bets.main,
        )

    def _paint_right(self, canvas: Canvas) -> None:
        look, frame = canvas.look, self.frame()
        view, rules = frame.view, frame.view.rules
        y = max(0, (canvas.height - 17) // 2)
        canvas.centre(y, ("1 deck", look.print))
        draw_pack(canvas, Region(canvas.width // 2 - 5, y + 1, 11, 3))
        canvas.centre(y + 4, ("Dealer plays with", look.print))
        canvas.centre(y + 5, ("queen high or better", look.print))
        if frame.on_shoe:
            canvas.zone(Region(0, y, canvas.width, 4), frame.on_shoe)
        six = view.player + view.dealer
        line = six_card_line(rules, six_card_hand(six)) if len(six) == 2 * HAND_SIZE else None
        name, table = rules.spot_name(Spot.SIX_CARD_BONUS), rules.side_bets.get(Spot.SIX_CARD_BONUS, ())
        draw_pay_table(
            canvas, _column(canvas, y + 7 + canvas.height // 20), name, table, line, view.bets.six_card_bonus
        )


def _column(canvas: Canvas, y: int) -> Region:
    width = min(canvas.width - 1, 24)
    return Region((canvas.width - width + 1) // 2, y, width, 1)


def _name(look: Look, cards: Cards) -> tuple[Span, ...]:
    return ((str(strength(cards)).upper(), look.chalk),) if len(cards) == HAND_SIZE else ()


def _dealer(look: Look, view: PokerView) -> Shown:
    name = _name(look, view.dealer)
    out = bool(name) and bool(view.bets.main) and not qualifies(strength(view.dealer))
    caption = (("DEALER" + "  " * bool(name), look.print), *name)
    return Shown(view.dealer + (None,) * view.face_down, caption, dull=out, places=HAND_SIZE)


def _player(look: Look, view: PokerView) -> Shown:
    caption = _name(look, view.player)
    if caption and view.in_round and not view.moves:
        caption = ((f" {caption[0][0]} ", look.lit),)
    return Shown(view.player, caption, dull=Move.FOLD in view.moves, places=HAND_SIZE)
