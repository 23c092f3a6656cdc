"""This run of the app: its running totals, and the grading of its rounds."""

import asyncio
from typing import NamedTuple

from cardtui.engine.money import Cents
from cardtui.engine.settlement import Settlement
from cardtui.storage.figures import Sums
from cardtui.storage.save import Save
from cardtui.storage.settings import Settings
from cardtui.ui.background import Background

AFTER_PAINT_S = 0.03
"""Work that a move sets off waits this long, so that the move is painted first."""
_RECENT = 64
_BATCH = 10  # small, to let the coach's answers through


class Totals(NamedTuple):
    net: Cents = 0
    recent: tuple[Settlement, ...] = ()
    graded: Sums = Sums()
    rounds: int = 0
    peak: Cents = 0
    """The highest that `net` has been."""
    best: Settlement | None = None

    def after(self, settlement: Settlement) -> "Totals":
        net = self.net + settlement.net
        return self._replace(
            net=net,
            recent=(*self.recent[-_RECENT:], settlement),
            rounds=self.rounds + 1,
            peak=max(self.peak, net),
            best=self.best if self.best and self.best.net >= settlement.net else settlement,
        )


class Sitting:
    def __init__(self, save: Save, background: Background) -> None:
        self._save, self._background = save, background
        self._grading = asyncio.Lock()
        self.totals = Totals()

    def add(self, settlement: Settlement) -> None:
        self.totals = self.totals.after(settlement)

    async def catch_up(self, settings: Settings) -> None:
        """Wait until every finished round is graded."""
        await asyncio.sleep(AFTER_PAINT_S)
        # The first frame does not need these.
        from cardtui.review.grading import grade_records
        from cardtui.storage.history import ungraded
        from cardtui.storage.reviews import store_reviews

        async with self._grading:
            while rounds := ungraded(self._save.database, _BATCH):
                records = [saved.record for saved in rounds]
                reviews = await self._background.run(grade_records, records, settings)
                reviewed = list(zip(rounds, reviews, strict=True))
                store_reviews(self._save.database, reviewed)
                for saved, review in reviewed:
                    if saved.sitting == self._save.sitting:
                        graded = self.totals.graded.plus(saved.settlement.net, review)
                        self.totals = self.totals._replace(graded=graded)
