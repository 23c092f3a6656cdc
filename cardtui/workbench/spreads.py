"""The bets to make in a game, and what they win and risk."""

from dataclasses import dataclass

from cardtui.engine.errors import BadInput
from cardtui.strategy.counting import Ramp
from cardtui.workbench.count_table import CountTable, Worth
from cardtui.workbench.game import Game
from cardtui.workbench.sizing import best_chips
from cardtui.workbench.stakes import Stakes


@dataclass(frozen=True)
class Spread:
    """Money is in chips."""

    game: Game
    table: CountTable
    stakes: Stakes
    bets: dict[int, int]
    """On each box, at each of the system's counts. 0 sits the round out."""
    worth: Worth
    """Of a round."""

    @property
    def ramp(self) -> Ramp:
        return Ramp.of_chips(self.bets)

    @property
    def win_per_hour(self) -> float:
        return self.worth.win * self.stakes.rounds_per_hour

    @property
    def risk_of_ruin(self) -> float:
        return self.worth.risk_of_ruin(self.stakes.bankroll)

    @property
    def trip_rounds(self) -> float:
        return self.stakes.hours * self.stakes.rounds_per_hour

    @property
    def trip_risk(self) -> float:
        return self.worth.risk_within(self.stakes.bankroll, self.trip_rounds)

    @property
    def bankroll_for_risk(self) -> float | None:
        return self.worth.bankroll_for(self.stakes.risk)

    @property
    def share_played(self) -> float:
        return sum(row.rounds for row in self.table.rows if self.bets[row.at]) / self.table.rounds

    @property
    def mean_bet(self) -> float:
        """On each box, in the rounds that are played."""
        staked = sum(row.rounds * self.bets[row.at] for row in self.table.rows) / self.table.rounds
        return staked / self.share_played if staked else 0.0


def spread(game: Game, table: CountTable, stakes: Stakes) -> Spread:
    """The best bets for these stakes, or those of their own ramp. It takes under a millisecond."""
    if game.for_stakes(stakes) != game:
        raise BadInput(
            "These stakes sit out other counts than the game does. Survey `game.for_stakes(stakes)`."
        )
    bets = _own_bets(game, stakes, stakes.ramp) if stakes.ramp else _best_bets(game, table, stakes)
    bets = {count: 0 if stakes.sits_out(count) else bet for count, bet in bets.items()}
    return Spread(game, table, stakes, bets, table.worth(bets))


def _own_bets(game: Game, stakes: Stakes, ramp: Ramp) -> dict[int, int]:
    unit = stakes.unit_at(game.rules)
    return {count: ramp.chips(count, unit, game.rules) for count in game.system.counts(game.rules)}


def _best_bets(game: Game, table: CountTable, stakes: Stakes) -> dict[int, int]:
    """A count that has not come up yet bets as the one below it."""
    best = best_chips(table, game.rules, stakes)
    bet = min(filter(None, best.values()), default=stakes.bet or game.rules.min_bet)
    bets = {}
    for count in game.system.counts(game.rules):
        bet = bets[count] = best.get(count) or bet
    return bets
