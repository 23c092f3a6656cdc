"""The tables on offer, and those that the player was at last."""

from cardtui.engine.games import GAMES
from cardtui.engine.money import Cents
from cardtui.engine.table import Table
from cardtui.storage.save import Save
from cardtui.storage.tables import all_tables


class TableList:
    def __init__(self, save: Save) -> None:
        seats = save.seats()
        self._staked = {(table.game, table.name): cents for table, cents in seats}
        self.by_game: dict[str, list[Table]] = {}
        self.faults: dict[str, list[str]] = {}
        """What is wrong with each file that gave no table."""
        for game in GAMES:
            self.by_game[game], self.faults[game] = all_tables(game)
        # A table that is no longer on offer stays while it has a round in progress, or was the last one.
        for place, (table, staked) in enumerate(seats):
            if not self.find(table) and (staked or (place == 0 and _made_on_command_line(table))):
                self.by_game[table.game].append(table)
        self.recent = [found for table, _ in seats if (found := self.find(table))]

    def find(self, table: Table) -> Table | None:
        """The table of that name, with the rules that it has now."""
        return next((each for each in self.by_game[table.game] if each.name == table.name), None)

    def last(self, *games: str) -> Table:
        """The table of these games, or of any, that was played last; or else the first on offer."""
        wanted = games or tuple(GAMES)
        return next((table for table in self.recent if table.game in wanted), self.by_game[wanted[0]][0])

    def staked(self, table: Table) -> Cents:
        """The chips of a round in progress there."""
        return self._staked.get((table.game, table.name), 0)

    def has_played(self, game: str) -> bool:
        return any(played == game for played, _ in self._staked)


def _made_on_command_line(table: Table) -> bool:
    """By --rule, or from a file."""
    return "=" in table.name or table.name.lower().endswith(".toml")
