"""Money is exact: bets are whole chips, everything else is integer cents."""

Cents = int
CHIP: Cents = 100
BUY_IN: Cents = 1_000 * CHIP


def dollars(cents: float) -> str:
    """As in $1,000, $22.50 and -$5."""
    whole, part = divmod(abs(round(cents)), CHIP)
    return f"{'-' if round(cents) < 0 else ''}${whole:,}{f'.{part:02}' if part else ''}"


def signed(cents: float) -> str:
    """As in +$10, -$5 and $0."""
    return ("+" if round(cents) > 0 else "") + dollars(cents)


def chips(cents: Cents) -> int | float:
    """A number of chips, for JSON and CSV."""
    return cents / CHIP if cents % CHIP else cents // CHIP
