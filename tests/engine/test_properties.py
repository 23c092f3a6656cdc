"""What holds for any rules and any legal moves."""

import copy
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtui.engine.errors import IllegalMove
from cardtui.engine.games import sit_down
from cardtui.engine.moves import Move
from cardtui.engine.record import Record
from cardtui.engine.shoe import key_from_seed
from tests.support import (
    blackjack_rules,
    full_table_rules,
    poker_rules_with_perks,
    random_wagers,
    with_other_hidden_cards,
)

sittings = given(
    blackjack_rules() | full_table_rules() | poker_rules_with_perks(),
    st.integers(0, 2**32),
    st.sampled_from([40, 100, 1000]),
)


def moves(rules, seed, bank, count=40):
    """Random play: each table with the move made there and the steps that followed."""
    random, table = Random(seed), sit_down(rules, bank * 100, key_from_seed(seed))
    for _ in range(count):
        if table.in_round:
            move = random.choice(table.legal + (Move.SPLIT,) * 4 * (Move.SPLIT in table.legal))
        else:
            move = random_wagers(rules, random)
            if table.refusal(move):
                return
        steps = table.steps(move)
        yield table, move, steps
        table = steps[-1]


@sittings
def test_chips_are_conserved_and_the_bank_is_never_negative(rules, seed, bank):
    won = 0
    for _, _, steps in moves(rules, seed, bank):
        for step in steps:
            if step.settlement:
                won += step.settlement.net
            assert step.bank >= 0
            assert step.bank + step.staked == bank * 100 + won
        if steps[-1].settlement and len(steps) > 1:
            assert sum(result.stake for result in steps[-1].settlement.results) == steps[-2].staked


@sittings
def test_cards_are_conserved(rules, seed, bank):
    for _, _, steps in moves(rules, seed, bank):
        table = steps[-1]
        held = table.player + table.dealer if rules.game == "poker" else table.view().in_sight + table.hole
        assert Counter(held + table.shoe.cards + table.shoe.discards) == Counter(
            rules.deck * rules.shoe_decks
        )


@sittings
def test_old_snapshots_never_change(rules, seed, bank):
    kept = [(table, copy.deepcopy(table), hash(table)) for table, _, _ in moves(rules, seed, bank, 8)]
    assert all(table == twin and hash(table) == mark for table, twin, mark in kept)


@sittings
def test_the_view_never_depends_on_a_hidden_card(rules, seed, bank):
    for _, _, steps in moves(rules, seed, bank, 12):
        for step in steps:
            assert with_other_hidden_cards(step, seed).view() == step.view()


@sittings
def test_exactly_the_legal_moves_apply(rules, seed, bank):
    for table, _, _ in moves(rules, seed, bank, 12):
        assert bool(table.legal) == table.in_round
        for move in set(Move) - set(table.legal):
            with pytest.raises(IllegalMove):
                table.apply(move)


@sittings
def test_a_record_rebuilds_every_view_of_its_round(rules, seed, bank):
    views = []
    for _, move, steps in moves(rules, seed, bank):
        views = [*views[: 0 if move not in tuple(Move) else None], steps[-1].view()]
        if steps[-1].settlement:
            assert [table.view() for table in Record.of(steps[-1]).snapshots()] == views
