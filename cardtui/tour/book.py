"""Keeps runs in the save. One document holds them with the records, so that a move changes both at once."""

from functools import reduce
from typing import Any

from cardtui.engine.errors import CardtuiError
from cardtui.storage.database import Database
from cardtui.storage.documents import write_document
from cardtui.tour.rooms import LEVELS
from cardtui.tour.run import Phase, Run
from cardtui.tour.standing import TOUR, Reached, tour_document

Plain = dict[str, Any]


def reached(run: Run) -> Reached:
    return Reached(run.level, run.at, run.chips)


class TourBook:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._document = tour_document(database)

    @property
    def open_level(self) -> int:
        return min(int(self._document.body["level_won"]) + 1, max(LEVELS))

    def unfinished(self, seed: int | None = None) -> Run | None:
        """The run with this seed, or else the one played last."""
        saved = (run for run in self._document.body["unfinished"] if seed in (None, run["seed"]))
        return next(filter(None, map(_replayed, saved)), None)

    @property
    def has_outdated_run(self) -> bool:
        """Whether a run is kept that began under other rules of the Tour, and so cannot go on."""
        return not all(map(_replayed, self._document.body["unfinished"]))

    def last_finished(self) -> Run | None:
        last = self._document.body["last"]
        return _replayed(last) if last else None

    def keep(self, run: Run) -> Run:
        """Commit the run as it stands. A run that is over goes into the records, so keep it only once."""
        book = self._document.body
        others = [saved for saved in book["unfinished"] if saved["seed"] != run.seed]
        if not run.choices:
            others = list(filter(_replayed, others))  # a new run takes the place of outdated ones
        plain = {"seed": run.seed, "level": run.level, "choices": run.choices, "reached": reached(run)}
        if run.phase is Phase.OVER:
            book = book | _records(book, run) | {"unfinished": others, "last": plain}
        else:
            book = book | {"unfinished": [plain, *others]}
        self._document = write_document(self._database, *TOUR, book, self._document.revision)
        return run


def _records(book: Plain, run: Run) -> Plain:
    results = [reached(run), Reached(*book["best"])] if book["best"] else [reached(run)]
    return {
        "best": max(results, key=lambda result: (result.won, result)),
        "runs": book["runs"] + 1,
        "wins": book["wins"] + run.won,
        "level_won": max(book["level_won"], run.level) if run.won else book["level_won"],
    }


def _replayed(saved: Plain) -> Run | None:
    """None if the choices no longer lead where they did."""
    try:
        run = reduce(Run.after, saved["choices"], Run.new(saved["seed"], saved["level"]))
    except (CardtuiError, LookupError, ValueError):
        return None
    return run if reached(run) == Reached(*saved["reached"]) else None
