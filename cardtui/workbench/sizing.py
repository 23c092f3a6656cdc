"""The best bet at each count."""

from math import floor, inf, isclose

from cardtui.engine.rules import Rules
from cardtui.workbench.count_table import CountTable
from cardtui.workbench.stakes import Stakes

_MOST_PASSES = 100


def best_units(
    table: CountTable, spread: float, sit_out_below: int | None = None
) -> tuple[dict[int, float], float]:
    """The bets from 1 to `spread` with the highest SCORE, and the bankroll that they are Kelly bets for.

    If no such bets win, they are the ones that lose least, and the bankroll is infinite.
    """
    shares = _kelly_shares(table, sit_out_below)
    bankroll = inf
    for _ in range(_MOST_PASSES):
        bets = _within(table, shares, bankroll, 1, spread)
        worth = table.worth(bets)
        if worth.win <= 0:
            break
        before, bankroll = bankroll, (worth.variance + worth.win**2) / worth.win
        if isclose(before, bankroll):
            break
    return bets, bankroll


def best_chips(table: CountTable, rules: Rules, stakes: Stakes) -> dict[int, int]:
    """`best_units` in real chips: as large as the bankroll bears, and within the table's limits."""
    chip, least = stakes.chip_at(rules), stakes.bet or rules.min_bet
    spread = min(stakes.spread, rules.max_bet / least)
    _, units_needed = best_units(table, spread, stakes.sit_out_below)
    bankroll = stakes.bankroll * stakes.kelly
    borne, allowed = bankroll / units_needed, rules.max_bet / spread
    lowest = stakes.bet or max(chip * floor(min(borne, allowed) / chip), least)
    highest = floor(lowest * spread + 1e-9)
    if stakes.bet or borne <= allowed:
        bankroll = lowest * units_needed
    # Otherwise the table's maximum holds the bets down, and the spare bankroll raises them sooner.
    bets = _within(table, _kelly_shares(table, stakes.sit_out_below), bankroll, lowest, highest)
    return {
        count: round(bet)
        if bet in (0, lowest, highest)
        else min(max(chip * round(bet / chip), lowest), highest)
        for count, bet in bets.items()
    }


def _within(
    table: CountTable, shares: dict[int, float], bankroll: float, lowest: float, highest: float
) -> dict[int, float]:
    bets = dict.fromkeys((row.at for row in table.rows), 0.0)
    for count, share in shares.items():
        bets[count] = min(max(bankroll * share, lowest), highest) if share > 0 else lowest
    return bets


def _kelly_shares(table: CountTable, sit_out_below: int | None) -> dict[int, float]:
    """The share of a bankroll to bet at each count that is played.

    Neighbouring counts are pooled wherever the share would fall, so that a rare count's noise makes no dip.
    """
    pools: list[tuple[list[int], float, float]] = []
    for row in table.rows:
        if sit_out_below is not None and row.at < sit_out_below:
            continue
        counts, results, squares = [row.at], row.rounds * row.edge, row.rounds * row.mean_square
        while pools and pools[-1][1] * squares >= results * pools[-1][2]:
            lower_counts, lower_results, lower_squares = pools.pop()
            counts, results, squares = lower_counts + counts, lower_results + results, lower_squares + squares
        pools.append((counts, results, squares))
    return {
        count: results / squares if squares else 0.0 for counts, results, squares in pools for count in counts
    }
