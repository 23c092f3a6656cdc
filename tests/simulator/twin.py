"""Plays on the engine the cards that a kernel has just dealt."""

from dataclasses import replace

from cardtui import odds
from cardtui.engine.cards import DECK
from cardtui.engine.games import sit_down
from cardtui.engine.moves import Move
from cardtui.engine.poker.ranking import strength
from cardtui.engine.wagers import Wagers
from cardtui.simulator.kernels.measure import measurer
from cardtui.simulator.totals import Played


def measure(model, lanes, works, rounds, played=None):
    played = played or Played.nothing(model)
    measurer(model.play_round)(model.game, lanes, works, played.counts, played.by_side, rounds)


def dealt_cards(plan, lanes, works, seat, place):
    """The last round of the lane `seat`, which was the `place`-th of those that played."""
    if plan.rules.game == "poker":
        return tuple(plan.rules.deck[card] for card in works[0]["dealt"][:, place])
    lane = lanes[seat]
    return tuple(DECK[card >> 8] for card in lane["cards"][lane["start"] : lane["dealt"]])


class Twin:
    def __init__(self, model, bank=10**15):
        self.plan, self.indices = model.plan, model.indices
        self.table = sit_down(self.plan.rules, bank, b"twin")
        self.others = odds.chart(self.plan.rules) if self.plan.rules.game == "blackjack" else None

    @property
    def shuffle_due(self):
        return self.table.view().shuffles_before(self.plan.boxes)

    def ramped_bet(self):
        plan, bet = self.plan, self.plan.bets[self.plan.lead]
        if not plan.counter:
            return bet
        return plan.counter.next_bet(plan.rules, () if self.shuffle_due else self.table.view().seen, bet)

    def wagers(self, bet):
        boxes = (self.plan.bets.with_bet(self.plan.lead, bet),) * self.plan.boxes
        return Wagers(boxes if bet else (), self.plan.seat, self.others)

    def play(self, cards, bet):
        """The engine's shoe refuses a card that it does not hold, so the kernel's is checked too."""
        rules, shoe = self.plan.rules, self.table.shoe
        if not bet and self.shuffle_due:  # the player leaves a shoe that has no room for their boxes
            shoe = shoe.for_next_round(0)
        if not bet and not rules.other_players:
            rules = replace(rules, other_players=1)
        table = replace(self.table, rules=rules, shoe=replace(shoe, stacked=cards)).apply(self.wagers(bet))
        while table.in_round:
            table = table.apply(self._move(table.view()))
        assert table.shoe.dealt == cards
        self.table = replace(table, rules=self.plan.rules)
        return table.settlement

    def _move(self, view):
        rules, player = self.plan.rules, self.plan.player
        if rules.game == "poker":
            if player.lowest is None:
                return Move.PLAY if odds.should_play(rules, view.player) else Move.FOLD
            return Move.PLAY if strength(view.player) >= player.lowest else Move.FOLD
        count = player.counter.system.count(view.seen, rules) if player.counter else 0
        return self.indices.move(player.chart or self.others, view.hand.tally, view.up, view.legal, count)
