"""Three-card poker at the table."""

from collections.abc import Sequence
from functools import partial

from cardtui.engine.money import CHIP, dollars
from cardtui.engine.moves import Move
from cardtui.engine.poker.snapshot import PokerView
from cardtui.ui import routes
from cardtui.ui.commands import Command
from cardtui.ui.felt.base import Frame
from cardtui.ui.felt.poker import PokerFelt
from cardtui.ui.screens.table.screen import TableScreen


class PokerScreen(TableScreen[PokerView]):
    FELT = PokerFelt

    def prompt(self) -> str:
        view = self.view
        forfeits = view.bets.pair_plus and not view.rules.pair_plus_survives_fold
        lost = "the Ante and Pair Plus" if forfeits else "the Ante"
        return f"Play for another {dollars(view.bets.main * CHIP)}, or fold and lose {lost}."

    def own_cards(self, view: PokerView) -> object:
        return view.player

    def game_hints(self) -> Sequence[Command]:
        return (Command("c", "Odds", partial(routes.poker_odds, self.app, self.table.name, self.view.rules)),)

    def frame(self) -> Frame[PokerView]:
        return super().frame()._replace(on_raise=self.click_for(Move.PLAY))
