"""cardtui odds"""

import re
from collections.abc import Mapping

import click

from cardtui.cli.compiling import compile_notice
from cardtui.cli.options import game_argument, json_option, table_options
from cardtui.cli.output import grid, print_json, show
from cardtui.engine.blackjack.hand import tally
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import value
from cardtui.engine.cards import pretty
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.moves import Move
from cardtui.engine.notation import fold, parse_cards
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import Cell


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
@table_options
@json_option
def odds(
    game: str,
    player: str,
    dealer: str | None,
    shoe: str | None,
    seen: str | None,
    table: str | None,
    rule: tuple[str, ...],
    as_json: bool,
) -> None:
    """Give each move's exact value for one hand."""
    rules = load_table(game, table, rule).rules
    if isinstance(rules, PokerRules):
        for name, given in (("--dealer", dealer), ("--shoe", shoe), ("--seen", seen)):
            if given is not None:
                raise BadInput(f"{name} is for blackjack. In poker you see only your own three cards.")
        _poker(rules, player, as_json)
        return
    assert isinstance(rules, BlackjackRules)
    if dealer is None:
        raise BadInput("Blackjack needs the dealer's up card, as in --dealer T.")
    if shoe is not None and seen is not None:
        raise BadInput("Give --shoe or --seen, not both: --shoe already leaves out every card that is seen.")
    _blackjack(rules, player, dealer, None if shoe is None else _counts(shoe), seen or "", as_json)


def _counts(text: str) -> list[int]:
    words = re.split(r"\s*[,;]\s*|\s+", fold(text).strip(" []()"))
    for word in words:
        if not re.fullmatch("[0-9]{1,18}", word):
            raise BadInput(f"--shoe takes ten counts, ace to ten, and {quoted(word)} is not a count.")
    return list(map(int, words))


def _blackjack(
    rules: BlackjackRules, player: str, dealer: str, unseen: list[int] | None, seen: str, as_json: bool
) -> None:
    held, shown = (parse_cards(text, rules.decks, need_suits=False) for text in (player, dealer))
    with compile_notice("the odds"):
        from cardtui.odds import blackjack_odds

        found = blackjack_odds(rules, held, shown, unseen, seen=seen)
    if as_json:
        print_json({"best": found.best, **found._asdict()})
        return
    cell = Cell.of(tally(held), value(shown[0]), may_split=Move.SPLIT in found.ev)
    if Move.INSURE in found.ev:
        show("You have blackjack against an ace. Insuring it is also called taking even money.")
        _show_moves(found.ev, found.best, "bet")
        return
    peeked = rules.peeks and cell.up in (1, 10)
    show(f"You have {cell}{', and the dealer has no blackjack' * peeked}.")
    _show_moves(found.ev, found.best, "bet")
    show(f"The next card busts you {found.bust:.1%} of the time. If you stand, the dealer ends on:")
    _show_chances(found.dealer)
    if found.insurance is not None:
        verdict = "take it" if found.insurance > 0 else "decline it"
        show(f"Insurance is worth {found.insurance:+.6f} of the bet: {verdict}.")
    if found.short:
        show("The shoe could run out in this hand, so the moves that it might not last for are estimates.")


def _poker(rules: PokerRules, player: str, as_json: bool) -> None:
    from cardtui.odds import hand_odds

    cards = parse_cards(player)
    found = hand_odds(rules, cards)
    if as_json:
        print_json({"best": found.best, **found._asdict()})
        return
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


def _show_moves(ev: Mapping[Move, float], best: Move, unit: str) -> None:
    ranked = sorted(ev, key=lambda move: (move is not best, -ev[move]))
    rows = (
        (move.capitalize(), f"{ev[move]:+.6f}", "best" if move is best else f"{ev[move] - ev[best]:+.6f}")
        for move in ranked
    )
    show(grid(("Move", f">Value per {unit}", ">Against the best"), rows))


def _show_chances(chances: Mapping[str, float]) -> None:
    show(grid([f">{name.capitalize()}" for name in chances], [[f"{each:.1%}" for each in chances.values()]]))
