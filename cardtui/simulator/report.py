"""A simulation's results as tables, for the command and the screen alike."""

from itertools import groupby
from typing import NamedTuple

from cardtui.engine.money import CHIP, dollars, signed
from cardtui.simulator.plan import Plan
from cardtui.simulator.results import PERCENTILES, AtCount, Estimate, LongRunResult, SessionsResult
from cardtui.simulator.wording import betting
from cardtui.strategy.counting import count_text

_MOST_DIGITS = 6
_RARE = 1e-3


class Section(NamedTuple):
    """A table. A header that starts with ">" is of a right-aligned column."""

    headers: tuple[str, ...]
    rows: list[tuple[str, ...]]


def percent(share: float | None, digits: int = 3) -> str:
    return "" if share is None else f"{share:z.{digits}%}"


def _with_margin(estimate: Estimate, value: str, margin: str) -> str:
    """A sample with no spread gives no margin."""
    return f"{value} ± {margin}" if estimate.error > 0 else value


def within(estimate: Estimate, digits: int = 3) -> str:
    """With its 95% margin, and digits enough to show that."""
    while 0 < estimate.margin * 100 < 10 ** (1 - digits) and digits < _MOST_DIGITS:
        digits += 1
    return _with_margin(estimate, percent(estimate.value, digits), percent(estimate.margin, digits))


def money(estimate: Estimate) -> str:
    return _with_margin(estimate, signed(estimate.value * CHIP), dollars(estimate.margin * CHIP))


def std_dev_chips(plan: Plan, std_dev: float) -> float:
    """From leading bets at their base size."""
    return std_dev * plan.bets[plan.lead]


def rate_name(name: str) -> str:
    return name.replace("_", " ").capitalize()


def edge_name(plan: Plan) -> str:
    return f"Edge, {plan.boxes} boxes" if plan.boxes > 1 else "House edge"


def summary(plan: Plan, result: LongRunResult) -> Section:
    rows: list[tuple[str, ...]] = [(edge_name(plan), within(result.edge))]
    if result.exact is not None:
        rows.append(("Exact, fresh shoe" if plan.has_cut_card else "Exact", percent(result.exact)))
    rows.append(("Per 100 rounds", money(result.win_per_100)))
    if plan.counts:
        rows.append(("Mean bet", dollars(result.mean_bet * CHIP)))
    rows.append(("Standard deviation", f"{dollars(std_dev_chips(plan, result.std_dev) * CHIP)} a round"))
    rows += [(rate_name(name), percent(rate, 2)) for name, rate in result.rates.items()]
    return Section(("", ""), rows)


def bets(plan: Plan, result: LongRunResult) -> list[Section]:
    """Each spot's own edge, unless that would only repeat the round's."""
    rows: list[tuple[str, ...]] = [
        (bet.name, within(bet.edge, 2), percent(bet.exact, 2), dollars(bet.std_dev * chips * CHIP))
        for bet, chips in zip(result.bets, plan.bets.placed.values(), strict=True)
    ]
    section = Section(("Spot", ">House edge", ">Exact", ">Std dev"), rows)
    return [section] if len(rows) > 1 or plan.boxes > 1 else []


def frequencies(plan: Plan, result: LongRunResult) -> list[Section]:
    sections, per = [], ">Per box" if plan.boxes > 1 or plan.sits_out else ">Per round"
    for group, members in groupby(result.frequencies, key=lambda each: each.group):
        lines = list(members)
        digits = 4 if any(0 < (each.exact or 0) < _RARE for each in lines) else 3
        rows: list[tuple[str, ...]] = [
            (each.name, percent(each.per_round, digits), percent(each.exact, digits)) for each in lines
        ]
        columns = 2 if lines[0].exact is None else 3
        sections.append(Section((group, per, ">Exact")[:columns], [row[:columns] for row in rows]))
    return sections


def by_count(plan: Plan, result: LongRunResult) -> list[Section]:
    if not plan.counter:
        return []
    ends = {min(plan.bet_by_count): " or less", max(plan.bet_by_count): " or more"}

    def row(at: AtCount) -> tuple[str, ...]:
        count, share = count_text(at.true_count) + ends.get(at.true_count, ""), percent(at.share, 2)
        if not at.bet:
            return count, share, "sat out", ""
        edge = _with_margin(at.edge, percent(at.edge.value, 2), percent(at.edge.margin, 2))
        return count, share, dollars(at.bet * CHIP), edge

    headers = (plan.counter.system.count_name.capitalize(), ">Rounds", ">Bet", f">{edge_name(plan)}")
    return [Section(headers, list(map(row, result.by_count)))]


def chances(plan: Plan, result: SessionsResult) -> Section:
    rows: list[tuple[str, ...]] = [
        (betting(plan, each.name), within(each.broke, 1), within(each.ahead, 1), money(each.mean_net))
        for each in result.progressions
    ]
    return Section(("Betting", ">Go broke", ">End ahead", ">Mean result"), rows)


def final_banks(plan: Plan, result: SessionsResult) -> Section:
    headers = (">Median" if each == 50 else f">{each}%" for each in PERCENTILES)
    rows = [
        (betting(plan, each.name), *(dollars(bank * CHIP) for bank in each.percentiles.values()))
        for each in result.progressions
    ]
    return Section(("Final bank", *headers), rows)


def sections(plan: Plan, result: LongRunResult | SessionsResult) -> list[Section]:
    if isinstance(result, SessionsResult):
        return [chances(plan, result), final_banks(plan, result)]
    return [summary(plan, result), *bets(plan, result), *by_count(plan, result), *frequencies(plan, result)]
