"""Blackjack's model. An outcome is the net of the main bets and insurance, in tenths up from the worst."""

from collections import Counter
from functools import partial

import numpy as np

from cardtui import odds
from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, value
from cardtui.engine.cards import DECK
from cardtui.engine.money import CHIP
from cardtui.simulator.hand_names import ENDINGS, OPENING_NAMES, OPENINGS, opening_name
from cardtui.simulator.kernels.blackjack import play_alone, play_round
from cardtui.simulator.kernels.records import BLACKJACK, OTHER, OWN, OWN_SHORT, Array, Struct
from cardtui.simulator.plan import Plan
from cardtui.simulator.tables.choices import Choices, Strategy
from cardtui.simulator.tables.count import counter_of, counts_told_apart, fill_count
from cardtui.simulator.tables.endings import TENTHS, Endings, fill_dealer
from cardtui.simulator.tables.hands import Hands
from cardtui.simulator.tables.model import Model, Tallies
from cardtui.simulator.tables.side_bets import SideBets
from cardtui.strategy.counting import Indices
from cardtui.strategy.players import BlackjackPlayer

_CARDS_PER_BOX, _CARDS_TO_SPARE = 3, 5
"""Shuffled beyond the cut card. A round that needs more shuffles them as it draws."""


def blackjack_model(plan: Plan) -> Model:
    rules, player = plan.rules, plan.player
    assert isinstance(rules, BlackjackRules) and isinstance(player, BlackjackPlayer)
    game = np.zeros(1, BLACKJACK)
    tables, counter = game[0], counter_of(player, rules)
    shoe = _fill_seats(tables, plan, rules)
    counts = counts_told_apart(counter, rules) if counter else range(1)
    if counter:
        fill_count(tables, rules, counter.system, counts)
    endings = Endings(rules, fill_dealer(tables, rules))
    hands = Hands(rules, endings.number)
    strategy = Strategy(player.chart or odds.chart(rules), counter.indices if counter else Indices(), counts)
    _fill_play(tables, hands, strategy)
    endings.fill(tables)
    sides = SideBets(tables, plan)
    return Model(
        plan,
        play_round if plan.boxes > 1 or rules.other_players or plan.sits_out else play_alone,
        game,
        pays=_fill_outcomes(tables, rules, plan.boxes),
        side_pays=sides.pays,
        tallies=partial(_tallies, hands, endings, sides),
        shoe=shoe,
        counts=counts,
        indices=strategy.indices,
    )


def _fill_seats(tables: Struct, plan: Plan, rules: BlackjackRules) -> list[int]:
    """Returns the shoe."""
    shoe = [DECK.index(card) << 8 | value(card) for card in rules.deck] * rules.decks
    boxes = plan.boxes + rules.other_players
    cut = max(rules.cut_for(boxes), 1)
    tables["size"], tables["cut"], tables["batched"] = len(shoe), cut, plan.has_cut_card
    tables["ready"] = min(cut + _CARDS_PER_BOX * boxes + _CARDS_TO_SPARE, len(shoe))
    tables["hole"], tables["insurance_price"] = rules.peek, play.INSURANCE_STAKE
    tables["own"], tables["others"] = plan.boxes, rules.other_players
    tables["others_first"] = min(plan.seat - 1, rules.other_players)
    tables["sits_out"] = plan.sits_out
    return shoe


def _fill_play(tables: Struct, hands: Hands, strategy: Strategy) -> None:
    rules, choices = hands.rules, Choices(tables, hands)
    choices.add(OWN, strategy)
    choices.add(OWN_SHORT, strategy)
    if tables["others"] or tables["sits_out"]:
        choices.add(OTHER, Strategy(odds.chart(rules), Indices(), range(1)))
    hands.fill(tables)
    choices.fill_quick()
    tables["indices"] = bool(strategy.indices)
    for up in (up for up in VALUES if play.insurance_offered(rules, up)):
        tables["insures"][: len(strategy.counts), up] = list(map(strategy.indices.insures, strategy.counts))


def _fill_outcomes(tables: Struct, rules: BlackjackRules, boxes: int) -> Array:
    """Returns what each pays."""
    worst, best = (
        boxes * (rules.max_hands * int(extreme(tables["result"])) + int(extreme(tables["insurance"])))
        for extreme in (np.min, np.max)
    )
    tables["no_result"] = -worst
    return np.arange(worst, best + 1) * CHIP // TENTHS


def _tallies(
    hands: Hands, endings: Endings, sides: SideBets, _: Array, by_side: Array, work: Struct
) -> Tallies:
    dealt = work["openings"].reshape(-1, VALUES.stop, VALUES.stop).sum(axis=0)
    openings: Counter[str] = Counter()
    for values, hand in hands.openings.items():
        openings[opening_name(hands.rules, hand)] += int(dealt[values])
    counts = dict(zip(endings.numbers, work["endings"].tolist(), strict=False))
    in_play = {
        "Split": int(work["split"]),
        "Insurance": int(work["insured"]),
        "Double": sum(count for ending, count in counts.items() if ending.doubled),
        "Surrender": sum(count for ending, count in counts.items() if ending.surrendered),
        "Bust": sum(count for ending, count in counts.items() if ending.bust),
        "Charlie": sum(count for ending, count in counts.items() if ending.charlie),
    }
    happened = {name: count for name, count in in_play.items() if count}
    return {
        OPENINGS: {name: openings[name] for name in OPENING_NAMES if name in openings},
        ENDINGS: happened,
        **sides.tallies(by_side),
    }
