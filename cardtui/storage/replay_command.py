"""The command line that plays a saved round again."""

from functools import lru_cache

from cardtui.engine.cards import spell
from cardtui.engine.money import BUY_IN, chips
from cardtui.engine.moves import Spot
from cardtui.engine.rules import Rules
from cardtui.engine.table import differences
from cardtui.storage.history import SavedRound
from cardtui.storage.tables import built_in_tables


def replay_command(saved: SavedRound) -> str:
    record = saved.record
    words = ["cardtui replay", saved.table.game, *_table_options(record.rules)]
    words += ["--cards", f'"{spell(record.cards)}"']
    for spot, amount in ({Spot.MAIN: 0} | record.bets.placed).items():
        words += [spot.flag, str(amount)]
    if record.moves:
        words += ["--moves", f'"{" ".join(record.moves)}"']
    staked = sum(result.stake for result in saved.settlement.results)
    if max(staked, record.rules.cover(record.bets)) > BUY_IN:
        words += ["--bank", str(chips(record.bank))]
    return " ".join(words)


@lru_cache(64)
def _table_options(rules: Rules) -> tuple[str, ...]:
    """They name only built-in tables, since the player's own can be edited or deleted."""
    tables = built_in_tables(rules.game)
    base = min(tables, key=lambda table: len(differences(table.rules, rules)))
    changes = (f"--rule {rule}" for rule in differences(base.rules, rules))
    return (f"--table {base.name}",) * (base is not tables[0]) + tuple(changes)
