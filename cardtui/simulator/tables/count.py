"""Fills in how a counter's count follows the cards."""

from dataclasses import replace

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import DECK
from cardtui.odds.counting import USUAL_NUMBER, generate_indices, indices_for
from cardtui.simulator.kernels.records import LEVELS, Struct
from cardtui.strategy.counting import MOST_COUNTS, Counter, System
from cardtui.strategy.players import BlackjackPlayer

BEYOND = (LEVELS - MOST_COUNTS) // 2
"""How far past a system's own counts an index is still followed."""
_HOW_MANY = {"usual": USUAL_NUMBER, "all": None}


def counter_of(player: BlackjackPlayer, rules: BlackjackRules) -> Counter | None:
    """The player's counter, with any indices that had yet to be worked out for the table."""
    counter, wanted = player.counter, player.table_indices
    if not (counter and wanted):
        return counter
    how_many = wanted.how_many if isinstance(wanted.how_many, int) else _HOW_MANY[wanted.how_many]
    if not wanted.generate:
        return replace(counter, indices=indices_for(rules, counter.system, how_many))
    generated = generate_indices(rules, counter.system)
    return replace(counter, indices=generated if how_many is None else generated.best(how_many))


def counts_told_apart(counter: Counter, rules: BlackjackRules) -> range:
    """The count of each level: the system's own counts, and room for the indices outside them."""
    counts, indices = counter.system.counts(rules), counter.indices
    turns = [play.at for play in indices.plays]
    if indices.insurance is not None:
        turns.append(indices.insurance)
    lowest = min([counts[0], *(at - 1 for at in turns)])
    highest = max([counts[-1], *turns])
    return range(max(lowest, counts[0] - BEYOND), min(highest, counts[-1] + BEYOND) + 1)


def fill_count(tables: Struct, rules: BlackjackRules, system: System, counts: range) -> None:
    whole = all(system.tag(card) % 1 == 0 for card in DECK)
    scale = 1 if whole else 2
    tags = [int(scale * system.tag(card)) for card in rules.deck * rules.decks]
    lowest, highest = sum(tag for tag in tags if tag < 0), sum(tag for tag in tags if tag > 0)
    totals = np.arange(lowest, highest + 1) / scale
    after = [system.count_after(totals, seen, rules) for seen in range(len(tags) + 1)]
    levels = np.clip(after, counts[0], counts[-1]) - counts[0]
    tables["counting"], tables["uncounted"] = True, -lowest
    tables["step"] = [
        len(totals) + int(scale * system.tag(card)) if card in rules.deck else 0 for card in DECK
    ]
    tables["level"][: levels.size] = levels.ravel()
