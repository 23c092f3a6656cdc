"""The form of the bets page, and what it says once it is read."""

from collections.abc import Mapping
from dataclasses import replace

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.ui.widgets.form import Field
from cardtui.workbench import Game, Stakes
from cardtui.workbench.form import read_stakes

_BEST, _AUTO, _NEVER = "best", "auto", "never"
_FIELDS = (
    Field(
        "bankroll", "Bankroll", f"{Stakes.bankroll:,}", help="All that you would risk, as in 20000 or 20k."
    ),
    Field("spread", "Spread, 1 to", f"{Stakes.spread}", help="The top bet, as a multiple of the lowest."),
    Field(
        "ramp", "Ramp", _BEST, help="Or type your own: 1:2 2:4 3:8 in units, or $10 2:$40 3:$80. 0 sits out."
    ),
    Field(
        "bet", "Lowest bet", _AUTO, help="With auto the bankroll sets it. It is also your own ramp's unit."
    ),
    Field("sit_out_below", "Sit out below", _NEVER, help="Type a count, to watch the rounds below it."),
    Field("boxes", "Boxes", "1", help="Each takes the ramp's bet."),
    Field("other_players", "Other players", "0", help="They use up cards, and you count theirs too."),
    Field(
        "kelly",
        "Kelly fraction",
        "1",
        help="1 grows fastest, with 13.5% ruin. 0.5 halves the bets, for 1.8%.",
    ),
    Field("rounds_per_hour", "Rounds an hour", f"{Stakes.rounds_per_hour}", help="Those watched included."),
    Field("hours", "Trip, hours", f"{Stakes.hours}", help="For the risk of ruin in one trip."),
    Field("risk", "Chosen risk", f"{Stakes.risk:.0%}", help="The figures give the bankroll for this risk."),
)
_OF_THE_GAME = ("boxes", "other_players")


def fields(rules: BlackjackRules, typed: Mapping[str, str]) -> list[Field]:
    """A field that is blank, or whose choice the table no longer has, is back at its default."""
    offered = {"boxes": range(1, rules.max_boxes + 1), "other_players": range(rules.seats)}
    shown = []
    for field in _FIELDS:
        default = str(rules.other_players) if field.key == "other_players" else field.value
        choices = tuple(map(str, offered.get(field.key, ())))
        value = str(typed.get(field.key, "")).strip()
        if not value or (choices and value not in choices):
            value = default
        shown.append(replace(field, value=value, choices=choices, changed=value != default))
    return shown


def read(game: Game, typed: Mapping[str, str]) -> tuple[Game, Stakes]:
    """`game` as the form changes it, and the stakes."""
    values = {field.key: field.value for field in fields(game.rules, typed)}
    boxes, others = (int(values.pop(key)) for key in _OF_THE_GAME)
    stakes = read_stakes(
        {key: text for key, text in values.items() if text.lower() not in (_BEST, _AUTO, _NEVER)}
    )
    game = replace(game, rules=replace(game.rules, other_players=others), boxes=boxes)
    return game.for_stakes(stakes), stakes
