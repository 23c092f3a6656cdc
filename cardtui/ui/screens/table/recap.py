"""A sitting in a few lines, for going broke and for quitting."""

from cardtui.engine.money import Cents, dollars, signed
from cardtui.ui.sitting import Totals


def rounds_text(rounds: int) -> str:
    return "1 round" if rounds == 1 else f"{rounds:,} rounds"


def broke_recap(totals: Totals) -> tuple[str, ...]:
    if not totals.rounds:
        return ("OUT OF CHIPS",)
    return (f"OUT OF CHIPS after {rounds_text(totals.rounds)}", _skill(totals), _highs(totals))


def parting_recap(totals: Totals, bank: Cents) -> str:
    result = f"{rounds_text(totals.rounds)}, {signed(totals.net)}. Your bank holds {dollars(bank)}."
    return "\n".join(line for line in (result, _highs(totals), _skill(totals)) if line)


def _highs(totals: Totals) -> str:
    highs = []
    if totals.peak > 0:
        highs.append(f"At your best you were {dollars(totals.peak)} up.")
    if totals.best and totals.best.net > 0:
        highs.append(f"Your biggest win was {dollars(totals.best.net)}.")
    return " ".join(highs)


def _skill(totals: Totals) -> str:
    """The last round may still await its grade."""
    sums = totals.graded
    if not sums.decisions:
        return ""
    right = f"{sums.decisions - sums.errors:,} of {sums.decisions:,} graded decisions were right"
    cost = round(-sums.parts["mistakes"])
    return f"{right}; leaving the chart cost {dollars(cost)}." if sums.errors and cost > 0 else f"{right}."
