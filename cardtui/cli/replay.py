"""cardtui replay"""

import click

from cardtui.cli.hands import named_hands
from cardtui.cli.options import (
    CHIPS,
    game_argument,
    json_option,
    seed_option,
    side_bet_options,
    table_options,
)
from cardtui.cli.output import grid, print_json, show
from cardtui.engine.cards import pretty
from cardtui.engine.errors import BadInput
from cardtui.engine.games import sit_down
from cardtui.engine.money import BUY_IN, CHIP, chips, dollars, signed
from cardtui.engine.moves import Bets
from cardtui.engine.notation import parse_cards, parse_moves
from cardtui.engine.record import play_through
from cardtui.engine.shoe import key_from_seed
from cardtui.engine.snapshot import View
from cardtui.storage.tables import load_table

MAX_BANK = 10**12


@click.command()
@game_argument
@click.option("--cards", default="", metavar="CARDS", help='In dealing order, as in "As Th 9c".')
@click.option("--bet", type=CHIPS, default=10, metavar="N", help="The main bet, or the Ante.")
@click.option("--moves", default="", metavar="MOVES", help='As in "hit stand".')
@side_bet_options
@click.option("--bank", type=float, default=BUY_IN // CHIP, metavar="N", help="The chips before the bet.")
@seed_option
@table_options
@json_option
def replay(
    game: str,
    cards: str,
    bet: int,
    moves: str,
    bank: float,
    seed: int | None,
    table: str | None,
    rule: tuple[str, ...],
    as_json: bool,
    **side_bets: int,
) -> None:
    """Play one round and explain its settlement."""
    if not 0 <= bank <= MAX_BANK:
        raise BadInput(f"--bank takes 0 to {MAX_BANK:,} chips.")
    rules = load_table(game, table, rule).rules
    bets = Bets(bet, **side_bets)
    if refusal := rules.refusal(bets, round(bank * CHIP)):  # first, as the bets say whether suits matter
        raise BadInput(refusal)
    stacked = parse_cards(cards, rules.shoe_decks, need_suits=game == "poker" or bets.total > bet)
    start = sit_down(rules, round(bank * CHIP), key_from_seed(seed or 0), stacked)
    end = play_through(start, bets, parse_moves(moves))[-1]
    view, unlisted = end.view(), max(0, len(end.shoe.dealt) - len(stacked))
    if as_json:
        print_json(_plain(view) | {"cards_not_given": unlisted})
        return
    show(grid(("", "", ""), ((who, pretty(held), name) for who, held, name in named_hands(view))))
    if settlement := view.settlement:
        rows = (
            (r.bet, dollars(r.stake) if r.stake else "", signed(r.net), r.why) for r in settlement.results
        )
        show(str(settlement), grid(("Bet", ">Stake", ">Result", "Why"), rows))
        show(f"Net {signed(settlement.net)}. Bank {dollars(view.bank)}.")
    else:
        show(f"The round is not finished. Open moves: {', '.join(view.legal)}.")
    if unlisted:
        show(f"The shoe, shuffled by seed {seed or 0}, supplied {unlisted} more than the cards given.")


def _plain(view: View) -> dict[str, object]:
    dealer, *hands = ({"cards": list(map(str, held)), "name": name} for _, held, name in named_hands(view))
    settlement = view.settlement
    return {
        "finished": settlement is not None,
        "legal": view.legal,
        "net": chips(settlement.net) if settlement else None,
        "bank": chips(view.bank),
        "dealer": dealer,
        "hands": hands,
        "summary": str(settlement) if settlement else None,
        "results": [result.plain() for result in settlement.results] if settlement else [],
    }
