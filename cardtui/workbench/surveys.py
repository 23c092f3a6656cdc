"""Simulates a game once, and keeps its table by count."""

import json
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from math import isfinite
from pathlib import Path
from time import monotonic

from cardtui import __version__
from cardtui.engine.errors import BadInput
from cardtui.odds.counting import indices_for
from cardtui.storage.files import read_text, write_text
from cardtui.strategy.counting import Counter, Indices, Ramp
from cardtui.workbench.count_table import AtCount, CountTable
from cardtui.workbench.game import Game
from cardtui.workbench.places import LIMITS, fingerprint, surveys_folder
from cardtui.workbench.sizing import best_units
from cardtui.workbench.stakes import Stakes

SHARP_ENOUGH = 0.03
"""The 95% margin of the SCORE, as a share of it."""
MOST_ROUNDS = 15 * 10**8
"""A SCORE near zero would never be sharp enough."""
_FEWEST_ASKED = 1_000
_FIRST_ANSWER = 10**6
"""Bets fitted to fewer rounds would mostly follow their luck."""
_FEWEST_ROUNDS = 10**7
_SEEDED_ROUNDS = 6 * 10**8
_KEPT_EVERY_S = 2


def survey(game: Game, rounds: int | None = None, seed: int | None = None) -> CountTable:
    """The last table of `surveying`."""
    return deque(surveying(game, rounds, seed), maxlen=1).pop()


def surveying(
    game: Game, rounds: int | None = None, seed: int | None = None, jobs: int | None = None
) -> Generator[CountTable, None, None]:
    """The table so far, about ten times a second. To cancel, stop reading.

    It starts from the table that was kept, and goes on until it has `rounds`, or else until it is sharp.
    A seed's table is kept apart, and only when it is whole, so that a seed always gives the same figures.
    """
    if rounds is not None and rounds < _FEWEST_ASKED:
        raise BadInput(f"A table by count needs {_FEWEST_ASKED:,} rounds or more, not {rounds:,}.")
    indices = indices_for(game.rules, game.system) if game.indices is None else game.indices
    path = _file(game, indices, *(() if seed is None else (seed, rounds)))
    kept = table = _read(path, game)
    if kept.rows and (seed is not None or (kept.rounds >= rounds if rounds else is_sharp(kept))):
        yield kept
        return
    if kept.rounds >= _FIRST_ANSWER:
        yield kept
    # How far a run gets between two reports depends on the machine, so a seed's run has a fixed length.
    wanted = rounds or (MOST_ROUNDS if seed is None else _SEEDED_ROUNDS)
    last_kept = monotonic()
    try:
        for played in _simulate(game, indices, wanted - int(kept.rounds), seed, jobs):
            table = CountTable.of(kept.rows + played)
            if seed is None and monotonic() > last_kept + _KEPT_EVERY_S:
                _keep(path, table)
                last_kept = monotonic()
            if table.rounds >= min(_FIRST_ANSWER, wanted):
                yield table
            if rounds is None and seed is None and is_sharp(table):
                break
    finally:
        if table is not kept and (seed is None or table.rounds == wanted):
            _keep(path, table)


def is_sharp(table: CountTable) -> bool:
    """Judged on the usual spread, so that the same table serves for any stakes."""
    if table.rounds < _FEWEST_ROUNDS:
        return False
    worth = table.worth(best_units(table, Stakes.spread)[0])
    return worth.score_margin <= SHARP_ENOUGH * abs(worth.score) or table.rounds >= MOST_ROUNDS


def _simulate(
    game: Game, indices: Indices, rounds: int, seed: int | None, jobs: int | None
) -> Iterator[tuple[AtCount, ...]]:
    """At a flat bet: how much is bet does not change the cards."""
    from cardtui.simulator import LongRun, LongRunResult, Plan, stream  # not needed on the way to a table
    from cardtui.strategy.players import BlackjackPlayer

    flat = game.rules.min_bet
    ramp = Ramp.of_chips({at: 0 if at in game.watched else flat for at in game.system.counts(game.rules)})
    player = BlackjackPlayer(game.system.title, counter=Counter(game.system, indices, ramp))
    plan = Plan(game.rules, flat, player, boxes=game.boxes, seat=game.seat)
    given = {name: number for name, number in (("seed", seed), ("jobs", jobs)) if number is not None}
    for result in stream(LongRun(plan, rounds, **given)):
        assert isinstance(result, LongRunResult)
        yield tuple(
            AtCount(at.true_count, at.rounds, -at.edge.value, at.mean_square) for at in result.by_count
        )


def _file(game: Game, indices: Indices, *run: object) -> Path:
    plays = sorted((*play.cell, play.at, str(play.above), str(play.below)) for play in indices.plays)
    seat = game.seat if game.rules.other_players else None
    played = (__version__, plays, indices.insurance, game.boxes, seat, game.watched, *run)
    return surveys_folder() / f"{fingerprint(game.rules, game.system, *played, ignoring=LIMITS)}.json"


def _read(path: Path, game: Game) -> CountTable:
    """A file that is missing or damaged is simulated again."""
    counts = game.system.counts(game.rules)
    with suppress(BadInput, ValueError, TypeError, RecursionError):
        rows = [AtCount(*row) for row in json.loads(read_text(path))]
        if all(row.at in counts and row.rounds > 0 and all(map(isfinite, row)) for row in rows):
            return CountTable.of(rows)
    return CountTable()


def _keep(path: Path, table: CountTable) -> None:
    with suppress(BadInput):  # the answer stands even where it cannot be kept
        write_text(path, json.dumps(table.rows))
