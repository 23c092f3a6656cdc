from dataclasses import replace

import pytest

from cardtui.engine.errors import BadInput
from cardtui.engine.moves import Move
from cardtui.odds.counting import generate_indices
from cardtui.storage.settings import Settings
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting import HILO, SYSTEMS, Index, Indices, parse_ramp, published_indices
from cardtui.strategy.counting.index_csv import format_indices, parse_indices
from cardtui.workbench import all_systems, forget_indices, keep_indices, keep_ramp, load_system, own_counter

STRIP = load_table("blackjack", "strip").rules
HEADER = "hand,up,index,at_or_above,below\n"
SHORT_LIST = Indices(
    (
        Index(Cell("hard", 16, 10), 0, Move.STAND, Move.HIT),
        Index(Cell("pair", 10, 5), 5, Move.SPLIT, Move.STAND),
        Index(Cell("soft", 18, 1), -1, Move.STAND, Move.HIT),
    ),
    insurance=3,
)


@pytest.mark.parametrize("table", ["single-deck", "european"])
def test_a_table_that_the_published_list_does_not_fit_has_its_own(table):
    indices = own_counter(load_table("blackjack", table).rules).indices
    assert (indices.source, len(indices), indices.insures(8)) == ("generated", 22, True)


def test_the_options_choose_the_system_and_how_many_indices():
    counter = own_counter(STRIP, Settings(system="KO", index_plays=5))
    assert (counter.system, len(counter.indices), counter.ramp) == (SYSTEMS["ko"], 5, None)


def test_a_system_that_has_gone_is_an_error_and_not_hi_lo():
    with pytest.raises(BadInput, match="Your options name"):
        own_counter(STRIP, Settings(system="gone.toml"))


def test_an_edited_list_holds_wherever_the_rules_of_play_are_the_same():
    keep_indices(STRIP, HILO, SHORT_LIST)
    assert own_counter(replace(STRIP, min_bet=25, other_players=3)).indices == SHORT_LIST
    assert own_counter(replace(STRIP, h17=True)).indices.source == "published"
    forget_indices(STRIP, HILO)
    assert own_counter(STRIP).indices == published_indices(STRIP)


def test_a_ramp_goes_with_its_system():
    keep_ramp(STRIP, HILO, parse_ramp("10 2:40 chips"))
    assert own_counter(STRIP).bet(STRIP, 3) == 40
    assert own_counter(STRIP, Settings(system="ko", index_plays=0)).ramp is None
    keep_ramp(STRIP, HILO, None)
    assert own_counter(STRIP).ramp is None


def test_systems_in_the_players_folder_go_by_their_names(home):
    (home / "systems").mkdir(parents=True)
    (home / "systems" / "Mentor.toml").write_text("tags = [-1, 1, 2, 2, 2, 2, 1, 0, -1, -2]")
    (home / "systems" / "broken.toml").write_text("tags = [1]")
    systems, faults = all_systems()
    assert systems[-1] == load_system("mentor")
    assert "broken.toml: A system has ten tags" in faults[0]


def test_every_generated_index_survives_csv():
    indices = generate_indices(STRIP, HILO)
    read = parse_indices(format_indices(indices))
    assert [play[:4] for play in read.plays] == [play[:4] for play in indices.plays]
    assert read.insurance == indices.insurance


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "insurance,A,3,insure,decline\nhard 16,10,0,stand,hit\npair 10,5,5,P,S\nsoft 18,A,-1,S,H\n",
        "My list\r\n\r\nIndex;Hand;Up card;At or above;Below\r\n+3;Insurance;;;\r\n0,0;16;T;Stand;Hit\r\n"
        "+5;T,T;5;Split;Stand\r\n;;;;\r\n−1;A7;Ace;S;H\r\n0;16;K;S;H",
    ],
)
def test_a_list_reads_as_people_save_it(text):
    assert parse_indices(text) == SHORT_LIST


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("hard 30,10,0,stand,hit", "Line 2: 'hard 30' is not one hand"),
        ("16,Z,0,stand,hit", "not one up card"),
        ("16,10,1.5,stand,hit", "not a count"),
        ("16,10,0,jump,hit", "not a move"),
        ("16,10,0", "not a move"),
        ("16,10,0,hit,hit", "both sides"),
        ("16,10,0,split,hit", "cannot be split"),
        ("16,10,0,stand,hit\n16,10,1,stand,hit", "Line 3: line 2 has another index"),
        ("insurance,A,3,decline,insure", "at or above"),
    ],
)
def test_a_bad_list_is_refused_with_its_line(rows, cause):
    with pytest.raises(BadInput, match=cause):
        parse_indices(HEADER + rows)
