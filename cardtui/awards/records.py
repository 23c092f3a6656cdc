"""The player's bests, as a value that each finished round replaces."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import reduce
from typing import Any

from cardtui.engine.blackjack.play import is_natural
from cardtui.engine.blackjack.snapshot import BlackjackSnapshot
from cardtui.engine.cards import Card, Cards
from cardtui.engine.money import Cents
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.snapshot import PokerSnapshot
from cardtui.engine.record import ReplayMismatch
from cardtui.engine.review import Grade, Topic
from cardtui.engine.settlement import Part
from cardtui.storage.history import SavedRound

SWEEP_HANDS = 3
LONG_HAND_CARDS = 5


class Feat(StrEnum):
    """A rare blackjack hand."""

    SUITED_BLACKJACK = "suited_blackjack"
    LONG_21 = "long_21"
    THREE_SEVENS = "three_sevens"
    CLEAN_SWEEP = "clean_sweep"


@dataclass(frozen=True)
class Records:
    last_round: int = 0
    """The id of the last round that is counted."""
    peak_bank: Cents = 0
    biggest_win: Cents = 0
    best_poker_hand: Cards = ()
    poker_categories: frozenset[int] = frozenset()
    """Every kind of poker hand that was dealt."""
    streak: int = 0
    """Right decisions since the last mistake."""
    longest_streak: int = 0
    departures: int = 0
    """Index plays that rightly left the chart."""
    feats: frozenset[Feat] = frozenset()

    def plain(self) -> dict[str, Any]:
        return asdict(self) | {
            "poker_categories": sorted(self.poker_categories),
            "feats": sorted(self.feats),
        }

    @classmethod
    def from_plain(cls, plain: dict[str, Any]) -> "Records":
        read: dict[str, Any] = {
            "best_poker_hand": tuple(Card(*card) for card in plain["best_poker_hand"]),
            "poker_categories": frozenset(plain["poker_categories"]),
            "feats": frozenset(map(Feat, plain["feats"])),
        }
        return cls(**plain | read)


def after_rounds(records: Records, rounds: Iterable[SavedRound]) -> Records:
    return reduce(_after_round, rounds, records)


def _after_round(records: Records, saved: SavedRound) -> Records:
    records = replace(
        records,
        last_round=saved.id,
        peak_bank=max(records.peak_bank, saved.record.banks[0]),
        biggest_win=max(records.biggest_win, saved.settlement.net),
    )
    records = reduce(_after_decision, saved.review.grades if saved.review else (), records)
    try:
        finished = saved.record.snapshots()[-1]
    except ReplayMismatch:  # a round that no longer replays still has its result
        return records
    records = replace(records, peak_bank=max(records.peak_bank, finished.bank))
    return _AFTER_HANDS[saved.table.game](records, finished)


def _after_decision(records: Records, grade: Grade) -> Records:
    if grade.mistake:
        return replace(records, streak=0)
    departed = grade.topic is not Topic.CHART and grade.basis == "count" and grade.move is not grade.chart
    return replace(
        records,
        streak=records.streak + 1,
        longest_streak=max(records.longest_streak, records.streak + 1),
        departures=records.departures + 1 if departed else records.departures,
    )


def _after_poker(records: Records, finished: PokerSnapshot) -> Records:
    hands = [hand for hand in (records.best_poker_hand, finished.player) if hand]
    return replace(
        records,
        best_poker_hand=max(hands, key=strength),
        poker_categories=records.poker_categories | {int(strength(finished.player).category)},
    )


def _after_blackjack(records: Records, finished: BlackjackSnapshot) -> Records:
    return replace(records, feats=records.feats.union(_feats(finished)))


def _feats(finished: BlackjackSnapshot) -> Iterator[Feat]:
    for box in finished.view().own_boxes:
        for hand in box.hands:
            if is_natural(finished.rules, hand.tally) and len({card.suit for card in hand.cards}) == 1:
                yield Feat.SUITED_BLACKJACK
            if hand.tally.total == 21 and len(hand.cards) >= LONG_HAND_CARDS:
                yield Feat.LONG_21
            if [card.rank for card in hand.cards] == [7, 7, 7]:
                yield Feat.THREE_SEVENS
        nets = [result.net for result in box.results if result.part is Part.HAND]
        if len(nets) >= SWEEP_HANDS and min(nets) > 0:
            yield Feat.CLEAN_SWEEP


_AFTER_HANDS: dict[str, Callable[[Records, Any], Records]] = {
    "blackjack": _after_blackjack,
    "poker": _after_poker,
}
