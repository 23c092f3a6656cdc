"""Brings the records up to date in the background, and announces the badges that are won."""

import asyncio
from collections.abc import Callable

from cardtui.awards.badges import BADGES, Badge, unlocked_backs
from cardtui.awards.book import AwardBook
from cardtui.awards.records import after_rounds
from cardtui.storage.save import Save
from cardtui.ui.art.backs import BACKS
from cardtui.ui.background import Background

_BATCH = 20  # small, as the rounds are read between keys
_REST_S = 0.1
"""Between the batches of a long history, which would otherwise slow the keys."""


class Trophies:
    def __init__(self, save: Save, background: Background, announce: Callable[[str, str], object]) -> None:
        self.book = AwardBook(save.database)
        self._practice = save.practice
        self._background = background
        self._announce = announce
        self._counting = asyncio.Lock()

    @property
    def backs(self) -> tuple[str, ...]:
        return unlocked_backs(len(self.book.badges))

    async def count_rounds(self) -> None:
        if self._practice:
            return
        async with self._counting:
            won = []
            while rounds := self.book.uncounted_rounds(_BATCH):
                records = await self._background.run(after_rounds, self.book.showing.records, rounds)
                won += self.book.count(records)
                if len(rounds) == _BATCH:
                    await asyncio.sleep(_REST_S)
            self._celebrate(won)

    def count_challenges(self) -> None:
        if not self._practice:
            self._celebrate(self.book.count_challenges())

    def _celebrate(self, won: list[Badge]) -> None:
        if not won:
            return
        held = len(self.book.badges)
        if len(won) == 1:
            title, lines = f"★ {won[0].title} ★", [f"{won[0].task}."]
        else:
            title, lines = f"★ {len(won)} new badges ★", [", ".join(badge.title for badge in won) + "."]
        if backs := [BACKS[back].title for back in self.backs if back not in unlocked_backs(held - len(won))]:
            lines.append(f"New card back in Options: {', '.join(backs)}.")
        else:
            lines.append(f"You have {held} of {len(BADGES)} badges.")
        self._announce(title, "\n".join(lines))
