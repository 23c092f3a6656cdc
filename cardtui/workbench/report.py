"""A spread in words and in plain figures, for the command line and the screen alike."""

from cardtui.engine.money import CHIP, dollars, signed
from cardtui.strategy.counting import count_text
from cardtui.workbench.count_table import AtCount
from cardtui.workbench.spreads import Spread

_ALARMING_RISK = 0.15
"""Just above full Kelly's 13.5%."""
_WELL_SHORT = 0.75
_CENTS_MATTER_BELOW = 1_000


def money(chips: float) -> str:
    return dollars(CHIP * (chips if abs(chips) < _CENTS_MATTER_BELOW else round(chips)))


def risk_text(share: float) -> str:
    if share < 0.0001:
        return "under 0.01%"
    return f"{share:.2%}" if share < 0.01 else f"{share:.1%}"


def rounds_text(rounds: float) -> str:
    return f"{rounds / 10**6:,.0f} million rounds" if rounds >= 10**7 else f"{rounds:,.0f} rounds"


def figures(spread: Spread) -> list[tuple[str, str]]:
    worth, stakes = spread.worth, spread.stakes
    hourly = stakes.rounds_per_hour
    needed = spread.bankroll_for_risk
    rows = [
        ("Win an hour", f"{signed(CHIP * spread.win_per_hour)} ± {money(worth.margin * hourly)}"),
        ("Std dev a round", money(worth.std_dev)),
        ("Std dev an hour", money(worth.std_dev * hourly**0.5)),
        ("Mean bet", money(spread.mean_bet)),
        ("SCORE", f"{worth.score:.1f} ± {worth.score_margin:.1f}"),
        ("N0", f"{worth.n0:,.0f} rounds" if worth.n0 else "never"),
        ("Ruin, for ever", risk_text(spread.risk_of_ruin)),
        (
            f"Ruin in {stakes.hours:,g} {'hour' if stakes.hours == 1 else 'hours'}",
            risk_text(spread.trip_risk),
        ),
        (f"Bankroll for {100 * stakes.risk:g}%", dollars(CHIP * round(needed)) if needed else "none lasts"),
    ]
    if 0 in spread.bets.values():
        rows.insert(4, ("Rounds played", f"{spread.share_played:.1%}"))
    return rows


def steps(spread: Spread) -> list[tuple[str, str]]:
    """Each stretch of counts with one bet, and that bet."""
    ramp = spread.ramp
    starts = [at for at, _ in ramp.steps]
    if not starts:
        return [("any count", _bet_text(ramp.units(0)))]
    rows = [(f"up to {count_text(starts[0] - 1)}", _bet_text(ramp.units(starts[0] - 1)))]
    for (first, bet), following in zip(ramp.steps, [*starts[1:], None], strict=True):
        counts = count_text(first)
        if following is None:
            counts += " and up"
        elif following > first + 1:
            counts += f" to {count_text(following - 1)}"
        rows.append((counts, _bet_text(bet)))
    return rows


def count_rows(spread: Spread) -> list[tuple[str, ...]]:
    """Count, frequency, edge, variance and bet."""
    boxes, watched, table = spread.game.boxes, spread.game.watched, spread.table
    return [
        (
            count_text(row.at),
            f"{row.rounds / table.rounds:.2%}",
            "" if row.at in watched else f"{row.edge / boxes:+.2%} ± {row.margin / boxes:.2%}",
            "" if row.at in watched else f"{row.variance:.3f}",
            _bet_text(spread.bets[row.at]),
        )
        for row in table.rows
    ]


def notes(spread: Spread) -> list[str]:
    """What the player should know before trusting these bets."""
    worth, stakes, rules = spread.worth, spread.stakes, spread.game.rules
    said = []
    if abs(worth.win) < worth.margin:
        said.append("These rounds are too few to tell whether the bets win or lose.")
    elif worth.win < 0:
        said.append("These bets lose. Try a wider spread, sitting out low counts, or a better table.")
    elif spread.risk_of_ruin > _ALARMING_RISK and worth.kelly_bankroll:
        needed = dollars(CHIP * round(worth.kelly_bankroll))
        said.append(f"These bets are too large for the bankroll: they are Kelly bets for {needed}.")
    if stakes.ramp:
        unit = stakes.unit_at(rules)
        wanted = (stakes.ramp.units(count, unit) * unit for count in spread.bets)
        if any(bet and not rules.min_bet <= round(bet) <= rules.max_bet for bet in wanted):
            said.append(f"Some of the ramp's bets are held to the table's limits of {rules.limits_text()}.")
    elif (stakes.bet or rules.min_bet) * stakes.spread > rules.max_bet:
        widest = rules.max_bet / (stakes.bet or rules.min_bet)
        said.append(f"The table's limit holds the spread to 1 to {widest:.4g}.")
    elif _held_down(spread):
        said.append("The bankroll would bear larger bets than this table takes.")
    return said


def plain(spread: Spread) -> dict[str, object]:
    """For JSON. A figure that does not exist, such as a losing game's N0, is None."""
    worth, stakes, game = spread.worth, spread.stakes, spread.game
    hourly = stakes.rounds_per_hour
    return {
        "system": game.system.name,
        "count": game.system.count_name,
        "boxes": game.boxes,
        "rounds": int(spread.table.rounds),
        "bankroll": stakes.bankroll,
        "ramp": str(spread.ramp),
        "mean_bet": spread.mean_bet,
        "share_played": spread.share_played,
        "win_per_round": worth.win,
        "std_dev_per_round": worth.std_dev,
        "rounds_per_hour": hourly,
        "win_per_hour": spread.win_per_hour,
        "win_per_hour_interval": [(worth.win - worth.margin) * hourly, (worth.win + worth.margin) * hourly],
        "std_dev_per_hour": worth.std_dev * hourly**0.5,
        "score": worth.score,
        "score_interval": [worth.score - worth.score_margin, worth.score + worth.score_margin],
        "n0": worth.n0,
        "kelly_bankroll": worth.kelly_bankroll,
        "risk_of_ruin": spread.risk_of_ruin,
        "trip_rounds": spread.trip_rounds,
        "trip_risk_of_ruin": spread.trip_risk,
        "chosen_risk": stakes.risk,
        "bankroll_for_chosen_risk": spread.bankroll_for_risk,
        "by_true_count": [plain_count(spread, row) for row in spread.table.rows],
        "notes": notes(spread),
    }


def plain_count(spread: Spread, row: AtCount) -> dict[str, float | None]:
    """The edge is the player's, on each box. The variance is of all boxes together, in one box's bet."""
    measured = {
        "player_edge_percent": 100 * row.edge / spread.game.boxes,
        "margin_percent": 100 * row.margin / spread.game.boxes,
        "variance": row.variance,
    }
    return {
        "true_count": row.at,
        "share": row.rounds / spread.table.rounds,
        **(dict.fromkeys(measured) if row.at in spread.game.watched else measured),
        "bet": spread.bets[row.at],
    }


def _held_down(spread: Spread) -> bool:
    """Whether the best bets could not be a chip larger, and are well short of what the bankroll bears."""
    stakes, rules, needed = spread.stakes, spread.game.rules, spread.worth.kelly_bankroll
    lowest = min(filter(None, spread.bets.values()))
    at_the_limit = (lowest + stakes.chip_at(rules)) * stakes.spread > rules.max_bet
    return bool(
        at_the_limit and not stakes.bet and needed and needed < _WELL_SHORT * stakes.bankroll * stakes.kelly
    )


def _bet_text(chips: float) -> str:
    return dollars(CHIP * chips) if chips else "sit out"
