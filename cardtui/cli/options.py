"""The arguments that several commands take."""

from enum import StrEnum
from typing import Annotated

from typer import Argument, Option

from cardtui.engine.table import Table
from cardtui.storage.tables import load_table


class Game(StrEnum):
    blackjack = "blackjack"
    poker = "poker"


GameArgument = Annotated[Game, Argument(metavar="GAME", case_sensitive=False, help="blackjack or poker")]
TableOption = Annotated[
    str | None,
    Option("--table", metavar="NAME_OR_FILE", help="A table from `cardtui tables`, or a TOML file."),
]
RuleOption = Annotated[
    list[str] | None, Option("--rule", metavar="KEY=VALUE", help="Change one rule. May be repeated.")
]
JsonOption = Annotated[bool, Option("--json", help="Print one JSON object.")]
SeedOption = Annotated[int | None, Option("--seed", metavar="N", help="Makes the shuffles repeatable.")]
PairPlusOption = Annotated[int, Option("--pair-plus", metavar="N", min=0, help="The Pair Plus bet.")]
SixCardBonusOption = Annotated[
    int, Option("--six-card-bonus", metavar="N", min=0, help="The 6 Card Bonus bet.")
]
PerfectPairsOption = Annotated[
    int, Option("--perfect-pairs", metavar="N", min=0, help="The Perfect Pairs bet.")
]
TwentyOnePlusThreeOption = Annotated[int, Option("--21-plus-3", metavar="N", min=0, help="The 21+3 bet.")]


def chosen_table(game: Game, table: str | None, rules: list[str] | None) -> Table:
    return load_table(game.value, table, rules or ())
