"""The command line that plays a saved round again."""

from collections.abc import Iterator
from functools import lru_cache

from cardtui.engine.cards import spell
from cardtui.engine.money import BUY_IN, chips
from cardtui.engine.moves import Spot
from cardtui.engine.rules import Rules
from cardtui.engine.table import differences
from cardtui.engine.wagers import THIRD_BASE, Wagers
from cardtui.storage.catalogue import RESERVED
from cardtui.storage.history import SavedRound
from cardtui.storage.tables import built_in_table


def replay_command(saved: SavedRound) -> str:
    record = saved.record
    words = ["cardtui replay", saved.table.game, *_table_options(record.rules)]
    words += [f'--cards "{spell(record.cards)}"', *_bet_options(record.wagers)]
    if record.moves:
        words.append(f'--moves "{" ".join(record.moves)}"')
    staked = sum(result.stake for result in record.settlement.results)
    needed = max(staked, record.rules.cover(record.wagers))
    if needed > BUY_IN:
        words.append(f"--bank {chips(max(record.banks[0], needed))}")
    return " ".join(words)


def _bet_options(wagers: Wagers) -> Iterator[str]:
    if not wagers.boxes:
        yield "--sit-out"
        return
    for spot in dict.fromkeys((Spot.MAIN, *wagers.placed)):
        yield from (f"{spot.flag} {bets[spot]}" for bets in wagers.boxes)
    if wagers.others and wagers.seat != THIRD_BASE:
        yield f"--seat {wagers.seat}"


@lru_cache(64)
def _table_options(rules: Rules) -> tuple[str, ...]:
    """They name only a table that no file of the user's can change or replace."""
    tables = [built_in_table(rules.game, name) for name in RESERVED[rules.game]]
    base = min(tables, key=lambda table: len(differences(table.rules, rules)))
    changes = tuple(f"--rule {rule}" for rule in differences(base.rules, rules))
    return changes if base is tables[0] else (f"--table {base.name}", *changes)
