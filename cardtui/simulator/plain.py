"""A simulation's results as JSON and CSV hold them."""

from cardtui.simulator import wording
from cardtui.simulator.plan import LongRun, Plan, Sessions
from cardtui.simulator.report import std_dev_chips
from cardtui.simulator.results import AtCount, Estimate, LongRunResult, ProgressionResult, SessionsResult

Figures = dict[str, object]


def plain(job: LongRun | Sessions, result: LongRunResult | SessionsResult) -> Figures:
    plan = job.plan
    shared = {
        "strategy": wording.strategy(plan),
        "bets": plan.bets.placed,
        "boxes": plan.boxes,
        "seed": job.seed,
        "finished": result.finished,
        "rounds": result.rounds,
        **_edge(result.edge),
        "confidence_interval_percent": [100 * end for end in result.edge.interval],
        **_std_dev(plan, result.std_dev),
        "rounds_per_second": result.rounds_per_second,
        "notes": wording.notes(plan, result),
    }
    if plan.counter:
        system = plan.counter.system
        shared |= {"system": system.name, "count": system.count_name, "indices": len(result.indices)}
    if isinstance(result, LongRunResult):
        return shared | _long_run(result)
    assert isinstance(job, Sessions)
    return shared | {
        "bankroll": job.bankroll,
        "session_rounds": job.rounds,
        "sessions": result.sessions,
        "progressions": [
            {"name": each.name, **_progression(plan, each), "final_bank_percentiles": each.percentiles}
            for each in result.progressions
        ],
    }


def rows(plan: Plan, result: LongRunResult | SessionsResult) -> list[Figures]:
    """One table, whose first row has every column: a row for each progression, or for each part of a run."""
    if isinstance(result, SessionsResult):
        return [
            _progression(plan, each)
            | {f"final_bank_{at}_percent": bank for at, bank in each.percentiles.items()}
            | {"sessions": result.sessions}
            for each in result.progressions
        ]
    whole: Figures = {
        "part": "all",
        "name": None,
        "rounds": result.rounds,
        "rounds_percent": 100,
        "bet": result.mean_bet,
        **_edge(result.edge),
        "exact_house_edge_percent": _percent(result.exact),
        "std_dev_chips": std_dev_chips(plan, result.std_dev),
        "win_per_100_rounds": result.win_per_100.value,
    }
    spots: list[Figures] = [
        {
            "part": "spot",
            "name": bet.name,
            "bet": result.mean_bet if spot is plan.lead else chips,
            **_edge(bet.edge),
            "exact_house_edge_percent": _percent(bet.exact),
            "std_dev_chips": bet.std_dev * chips,
        }
        for bet, (spot, chips) in zip(result.bets, plan.bets.placed.items(), strict=True)
    ]
    count_name = plan.counter and plan.counter.system.count_name
    counts = [{"part": count_name, "name": at.true_count, **_at_count(at)} for at in result.by_count]
    return [whole, *spots, *counts]


def _percent(share: float | None) -> float | None:
    return None if share is None else 100 * share


def _edge(edge: Estimate) -> Figures:
    return {"house_edge_percent": 100 * edge.value, "standard_error_percent": 100 * edge.error}


def _std_dev(plan: Plan, std_dev: float) -> Figures:
    return {"std_dev": std_dev, "std_dev_chips": std_dev_chips(plan, std_dev)}


def _at_count(at: AtCount) -> Figures:
    return {
        "rounds": at.rounds,
        "rounds_percent": 100 * at.share,
        "bet": at.bet,
        **_edge(at.edge),
        "std_dev_chips": at.bet * max(at.mean_square - at.edge.value**2, 0) ** 0.5,
    }


def _long_run(result: LongRunResult) -> Figures:
    return {
        "exact_house_edge_percent": _percent(result.exact),
        "win_per_100_rounds": result.win_per_100.value,
        "win_per_100_rounds_error": result.win_per_100.error,
        "mean_bet": result.mean_bet,
        "rates_percent": {name: 100 * rate for name, rate in result.rates.items()},
        "spots": [
            {"name": name, **_edge(edge), "exact_house_edge_percent": _percent(exact), "std_dev": std_dev}
            for name, edge, std_dev, exact in result.bets
        ],
        "frequencies": [
            {"group": group, "name": name, "percent": 100 * share, "exact_percent": _percent(exact)}
            for group, name, share, exact in result.frequencies
        ],
        "by_true_count": [{"true_count": at.true_count, **_at_count(at)} for at in result.by_count],
    }


def _progression(plan: Plan, result: ProgressionResult) -> Figures:
    return {
        "betting": wording.betting(plan, result.name),
        "broke_percent": 100 * result.broke.value,
        "broke_error_percent": 100 * result.broke.error,
        "ahead_percent": 100 * result.ahead.value,
        "ahead_error_percent": 100 * result.ahead.error,
        "mean_net": result.mean_net.value,
        "mean_net_error": result.mean_net.error,
        "mean_rounds": result.mean_rounds,
        **_edge(result.edge),
        **_std_dev(plan, result.std_dev),
    }
