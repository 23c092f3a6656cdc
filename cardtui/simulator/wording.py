"""Says what a simulation really played, and what a reader needs so as not to misread its figures."""

from itertools import groupby

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.money import CHIP, dollars
from cardtui.simulator.plan import LongRun, Plan, Sessions
from cardtui.simulator.results import LongRunResult, Result, SessionsResult
from cardtui.strategy.counting import Ramp, count_text

_FEW = 1_000


def _counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def strategy(plan: Plan) -> str:
    """The player's name, with the ramp: in chips, if the table's limits or whole chips have changed it."""
    if not plan.counter:
        return plan.player.name
    ramp, unit = plan.counter.ramp or Ramp(), plan.bets[plan.lead]
    if any(bet != ramp.units(count, unit) * unit for count, bet in plan.bet_by_count.items()):
        ramp = Ramp.of_chips(plan.bet_by_count)
    return f"{plan.player.name}, ramp {ramp if _bet_moves(plan) else Ramp()}"


def _bet_moves(plan: Plan) -> bool:
    return len(set(plan.bets_played.values())) > 1


def stakes(job: LongRun | Sessions) -> str:
    """As in "Ante $10, Pair Plus $5, bankroll $500" and "Bet $10 to $120 on each of 2 boxes"."""
    plan = job.plan
    amounts = {spot: [chips] for spot, chips in plan.bets.placed.items()}
    bets = [bet for bet in plan.bets_played.values() if bet]
    amounts[plan.lead] = sorted({min(bets), max(bets)})
    text = ", ".join(
        f"{plan.rules.spot_name(spot)} {' to '.join(dollars(each * CHIP) for each in chips)}"
        for spot, chips in amounts.items()
    )
    if plan.boxes > 1:
        text += f" on each of {plan.boxes} boxes"
    if isinstance(plan.rules, BlackjackRules) and (others := plan.rules.other_players):
        text += (
            f", seat {min(plan.seat, others + 1)} with {_counted(others, 'other player', 'other players')}"
        )
    if isinstance(job, Sessions):
        text += f", bankroll {dollars(job.bankroll * CHIP)}"
    return text


def ramp_played(plan: Plan) -> str | None:
    """As in "Bets by true count: $10 up to 0, $20 at +1, $40 from +2." """
    if not (plan.counter and _bet_moves(plan)):
        return None
    bets = plan.bets_played
    runs = [(bet, list(counts)) for bet, counts in groupby(bets, key=bets.__getitem__)]
    steps = []
    for place, (bet, counts) in enumerate(runs):
        first, last = count_text(counts[0]), count_text(counts[-1])
        where = f"at {first}" if first == last and place < len(runs) - 1 else f"from {first}"
        if place == 0:
            where = f"up to {last}"
        steps.append(f"{dollars(bet * CHIP) if bet else 'none'} {where}")
    return f"Bets by {plan.counter.system.count_name}: {', '.join(steps)}."


def betting(plan: Plan, progression: str) -> str:
    """A progression's name, with the ramp that it multiplies."""
    if not _bet_moves(plan):
        return progression
    return "ramp" if progression == "flat" else f"ramp, {progression}"


def extent(job: LongRun | Sessions, result: Result) -> str:
    """How much was played."""
    done, asked, text = result.rounds, job.rounds, _counted(job.rounds, "round", "rounds")
    if isinstance(job, Sessions) and isinstance(result, SessionsResult):
        done, asked = result.sessions, job.sessions
        text = f"{_counted(asked, 'session', 'sessions')} of {text}"
    return f"{done:,} of {text}" if done < asked else text


def speed(result: Result) -> str:
    return f"{result.rounds_per_second / 1e6:,.1f} million a second"


def notes(plan: Plan, result: LongRunResult | SessionsResult) -> list[str]:
    found = ["± is the 95% confidence interval."]
    if isinstance(result, SessionsResult):
        found.append(f"Broke: cannot cover the lowest bet{' on every box' if plan.boxes > 1 else ''}.")
    else:
        found += _edge_notes(plan, result)
    if (result.sessions if isinstance(result, SessionsResult) else result.rounds) < _FEW:
        found.append("So small a sample makes the intervals rough too.")
    if plan.counter and isinstance(plan.rules, BlackjackRules):
        found += _counting_notes(plan, plan.rules, result)
    if getattr(plan.rules, "perks", ()):
        found.append("No casino offers these perks.")
    return found


def _edge_notes(plan: Plan, result: LongRunResult) -> list[str]:
    lead = "opening bet" if isinstance(plan.rules, BlackjackRules) else plan.rules.spot_name(plan.lead)
    loss = "loss on all bets" if len(result.bets) > 1 else "loss"
    found = [f"The edge is the {loss} per {lead}."]
    if plan.boxes > 1:
        found = [f"A round's edge is the {loss} over the {plan.boxes} boxes, per one box's {lead}."]
    if result.exact is not None and plan.has_cut_card:
        found.append("A cut card shifts the edge slightly from that of a fresh shoe.")
    return found


def _counting_notes(plan: Plan, rules: BlackjackRules, result: Result) -> list[str]:
    found = []
    if rules.shuffles_every_round:
        found.append("This table is shuffled every round, so counting cannot help the bets.")
    elif _capped(plan):
        found.append(f"The table's limit of {dollars(rules.max_bet * CHIP)} caps the ramp.")
    if indices := result.indices:
        found.append(f"The player follows {_counted(len(indices), 'index', 'indices')} ({indices.source}).")
    if plan.sits_out:
        found.append("A round sat out counts as a round with no result.")
        if not rules.other_players:
            found.append("Someone else plays the box meanwhile.")
    return found


def _capped(plan: Plan) -> bool:
    ramp, unit = plan.counter and plan.counter.ramp, plan.bets[plan.lead]
    if not ramp:
        return False
    return any(ramp.units(count, unit) * unit > plan.rules.max_bet for count in plan.bet_by_count)
