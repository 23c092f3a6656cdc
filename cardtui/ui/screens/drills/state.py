"""A run of a drill at one moment."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from cardtui.training.drills.question import Question, Reply
from cardtui.training.drills.round import DrillRound

CARD_SECONDS = (1.2, 0.9, 0.7, 0.5, 0.35, 0.25, 0.15)
"""The speeds at which a full table can be dealt."""
_LAST_CARD_PAUSE = 2
"""A dealt round stays in sight for this many cards' time."""


class Stage(Enum):
    LOADING = auto()
    READY = auto()
    """There are cards to see, and the player has yet to start them."""
    FLASHING = auto()
    DEALING = auto()
    CHOOSING = auto()
    TYPING = auto()
    CORRECTING = auto()
    REPORT = auto()


@dataclass(frozen=True)
class RunState:
    round: DrillRound | None = None
    shown: int = 0
    """How many of the question's flashes or dealing steps have been shown."""
    corrected: Question | None = None
    """The question just missed, which stays in sight with its correction."""
    speed: int = 2
    """A place in CARD_SECONDS."""

    @property
    def question(self) -> Question | None:
        return self.corrected or (self.round.question if self.round else None)

    @property
    def last_reply(self) -> Reply | None:
        return self.round.answers[-1].reply if self.round and self.round.answers else None

    @property
    def stage(self) -> Stage:
        if self.corrected:
            return Stage.CORRECTING
        if not (question := self.question):
            return Stage.REPORT if self.round else Stage.LOADING
        if (question.flashes or question.deal) and not self.shown:
            return Stage.READY
        if question.flashes and self.shown <= len(question.flashes):
            return Stage.FLASHING
        if question.deal and self.shown <= len(question.deal) + _LAST_CARD_PAUSE:
            return Stage.DEALING
        return Stage.CHOOSING if question.choices else Stage.TYPING

    def advanced(self) -> "RunState":
        """Past a correction, or on to the next cards."""
        return replace(self, corrected=None) if self.corrected else replace(self, shown=self.shown + 1)

    def answered(self, reply: Reply, seconds: float, *, silent: bool) -> "RunState":
        assert self.round
        corrected = None if reply.right or silent else self.question
        after = self.round.answered(reply, seconds, retry=not silent)
        return replace(self, round=after, shown=0, corrected=corrected)

    def faster(self, steps: int) -> "RunState":
        return replace(self, speed=min(max(self.speed + steps, 0), len(CARD_SECONDS) - 1))
