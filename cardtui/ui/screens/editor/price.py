"""What the felt says of the table being edited: its price and its rules."""

from collections.abc import Mapping

from textual.content import Content

from cardtui.engine.money import CHIP, dollars
from cardtui.engine.moves import Spot
from cardtui.engine.rules import Rules

Edges = Mapping[Spot, float]
PENDING = Content.styled("  HOUSE EDGE …  ", "$lit-style $ink on $gold")
_ROUNDS = 100


def price_tag(rules: Rules, edges: Edges, base_edges: Edges) -> Content:
    """The house edge and its change, what it means in chips, and the side bets' edges."""
    edge = edges[Spot.MAIN]
    headline = Content.styled(f"  HOUSE EDGE {edge:.3%}  ", "$lit-style $ink on $gold")
    if points := round(100 * (edge - base_edges[Spot.MAIN]), 3):
        headline += Content.styled(
            f"  {points:+.3f} points", "bold $felt-bad" if points > 0 else "bold $felt-good"
        )
    bet = rules.min_bet * CHIP
    cost = f"{'cost' if edge > 0 else 'win'} {dollars(abs(edge) * bet * _ROUNDS)}"
    in_chips = f"{_ROUNDS} rounds at {dollars(bet)}, played by the chart, {cost} on average"
    sides = "    ".join(f"{rules.spot_name(spot)} {edges[spot]:.2%}" for spot in rules.side_bets)
    return Content("\n").join((headline, Content.styled(in_chips, "$print"), Content.styled(sides, "bold")))


def placard(rules: Rules) -> str:
    """The rules in two lines, so that no phrase is broken."""
    phrases = [phrase.upper() for phrase in rules.describe()]
    half = (len(phrases) + 1) // 2
    return "\n".join("  ·  ".join(line) for line in (phrases[:half], phrases[half:]))
