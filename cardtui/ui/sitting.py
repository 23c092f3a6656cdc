"""This run of the app: its running totals, and the grading of its rounds."""

import asyncio
from collections import deque

from cardtui.engine.money import Cents
from cardtui.engine.settlement import Settlement
from cardtui.storage.history import ungraded
from cardtui.storage.reviews import store_reviews
from cardtui.storage.save import Save
from cardtui.storage.statistics import Sums
from cardtui.training.grading import review_rounds
from cardtui.ui.background import Background

AFTER_PAINT_S = 0.03
"""Work that a move sets off waits this long, so that the move is painted first."""
_BATCH = 10  # small, to let the coach's answers through


class Sitting:
    def __init__(self, save: Save, background: Background) -> None:
        self._save, self._background = save, background
        self._grading = asyncio.Lock()
        self.net: Cents = 0
        self.recent: deque[Settlement] = deque(maxlen=64)
        self.graded = Sums()

    def add(self, settlement: Settlement) -> None:
        self.net += settlement.net
        self.recent.append(settlement)

    async def grade(self, basis: str) -> None:
        """Wait until every finished round is graded."""
        await asyncio.sleep(AFTER_PAINT_S)
        async with self._grading:
            while rounds := ungraded(self._save.database, _BATCH):
                reviews = await self._background.run(review_rounds, [saved.record for saved in rounds], basis)
                reviewed = list(zip(rounds, reviews, strict=True))
                store_reviews(self._save.database, reviewed)
                for saved, review in reviewed:
                    if saved.sitting == self._save.sitting:
                        self.graded = self.graded.plus(saved.settlement.net, review)
