"""A move that is already made and saved, as the moments in which the felt shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from cardtui.engine.money import Cents
from cardtui.engine.settlement import Result
from cardtui.engine.snapshot import Snapshot, View

STEP_SECONDS = {"off": 0.0, "fast": 0.09, "normal": 0.2, "slow": 0.4}
_RIFFLES, _TWINKLES = 4, 5
_PAY_STEPS, _ALL_PAY_STEPS = 1.8, 6


@dataclass(frozen=True, eq=False)
class Beat:
    step: Snapshot
    paid: tuple[Result, ...] = ()
    """The bets that have been paid or taken by now."""
    length: float = 1
    """In steps. A beat that rests has none."""
    riffle: int = 0
    """Counts up while the shoe is shuffled."""
    twinkle: int = 0
    """Counts up while a win is cheered."""

    @cached_property
    def view(self) -> View:
        return self.step.view()

    @property
    def over(self) -> bool:
        """The round has ended, and every bet is settled in sight."""
        settlement = self.step.settlement
        return settlement is not None and len(self.paid) == len(settlement.results)

    @property
    def bank(self) -> Cents:
        results = self.step.settlement.results if self.step.settlement else ()
        return self.step.bank - sum(
            result.stake + result.net for result in results if result not in self.paid
        )


def beats_of(
    steps: Sequence[Snapshot], paid: tuple[Result, ...], end: Beat, *, shuffle: bool, cheer: bool
) -> Iterator[Beat]:
    """`paid` is what was settled before the move, and `end` is where the felt comes to rest."""
    if shuffle:
        yield from (Beat(steps[0], length=1.2, riffle=riffle + 1) for riffle in range(_RIFFLES))
    yield from (Beat(step, paid) for step in steps if not step.settlement)
    due = [result for result in end.paid if result not in paid]
    for result in due:
        paid = (*paid, result)
        yield Beat(end.step, paid, min(_PAY_STEPS, _ALL_PAY_STEPS / len(due)))
    if cheer:
        yield from (Beat(end.step, paid, twinkle=twinkle + 1) for twinkle in range(_TWINKLES))
