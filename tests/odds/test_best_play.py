"""The look-up of the best play, and the notes on a chart."""

import pickle

import pytest

from cardtui import odds
from cardtui.engine.games import sit_down
from cardtui.engine.moves import Bets, Move
from cardtui.engine.shoe import key_from_seed
from cardtui.strategy.chart import CELLS, Cell, Chart
from tests.odds.brute_force import rules_of


@pytest.mark.parametrize(
    "rules", ["strip early_surrender=any decks=1", "european perks=five-alive,no-fives,big-doubles", "gta"]
)
def test_the_look_up_makes_the_best_move_of_an_unsplit_hand_off_a_fresh_shoe(rules):
    rules = rules_of(f"{rules} penetration=0")
    table, best = sit_down(rules, 10**9, key_from_seed(1)), odds.best_play(rules)
    for _ in range(300):
        table = table.apply(Bets(rules.min_bet))
        while table.legal:
            view = table.view()
            move = best.move(view)
            if not view.hand.split:
                ev = odds.decision(view).ev
                assert ev[move] == pytest.approx(max(ev.values()), abs=1e-12)
            table = table.apply(move)


def test_split_hands_and_short_chips_are_played_as_any_chart_has_it():
    best, plain = odds.best_play(rules_of("strip")), (Move.HIT, Move.STAND)
    assert best.choose((8, 3), 6, (*plain, Move.DOUBLE), split=True) is Move.DOUBLE
    assert best.choose((8, 8), 6, (*plain, Move.DOUBLE, Move.SPLIT), split=True) is Move.SPLIT
    assert best.choose((10, 10), 6, (*plain, Move.DOUBLE, Move.SPLIT), split=True) is Move.STAND
    assert best.choose((8, 8), 6, plain, split=True) is Move.STAND
    assert best.choose((6, 5), 6, plain) is Move.HIT
    assert best.choose((1, 7), 6, plain) is Move.STAND


def test_the_well_known_close_calls_are_near_ties():
    notes = odds.annotated_chart(rules_of("strip late_surrender=false")).notes
    close = [Cell("hard", 16, 10), Cell("hard", 12, 4), Cell("soft", 13, 5), Cell("soft", 18, 2)]
    assert all(notes[cell].near_tie for cell in close)
    assert not any(notes[cell].near_tie for cell in (Cell("hard", 11, 6), Cell("pair", 8, 7)))


def test_a_rivals_cost_is_what_it_does_to_the_edge():
    rules, cell = rules_of("strip"), Cell("hard", 12, 4)
    found = odds.annotated_chart(rules)
    changed = Chart.build(lambda each: "H" if each == cell else found.chart[each])
    frequency, _, (move, cost), _ = found.notes[cell]
    assert move is Move.HIT
    assert frequency * cost == pytest.approx(odds.chart_edge(rules, changed) - found.edge.basic)


def test_a_note_says_where_the_number_of_cards_matters():
    found = odds.annotated_chart(rules_of("strip charlie=5"))
    assert found.cards_text(Cell("hard", 14, 6)) == "hit with 4 cards"
    assert found.cards_text(Cell("hard", 20, 6)) == ""
    assert pickle.loads(pickle.dumps(found)) == found


def test_cells_that_a_stripped_shoe_cannot_deal_are_left_out():
    found = odds.annotated_chart(rules_of("strip perks=no-fives"))
    assert 5 not in found.rows("pair")
    assert not found.has_a_choice(Cell("hard", 12, 5))


def test_the_cells_that_change_when_the_dealer_hits_soft_17_are_the_published_ones():
    before, after = (
        odds.annotated_chart(rules_of(f"strip late_surrender=false h17={h17}")) for h17 in (False, True)
    )
    assert after.changes_from(before) == [Cell("hard", 11, 1), Cell("soft", 18, 2), Cell("soft", 19, 6)]


def test_no_close_call_improves_a_chart_whose_cells_depend_on_each_other():
    rules = rules_of(
        "european decks=2 h17=true das=true double=any max_hands=2 double_any_cards=true hit_split_aces=true "
        "split_naturals=true original_bets_only=true early_surrender=not-ace perks=twin-peaks,long-haul"
    )
    found = odds.annotated_chart(rules)
    for cell in (Cell("hard", total, 3) for total in (9, 10, 11)):
        for code in ("H", "Dh"):
            changed = Chart(tuple(code if each == cell else found.chart[each] for each in CELLS))
            assert odds.chart_edge(rules, changed) >= found.edge.basic - 1e-14
    assert all(note.rival.cost > -1e-12 for note in found.notes.values() if note.rival)
