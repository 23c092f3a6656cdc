"""Plays on the engine the cards that a kernel has just dealt."""

from dataclasses import replace

from cardtui import odds
from cardtui.engine.cards import DECK
from cardtui.engine.games import sit_down
from cardtui.engine.moves import Move
from cardtui.engine.poker.ranking import strength
from cardtui.strategy.hilo import indexed_move, true_count_of


def dealt_cards(plan, lanes, works, seat, place):
    """The last round of the lane `seat`, which was the `place`-th of those that played."""
    if plan.rules.game == "poker":
        return tuple(DECK[card] for card in works[0]["dealt"][:, place])
    lane = lanes[seat]
    return tuple(DECK[card >> 8] for card in lane["cards"][lane["start"] : lane["dealt"]])


class Twin:
    def __init__(self, plan, bank=10**15):
        self.plan = plan
        self.table = sit_down(plan.rules, bank, b"twin")

    def ramped_bet(self):
        plan, bet = self.plan, self.plan.bets[self.plan.lead]
        return (
            bet * plan.player.ramp.units(true_count_of(self.table.view().next_shoe)) if plan.counts else bet
        )

    def play(self, cards, bet):
        """The engine's shoe refuses a card that it does not hold, so the kernel's is checked too."""
        table = replace(self.table, shoe=replace(self.table.shoe, stacked=cards))
        table = table.apply(self.plan.bets.with_bet(self.plan.lead, bet))
        while table.in_round:
            table = table.apply(self._move(table.view()))
        assert table.shoe.dealt == cards
        self.table = table
        return table.settlement

    def _move(self, view):
        rules, player = self.plan.rules, self.plan.player
        if rules.game == "poker":
            if player.lowest is None:
                return Move.PLAY if odds.should_play(rules, view.player) else Move.FOLD
            return Move.PLAY if strength(view.player) >= player.lowest else Move.FOLD
        chart = player.chart or odds.chart(rules)
        if player.indices:
            return indexed_move(
                rules, chart, view.hand.tally, view.up, view.legal, true_count_of(view.unseen)
            )
        return chart.move(view.hand.tally, view.up, view.legal)
