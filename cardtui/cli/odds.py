"""cardtui odds"""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import click

from cardtui import odds as exact
from cardtui.cli.compiling import compile_notice
from cardtui.cli.counting_options import chosen_system, system_option
from cardtui.cli.options import game_argument, json_option, table_options
from cardtui.cli.output import grid, note, print_json, show
from cardtui.engine.blackjack.hand import tally
from cardtui.engine.blackjack.play import surrender_offered
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import value
from cardtui.engine.cards import Cards, pretty
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.moves import Move
from cardtui.engine.notation import normalised, parse_cards, parse_poker_hand
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting import count_text


@click.command()
@game_argument
@click.option("--player", required=True, metavar="CARDS", help='Your hand, as in "T 6" or "Qs 6h 4d".')
@click.option("--dealer", metavar="CARD", help="Blackjack: the dealer's up card.")
@click.option(
    "--shoe",
    metavar="COUNTS",
    help="Blackjack: ten counts of the unseen cards, ace to ten, with the hole card.",
)
@click.option("--seen", metavar="CARDS", help="Blackjack: other cards that are out of the shoe.")
@click.option(
    "--true-count",
    type=float,
    metavar="N",
    help="Blackjack: price the hand off the average shoe at this count, with its own cards counted.",
)
@system_option("The counting system of --true-count. Default: the one in your options, at first hilo.")
@table_options
@json_option
def odds(
    game: str, player: str, table: str | None, rule: tuple[str, ...], as_json: bool, **known: Any
) -> None:
    """Give each move's exact value for one hand."""
    _GAMES[game](load_table(game, table, rule).rules, player, _Known(**known), as_json)


class _Known(NamedTuple):
    """What a blackjack player knows besides the hand."""

    dealer: str | None
    shoe: str | None
    seen: str | None
    true_count: float | None
    system: str | None

    @property
    def given(self) -> list[str]:
        return [f"--{name.replace('_', '-')}" for name, each in self._asdict().items() if each is not None]


def _counts(text: str) -> list[int]:
    words = re.split(r"\s*[,;]\s*|\s+", normalised(text).strip(" []()"))
    for word in words:
        if not re.fullmatch("[0-9]{1,18}", word):
            raise BadInput(f"--shoe takes ten counts, ace to ten, and {quoted(word)} is not a count.")
    return list(map(int, words))


def _check(known: _Known) -> str:
    """Returns the up card."""
    if known.dealer is None:
        raise BadInput("Blackjack needs the dealer's up card, as in --dealer T.")
    shoes = [option for option in known.given if option in ("--shoe", "--seen", "--true-count")]
    if len(shoes) > 1:
        raise BadInput(f"Give {shoes[0]} or {shoes[1]}, not both: each says what is left in the shoe.")
    if known.system is not None and known.true_count is None:
        raise BadInput("--system says which count --true-count is, so give that too.")
    return known.dealer


def _blackjack(rules: BlackjackRules, player: str, known: _Known, as_json: bool) -> None:
    held, shown = (parse_cards(text, rules.decks, need_suits=False) for text in (player, _check(known)))
    unseen = None if known.shoe is None else _counts(known.shoe)
    counted, when = {}, ""
    with compile_notice("the odds"):
        if known.true_count is None:
            found = exact.blackjack_odds(rules, held, shown, unseen, seen=known.seen or "")
        else:
            system = chosen_system(known.system)
            found = exact.true_count_odds(rules, held, shown, known.true_count, system)
            counted = {"true_count": known.true_count, "system": system.name}
            when = f" at a {system.title} true count of {count_text(known.true_count)}"
    if as_json:
        print_json({"best": found.best, **found._asdict(), **counted})
        return
    _show_perks(rules)
    if Move.INSURE in found.ev:
        show(f"You have blackjack against an ace{when}. Insuring it is also called taking even money.")
        _show_moves(found.ev, found.best, "bet")
        return
    cell = Cell.of(tally(held), value(shown[0]), may_split=Move.SPLIT in found.ev)
    show(f"You have {cell}{when}{_peek_text(rules, held, cell.up)}.")
    _show_moves(found.ev, found.best, "bet")
    show(f"The next card busts you {found.bust:.1%} of the time. If you stand, the dealer ends on:")
    _show_chances(found.dealer)
    if found.insurance is not None:
        verdict = "take it" if found.insurance > 0 else "decline it"
        show(f"Insurance is worth {found.insurance:+.6f} of the bet: {verdict}.")
    if found.short:
        show("The shoe could run out in this hand, so the moves that it might not last for are estimates.")


def _peek_text(rules: BlackjackRules, held: Cards, up: int) -> str:
    if not rules.peeks or up not in (1, 10):
        return ""
    if surrender_offered(rules, up) and len(held) == 2:
        return ", and may surrender before the dealer checks for blackjack"
    return ", and the dealer has no blackjack"


def _poker(rules: PokerRules, player: str, known: _Known, as_json: bool) -> None:
    if known.given:
        raise BadInput(f"{known.given[0]} is for blackjack. In poker you see only your own three cards.")
    cards, remark = parse_poker_hand(player)
    found = exact.hand_odds(rules, cards)
    if remark:
        note(remark)
    if as_json:
        print_json({"best": found.best, **found._asdict()})
        return
    _show_perks(rules)
    show(f"You have {pretty(cards)}: {str(strength(cards)).lower()}.")
    _show_moves(found.ev, found.best, "Ante")
    show("If you play:")
    _show_chances(
        {
            "dealer does not qualify": found.not_qualified,
            "win": found.win,
            "tie": found.tie,
            "lose": found.lose,
        }
    )


_GAMES: dict[str, Callable[[Any, str, _Known, bool], None]] = {
    BlackjackRules.game: _blackjack,
    PokerRules.game: _poker,
}


def _show_perks(rules: Rules) -> None:
    for phrase in rules.perk_phrases():
        show(f"Priced {phrase}.")


def _show_moves(ev: Mapping[Move, float], best: Move, unit: str) -> None:
    ranked = sorted(ev, key=lambda move: (move is not best, -ev[move]))
    rows = (
        (move.capitalize(), f"{ev[move]:+.6f}", "best" if move is best else f"{ev[move] - ev[best]:+.6f}")
        for move in ranked
    )
    show(grid(("Move", f">Value per {unit}", ">Against the best"), rows))


def _show_chances(chances: Mapping[str, float]) -> None:
    show(grid([f">{name.capitalize()}" for name in chances], [[f"{each:.1%}" for each in chances.values()]]))
