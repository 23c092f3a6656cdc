"""A run of the Tour at one moment. Every choice gives a new one."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple, Self

from cardtui.engine.errors import IllegalMove
from cardtui.engine.games import sit_down
from cardtui.engine.money import Cents
from cardtui.engine.moves import Bets, Move
from cardtui.engine.settlement import Settlement
from cardtui.engine.snapshot import Snapshot
from cardtui.tour import route
from cardtui.tour.lots import key_for
from cardtui.tour.rooms import LEVELS, PRIZE_TIPS, STOPS, Level, Prize
from cardtui.tour.route import Door, Held

OPENING_PICKS = 2


class Phase(Enum):
    PERK = "Choose a perk first."
    DOOR = "Choose a door first."
    ROOM = "Finish this room first."
    OVER = "This run is over."


class Round(NamedTuple):
    bet: int
    moves: tuple[Move, ...]
    settlement: Settlement


@dataclass(frozen=True)
class Visit:
    """A stay in a room."""

    door: Door
    held: Held
    opening: Snapshot
    """The empty table as the player sat down."""
    table: Snapshot
    rounds: tuple[Round, ...] = ()
    """The finished ones."""

    @property
    def rounds_left(self) -> int:
        return self.door.rounds - len(self.rounds)

    @property
    def cleared(self) -> bool:
        """A head start that already meets the target still takes one round."""
        return bool(self.rounds) and not self.table.in_round and self.table.bank >= self.door.stop.target

    @property
    def over(self) -> bool:
        return not self.table.in_round and (self.cleared or self.table.broke or not self.rounds_left)


@dataclass(frozen=True)
class Run:
    seed: int
    level: int
    chips: Cents
    tips: int
    second_chances: int
    at: int = 0
    """The stop in play, which is also the number of rooms cleared."""
    picks: int = OPENING_PICKS
    """Perks still to be chosen before the next door."""
    perks: Held = ()
    visits: tuple[Visit, ...] = ()
    tipped: bool = False
    """A tip is paid for the decision in play."""
    lost: bool = False
    choices: tuple[str, ...] = ()
    """Everything chosen so far. With the seed and the level it rebuilds the run."""

    @classmethod
    def new(cls, seed: int, level: int = 1) -> Self:
        return cls(seed, level, STOPS[0].stake, LEVELS[level].tips, LEVELS[level].second_chances)

    @property
    def terms(self) -> Level:
        return LEVELS[self.level]

    @property
    def won(self) -> bool:
        return self.at == len(STOPS)

    @property
    def visit(self) -> Visit:
        """The room in play, or the one just left."""
        return self.visits[-1]

    @property
    def phase(self) -> Phase:
        if self.won or self.lost:
            return Phase.OVER
        if self.visits and not self.visit.over:
            return Phase.ROOM
        return Phase.PERK if self.picks else Phase.DOOR

    @property
    def doors(self) -> tuple[Door, ...]:
        return route.doors(self.seed, self.level, self.at)

    @property
    def offers(self) -> tuple[str, ...]:
        return route.offers(self.seed, self.at, self.perks)

    @property
    def new_perks(self) -> Held:
        """Those taken since the last room."""
        return self.perks[len(self.visit.held) :] if self.visits else self.perks

    def earned_by(self, perk: str) -> Cents:
        rounds = (played for visit in self.visits for played in visit.rounds)
        return sum(each.net for played in rounds for each in played.settlement.results if each.perk == perk)

    def take(self, perk: str) -> Self:
        self._expect(Phase.PERK)
        if perk not in self.offers:
            raise IllegalMove("That perk is not on offer.")
        return replace(self._noting(f"take {perk}"), perks=(*self.perks, perk), picks=self.picks - 1)

    def enter(self, room: str) -> Self:
        """Both doors deal from one key, and a second chance gets another."""
        self._expect(Phase.DOOR)
        door = next((door for door in self.doors if door.room.id == room), None)
        if door is None:
            raise IllegalMove("No door leads to that room.")
        key = key_for("tour", self.seed, "cards", len(self.visits))
        table = sit_down(door.rules(self.perks), self.chips, key)
        return replace(
            self._noting(f"enter {room}"), visits=(*self.visits, Visit(door, self.perks, table, table))
        )

    def play(self, move: Move | Bets) -> tuple[Self, tuple[Snapshot, ...]]:
        """The run after a deal or a move, and the table after each of its cards."""
        self._expect(Phase.ROOM)
        steps = self.visit.table.steps(move)
        table, rounds = steps[-1], self.visit.rounds
        if table.settlement:
            rounds = (*rounds, Round(table.bets.main, table.moves, table.settlement))
        visit = replace(self.visit, table=table, rounds=rounds)
        noted = self._noting(f"bet {move.main}" if isinstance(move, Bets) else f"move {move}")
        run = replace(noted, chips=table.bank, visits=(*self.visits[:-1], visit), tipped=False)
        return (run._leaving() if visit.over else run), steps

    def tip(self) -> Self:
        """Asking again about the same decision is free."""
        self._expect(Phase.ROOM)
        if not self.visit.table.in_round:
            raise IllegalMove("A tip is for a decision: deal first.")
        if self.tipped:
            return self
        if not self.tips:
            raise IllegalMove("You have no tips left.")
        return replace(self._noting("tip"), tips=self.tips - 1, tipped=True)

    def give_up(self) -> Self:
        if self.phase is Phase.OVER:
            raise IllegalMove(Phase.OVER.value)
        return replace(self._noting("give-up"), lost=True)

    def after(self, choice: str) -> Self:
        """Make one of `choices` again."""
        match choice.split():
            case ["take", perk]:
                return self.take(perk)
            case ["enter", room]:
                return self.enter(room)
            case ["bet", chips]:
                return self.play(Bets(int(chips)))[0]
            case ["move", move]:
                return self.play(Move(move))[0]
            case ["tip"]:
                return self.tip()
            case ["give-up"]:
                return self.give_up()
        raise IllegalMove("That is not a choice in the Tour.")

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise IllegalMove(self.phase.value)

    def _noting(self, choice: str) -> Self:
        return replace(self, choices=(*self.choices, choice))

    def _leaving(self) -> Self:
        if self.visit.cleared:
            prize = self.visit.door.prize
            return replace(
                self,
                at=self.at + 1,
                picks=2 if prize is Prize.PERK else 1,
                tips=self.tips + (PRIZE_TIPS if prize is Prize.TIPS else 0),
                second_chances=self.second_chances + (1 if prize is Prize.CHANCE else 0),
            )
        if self.second_chances:
            return replace(self, chips=STOPS[self.at].stake, second_chances=self.second_chances - 1)
        return replace(self, lost=True)
