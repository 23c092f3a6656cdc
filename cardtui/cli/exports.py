"""Saved rounds as JSON and CSV, written a round at a time so that memory does not grow with the history."""

import csv
import json
import sys
from collections.abc import Iterable
from datetime import datetime
from functools import cache

from cardtui.engine.cards import spell
from cardtui.engine.money import CHIP, chips
from cardtui.engine.review import Grade, Review
from cardtui.engine.rules import Rules
from cardtui.storage.history import SavedRound
from cardtui.storage.replay_command import replay_command
from cardtui.strategy.situations import situation_text

_CSV_COLUMNS = (
    "round time game table cards moves bet net edge mistakes luck decisions errors summary replay "
    "boxes bet_sizing system count move_counts ramp_bet"
)
_DECIMALS = 9


def print_rounds_json(rounds: Iterable[SavedRound]) -> None:
    plain_rules = cache(Rules.plain)
    print('{"rounds": [', end="")
    separator = "\n"
    for saved in rounds:
        plain = _figures(saved) | _details(saved) | {"rules": plain_rules(saved.table.rules)}
        sys.stdout.write(separator + json.dumps(plain))
        separator = ",\n"
    print("]}")


def print_rounds_csv(rounds: Iterable[SavedRound]) -> None:
    writer = csv.DictWriter(sys.stdout, _CSV_COLUMNS.split(), lineterminator="\n")
    writer.writeheader()
    for saved in rounds:
        row = _figures(saved) | {"table": _as_text(saved.table.name), "boxes": len(saved.record.wagers.boxes)}
        writer.writerow(row | _counting_columns(saved.review) if saved.review else row)


def _figures(saved: SavedRound) -> dict[str, object]:
    record, review, net = saved.record, saved.review, saved.settlement.net
    figures: dict[str, object] = {
        "round": saved.id,
        "time": datetime.fromtimestamp(saved.at).astimezone().isoformat(timespec="seconds"),
        "game": saved.table.game,
        "table": saved.table.name,
        "cards": spell(record.cards),
        "moves": " ".join(record.moves),
        "bet": record.wagers.total,
        "net": chips(net),
        "summary": str(saved.settlement),
        "replay": replay_command(saved),
    }
    if review:
        figures |= {
            "edge": _in_chips(review.edge),
            "mistakes": _in_chips(review.mistakes),
            "luck": _in_chips(net - review.edge - review.mistakes),
            "decisions": len(review.grades),
            "errors": review.errors,
        }
    return figures


def _details(saved: SavedRound) -> dict[str, object]:
    """A key for a newer feature appears only in a round that uses it."""
    wagers, review = saved.record.wagers, saved.review
    results = [result.plain() for result in saved.settlement.results]
    details: dict[str, object] = {
        "bets": wagers.placed,
        "results": results,
        "grades": list(map(_plain_grade, review.grades)) if review else None,
    }
    if len(wagers.boxes) != 1:
        details["boxes"] = [bets.placed for bets in wagers.boxes]
        for plain, result in zip(results, saved.settlement.results, strict=True):
            plain["box"] = result.box + 1
    if wagers.others:
        details["seat"] = wagers.seat
    if review and review.sizing:
        details["bet_sizing"] = _in_chips(review.sizing)
    if review and review.bet:
        details["bet_grade"] = review.bet.plain()
    return details


def _plain_grade(grade: Grade) -> dict[str, object]:
    return grade.plain() | {"situation": situation_text(grade.situation)}


def _counting_columns(review: Review) -> dict[str, object]:
    columns: dict[str, object] = {"bet_sizing": _in_chips(review.sizing)}
    if counted := [grade for grade in review.grades if grade.count is not None]:
        # A spreadsheet would take "-1 -2" for a sum.
        counts = "; ".join(f"{grade.move} at {grade.count:+}" for grade in counted)
        columns |= {"system": _as_text(counted[0].system), "count": counted[0].count, "move_counts": counts}
    if bet := review.bet:
        columns |= {"system": _as_text(bet.system), "count": bet.count, "ramp_bet": bet.advised}
    return columns


def _in_chips(cents: float) -> float:
    return round(cents / CHIP, _DECIMALS)


def _as_text(name: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return name if name[:1].isalnum() else f"'{name}"
