"""A simulation's results as text and tables, for the command and the screen alike."""

from itertools import groupby
from typing import NamedTuple

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.money import CHIP, dollars, signed
from cardtui.simulator.plan import LongRun, Plan, Sessions
from cardtui.simulator.results import PERCENTILES, Estimate, LongRunResult, Result, SessionsResult
from cardtui.strategy.betting import TRUE_COUNTS
from cardtui.strategy.hilo import indices_fault
from cardtui.strategy.players import BlackjackPlayer

_FEW = 1_000


class Section(NamedTuple):
    """A table. A header that starts with ">" is of a right-aligned column."""

    headers: tuple[str, ...]
    rows: list[tuple[str, ...]]


def percent(share: float | None, digits: int = 3) -> str:
    return "" if share is None else f"{share:z.{digits}%}"


def within(estimate: Estimate, digits: int = 3) -> str:
    """With its 95% margin, and digits enough to show that. A sample with no spread gives no margin."""
    while 0 < estimate.margin * 100 < 10 ** (1 - digits) and digits < 6:
        digits += 1
    return percent(estimate.value, digits) + f" ± {percent(estimate.margin, digits)}" * (estimate.error > 0)


def money(estimate: Estimate) -> str:
    return signed(estimate.value * CHIP) + f" ± {dollars(estimate.margin * CHIP)}" * (estimate.error > 0)


def stakes(job: LongRun | Sessions) -> str:
    """As in "Ante $10, Pair Plus $5, bankroll $500"."""
    amounts = {job.plan.rules.spot_name(spot): chips for spot, chips in job.plan.bets.placed.items()}
    if isinstance(job, Sessions):
        amounts["bankroll"] = job.bankroll
    return ", ".join(f"{name} {dollars(chips * CHIP)}" for name, chips in amounts.items())


def extent(job: LongRun | Sessions, result: Result) -> str:
    """How much was played."""
    if isinstance(job, Sessions) and isinstance(result, SessionsResult):
        done, asked = result.sessions, job.sessions
        what = f"session{'s' * (asked > 1)} of {job.rounds:,} round{'s' * (job.rounds > 1)}"
    else:
        done, asked, what = result.rounds, job.rounds, f"round{'s' * (job.rounds > 1)}"
    return f"{done:,}{f' of {asked:,}' * (done < asked)} {what}"


def speed(result: Result) -> str:
    return f"{result.rounds_per_second / 1e6:,.1f} million a second"


def summary(plan: Plan, result: LongRunResult) -> Section:
    rows: list[tuple[str, ...]] = [("House edge", within(result.edge))]
    if result.exact is not None:
        rows.append(("Exact, fresh shoe" if _has_cut_card(plan) else "Exact", percent(result.exact)))
    rows.append(("Per 100 rounds", money(result.win_per_100)))
    if plan.counts:
        rows.append(("Mean bet", dollars(result.mean_bet * CHIP)))
    rows.append(("Standard deviation", f"{result.std_dev:.3f} bets"))
    rows += [(name.capitalize(), percent(rate, 2)) for name, rate in result.rates.items()]
    return Section(("", ""), rows)


def bets(result: LongRunResult) -> list[Section]:
    rows: list[tuple[str, ...]] = [
        (bet.name, within(bet.edge, 2), percent(bet.exact, 2), f"{bet.std_dev:.2f}") for bet in result.bets
    ]
    return [Section(("Spot", ">House edge", ">Exact", ">Std dev"), rows)] if len(rows) > 1 else []


def frequencies(result: LongRunResult) -> list[Section]:
    sections = []
    for group, members in groupby(result.frequencies, key=lambda each: each.group):
        lines = list(members)
        digits = 4 if any(0 < (each.exact or 0) < 1e-3 for each in lines) else 3
        rows: list[tuple[str, ...]] = [
            (each.name, percent(each.per_round, digits), percent(each.exact, digits)) for each in lines
        ]
        sections.append(Section((group, ">Per round", ">" if lines[0].exact is None else ">Exact"), rows))
    return sections


def by_count(result: LongRunResult) -> list[Section]:
    ends = {TRUE_COUNTS[0]: " or less", TRUE_COUNTS[-1]: " or more"}
    rows: list[tuple[str, ...]] = [
        (
            f"{each.true_count:+}".replace("+0", "0") + ends.get(each.true_count, ""),
            percent(each.share, 2),
            dollars(each.bet * CHIP),
            percent(each.edge.value, 2) + f" ± {percent(each.edge.margin, 2)}" * (each.edge.error > 0),
        )
        for each in result.by_count
    ]
    return [Section(("True count", ">Rounds", ">Bet", ">House edge"), rows)] if rows else []


def chances(result: SessionsResult) -> Section:
    rows: list[tuple[str, ...]] = [
        (each.name, within(each.broke, 1), within(each.ahead, 1), money(each.mean_net))
        for each in result.progressions
    ]
    return Section(("Betting", ">Go broke", ">End ahead", ">Mean result"), rows)


def final_banks(result: SessionsResult) -> Section:
    headers = (">Median" if each == 50 else f">{each}%" for each in PERCENTILES)
    rows = [
        (each.name, *(dollars(bank * CHIP) for bank in each.percentiles.values()))
        for each in result.progressions
    ]
    return Section(("Final bank", *headers), rows)


def sections(plan: Plan, result: LongRunResult | SessionsResult) -> list[Section]:
    if isinstance(result, SessionsResult):
        return [chances(result), final_banks(result)]
    return [summary(plan, result), *bets(result), *by_count(result), *frequencies(result)]


def notes(plan: Plan, result: LongRunResult | SessionsResult) -> list[str]:
    """What a reader needs so as not to misread the figures."""
    rules, player = plan.rules, plan.player
    lead = "opening bet" if isinstance(rules, BlackjackRules) else rules.spot_name(plan.lead)
    found = ["± is the 95% confidence interval."]
    if isinstance(result, SessionsResult):
        found.append("Broke: cannot cover the lowest bet.")
    else:
        found.append(f"The edge is the loss{' on all bets' * (len(result.bets) > 1)} per {lead}.")
        if result.exact is not None and _has_cut_card(plan):
            found.append("A cut card shifts the edge slightly from that of a fresh shoe.")
    if (result.sessions if isinstance(result, SessionsResult) else result.rounds) < _FEW:
        found.append("So small a sample makes the intervals rough too.")
    if isinstance(rules, BlackjackRules) and isinstance(player, BlackjackPlayer) and plan.counts:
        fault = indices_fault(rules)
        if fault and (player.indices or rules.shuffles_every_round):
            found.append(f"{fault} The player keeps to the chart.")
    return found


def _has_cut_card(plan: Plan) -> bool:
    return isinstance(plan.rules, BlackjackRules) and not plan.rules.shuffles_every_round
