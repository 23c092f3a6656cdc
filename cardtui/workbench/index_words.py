"""A list of indices in words."""

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import value_label
from cardtui.strategy.counting import Index, Indices, count_text

HEADINGS = ("Hand", ">Up", ">Index", "At or above", "Below", ">Gain")


def indices_text(indices: Indices) -> str:
    """As in "22 published indices"."""
    if not len(indices):
        return "no indices"
    noun = "index" if len(indices) == 1 else "indices"
    if indices.source == "edited":
        return f"{len(indices)} {noun} of your own"
    if indices.source == "mixed":
        return f"{len(indices)} {noun}, published and generated"
    return f"{len(indices)} {indices.source} {noun}"


def index_cells(indices: Indices) -> list[tuple[str, ...]]:
    """A row for each index, under HEADINGS, with insurance first."""
    rows = [_play_cells(play) for play in indices.plays]
    if indices.insurance is not None:
        at, gain = count_text(indices.insurance), _gain_text(indices.insurance_gain)
        rows.insert(0, ("insurance", "A", at, "insure", "decline", gain))
    return rows


def total_gain(indices: Indices) -> float:
    return (indices.insurance_gain or 0) + sum(play.gain or 0 for play in indices.plays)


def summary(in_use: Indices, every: Indices) -> str:
    """Both have their gains."""
    gain, most = total_gain(in_use), total_gain(every)
    share = (
        f", {gain / most:.0%} of what all {len(every)} would gain"
        if most > 0 and len(in_use) < len(every)
        else ""
    )
    return f"In use: {indices_text(in_use)}.\nThe gain is {gain:.3f} units per 100 rounds{share}."


def remarks(rules: BlackjackRules, indices: Indices) -> list[str]:
    """What the player should know of a list that has its gains."""
    said = []
    if rules.shuffles_every_round:
        said.append(
            "This table is shuffled every round, so only one round's cards count, and gains are tiny."
        )
    elif len(indices) and indices.insurance is None and rules.offers_insurance:
        said.append("Insurance has no index in this list, so it is never taken.")
    losing = [play.cell for play in indices.plays if round(play.gain or 0, 4) < 0]
    if losing and indices.source == "edited":
        more = f" and {len(losing) - 1} more" if len(losing) > 1 else ""
        said.append(f"At this table the chart does better than your index for {losing[0]}{more}.")
    return said


def _play_cells(play: Index) -> tuple[str, ...]:
    cell = play.cell
    hand = f"{cell.section} {value_label(cell.row)}"
    return hand, value_label(cell.up), count_text(play.at), play.above, play.below, _gain_text(play.gain)


def _gain_text(gain: float | None) -> str:
    return "" if gain is None else f"{round(gain, 4) + 0:.4f}"
