"""Every index for a table, and which of them the player uses. Each edit gives a new list."""

from dataclasses import dataclass, replace

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.odds.counting import USUAL_NUMBER, ranked_indices, with_gains
from cardtui.strategy.counting import Index, Indices, System, published_indices
from cardtui.strategy.counting.system import FURTHEST_COUNT
from cardtui.workbench.own import own_indices


@dataclass(frozen=True)
class IndexList:
    """Its rows are insurance, if that has an index, and then the plays."""

    every: Indices
    used: frozenset[int]
    """Rows."""
    source: str

    def play(self, row: int) -> Index | None:
        """None is insurance."""
        return self.every.plays[row - self._first_play] if row >= self._first_play else None

    @property
    def in_use(self) -> Indices:
        plays = tuple(play for row in sorted(self.used) if (play := self.play(row)))
        if self._first_play and 0 in self.used:
            return replace(self.every, plays=plays, source=self.source)
        return Indices(plays, source=self.source)

    def toggled(self, row: int) -> "IndexList":
        return IndexList(self.every, self.used ^ {row}, "edited")

    def moved(self, row: int, step: int) -> "IndexList":
        """With a row's index so much higher, and in use."""

        def stepped(at: int) -> int:
            return min(max(at + step, -FURTHEST_COUNT), FURTHEST_COUNT)

        if play := self.play(row):
            plays = list(self.every.plays)
            plays[row - self._first_play] = play._replace(at=stepped(play.at))
            every = replace(self.every, plays=tuple(plays))
        else:
            every = replace(self.every, insurance=stepped(self.every.insurance or 0))
        return IndexList(every, self.used | {row}, "edited")

    def resized(self, how_many: int) -> "IndexList":
        """With the first rows that are not in use added, or the last that are dropped."""
        unused = [row for row in range(len(self.every)) if row not in self.used]
        return replace(self, used=frozenset([*sorted(self.used), *unused][: max(how_many, 0)]))

    @property
    def _first_play(self) -> int:
        return 0 if self.every.insurance is None else 1


def index_list(rules: BlackjackRules, system: System, how_many: int) -> IndexList:
    """An edited index keeps the row of the one that it replaces."""
    own, ranked = own_indices(rules, system, how_many), ranked_indices(rules, system)
    used = {(play.cell, play.question): play for play in own.plays}
    plays = {(play.cell, play.question): play for play in ranked.plays} | used
    every = Indices(tuple(plays.values()), ranked.insurance if own.insurance is None else own.insurance)
    rows = [question in used for question in plays]
    if every.insurance is not None:
        rows.insert(0, own.insurance is not None)
    in_use = frozenset(row for row, is_used in enumerate(rows) if is_used)
    return IndexList(with_gains(rules, system, every), in_use, own.source)


def next_number(rules: BlackjackRules, system: System, in_use: int, wanted: int) -> tuple[int, int]:
    """How many indices are nearest to those `wanted`, and the number that gives them as an option.

    A published list that the table makes shorter stands alone up to the usual number, so those are skipped.
    """
    published = published_indices(rules, system)
    if not (published and len(published) <= wanted <= USUAL_NUMBER):
        return wanted, wanted
    if wanted > in_use >= len(published):
        return USUAL_NUMBER + 1, USUAL_NUMBER + 1
    return len(published), USUAL_NUMBER
