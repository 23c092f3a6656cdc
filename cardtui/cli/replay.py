"""cardtui replay"""

from functools import reduce

import click

from cardtui.cli.compiling import compile_notice
from cardtui.cli.hands import NamedHand, named_hands
from cardtui.cli.options import CHIPS, Command, game_argument, json_option, seed_option, table_options
from cardtui.cli.output import grid, print_json, show
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import pretty
from cardtui.engine.errors import BadInput
from cardtui.engine.games import sit_down
from cardtui.engine.money import BUY_IN, CHIP, chips, dollars, signed
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.notation import parse_cards, parse_moves
from cardtui.engine.rules import SIDE_BET_NAMES, Rules
from cardtui.engine.shoe import key_from_seed
from cardtui.engine.snapshot import Snapshot, View
from cardtui.engine.wagers import FIRST_BASE, THIRD_BASE, Policy, Wagers
from cardtui.storage.tables import load_table

MAX_BANK = 10**12
DEFAULT_BET = 10


def _side_bets_by_box(command: Command) -> Command:
    """Passed by the names of `Bets`."""
    for spot, name in reversed(SIDE_BET_NAMES.items()):
        about = f"The {name} bet. Repeat it for later boxes, with 0 for none."
        command = click.option(spot.flag, spot.value, type=CHIPS, multiple=True, metavar="N", help=about)(
            command
        )
    return command


@click.command()
@game_argument
@click.option("--cards", default="", metavar="CARDS", help='In dealing order, as in "As Th 9c".')
@click.option(
    "--bet", type=CHIPS, multiple=True, metavar="N", help="The main bet, or the Ante. One for each box."
)
@click.option("--moves", default="", metavar="MOVES", help='Yours, in playing order, as in "hit stand".')
@_side_bets_by_box
@click.option(
    "--seat",
    type=click.IntRange(FIRST_BASE, THIRD_BASE),
    default=THIRD_BASE,
    metavar="N",
    help="Your place among the other players, from 1 at first base. By default you play last.",
)
@click.option("--sit-out", is_flag=True, help="Bet nothing, and watch the other players.")
@click.option("--bank", type=float, default=BUY_IN // CHIP, metavar="N", help="The chips before the bet.")
@seed_option
@table_options
@json_option
def replay(
    game: str,
    cards: str,
    bet: tuple[int, ...],
    moves: str,
    seat: int,
    sit_out: bool,
    bank: float,
    seed: int | None,
    table: str | None,
    rule: tuple[str, ...],
    as_json: bool,
    **side_bets: tuple[int, ...],
) -> None:
    """Play one round and explain its settlement."""
    if not 0 <= bank <= MAX_BANK:
        raise BadInput(f"--bank takes 0 to {MAX_BANK:,} chips.")
    if sit_out and bet:
        raise BadInput("Give --bet or --sit-out, not both.")
    rules = load_table(game, table, rule).rules
    mains = () if sit_out else bet or (max(DEFAULT_BET, rules.min_bet),)
    wagers = Wagers(_boxes(mains, side_bets), seat, _others(rules))
    if refusal := rules.refusal(wagers, round(bank * CHIP)):  # first, as the bets say whether suits matter
        raise BadInput(refusal)
    need_suits = rules.suits_matter or wagers.total > sum(mains)
    stacked = parse_cards(cards, rules.shoe_decks, need_suits=need_suits)
    dealt = sit_down(rules, round(bank * CHIP), key_from_seed(seed or 0), stacked).apply(wagers)
    end = reduce(Snapshot.apply, parse_moves(moves), dealt)
    unlisted = max(0, len(end.shoe.dealt) - len(stacked))
    if as_json:
        print_json(_plain(end.view()) | {"cards_not_given": unlisted})
        return
    _explain(end.view())
    if unlisted:
        show(f"The shoe, shuffled by seed {seed or 0}, supplied {unlisted} more than the cards given.")


def _boxes(mains: tuple[int, ...], side_bets: dict[str, tuple[int, ...]]) -> tuple[Bets, ...]:
    boxes = [Bets(main) for main in mains]
    for name, amounts in side_bets.items():
        if len(amounts) > len(boxes):
            raise BadInput(f"{Spot(name).flag} is given for more boxes than have a --bet.")
        for at, amount in enumerate(amounts):
            boxes[at] = boxes[at].with_bet(Spot(name), amount)
    return tuple(boxes)


def _others(rules: Rules) -> Policy | None:
    if not (isinstance(rules, BlackjackRules) and rules.other_players):
        return None
    with compile_notice("the odds"):
        from cardtui.odds import chart

        return chart(rules)


def _explain(view: View) -> None:
    show(grid(("", "", ""), ((hand.who, pretty(hand.cards), hand.name) for hand in named_hands(view))))
    if not (settlement := view.settlement):
        show(f"The round is not finished. Open moves: {', '.join(view.legal)}.")
        return
    show(str(settlement))
    if settlement.results:
        rows = (
            (result.bet, dollars(result.stake) if result.stake else "", signed(result.net), result.why)
            for result in settlement.results
        )
        show(grid(("Bet", ">Stake", ">Result", "Why"), rows))
    show(f"Net {signed(settlement.net)}. Bank {dollars(view.bank)}.")


def _plain(view: View) -> dict[str, object]:
    def hand_json(hand: NamedHand, place: str | None = None) -> dict[str, object]:
        plain: dict[str, object] = {"cards": list(map(str, hand.cards)), "name": hand.name}
        return plain | {place: hand.box} if place else plain

    dealer, *hands = named_hands(view)
    settlement, box = view.settlement, "box" if len(view.wagers.boxes) > 1 else None
    others = [hand_json(hand, "seat") for hand in hands if not hand.own]
    return {
        "finished": settlement is not None,
        "legal": view.legal,
        "net": chips(settlement.net) if settlement else None,
        "bank": chips(view.bank),
        "dealer": hand_json(dealer),
        "hands": [hand_json(hand, box) for hand in hands if hand.own],
        **({"others": others} if others else {}),
        "summary": str(settlement) if settlement else None,
        "results": [result.plain() for result in settlement.results] if settlement else [],
    }
