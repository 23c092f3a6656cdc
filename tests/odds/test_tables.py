import pytest
from hypothesis import given, settings

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.moves import Move
from cardtui.strategy.chart import CELLS, UP_CARDS, Cell, Chart
from tests.support import blackjack_rules, reference

EDGES = reference("house_edges")
STRIP = BlackjackRules()


def read(printed):
    def code(cell):
        row = printed[cell.section].get(value_label(cell.row))
        return row.split()[UP_CARDS.index(cell.up)].replace("U", "R") if row else "H"

    return Chart.build(code)


def with_code(chart, cell, code):
    return Chart.build(lambda each: code if each == cell else chart[each])


@pytest.mark.parametrize("case", EDGES["rule_sets"], ids=lambda case: case["id"])
def test_edges_match_the_reference(case):
    rules = STRIP.changed(case["rules"])
    if farmer := case.get("farmer") or case.get("farmer_modified"):
        optimal, theirs, tolerance = farmer["cd_CDZ-"], farmer["td_chart"], 1e-4 if rules.charlie else 1e-8
    else:
        optimal, theirs, tolerance = case["hoppe"]["cd"], case["hoppe"]["td"], 0.002
    edge, priced = odds.house_edge(rules), odds.chart_edge(rules, read(EDGES["charts"][case["chart"]]))
    assert 100 * edge.optimal == pytest.approx(optimal, abs=tolerance)
    assert 100 * priced == pytest.approx(theirs, abs=tolerance)
    assert edge.optimal < edge.basic <= priced + 1e-15


@pytest.mark.parametrize("case", reference("charts")["charts"], ids=lambda case: case["id"])
def test_chart_differs_from_the_reference_only_in_its_better_cells(case):
    expected = read(case)
    for better in case["better_cells"]:
        up = 1 if better["up"] == "A" else int(better["up"])
        cell = Cell(better["table"], int(better["row"]), up)
        expected = with_code(expected, cell, better["alternative"].replace("U", "R"))
    assert odds.chart(STRIP.changed(case["rules"])) == expected


@settings(max_examples=15)
@given(blackjack_rules())
def test_any_rules_have_a_chart_that_costs_what_is_reported(rules):
    edge = odds.house_edge(rules)
    assert odds.shoe_edge(rules, rules.full_shoe) == pytest.approx(edge, abs=1e-14)


def test_the_optimal_edge_is_never_above_the_charts():
    rules = STRIP.changed({"decks": 1, "charlie": 3, "hit_split_aces": True, "double": "none"})
    edge = odds.house_edge(rules.changed({"peek": False, "late_surrender": False}))
    assert edge.optimal <= edge.basic


def test_a_chart_offers_only_moves_that_the_table_has():
    classic = STRIP.changed({"double": "none", "max_hands": 1, "late_surrender": False})
    assert set(odds.chart(classic).codes) == {"H", "S"}


def test_a_shoe_of_tens_loses_every_round_when_the_dealer_wins_ties():
    rules = STRIP.changed({"dealer_wins_ties": True, "late_surrender": False})
    assert odds.shoe_edge(rules, (0,) * 9 + (40,)) == pytest.approx((1, 1))


def test_a_shoe_too_short_for_a_round_is_priced_as_a_fresh_one():
    for shoe in ((0,) * 10, (1, 0, 0, 2, 0, 0, 0, 0, 0, 3)):
        assert odds.shoe_edge(STRIP, shoe) == pytest.approx(odds.house_edge(STRIP))


def test_cell_values_agree_with_the_hand_and_with_counting():
    found = odds.cell_values(STRIP)
    eights = found[Cell("pair", 8, 6)]
    assert eights.frequency == pytest.approx(24 / 312 * 23 / 311 * 24 / 310)
    hand = odds.blackjack_odds(STRIP, "8 8", "6").ev
    for move in (Move.STAND, Move.DOUBLE, Move.SURRENDER):
        assert eights.ev[move] == pytest.approx(hand[move])
    assert found[Cell("hard", 21, 5)] == (0, {})
    assert all(len(found[cell].ev) >= 2 for cell in CELLS if cell.row != 21)


def test_a_cells_frequency_and_values_give_the_cost_of_changing_it():
    rules = STRIP.changed({"decks": 2})
    cell, chart = Cell("hard", 13, 4), odds.chart(rules)
    frequency, ev = odds.cell_values(rules)[cell]
    cost = odds.chart_edge(rules, with_code(chart, cell, "H")) - odds.house_edge(rules).basic
    assert cost == pytest.approx(frequency * (ev[Move.STAND] - ev[Move.HIT]))
