"""A simulation's results as JSON holds them."""

from cardtui.simulator.plan import LongRun, Sessions
from cardtui.simulator.report import notes
from cardtui.simulator.results import Estimate, LongRunResult, ProgressionResult, SessionsResult


def plain(job: LongRun | Sessions, result: LongRunResult | SessionsResult) -> dict[str, object]:
    shared = {
        "strategy": job.plan.player.name,
        "bets": job.plan.bets.placed,
        "seed": job.seed,
        "finished": result.finished,
        "rounds": result.rounds,
        **_edge(result.edge),
        "confidence_interval_percent": [100 * end for end in result.edge.interval],
        "std_dev": result.std_dev,
        "rounds_per_second": result.rounds_per_second,
        "notes": notes(job.plan, result),
    }
    if isinstance(result, LongRunResult):
        return shared | _long_run(result)
    assert isinstance(job, Sessions)
    return shared | {
        "bankroll": job.bankroll,
        "session_rounds": job.rounds,
        "sessions": result.sessions,
        "progressions": [_progression(each) for each in result.progressions],
    }


def _percent(share: float | None) -> float | None:
    return None if share is None else 100 * share


def _edge(edge: Estimate) -> dict[str, object]:
    return {"house_edge_percent": 100 * edge.value, "standard_error_percent": 100 * edge.error}


def _long_run(result: LongRunResult) -> dict[str, object]:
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
        "by_true_count": [
            {
                "true_count": row.true_count,
                "rounds_percent": 100 * row.share,
                "bet": row.bet,
                **_edge(row.edge),
            }
            for row in result.by_count
        ],
    }


def _progression(result: ProgressionResult) -> dict[str, object]:
    return {
        "name": result.name,
        "broke_percent": 100 * result.broke.value,
        "broke_error_percent": 100 * result.broke.error,
        "ahead_percent": 100 * result.ahead.value,
        "ahead_error_percent": 100 * result.ahead.error,
        "mean_net": result.mean_net.value,
        "mean_net_error": result.mean_net.error,
        "mean_rounds": result.mean_rounds,
        **_edge(result.edge),
        "std_dev": result.std_dev,
        "final_bank_percentiles": result.percentiles,
    }
