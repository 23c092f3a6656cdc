"""The Tour's figures in words."""

from cardtui.engine.money import dollars
from cardtui.tour.recap import Judged
from cardtui.tour.rooms import HOUSE_RULES
from cardtui.tour.run import Visit

PENDING = "…"


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number or 'no'} {noun}s"


def edge_text(edge: float) -> str:
    return f"{edge:+.1%}"


def game_title(game: str) -> str:
    return HOUSE_RULES[game].title


def accuracy(judged: Judged) -> str:
    made = judged.decisions
    return f"Best play in {made - len(judged.slips)} of {counted(made, 'decision')}."


def how_it_ended(visit: Visit) -> str:
    name = visit.door.room.name
    if visit.cleared:
        if not visit.rounds_left:
            return f"{name} is cleared in the very last round!"
        return f"{name} is cleared with {counted(visit.rounds_left, 'round')} to spare!"
    if visit.table.broke:
        return f"{name} took your chips."
    return f"{name} closed with you {dollars(visit.door.stop.target - visit.table.bank)} short."
