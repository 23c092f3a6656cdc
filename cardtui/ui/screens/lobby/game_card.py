"""The four large cards of the lobby, and what each says."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from cardtui.engine.money import dollars
from cardtui.engine.table import Table
from cardtui.storage.database import Database
from cardtui.storage.tables import listing
from cardtui.tour.standing import ROOMS, daily_standing, tour_standing
from cardtui.ui.art.front import CUP, HEART, SPADE, SUNRISE, GameCardArt
from cardtui.ui.art.picture import Art
from cardtui.ui.table_list import TableList
from cardtui.ui.widgets.piece import Piece

_EMBLEMS = {"blackjack": SPADE, "poker": HEART}


class Way(NamedTuple):
    """A way to play."""

    art: GameCardArt
    action: str
    invitation: str
    """What Enter says while it is the chosen one."""
    table: Table | None = None


class GameCard(Piece):
    def shown_art(self) -> Art | None:
        return (
            replace(self.art, raised=True) if self.pointed and isinstance(self.art, GameCardArt) else self.art
        )


def table_way(table: Table, tables: TableList) -> Way:
    game, title, staked = table.game, listing(table).title, tables.staked(table)
    # Art has one character to a cell, which a name of the user's may not keep to.
    lines = (
        title if title.isascii() else "Your own table",
        f"{dollars(staked)} in play" if staked else table.rules.limits_text(),
    )
    art = GameCardArt(game[0].upper(), game.capitalize(), _EMBLEMS[game], lines)
    return Way(art, f"play({game!r})", f"{'Resume' if staked else 'Play'} {game}", table)


def tour_way(database: Database) -> Way:
    standing = tour_standing(database)
    if run := standing.playing:
        lines = (f"In room {run.rooms + 1} of {ROOMS}", f"Level {run.level}")
    elif standing.level_won:
        lines = ("Start a run", f"Level {standing.level_won} won")
    else:
        lines = (f"{ROOMS} rooms to beat", "15 minutes")
    invitation = "Resume the Tour" if run else "Start the Tour"
    return Way(GameCardArt("T", "Tour", CUP, lines), "open('tour')", invitation)


def daily_way(database: Database, today: date) -> Way:
    standing = daily_standing(database, today)
    if standing.score is not None:
        state, invitation = f"Today: {standing.score} of 20", "See today's result"
    elif standing.played:
        state, invitation = f"{standing.played} of 20 played", "Resume today's shoe"
    else:
        state, invitation = "Today's shoe", "Play today's shoe"
    streak = f"{standing.streak}-day streak" if standing.streak else "3 minutes"
    return Way(GameCardArt("Y", "Daily", SUNRISE, (state, streak)), "open('daily')", invitation)
